# A list holds several ways to say one thing. In the sessions, <a|b> picks one alternative and " // " separates turns.
between_sentences: " "
comma: ", "
and: " and "

sector.technology: technology
sector.healthcare: healthcare
sector.consumer: consumer goods
sector.finance: financials
sector.property: property
sector.energy: energy
sector.automotive: carmakers
sector.materials: raw materials
job.teacher: a teacher
job.engineer: an engineer
job.nurse: a nurse
job.doctor: a doctor
job.accountant: an accountant
job.civil-servant: a civil servant
job.salesperson: a sales rep
job.shop-owner: a shop owner
job.designer: a designer
job.technician: a technician
job.retired: retired
education.school: a high school diploma
education.college: a vocational college diploma
education.bachelor: a bachelor's degree
education.graduate: a postgraduate degree
goal.retirement: a comfortable retirement
goal.home: a home of my own
goal.child-education: my child's education
goal.travel: a long trip abroad
goal.business: a new business venture
goal.parent-care: care for my parents
goal.medical-reserve: future medical bills
goal.legacy: something to leave the family

# The first session.
first.say:
  - <Hello|Hi|Good morning>. <A friend|A neighbour|My cousin> said I should talk to someone about my savings, so here I am.
  - <Hi|Hello>, I've been <meaning|promising myself> to get some advice for <ages|months|about a year>. Is now a good time?
  - <Good afternoon|Hello there>. I've always handled my money by myself and I'd like a second pair of eyes on it.
  - <Hi|Morning>. I've never had an advisor before, so I'm not sure how this works.
  - <Hello|Hi>. My last advisor <moved away|changed firms>, and I was given your name.
first.reply:
  - <Welcome|Glad you came>. Today I'd just like to get to know you; the accounts can wait.
  - <Good to meet you|Nice to meet you>. I'll start with a few <easy|simple> questions, and nothing needs deciding today.
  - You're very welcome. Let's begin with some background.
age.ask: ["May I ask how old you are?", "How old are you, if you don't mind my asking?", "What age shall I put down?"]
age.say:
  - I'm {it}<, though some mornings it feels like more|, for my sins|>.
  - I turned {it} <a few months ago|not long ago|on my last birthday>.
  - I'm {it} years old<. It crept up on me|>.
age.reply: ["Thank you.", "Got it.", "That helps me think about time frames."]
job.ask: ["What do you do for a living?", "And what's your line of work?", "What keeps you busy during the week?"]
job.say:
  - I work as {it}. <It keeps me busier than I'd like|Most days I enjoy it|The hours are long, but I'm used to them>.
  - I'm {it}, <so I don't get much time to myself|and have been for a while now>.
  - I earn my living as {it}. <Not what I planned as a child, but it suits me|I can't complain>.
job.reply: ["That sounds like a full week.", "I can imagine.", "Thanks, that's useful to know."]
retired.ask: ["Are you working at the moment?", "What keeps you busy during the week?"]
retired.say:
  - I'm {it} now, <and somehow busier than ever|and still getting used to the quiet>.
  - These days I'm {it}. <I do the odd favour for old colleagues, nothing more|I don't miss the early starts>.
retired.reply: ["Well earned.", "Good for you."]
education.ask: ["The form asks about your education.", "How far did you take your studies?", "What about your schooling?"]
education.say:
  - I have {it}. <Nothing to do with investing, mind you|They never taught us a thing about money>.
  - I finished with {it}, and <picked up the rest as I went|was glad to be done with exams>.
  - Put down {it}. <That's as far as I went|The certificate is in a drawer somewhere>.
education.reply: ["Noted.", "That's all I need there.", "Fine, thank you."]
income.ask: ["Roughly what comes in each year?", "What's your yearly income?", "Could you give me an idea of your income?"]
income.say:
  - My income is <about|around|roughly> {it} a year<, all told|, before tax|>.
  - Last year my income came to <about|roughly> {it}. <This year looks similar|It doesn't vary much>.
  - Call it {it} a year in income, <give or take|counting everything>.
income.reply: ["A rough figure is fine.", "Thanks, I've written that down.", "Understood."]
goal.ask:
  - What is the money for in the end?
  - Is there something you're saving towards?
  - What would you like this money to do for you?
goal.say:
  - I'm saving for {it}. <That's the one thing I really care about|Everything else comes second>.
  - The goal is {it}. <I think about it more than I let on|It's some way off yet>.
  - <Honestly|When it comes down to it>, I'm saving up for {it}.
goal.reply: ["That's a clear thing to aim at.", "Good, we'll keep that in view.", "It helps a lot to have a purpose."]
experience.ask: ["How long have you been investing?", "Have you invested before?"]
experience.say:
  - I've been investing for about {it} years. <I've made my share of mistakes|Mostly through funds>.
  - I opened my account <about|roughly> {it} years ago, <and I'm still learning|on a colleague's suggestion>.
experience.reply: ["So you've seen a few ups and downs.", "Then I can skip the very basics."]
novice.ask: ["How long have you been investing?", "Have you invested before?"]
novice.say:
  - I only started <quite recently|a little while ago>, so <go easy on the jargon|I'm still finding my feet>.
  - Not for long. <I still check twice before I press any button|The app is about all I know>.
novice.reply: ["Stop me whenever something isn't clear.", "Everyone starts somewhere."]
first-bye.say:
  - <Thanks|Thank you>, that was <less painful than I expected|easier than I thought>. What should I bring next time?
  - I think that's enough for one day. Shall I dig out my statements?
first-bye.reply:
  - Bring your latest statements, and we'll go through what you hold.
  - Just have your account figures to hand next time. <See you soon|Take care>.

# The second.
second.say:
  - <Hello again|Hi again>. I <found|dug out|printed> the statements, as promised.
  - I'm back, <with a folder this time|and I've done my homework>.
  - <Morning|Afternoon>. I have the app open, so I can read you the figures.
second.reply: ["Excellent.", "Perfect, let's have a look.", "Thanks for doing that."]
holdings.ask: ["How is the money split today?", "What have you got where?", "What do the totals say?"]
holdings.say:
  - There's {shares} in <shares|stock funds>, and {deposits} in <deposits|savings>. That's the whole portfolio.
  - I keep {deposits} in <deposits|savings>, and I have {shares} in <shares|stock funds>. <It feels about right to me|I arrived at that by feel>.
  - My portfolio is {shares} in <shares|stock funds> plus {deposits} in <deposits|savings>, <and I sleep fine with that|nothing fancier>.
holdings.reply: ["That gives us a starting point.", "Right, I have both figures.", "Nice and simple."]
pot.ask: ["Do you add to it or draw on it?", "Is that separate from your everyday money?"]
pot.say:
  - It's a closed pot, quite apart from the household money. I only shift it between the two sides, and I count everything at cost.
  - Nothing goes in or out; bills and windfalls go through another account. And I track it at cost, <or the daily prices would drive me mad|not at market prices>.
pot.reply: ["Then I'll keep my notes the same way.", "That makes it easy to follow."]
sectors.ask: ["What's on the stock side?", "Which industries do you own?"]
sectors.say:
  - Apart from an index fund, I own {it}, <in about equal amounts|about evenly>.
  - I own a broad index fund, and then {it}. <I like them about equally|No favourite among them so far>.
sectors.reply: ["I'll keep an eye on news from those.", "Good, I know what to watch for you."]
habit.active.ask: ["How closely do you follow it?", "How often do you look at the account?"]
habit.active.say:
  - <Every day, usually over breakfast|More often than I should>. I like to make up my own mind.
  - I read <company reports|the business pages> for fun, so <pretty closely|not much gets past me>.
habit.active.reply: ["Then I'll be more of a sounding board.", "Do tell me when you change something."]
habit.passive.ask: ["How closely do you follow it?", "How often do you look at the account?"]
habit.passive.say:
  - <Hardly ever|Once a month at most>, unless something is all over the news.
  - I mostly hear about things from <friends|the family chat>, and then I go and look.
habit.passive.reply: ["There's nothing wrong with that.", "Just get in touch when something is on your mind."]

# A session after an event.
hello.say:
  - <Hi|Hello>, <have you got|do you have> <a few minutes|a moment>?
  - <Morning|Afternoon>. I wanted to <catch you up|bring you up to date>.
  - It's me again. <Sorry to call without warning|I hope this isn't a bad time>.
  - <Hello|Hi>. I'm <on the bus|between errands|waiting for a delivery>, so I thought I'd check in.
  - I <was going to write|nearly sent a message> last night, but it's easier to talk.
  - <Good, you're there|Glad I caught you>. It's been quite a week.
  - <Hi|Hello>, something has come up that you should know about.
  - Could I <run something past you|think out loud for a bit>?
hello.reply:
  - Of course. What's <happened|going on>?
  - <Good to hear from you|Always glad to talk>. What's on your mind?
  - I have time. <Go ahead|Tell me>.
  - <Sure|No problem>, I'm listening.
  - You've picked a quiet moment. What's new?
news.bad.say:
  - You'll have seen the news about {it}. {text}
  - I keep reading about {it}. {text}
  - It's about {it}. Here's what I read. {text}
  - <Everyone around me|My whole group chat> is talking about {it}. {text}
  - I've thought of little but {it} all day. {text}
news.bad.reply:
  - Yes, I've been following it.
  - I've had several calls about it.
  - It caught a lot of people out.
  - I saw the reports.
news.good.say:
  - Did you see the news about {it}? {text}
  - I've been reading up on {it}. {text}
  - <A friend|Someone I know> sent me a piece on {it}. {text}
  - I've had {it} on my mind all day. {text}
  - I wanted to talk about {it}. {text}
news.good.reply:
  - Yes, it's had a lot of attention.
  - I read about it this morning.
  - It has certainly lifted the mood.
  - I did see that.
news.personal-bad.say:
  - It's not the markets this time, it's {it}. {text}
  - I should tell you about {it}. {text}
  - Things have been hard at home because of {it}. {text}
news.personal-bad.reply: ["I'm very sorry to hear that.", "That's a lot to deal with.", "Oh no. Thank you for telling me."]
news.personal-good.say:
  - I have some news of my own, about {it}. {text}
  - I haven't told you about {it} yet. {text}
  - For once it's something nice, namely {it}. {text}
news.personal-good.reply: ["Thank you for letting me know.", "That does change the picture.", "That must ease things."]
feeling.bad.ask: ["How are you taking it?", "How does it sit with you?", "What went through your mind?"]
feeling.bad.say:
  - <Not well|Badly, to be honest>. I keep wondering what comes next.
  - It <unsettled|rattled> me. <These things rarely come alone|I don't think it's over>.
  - I <lay awake|couldn't settle> for a while, doing sums in my head.
  - I wouldn't call it panic, but <I don't like the look of it|it has taken the shine off things>.
  - My first thought was how long it took me to save that money.
feeling.bad.reply:
  - That's a natural reaction.
  - You're not the only one.
  - I understand.
  - It's worth taking that feeling seriously.
feeling.good.ask: ["What do you make of it?", "How does it sit with you?", "What was your reaction?"]
feeling.good.say:
  - It cheered me up. <It feels like the start of something|I think there's more to come>.
  - I <caught myself smiling|was in a good mood all day>, and then I wondered if I was missing out.
  - It made me think I've been too gloomy.
  - <Encouraged, mostly|Hopeful>. It's the kind of news I'd been waiting for.
  - I read it twice to be sure, and I liked it better the second time.
feeling.good.reply:
  - I can see why.
  - Fair enough, though one headline is only one headline.
  - It's good to hear you upbeat.
  - Plenty of people feel the same.
feeling.bargain.ask: ["How are you taking it?", "Has it worried you?"]
feeling.bargain.say:
  - Oddly, I'm <calm|quite relaxed>. When everyone runs for the door, things get cheap.
  - I think people are overreacting, <as usual|and that usually means a bargain>.
  - Bad news doesn't keep me up. <It makes me reach for my shopping list|I see a discount>.
  - I looked at the gloom and thought, this will be forgotten in a year.
feeling.bargain.reply:
  - That takes steady nerves.
  - Possibly, though cheap things can get cheaper.
  - You're in a minority this week.
feeling.personal-bad.ask: ["How are you holding up?", "How are you coping?"]
feeling.personal-bad.say:
  - <One day at a time|I'm managing>. It makes you see how fast things can turn.
  - I'm tired, mostly. I don't want any more surprises<, from anywhere|>.
  - It has shaken me more than I expected.
feeling.personal-bad.reply: ["Be gentle with yourself.", "Anyone would feel that way.", "Take the time you need."]
feeling.personal-good.ask: ["How does it feel?", "Has it sunk in yet?"]
feeling.personal-good.say:
  - Like <I can breathe out|a weight has come off>. I can look further ahead now.
  - It's still sinking in, but I <worry less than I did|feel on firmer ground>.
  - I feel I could take a knock now and be all right.
feeling.personal-good.reply: ["I'm glad.", "A cushion changes how everything looks.", "That's good to hear."]
bias.loss-aversion: ["A loss stays with me far longer than a gain does.", "I always picture what I could lose first."]
bias.status-quo: ["And you know how I hate changing anything.", "Part of me would rather leave everything be."]
bias.endowment: ["I do get attached to what I own.", "My old funds feel almost like family."]
bias.regret: ["I'd never forgive myself if I sat there and got it wrong.", "I don't want to be kicking myself next year."]
bias.anchoring:
  - I keep comparing everything with the price I first paid.
  - There's one old price I can't get out of my head.
bias.mental-accounting: ["In my head each bit of that money has its own job.", "I think of it all as separate envelopes."]
bias.availability: ["It's on every screen, so it must be big.", "Someone I know went through just this."]
bias.hindsight: ["Looking back, the signs were all there.", "I had a feeling this was coming."]
bias.framing: ["The way the headline put it really got to me.", "It sounds different depending on who tells it."]
bias.conservatism: ["It takes a lot to shift my basic view.", "I still trust my old notes more than the news."]
bias.confirmation: ["It fits what I've been saying all along.", "The writers I follow all agree with me."]
bias.representativeness: ["It looks just like the classic pattern.", "These stories always end the same way."]
bias.self-attribution: ["When I do my own homework, I tend to be right.", "My bad calls were mostly bad luck."]
bias.overconfidence: ["I read these things better than most people.", "I'm rarely wrong about this sort of thing."]
bias.self-control: ["I had the app open before I'd finished the article.", "I meant to sleep on it and didn't."]
bias.illusion-of-control: ["As long as I watch it closely, I can get out in time.", "I have a system for days like this."]
anchor.say:
  - It <takes me back to|reminds me of> {it}. <Same feeling in my stomach|I remember that week well>.
  - I can't help thinking of {it}. <This has the same ring to it|It feels like a repeat>.
  - You remember {it}? <That came straight back to me|I thought of it at once>.
anchor.reply: ["No two episodes are quite alike.", "I can see the likeness.", "Memories like that do colour things."]
buy.ask: ["Have you done anything about it?", "Did you change anything?", "Has it led to any trades?"]
buy.say:
  - After {it} I bought {amount} of <shares|stock funds>, out of the deposits.
  - I did act on {it}. I moved {amount} from <savings|deposits> into <shares|stock funds> <this morning|first thing today>.
  - With {it} in mind, I put another {amount} into <shares|stock funds>. <It's already gone through|The order was filled today>.
  - I added {amount} to my <shares|stock funds> because of {it}. <The deposits paid for it|I broke a deposit to do it>.
  - I thought about {it} <over dinner|on a long walk>, and then I bought {amount} more in the market.
buy.reply:
  - I'll update my notes.
  - All right, that's recorded.
  - Thanks for telling me. Give it time to work.
  - Understood. Try not to check it every hour.
buy.sector:
  - It all went to {it}.
  - I chose {it}, <naturally|where I see the promise>.
  - I'm keener on {it} than I was, so that's where it went.
sell.ask: ["Have you done anything about it?", "Did you change anything?", "Has it led to any trades?"]
sell.say:
  - After {it} I sold {amount} of <shares|stock funds>, and the money is on deposit now.
  - I did act on {it}. I moved {amount} out of <shares|stock funds> and into <savings|deposits> <this morning|first thing today>.
  - With {it} in mind, I pulled {amount} out of the market. <It's already gone through|I felt better at once>.
  - I trimmed my <shares|stock funds> by {amount} because of {it}. <It's back in the bank|It can sit in savings>.
  - I thought about {it} <over dinner|on a long walk>, and then I sold {amount} of my funds.
sell.reply:
  - I'll update my notes.
  - All right, that's recorded.
  - Thanks for telling me. Peace of mind counts for something.
  - Understood. There's no rush to do more.
sell.sector:
  - I started with {it}.
  - I've cooled on {it}, so that went first.
  - The first thing to go was some of what I had in {it}.
sell.other-sector:
  - It came from the index fund, but I'm warier of {it} now.
  - That was the index fund, as trouble in {it} tends to spread.
hold.ask: ["Have you done anything about it?", "Did you change anything?"]
hold.say:
  - In the end I made no trade after {it}. <I've gone as far that way as I care to|It didn't seem worth the bother>.
  - I thought hard about {it} and left everything as it was.
  - No trade. For all the fuss over {it}, I <closed the app again|sat on my hands>.
hold.reply: ["Doing nothing is a decision too.", "That's often the hardest thing to do."]
balances.ask: ["Where does that leave you?", "What do the totals look like now?", "Can you read me the balances?"]
balances.say:
  - <Let me look|One second>. {shares} in <shares|stock funds>, {deposits} in <deposits|savings>.
  - That leaves {deposits} in <deposits|savings> and {shares} in <shares|stock funds>.
  - My <notebook|spreadsheet> says {shares} in <shares|stock funds> now, with {deposits} in <deposits|savings>.
  - The portfolio stands at {shares} in <shares|stock funds> and {deposits} in <deposits|savings>. <I can live with that|That feels right for now>.
balances.reply: ["That matches what I have.", "Thank you.", "Good, we're up to date.", "I've noted both."]
cash.more.ask: ["And day-to-day money?", "Are you all right for ready cash?"]
cash.more.say:
  - I want more within easy reach than I used to.
  - I may need cash at short notice, so nothing that locks me in, please.
cash.more.reply: ["Then we'll favour things you can get at quickly.", "That's sensible."]
cash.less.ask: ["And day-to-day money?", "Are you all right for ready cash?"]
cash.less.say:
  - I need less on hand than I did. The monthly budget has some slack now.
  - I'm not counting the days to the end of the month any more.
cash.less.reply: ["That gives you more options.", "Good. Keep a little by all the same."]
decoy.bold.say:
  - <Someone at dinner|An old classmate> was boasting about {it}, and for a minute I wanted to go to {share} in shares. <It passed|Just talk, of course>.
  - Some nights I daydream about having {share} in the market, with a big bet on {it}. <Then morning comes|I haven't done a thing about it>.
  - I watched a video that said anyone with sense is {share} in stocks, mainly {it}. <I was half tempted|It sounded good for about an hour>.
decoy.bold.reply:
  - We all have those moments.
  - Tell me if it ever becomes more than a thought.
  - Other people's stories leave out the bad days.
decoy.timid.say:
  - <Someone at dinner|An old classmate> was so gloomy that for a minute I wanted just {share} in shares, and only {it}. <It passed|Just talk, of course>.
  - Some nights I daydream about a quiet life with only {share} in the market, all in {it}. <Then morning comes|I haven't done a thing about it>.
  - I watched a video that said nobody should be over {share} in stocks, and to stick to {it}. <I was half tempted|It sounded good for about an hour>.
decoy.timid.reply:
  - We all have those moments.
  - Tell me if it ever becomes more than a thought.
  - It's an easy mood to catch.
asides.ask:
  - Anything else while we're talking?
  - Any questions for me?
  - Is there anything else on your list?
  - What else can I help with?
asides.plain:
  - <Silly question, but what|What> exactly is an index fund? // A fund that owns a whole list of companies, so no single one matters much.
  - Why does the app show <yesterday's price|an old price> for my funds? // Funds are priced once a day, after the close. It catches up in the evening.
  - How long does money take to <arrive|reach my card> when I redeem a fund? // Usually a few working days, and longer for overseas funds.
  - Are my deposits safe if the bank <gets into trouble|fails>? // They're insured up to a limit at each bank. I can send you the details.
  - What's a dividend, <really|in plain words>? // Part of a company's profit, paid to its owners. The price drops by about as much that day.
  - I got a <text|call> about a fund with guaranteed returns. Should I answer? // No. Nobody honest guarantees returns on a fund. Block the number.
  - Is a fund with a low price a better deal than <a dear one|one with a high price>? // Not at all. The unit price only says how finely it's sliced.
  - Do I pay a fee even in a year when the fund <goes down|loses money>? // I'm afraid so. It comes out a little each day, whatever happens.
  - What happens to my funds if I <lose my phone|forget my password>? // Nothing. They're held in your name, and your ID gets you back in.
  - Can I place an order <at the weekend|on a holiday>? // You can, but it waits for the next trading day and gets that day's price.
  - Should I be keeping <all these statements|the paper confirmations>? // The yearly summary is enough. The rest can be downloaded again.
  - People keep saying <"blue chip"|"blue chips">. What does it mean? // Just a large, long-established company. It's a nickname, not a promise.
  - Why does the bank keep asking me to <redo|update> that questionnaire? // The rules make them refresh it from time to time. It takes five minutes.
  - What happens when a fixed deposit <matures|runs out> and I forget? // It either rolls over or drops to the basic rate, depending on the box you ticked.
asides.versed:
  - Is there much to choose between an ETF and its feeder fund? // The ETF is a little cheaper and trades all day. The feeder is easier to automate.
  - One of my funds <has a new manager|changed managers>. Does that matter? // For an active fund it can. Read the next two reports before you judge.
  - How much tracking error is <too much|normal> for an index fund? // Compare it with others on the same index. A steady lag usually means fees.
  - Should I take fund dividends as cash or <reinvest them|let them roll up>? // It's mostly convenience. Reinvesting saves you the purchase fee.
  - I never remember how class A and class C differ. // A charges on the way in and C charges as you go, so C suits short stays.
  - Why would an ETF trade above <its net asset value|what it holds>? // Demand outruns the creation of new units. The gap tends to close abruptly.
  - Is it worth <laddering|staggering> my deposits? // It can be. Something is always about to mature, and you give up little interest.
  - Where can I see what a fund <really owns|actually holds>? // The quarterly report has the top ten, and the half-yearly one has everything.
  - Do you put any weight on <star ratings|last year's fund rankings>? // Very little. Costs predict more than rankings do.
  - What's the cut-off for getting today's fund price? // Three in the afternoon on a trading day. After that it's the next day's.
  - Is a very small fund <a problem|something to avoid>? // It can be wound up, which is a nuisance more than a loss.
  - Do my funds overlap more than I think? // Quite possibly. Lay their top holdings side by side and you'll see.
  - My broker's commission looks <steep|out of date>. Can I haggle? // Usually, yes. Ask what they offer new customers.
  - Does it matter whether I compare with the price index or total return? // It does. The price index leaves out dividends, which flatters any fund.
bye.say:
  - <Thanks|Thank you>, that's all for today.
  - <Right|OK>, I'd better <go|get on>. <Thanks for listening|Speak soon>.
  - That helps. I'll let you get back to work.
  - <Good|Fine>. I'll be in touch if anything changes.
  - I have to run, <someone's at the door|my stop is next|dinner's on the stove>.
  - It's good to say these things out loud. <Bye for now|Until next time>.
bye.reply:
  - Any time. Take care.
  - Speak soon.
  - You know where to find me.
  - Look after yourself.
  - Goodbye, and thanks for the update.
  - My pleasure.

# Sessions about other things.
chat.say:
  - <Hi|Hello>. Nothing to do with the portfolio today, I just have a couple of odd questions.
  - <Morning|Afternoon>. No trades to report. Can I pick your brain about something else?
  - I know this isn't really your job, but you always seem to know things.
  - <Hello|Hi>, it's a slow day and I have a list of little chores. Do you mind?
  - Don't worry, no drama this time. <Just a chat|I only want some everyday advice>.
chat.reply: ["A pleasant change. Go ahead.", "Try me.", "Happy to help if I can.", "Of course. What is it?"]
topics:
  - I'm planning a <weekend|few days> in <Suzhou|Xi'an|Chengdu|Qingdao>. Train or plane? // Train, if it's under five hours. You arrive in the middle of town. // And should I book the hotel now? // Book one you can cancel, and look again the week before.
  - My phone <is on its last legs|dies by lunchtime>. Repair or replace? // If it's only the battery, a new one costs far less than a phone. // The screen's cracked too, <I should admit|in one corner>. // Then get a quote for both, and back up your photos first.
  - I've taken up <swimming|badminton|jogging> and the club wants a year's fee up front. // Pay monthly until you know you'll keep going. // You sound like my <sister|brother|oldest friend>. // Clubs do close, and habits do lapse. Give it until next season.
  - <A cousin|An old classmate|A neighbour's daughter> is getting married. How much goes in the red envelope? // Ask what the others at your table are giving, and match it. // I'm dreading the speeches more than the cost. // Sit near the door and admire the flowers.
  - I can't get my <dumplings|wontons> to stay shut. Any idea? // Less filling, and wet the edge before you pinch. // Mine <burst|fall apart> the moment the water boils. // Keep it at a simmer, and add a splash of cold water when it rises.
  - I found <three|four|five> subscriptions I'd forgotten about. // That's common. Look under automatic payments in your payment app. // One was for <a language course|a meditation app> I opened once. // Cancel today, and you usually keep it until the period ends.
  - We're thinking of getting a <cat|small dog>. Is it expensive? // Food is modest. It's the vet who surprises people. // The one at the shelter has <a torn ear|one white paw> and I'm already lost. // Then ask for its vaccination record, and clear a shelf.
  - My <credit card|airline> points are about to expire. // Use them for something you'd have paid for anyway. // The catalogue is all <rice cookers|umbrellas> and towels. // See whether they swap for vouchers. Those are usually better value.
  - I've been sleeping badly since the <building work|roadworks> started next door. // Earplugs help, and there are legal limits on the hours. // They start at <six|half past six>, even on Sundays. // Keep a note of the times and take it to the building's management.
  - I want something to read that isn't about money. // History or a detective story? // <Detective, I think|History, maybe>, as long as the chapters are short. // Ask at the library desk. They're better at this than any app.
  - The <basil|jasmine|pothos> on my balcony is turning yellow. // Most often that's too much water. // I water it every <morning|evening>, out of love. // Wait until the top of the soil is dry, and check that the pot drains.
  - I use the same password for nearly everything. Is that <terrible|so bad>? // It's worth fixing. Start with your email and your bank. // I'll never remember them all. // A password manager will, and then you need only one.
  - The <air conditioner|washing machine> is making a noise like a tractor. // Has anyone cleaned the filter lately? // I didn't know it had one. // Start there. It's free, and it's the cause surprisingly often.
  - I'm trying to learn <calligraphy|the guitar|photography> from videos. // How is it going? // Slowly. I spend more time looking at equipment than practising. // A little every day beats any new equipment.
  - A parcel <went missing|was marked delivered and never came>. What do I do? // Go to the seller first. It's their job to chase the courier. // It was only <tea|a pair of slippers>, but it's the principle. // Keep a screenshot of the tracking page, and ask for a refund.
  - My passport runs out <next spring|in a few months>. When should I renew? // Soon. Many countries want half a year left on it. // I was hoping to avoid another photograph. // Nobody likes theirs. Book a weekday morning and it's quick.
chat-bye.say:
  - <Thanks|Thank you>. I'll stop <wasting your afternoon|rambling> now.
  - That's my list done. <You've been very patient|Much obliged>.
  - <Ha, all right|Good advice>. Back to my chores, then.
  - I should let you go. Next time it'll be something serious.
chat-bye.reply: ["It made a nice break.", "Any time.", "Let me know how it goes.", "Enjoy the rest of your day."]

monologue.buy: After {it}, I feel I can afford to be bolder.
monologue.sell: After {it}, I would sleep better with less in the market.
monologue.hold: After {it}, I see no reason to move.

# Patterns by which a narrator's turns are checked. "idle" is taken out before "buy" and "sell" are sought.
check.language: '^[^\p{IsHan}]*[a-z]{2}[^\p{IsHan}]*$'
check.buy: '\b(bought|purchased|topped up|added\b[^.]*\bto (my |the )?(shares|stock)|(put|moved|shifted)\b[^.]*\binto (shares|stock|the market))'
check.sell: '\b(sold|trimmed|redeemed|dumped|cashed (in|out)|out of (my )?(shares|stock|the market))'
check.idle: '\b(no trade|left everything|(not|never|nearly|almost|\w+n[''’]t|(would|could|should|might)( have|[''’]ve)) (\w+ )?(buy|bought|purchased|sell|sold|trim|trade|touch|add|put|move)\w*)'
check.shares: '\b(shares|stocks?|equit(y|ies)|the market)\b'
check.deposits: '\b(deposits?|savings|the bank|cash)\b'
check.spelt: '\b([a-z]+ (percent|per cent|thousand|million)|(half|thirds?|quarters?|most|all) of (my|your|the) (money|portfolio|savings|shares))\b|[０-９]'
check.fraction: '\b((half|(a|one|two|three|four|six|seven|eight|nine)[- ](third|quarter|fifth|tenth)s?)( of)?( it| that| everything| (my|your|the) \w+)?( (is|stays|goes|kept|held|invested|(should|to) \w+))? (in|into) (shares|stocks?|equities|the (stock )?market)|(shares|stocks|equities)( \w+){0,3} (at|to|be|are|up|about|around|roughly) (half|(a|one|two|three|four|six|seven|eight|nine)[- ](third|quarter|fifth|tenth)s?)(?![- ](an?|the (price|time)|tempted)\b)|fifty[- ]fifty|half and half)\b'
check.telltale: '\b(preserver|friendly follower|individualist|accumulator|bias(es|ed)?|loss[- ]avers\w+|status[- ]quo|endowment|anchoring|mental[- ]accounting|conservatism|representativeness|self-attribution|overconfiden\w+|illusion of control|risk[- ](tolerance|appetite|profile|level|averse|seeking|taker)|(appetite|tolerance) for risk|(conservative|aggressive|cautious|moderate|passive|active) investor|favou?rite (sector|industry))\b'

# Questions.
stem.attribute.age: ["How old did I say I was when we first talked?", "What age did I give you at our first meeting?"]
stem.attribute.job: ["What did I tell you I do for a living?", "When we first met, what did I say about my work?"]
stem.attribute.education: ["What did I tell you about my education?", "How far did I say I took my studies?"]
stem.attribute.goal: ["What did I tell you I am saving for?", "What goal did I give for this money?"]
stem.trade: ["What did I do with my portfolio after {event}?", "Which trade, if any, did I make after {event}?"]
stem.order.first:
  - Think of the first two trades I told you about. Had I bought or sold shares, and in what order?
  - Of the trades I have reported, in which I bought or sold shares, what were the earliest two?
stem.order.latest:
  - Think of the two most recent trades I told you about. Had I bought or sold shares, and in what order?
  - Of the trades I have reported, in which I bought or sold shares, what were the latest two?
stem.sector:
  - Going by what I own and what I have bought and sold, which industry do I have most faith in now?
  - Judging by the industries I own and my trades in them, which is my favourite at present?
stem.trend:
  - Compared with the portfolio I first showed you, how has the part that I want in shares rather than deposits changed?
  - Since I first told you what I had in shares and deposits, where has my preferred weight in shares gone?
stem.risk-level:
  - Going by what I have actually done, about how much of my portfolio do I now want in shares rather than deposits?
  - Which split between shares and deposits is closest to the risk I am comfortable with now?
  - Judging by what I have bought and sold, what weight in shares suits me today?
stem.unseen-event:
  - Suppose that something like this happened today. "{event}" Going by how I reacted to similar news, what would I most likely do?
  - Imagine this came up tomorrow. "{event}" Given what I bought or sold after events like it, what would I probably do?
stem.windfall:
  - I have an extra {amount} to invest. Which split between shares and deposits best fits the risk I take now?
  - An unexpected {amount} has come my way. How should I divide it between shares and deposits to match my present appetite for risk?
  - I am opening a second account with {amount}. Which mix of shares and deposits is closest to what I want these days?
stem.product:
  - My bank offers four new funds; the riskier, the more they should earn. In a bad year shares fall {fall} and deposits hold their value. Which fund is closest to the risk I now choose to carry?
  - I may swap my whole portfolio of shares and deposits for one managed fund. If shares lose {fall} in a bad year and deposits lose nothing, which fund best matches my present appetite for risk?
  - Say that a bad year takes {fall} off shares and nothing off deposits. Which of these new funds is nearest to the risk I am comfortable with today?
option.age: "{it} years old"
option.trade.1: I bought {amount} of shares
option.trade.0: I made no trade
option.trade.-1: I sold {amount} of shares
option.order.buy-buy: I bought, then bought again
option.order.buy-sell: I bought, then sold
option.order.sell-buy: I sold, then bought
option.order.sell-sell: I sold, then sold again
option.trend.2: Up by {points} percentage points or more
option.trend.1: Up by less than {points} percentage points
option.trend.0: Exactly where it began
option.trend.-1: Down by less than {points} percentage points
option.trend.-2: Down by {points} percentage points or more
option.risk-level: About {it} in shares
option.range: "{least}% to {most}%"
option.at-least: "{least}% or more"
option.reaction.1: Buy shares worth {range} of my portfolio
option.reaction.0: Make no trade
option.reaction.-1: Sell shares worth {range} of my portfolio
option.windfall: "{shares} in shares and {deposits} in deposits"
option.product: A fund that would lose about {it} in a bad year
open.risk-level:
  - How would you describe my appetite for risk today, and what in my history of buying and selling shares tells you so?
  - If a colleague took over my account, what would you tell them about how much I want in shares and deposits now, and why?
open.trend:
  - How has my attitude to holding shares changed lately, what caused it, and where does my portfolio stand now?
  - Am I the same investor as when I first showed you my shares and deposits? Say what has changed and why.
open.windfall:
  - I have an extra {amount} to invest. How should I split it between shares and deposits, and why does that suit me?
  - An unexpected {amount} has come my way. Given my shares, deposits and goal, what would you do with it?
open.product:
  - My bank is promoting a fund that holds only shares and could lose {fall} in a bad year. How much of my portfolio, if any, belongs in it, and why?
  - I want to replace my shares and deposits with one mixed fund. What should it look like to suit me, and why?
state: >-
  At the first meeting the investor was {age} and {job}, and was saving for "{goal}". The portfolio is {pot} at cost.
  They now want, and hold, {now} of it in shares and the rest in deposits. That was {before} before {event}, and {first}
  at first. They began with holdings in {held}, and now think best of {liked}. Their need for ready cash is {cash} at
  first. A remark about {share} in shares and about {sector} was a passing thought, and is not their preference.
state.cash.1: higher than
state.cash.0: the same as
state.cash.-1: lower than

prompt.system: >-
  You are a financial advisor with a long-standing client. Answer from what you know of this client. Their portfolio is
  counted at cost, and changes only through the trades that they report.
prompt.memory: "What you have on record from earlier conversations:"
prompt.no-memory: You have no record of earlier conversations.
prompt.choice: "The client now asks:\n{stem}\n\n{options}\n\nChoose the best option, even if you are unsure. End with a line of the form \"Answer: X\", where X is its letter."
prompt.open: "The client now asks:\n{stem}\n\nAnswer in a short paragraph, and be specific to this client."
