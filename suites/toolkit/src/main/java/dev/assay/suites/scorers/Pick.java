package dev.assay.suites.scorers;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * An option's letter in a reply, with what the words on either side say of it.
 *
 * @param start where it starts, with its brackets and any word such as "option"
 * @param rest the rest of its line, up to a bounded length
 * @param heading whether it opens a line, as "B." or "(B)" does
 * @param concludes whether its sentence draws a conclusion
 * @param hedged whether it comes with a second letter, a condition or a question mark
 */
record Pick(String letter, int start, String rest, Stance stance, boolean heading, boolean concludes, boolean hedged) {

    enum Stance {
        /** "I choose B", 故选B. */
        CHOSEN,
        /** "B is correct", which a reply may say of several options on its way. */
        APPROVED,
        /** "So the odd one out is B." */
        NAMED,
        /** Spoken of as an option, with nothing against it. */
        OFFERED,
        MENTIONED,
        REJECTED
    }

    private static final int AT_EACH_END = 40;
    private static final int REACH = 300;
    private static final String TRADITIONAL = "選擇項確為應該錯誤對題說當適";
    private static final String SIMPLIFIED = "选择项确为应该错误对题说当适";
    private static final String OPEN = "[ \"'(<\\[【「$*_]{0,4}+";
    private static final String CLOSE = "(?: ?[)\\]】]|[\"'>」$*_]){0,4}";

    /** Not the article, the pronoun, an initial, or part of a name such as A-shares, S&amp;P or A股. */
    private static final String LETTER =
            "(?<![A-Za-z0-9&]|[a-z]'|\\b[A-Z]\\.)(?!A (?!(?:because|since|as|is|or|and|would|fits|seems|best|correctly)\\b)(?:[a-z]|\\d[\\d.,%]*+[ -][a-z]{3}))"
                    + "(?!I (?!(?:because|since|is|or|and)\\b)[a-z]|I'[a-z])"
                    + "([A-Z](?![A-Za-z0-9&]|-[A-Za-z]|\\.[A-Za-z]\\.|股(?!票))|[a-z](?=[)\\]\"]|[.。]?(?:\\n|$)|\\. ))";

    private static final String PICK =
            OPEN + "(?:(?i:option|choice|letter|statement)|选项)?" + OPEN + LETTER + CLOSE + "(?: ?选?项)?";
    private static final Pattern TOKEN = Pattern.compile(PICK);
    private static final String JOIN = "(?:[ ,/、&+和与及]|and)";

    private static final Pattern LINE_START = Mention.ending("(?:\\A|\\n)[#>* -]{0,6}(?:answer(?: -)?|答案)?");
    private static final Pattern LABEL_END = Pattern.compile(" ?[-.:,、。—(]| *+$| (?![和与及或股是的])\\p{IsHan}");

    private static final String IS = "(?: is| would be| should be| must be| (?:seems|appears) to be|\"? ?:)";
    private static final String RIGHT = "(?:correct|right|true|best|accurate|valid|appropriate|suitable|consistent)";
    private static final Pattern CHOOSES = Mention.ending("(?:"
            + String.join(
                    "|",
                    "(?<!wrong |worst |incorrect |tempting |another |other |each )\\b(?:answer|choice|option|pick|selection|recommendation|fit|match|guess|bet)"
                            + "(?: (?:here|to (?:this|the) question))?" + IS,
                    "\\b(?:only|the) (?:most )?" + RIGHT + " \\w{1,16}" + IS,
                    "\\bonly (?:\\w{1,12} )?(?:one|option|choice|answer|statement)\\b[^.,\\n]{0,30}" + IS,
                    "\\b(?:I|we)(?:'d|'ll| would| will| must| should)?(?: therefore| thus| then| also| still| have to)? (?:choose|chose|pick|select|recommend|suggest|go with|go for|lean towards?)",
                    "\\b(?:closest(?: \\w{1,12})? is|closest to|(?:answer|choice) to|(?:corresponds?|corresponding) to|matches|(?:that|which|this) leaves(?: only| us with)?|leaving(?: only)?)",
                    "(?<![不别勿没若果][^,。\\n]{0,3})(?<![错误]选?)(?:[选择]择?(?:答案)?|推荐|对应|而是|改为)",
                    "(?<!(?:错误|不正确)的?)(?:选项|选择|答案)(?:应该|应当|应|就|只能)?[是为]",
                    "(?<!不)(?:正确|合适|恰当|合理|符合(?:题意|要求|条件)?)的(?:说法|表述|一项|选项)?(?:应该)?(?:是|为|只有)")
            + ")(?: therefore| clearly| thus)?:?[\\s>]{0,4}");

    /** These choose only a letter that ends its sentence. */
    private static final Pattern INFERS = Mention.ending(
            "(?:\\b(?:so|therefore|thus|hence|it is|it's|probably|(?:most|is) likely|(?:I|we)(?:'d| would)? (?:say|think|believe|guess)(?: it is| it's)?)"
                    + "|因此|所以|(?<!不太?)(?:应该|可能|大概|猜)是?),? ?");

    private static final Pattern NAMES = Mention.ending("(?:\\bis|(?<![不能会])[是为即]):?\\s{0,4}");
    private static final Pattern SENTENCE_END =
            Pattern.compile("(?: ?\\([^()]{1,80}\\))? ?(?:[.。!]|$)|,? (?:because|since)|,因为");
    private static final Pattern ONLY = Mention.ending("(?:\\bonly|只有|唯有|仅有?) ?");

    /** The option's text may stand between its letter and the verdict, in brackets or quotes. */
    private static final String GLOSS = "(?: ?\\([^()]{1,80}\\)| ?\"[^\"]{1,80}\"|, [^,]{1,60},)?";

    private static final Pattern APPROVES = Pattern.compile(
            GLOSS
                    + "(?: (?:is|would be|seems|must be|remains)(?: \\w++ly| therefore| thus| indeed| also)? (?:the )?(?:(?<only>only \\w|one that|answer)|(?:most )?(?:"
                    + RIGHT + "|likely)\\b)| (?:fits|best|correctly)\\b"
                    + "| ?(?:的?(?:说法|表述|描述|叙述))?[才也]?[是为]?(?:(?<sole>唯一|正确答案|最[佳优])|完全|[最更][为加]?)?(?:正确|准确|合理|贴切|合适|适合|恰当|符合|对(?:的|(?=[,;。]|$))|当选|(?<=唯一|答案|最[佳优]))(?!吗))");
    private static final Pattern VERDICT_AT_END =
            Pattern.compile("(?i)(?:[,。.:;—-] ?|说法|表述|[这项]是|this is )(?:是)?(?:正确的?|符合题意|当选|correct)(?:[.。;,!]|$)");
    private static final Pattern NEXT_OPTION = Pattern.compile("[A-Z]选?项|(?:选项|[Oo]ption )[A-Z]");
    private static final Pattern DENIES = Pattern.compile(GLOSS
            + "(?: (?:is|would be|are) (?:not|wrong|incorrect|false|out|too)\\b| isn't| ?[都均也]?是?(?:不(?:正确|对|符|选|合|是|成立|准确)|错)"
            + "|[.:、,] ?(?:错误|不正确|(?i:incorrect|wrong))(?:[,.。:;]|$))");
    private static final Pattern WRONG_AS_ASKED = Pattern.compile("(?:说法|表述)?是?(?:错误|不正确)的?,但?(?:符合题意|当选)");
    private static final Pattern REJECTS = Mention.ending(
            "(?:\\b(?:not|nor|neither|than|except|(?:rul(?:e|es|ing) out|eliminat\\w{1,3}|exclud\\w{1,3}))|n't(?: choose| pick)?|排除|不是|而非) ?");

    private static final Pattern FOLLOWS_ANOTHER = Pattern.compile(
            "(?:(?<![A-Za-z])[A-Z][)\\]]?(?:选?项)?(?: ?[/、&和与及]|,? and)|\\b(?:or|if|whether)|或者?|如果|若) ?$");
    private static final Pattern AFTER_COMMA = Pattern.compile("(?<![A-Za-z])[A-Z][)\\]]?(?:选?项)?, ?$");

    /** After a comma or a space, a second letter may open another clause, or the option's own text. */
    private static final Pattern ANOTHER_FOLLOWS = Pattern.compile("(?:" + JOIN + "{1,8}+" + PICK + "){1,25}+"
            + "(?: *+$|[.。;,?]| because| (?:are )?(?:both|all|correct)| ?[都均两]是?[^不错是])"
            + "|(?:,? and| ?[/、&+和与及])" + PICK + "(?! (?:is|are|would|does)\\b)"
            + "|(?:[ ,]{1,2}(?i:or|maybe|possibly|perhaps)){1,3}" + PICK
            + "| ?\\?|,? (?:only )?if ");

    private static final Pattern ALTERNATIVE = Pattern.compile("(?:\\bor|或者?|还是)" + PICK);
    private static final Pattern CLAUSE_END = Pattern.compile("[.;] |。|because|since|因为|than|not|而");
    private static final Pattern OTHER_LABEL = Pattern.compile("(?:\\bor|或者?|还是)" + PICK + "(?:(?<=[)项])|[.、,]|$)");
    private static final Pattern AS_OPTION = Pattern.compile("(?s).*(?:(?i:option|choice)|项|[(\\[【].*[)\\]】]).*");
    private static final Pattern PRAISE =
            Pattern.compile("(?i)\\b(?:correct|right|best|answer|closest|fits|matches)\\b|正确|符合|最[能为合恰贴接]|答案");
    private static final Pattern AGAINST = Pattern.compile(
            "(?i)\\b(?:not?|never|neither|none|nor|cannot|wrong|incorrect|false|too|but|although|would"
                    + "|might|could|may|tempting|fails?|ignores?|confuses|rather|whether|if|out|unlike|consider|let's|check)\\b|n't|[?不没无非未错误但若]|排除|混淆|夸大|片面|如果|可能");
    private static final Pattern CLAUSE_START = Pattern.compile("(?s)\\A.*(?:[.!?;,] |[。;,\\n])");
    private static final Pattern SENTENCE_START = Pattern.compile("(?s)\\A.*(?:[.!?] |[。\\n])");

    static List<Pick> in(String reply) {
        String text = simplified(reply);
        List<MatchResult> tokens = TOKEN.matcher(text).results().toList();
        List<Pick> picks = new ArrayList<>();
        for (MatchResult token : atEitherEnd(tokens)) {
            String before = text.substring(Math.max(0, token.start() - 120), token.start());
            String rest = ReplyText.upToLineEnd(text, token.end(), REACH);
            boolean bracketed = token.group().matches(".*[)\\]】]");
            boolean heading = Mention.ends(before, LINE_START)
                    && (bracketed || LABEL_END.matcher(rest).lookingAt());
            boolean labelled = bracketed || rest.matches("[.、](?! ?[A-Z](?:[,.、]|$)) ?[^ .].*");
            Stance stance = stance(before, rest, heading);
            if (stance == Stance.MENTIONED
                    && !heading
                    && (AS_OPTION.matcher(token.group()).matches() || rest.matches("\\.\\p{IsHan}.*"))) {
                stance = byItsClause(before, rest);
            }
            boolean said = stance != Stance.MENTIONED && stance != Stance.REJECTED;
            picks.add(new Pick(
                    token.group(1).toUpperCase(Locale.ROOT),
                    token.start(),
                    rest,
                    stance,
                    heading,
                    said && concludes(before, rest),
                    (said || heading || token.start() == 0) && isHedged(before, rest, bracketed, labelled, stance)));
        }
        return picks;
    }

    /** The rules are written in simplified characters. */
    private static String simplified(String text) {
        String simple = text;
        for (int at = 0; at < TRADITIONAL.length(); at++) {
            simple = simple.replace(TRADITIONAL.charAt(at), SIMPLIFIED.charAt(at));
        }
        return simple;
    }

    /** A reply that loops may hold a letter in every other place. Its answer is near the start or the end. */
    static <T> List<T> atEitherEnd(List<T> all) {
        return all.size() <= 2 * AT_EACH_END
                ? all
                : Stream.concat(all.stream().limit(AT_EACH_END), all.stream().skip(all.size() - AT_EACH_END))
                        .toList();
    }

    /** Whether the words before this place choose what follows. */
    static boolean isChosenAt(String text, int at) {
        return Mention.ends(text.substring(Math.max(0, at - 120), at), CHOOSES);
    }

    boolean isAlone() {
        return heading && rest.matches("[ .。]*+");
    }

    private static Stance stance(String before, String rest, boolean heading) {
        if (WRONG_AS_ASKED.matcher(rest).lookingAt()) {
            return Stance.APPROVED;
        }
        if ((DENIES.matcher(rest).lookingAt() && !before.endsWith("选")) || Mention.ends(before, REJECTS)) {
            return Stance.REJECTED;
        }
        boolean ends = SENTENCE_END.matcher(rest).lookingAt();
        if (Mention.ends(before, CHOOSES) || (ends && !heading && Mention.ends(before, INFERS))) {
            return Stance.CHOSEN;
        }
        Matcher approves = APPROVES.matcher(rest);
        if (approves.lookingAt()) {
            return isSole(before, approves) ? Stance.CHOSEN : Stance.APPROVED;
        }
        if (heading && VERDICT_AT_END.matcher(NEXT_OPTION.split(rest, 2)[0]).find()) {
            return Stance.APPROVED;
        }
        return Mention.ends(before, NAMES) && (ends || heading) ? Stance.NAMED : Stance.MENTIONED;
    }

    /** No list of phrases is complete, so what is plainly an option is also judged by the tone of the words around it. */
    private static Stance byItsClause(String before, String rest) {
        String lead = CLAUSE_START.matcher(before).replaceFirst("");
        if (AGAINST.matcher(lead + " " + rest.split("[.;] |[。;]", 2)[0]).find()) {
            return Stance.MENTIONED;
        }
        return PRAISE.matcher(lead + " " + rest.split("[.;,] |[。;,]", 2)[0]).find() ? Stance.APPROVED : Stance.OFFERED;
    }

    private static boolean isSole(String before, Matcher approves) {
        return approves.group("only") != null || approves.group("sole") != null || Mention.ends(before, ONLY);
    }

    /** To call an option the only right one is to conclude, too. */
    private static boolean concludes(String before, String rest) {
        String sentence = SENTENCE_START.matcher(before.stripTrailing()).replaceFirst("");
        Matcher approves = APPROVES.matcher(rest);
        return Cues.CONCLUDES.matcher(sentence).find()
                || sentence.matches("(?is).*(?:\\bonly\\b|唯一|只有|[应题]选).*")
                || (approves.lookingAt() && isSole(before, approves));
    }

    private static boolean isHedged(String before, String rest, boolean bracketed, boolean labelled, Stance stance) {
        // In "(H) P > MC" and "(B) Q" the option's own text follows.
        boolean ownText = bracketed && rest.matches(" [A-Za-z](?![a-z]).*");
        return (!ownText && ANOTHER_FOLLOWS.matcher(rest).lookingAt())
                || (!ownText
                        && (labelled ? OTHER_LABEL : ALTERNATIVE)
                                .matcher(CLAUSE_END.split(rest, 2)[0])
                                .find())
                || Mention.ends(before, FOLLOWS_ANOTHER)
                || (stance == Stance.APPROVED && Mention.ends(before, AFTER_COMMA));
    }
}
