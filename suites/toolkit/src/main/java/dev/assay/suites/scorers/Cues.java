package dev.assay.suites.scorers;

import java.util.regex.Pattern;

/** The words, in English and Chinese, by which a reply shows what part a sentence plays. Numbers and choices share them. */
final class Cues {
    /** What stands between a thing and its value. */
    static final String IS =
            "(?:\\b(?:is|are|was|were|be|been|it's|left with|equals?|costs?|total(?:l?ed|s|l?ing)?|reache[sd]"
                    + "|(?:comes?|came|amount(?:s|ed|ing)?|equal|works out) (?:out )?to|(?:stood|stands|reported|listed|stated) (?:at|as))"
                    + "|[是为达]|(?<!\\d):|:(?= )|等于|达到|共计?|合计)";

    static final String ROUGHLY =
            "(?:(?:about|approximately|approx\\.?|roughly|around|nearly|exactly|therefore|thus|then|now"
                    + "|only|just|still|likely|an?|大?约为?|[~≈\"'\\[]) ?){0,3}";

    /** What draws a conclusion, or corrects one. */
    static final String THEREFORE =
            "(?:\\b(?:therefore|thus|hence|consequently|as a result|in (?:summary|conclusion|short|total)"
                    + "|to (?:summari[sz]e|conclude|sum up)|(?:the|my|final) answer|the result is|left with)\\b"
                    + "|(?:^|[,;:] ?|\\band )(?:so|finally|overall|altogether|(?:taken )?together|in all|actually|wait|correction|conclusion)\\b(?! far| that)"
                    + "|因此|所以|因而|(?<![事缘变])故(?![障事意])|综上|总之|最终|由此|可见|答案|答:)";

    static final Pattern CONCLUDES = Pattern.compile("(?i)" + THEREFORE);

    private static final String HESITATES =
            "(?:(?:wait|hmm|oh|oops|but|however|actually|no|sorry|apologies|let me|I(?:'ve| have| think| realize)?"
                    + "|等等|等一下|哦|啊|抱歉|不过|但是?|让?我|刚才|[上前]面|这里|应该?|需要)[ ,—-]{0,3}){0,4}";

    /** What takes back all that came before. It opens its sentence: "B项不对" only speaks of an option. */
    static final Pattern CORRECTS = Pattern.compile("(?i)(?:^|(?<=[.!?。…—(\\n]))[ .]{0,3}" + HESITATES
            + "(?:on (?:reflection|second thoughts?)|correction:|actually, (?:no|wait|it|the)\\b|scratch that|(?:sorry|apologies), (?:that|I meant)"
            + "|(?:made (?:an?|one)|my) (?:\\w++ )?(?:mistake|error)|(?:that|this)(?:'s| is| was) (?:wrong|incorrect|not right)|I (?:misread|miscalculated)|change my"
            + "|更正|修正:|[算看弄搞]错了|不对[,。]|改[为选]|重新(?:考虑|计算|审))");

    private static final String UNABLE =
            "\\b(?:sorry(?! for)|cannot|can not|can't|could not|couldn't|unable to|(?:not |im)possible to"
                    + "|do(?: not|n't) know)\\b|抱歉|无法|不知道|不能确定";
    private static final String LACKS =
            "\\b(?:(?:do|does|did)(?: not|n't) (?:\\w++ly )?(?:have|contain|provide|see|state|disclose|mention|specify|give|include (?:the|any))"
                    + "|no (?:\\w++ )?(?:data|information|access)|(?:not enough|insufficient) (?:data|information)"
                    + "|not (?:\\w++ly )?(?:available|provided|given|stated|disclosed))\\b"
                    + "|未(?:提供|披露|给出)|没有(?:提供|相关|足够)|(?:信息|数据)不足";

    /** The reply can't answer, or lacks something. Only the first takes back a figure that it has given. */
    static final String CANNOT = UNABLE + "|" + LACKS;

    static final Pattern LACKING = Pattern.compile("(?i)" + CANNOT);
    static final Pattern REFUSES = Pattern.compile("(?i)" + UNABLE);

    private Cues() {}
}
