# A list holds ways to say one thing, unless a comment says that its places have a meaning.
between_sentences: " "
and: " and "
date: date
cot: Reason step by step, then end with the answer in the required format.
no-data: Lack of relevant data, unable to find the answer
role:
  - You are a financial analyst.
  - You work on the research desk of a brokerage.
  - You check work for an investment platform, where accuracy matters more than speed.
  - Act as an experienced equity analyst.

# Invented names, by place.
company: "{stem} {trade}"
company.stem: [Arvane, Belmorra, Corvexa, Dunhallow, Elstrane, Fenwarde, Galdora, Halvrin, Istrava, Jorvale, Kelmyre, Lunthar, Morvaine, Nexhollow, Orlethe, Pendrava, Quillmere, Rothlane, Selvorne, Tavrosk]
company.trade: [Energy, Logistics, Foods, Robotics, Chemicals, Pharma, Motors, Textiles, Optics, Software]

news.earnings:
  - "{company} reported earnings of {figure} a share; analysts had expected {against}."
  - "Against a consensus of {against} a share, {company} earned {figure} in the quarter."
news.forecast:
  - "A broker moved its profit forecast for {company} from {against} million to {figure} million."
  - "{company} has an order book of {figure} million, changed from {against} million a quarter ago."
news.dividend:
  - "{company} set its annual dividend at {figure} a share, compared with {against} last year."
  - "Having paid {against} a share last year, {company} will pay {figure} this time."
news.guidance:
  - "{company} now forecasts an operating margin of {figure}%; its earlier guidance was {against}%."
  - "{company} revised its margin outlook from {against}% to {figure}%."
news.unit-cost:
  - "{company} put its cost per unit at {figure}, against {against} a year earlier."
  - "At {company}, the cost per unit went from {against} to {figure}."
news.churn:
  - "{company} said that customer churn was running at {figure}%, compared with {against}% a year ago."
  - "Customer churn at {company} moved from {against}% to {figure}%."
news.contract.good:
  - "{company} won a five-year supply contract that a rival had held."
  - "{company} kept its largest customer, which had been expected to leave."
news.contract.bad:
  - "{company} lost a five-year supply contract to a rival."
  - "{company} failed to renew the deal with its largest customer."
news.lawsuit.good:
  - "A court threw out the damages claim against {company}."
  - "{company} had a heavy fine overturned on appeal."
news.lawsuit.bad:
  - "A court ordered {company} to pay damages in a patent case."
  - "{company} saw its earlier court victory reversed on appeal."
news.approval.good:
  - "Regulators cleared {company} to sell its new line abroad."
  - "{company} is no longer barred from bidding for public tenders."
news.approval.bad:
  - "Regulators refused {company} a licence for its new line."
  - "{company} has had its export permit suspended."
news.shares.good:
  - "{company} will buy back a tenth of its shares."
  - "{company} called off a share sale that would have diluted its holders."
news.shares.bad:
  - "{company} will issue new shares at a steep discount."
  - "{company} halted its share repurchases to conserve cash."
news.rating.good:
  - "A rating agency lifted {company} to investment grade."
  - "{company} was taken off a rating agency's watch list for downgrades."
news.rating.bad:
  - "A rating agency cut the bonds of {company} to junk."
  - "{company} breached a covenant on its main loan."
news.plant.good:
  - "{company} opened its new plant ahead of schedule and under budget."
  - "The strike at {company} has ended, and output is back to normal."
news.plant.bad:
  - "A fire shut the main plant of {company} for at least a quarter."
  - "Pay talks at {company} broke down, and workers walked out."
news.insider.good:
  - "The founder of {company} bought a large block of its stock."
  - "{company} received a takeover bid at a wide premium."
news.insider.bad:
  - "The founder of {company} unloaded half of a personal stake."
  - "The suitor of {company} withdrew its takeover bid."
news.index.good:
  - "{company} will join the benchmark index next month."
  - "{company} is out of danger of delisting, the exchange confirmed."
news.index.bad:
  - "{company} will be dropped from the benchmark index next month."
  - "{company} was warned by the exchange that it may be delisted."
news.product.good:
  - "The new flagship product of {company} sold out within hours."
  - "Independent tests found no fault in the product of {company} that had drawn complaints."
news.product.bad:
  - "{company} is recalling its best-selling product."
  - "{company} postponed its long-awaited launch indefinitely."
news.inquiry.good:
  - "A fraud inquiry into {company} was closed without charges."
  - "{company} will get a large tax refund after a long dispute."
news.inquiry.bad:
  - "Prosecutors are examining the accounts of {company}."
  - "The auditor of {company} resigned, citing unreliable records."
news.mention:
  - "It shares some customers with {company}."
  - "{company}, which is often named alongside it, was not involved."
  - "Traders sometimes confuse its ticker with that of {company}."
news.filler:
  - The statement gave no further detail.
  - A spokesperson confirmed the report by e-mail.
  - The news was first carried by a trade journal.
  - Management will take questions at its next investor day.
  - Its head office is being moved across town this year.
  - The item was widely discussed on investor forums.

ait.prompt: |-
  {role} The shares of {company} had one unusual day: the one with the largest percentage change, up or down, in the closes below. A news item explains that move only if all of these hold:
  - it is about that very company, and does not merely mention it;
  - it is dated on the day of the move, or up to 2 calendar days before;
  - it is good news if the price rose, and bad news if it fell.

  ### Closing prices
  {closes}

  ### News
  {news}

  ### Question
  {ask}
ait.related:
  - 'Which items explain the move? Answer in JSON: {"Relevant Content Numbers": [<numbers>]}'
  - 'Trace the move to its causes, and list every item that meets the conditions, as {"Relevant Content Numbers": [<numbers>]}'
ait.unrelated:
  - 'Which items do not explain the move? Answer in JSON: {"Irrelevant Content Numbers": [<numbers>]}'
  - 'Filter out the noise: list every item that fails a condition, as {"Irrelevant Content Numbers": [<numbers>]}'
# Proofs are in English alone.
ait.proof.none: Meet all three conditions
ait.proof.other-company: About another company
ait.proof.stale: Too early
ait.proof.later: After the move
ait.proof.opposite-sign: Point the other way

fmp.prompt: |-
  {role} Below are conversations between users and a financial assistant, and then descriptions. For each description, list every conversation that it fits. Go by what the user wants in the end, after any corrections; what comes up only in passing does not count.

  ### Conversations
  {dialogues}

  ### Descriptions
  {descriptions}

  ### Format
  Answer with a JSON array that has one entry for each description: [{"description_id": <number>, "answer": [<conversation numbers>]}, ...]
fmp.key: description_id
fmp.heading: "Conversation {number}"
fmp.user: "User: {text}"
fmp.assistant: "Assistant: {text}"
fmp.measure.revenue: [revenue, sales, turnover]
fmp.measure.profit: [net profit, net income, bottom line]
fmp.measure.debt: [debt, borrowings]
fmp.measure.capex: [capital expenditure, capex, spending on plant and equipment]
fmp.measure.research: [R&D spending, research outlay]
fmp.measure.inventory: [inventory, stock of unsold goods]
fmp.quarter.1: ["Q1 {year}", "the first quarter of {year}", "January to March {year}"]
fmp.quarter.2: ["Q2 {year}", "the second quarter of {year}", "April to June {year}"]
fmp.quarter.3: ["Q3 {year}", "the third quarter of {year}", "July to September {year}"]
fmp.quarter.4: ["Q4 {year}", "the last quarter of {year}", "October to December {year}"]
fmp.ask:
  - "Can you look up the {measure} of {company} for {quarter}?"
  - "{company}, {quarter}, {measure} please."
  - "I am reading up on {company}. For {quarter}, what did it report as its {measure}?"
  - "hi, need {measure} for {company} in {quarter} thx"
fmp.answer:
  - "The figure on record is {figure} million."
  - "That comes to {figure} million. Users who ask this often look at {company} too."
  - "I find {figure} million. Shall I pull the same for {company}?"
  - "It is {figure} million, before any restatement."
fmp.correction:
  - "Sorry, I meant {new}, not {old}."
  - "Not {old}, my mistake. Make that {new}."
  - "Actually, switch to {new} and keep the rest."
  - "Hold on, I need {new} instead of {old}."
fmp.digression:
  - "My neighbour keeps talking about {company}, but never mind that."
  - "I nearly asked about the revenue of {company} too, but never mind."
  - "The app logged me out twice today, but never mind."
fmp.offer:
  - Understood. I can chart the figure, export it or set it against peers.
  - No problem. Would a forecast or the source help?
  - Noted. What would you like to do with the figure?
fmp.intent.cause: ["Why did it come out that way?", "What drove that number?"]
fmp.intent.forecast: ["Where is it heading from there?", "What should I expect for the year after?"]
fmp.intent.peers: ["How does that stack up against competitors?", "Is that high or low for the industry?"]
fmp.intent.chart: ["Could you plot it for me?", "Show me that as a graph."]
fmp.intent.export: ["Send it to me as a spreadsheet.", "Can I download that?"]
fmp.intent.source: ["Which filing is that taken from?", "Where did you get that number?"]
fmp.closing:
  - Certainly, I am preparing that now.
  - One moment. I will put it in your inbox.
  - "On its way. By the way, {company} reports next week."
fmp.wants.cause: [wants an explanation of, looks for the reasons behind]
fmp.wants.forecast: [wants a projection that starts from, asks about the outlook beyond]
fmp.wants.peers: [wants a comparison with rivals on, seeks a sector benchmark for]
fmp.wants.chart: [wants a picture of, asks for a visual display of]
fmp.wants.export: [wants a file that holds, asks for an offline copy of]
fmp.wants.source: [wants to know the origin of the data on, checks the provenance of]
fmp.any.company: some company
fmp.any.measure: figures
fmp.any.quarter: some period
fmp.any.intent: is interested in
fmp.description:
  - "The user {intent} the {measure} of {company} for {quarter}."
  - "With {company} in mind, the user {intent} its {measure} for {quarter}."
  - "For {quarter}, the user {intent} the {measure} at {company}."

line.revenue: revenue
line.cost-of-sales: cost of sales
line.operating-expenses: operating expenses
line.interest: interest expense
line.tax: income tax
line.net-profit: net profit
line.cash: cash balance
line.receivables: receivables
line.inventory: inventory
line.current-assets: current assets
line.fixed-assets: fixed assets
line.total-assets: total assets
line.current-liabilities: current liabilities
line.long-term-debt: long-term debt
line.total-liabilities: total liabilities
line.equity: equity
line.operating-cash-flow: operating cash flow
line.capex: capital expenditure
line.dividends: dividends paid
line.shares: shares outstanding
indicator.gross-margin: gross margin
indicator.operating-margin: operating margin
indicator.net-margin: net margin
indicator.return-on-equity: return on equity
indicator.return-on-assets: return on assets
indicator.debt-ratio: debt ratio
indicator.revenue-growth: revenue growth
indicator.profit-growth: profit growth
indicator.revenue-cagr: three-year revenue CAGR
indicator.payout-ratio: payout ratio
indicator.sustainable-growth: sustainable growth rate
indicator.capex-intensity: capex intensity
indicator.quick-ratio: quick ratio
indicator.equity-multiplier: equity multiplier
indicator.interest-cover: interest cover
indicator.inventory-days: days of inventory
indicator.receivable-days: days of receivables
indicator.operating-cycle: operating cycle
indicator.earnings-per-share: earnings per share
indicator.free-cash-flow: free cash flow
indicator.free-cash-flow-per-share: free cash flow per share
indicator.cash-conversion: cash conversion

fqc.prompt: |-
  {role} Answer the question from the formulas and the data below.

  ### Formulas
  A name in brackets is its value in the year t that is asked about, and t-1 is the year before.
  {formulas}

  ### Data
  Amounts and share counts are in millions, and "--" is not reported.

  {tables}

  ### Question
  {question}

  ### Format
  Answer in JSON: {"answer": <value>}. Round only the result, to 4 decimals, and give it in the data's units without naming them. Where the formula ends in × 100%, give a percentage such as "1.2345%". If the data can't give the result, the value is "{lacking}".
fqc.question:
  - "What was the {indicator} of {company} in {year}?"
  - "For {year}, work out the {indicator} of {company}."
  - "A client who holds {company} asks for its {indicator} in {year}. What is it?"
  - "{company}, fiscal {year}: I need the {indicator}."
ci.higher:
  - "Suppose that the {line} of {company} had been {percent}% higher in {year}."
  - "Assume that a restatement raises the {year} {line} of {company} by {percent}%."
  - "In a stress test, the {line} of {company} for {year} is marked up by {percent}%."
ci.lower:
  - "Suppose that the {line} of {company} had been {percent}% lower in {year}."
  - "Assume that a restatement cuts the {year} {line} of {company} by {percent}%."
  - "In a stress test, the {line} of {company} for {year} is marked down by {percent}%."
ci.rule: Recompute whatever a formula above defines. Every other figure stays as reported, income tax and other years included, unless it is the one assumed to change.
ci.question:
  - "What would its {indicator} then be in {year}?"
  - "On that assumption, work out its {indicator} for {year}."
ci.question-for-two:
  - "What would the {indicator} of each then be in {year}? Give the value as an object, with the companies' full names as keys."
  - "On that assumption, work out the {indicator} of both for {year}, as an object with their full names as keys."

fra.prompt: |-
  {role} Rank the companies below by their financial condition in {year}. First rank them on each of these indicators, with 1 for the best. The company with the lowest mean rank is then the best overall.

  ### Indicators
  A name in brackets is its value in the year t that is asked about, and t-1 is the year before.
  {formulas}

  ### Statements
  Amounts and share counts are in millions.

  {tables}

  ### Format
  Give all the companies' letters from best to worst, separated by commas, in \boxed{}.
fra.company: "Company {letter}"
fra.higher: "; higher is better"
fra.lower: "; lower is better"

fdd.prompt: |-
  {role} The tables below are correct. Check each claim against them, and list the false ones. Claims round their numbers, so a number is false only if it is off by more than a twentieth of the true one. A wrong direction or date also makes a claim false.

  ### Closing prices
  {closes}

  ### Statements
  Amounts and share counts are in millions.

  {tables}

  ### Claims
  {claims}

  ### Format
  Answer in JSON: {"answer": [<numbers of the false claims>]}. The list is empty if all are true.
# By place: a unit, and the power of ten that turns millions into it.
fdd.unit: [" million", " billion"]
fdd.unit-shift: [0, -3]
fdd.level:
  - "{company} reported {line} of {figure} for {when}."
  - "In {when}, the {line} of {company} came to about {figure}."
fdd.growth.up:
  - "The {line} of {company} rose by {figure}% in {when}."
  - "{company} ended {when} with {line} up {figure}% on the year."
fdd.growth.down:
  - "The {line} of {company} fell by {figure}% in {when}."
  - "{company} ended {when} with {line} down {figure}% on the year."
fdd.versus.up:
  - "In {when}, {company} had higher {line} than {other}."
  - "{company} was ahead of {other} in {line} for {when}."
fdd.versus.down:
  - "In {when}, {company} had lower {line} than {other}."
  - "{company} trailed {other} in {line} for {when}."
fdd.close:
  - "{company} closed at {figure} on {when}."
  - "On {when}, the last price of {company} was {figure}."
fdd.move.up:
  - "From the close of {from} to that of {when}, {company} gained {figure}%."
  - "{company} finished {when} {figure}% above its close of {from}."
fdd.move.down:
  - "From the close of {from} to that of {when}, {company} lost {figure}%."
  - "{company} finished {when} {figure}% below its close of {from}."
fdd.highest:
  - "{company} had its highest close of the period on {when}."
  - "Over the days shown, the closes of {company} peaked on {when}."
fdd.lowest:
  - "{company} had its lowest close of the period on {when}."
  - "Over the days shown, the closes of {company} bottomed on {when}."

elr.prompt: |-
  {role} {task}

  ### Events
  {events}

  ### Format
  Answer in JSON, with the events' numbers in order and separated by commas: {"answer": "<numbers>"}
elr.chain:
  - "It all begins when {trigger}. Put the events that follow from that, directly or through each other, in causal order. Go by the cause that each event names, and leave out the events that belong to other chains."
  - "The trigger is this: {trigger}. Trace its chain of effects from first to last, by the cause that each event names. Some events are not part of that chain; leave them out."
elr.link:
  - "Because of {cause}, {effect}."
  - "{effect}, in response to {cause}."
  - "{cause} has consequences: {effect}."
  - "{effect} in the wake of {cause}."
# By place: an event as it happens, and as a later one refers to it.
elr.oil: [crude oil climbs to a multi-year high, the surge in the price of a barrel]
elr.freight: [hauliers raise their freight rates, dearer transport]
elr.drought: [a drought ruins the harvest, the crop failure]
elr.food: [supermarkets mark up food, the rise in grocery bills]
elr.tariff: [new tariffs are imposed on components, the extra customs duty]
elr.imports: [imported parts become dearer, the higher cost of foreign inputs]
elr.inflation: [inflation overshoots its target, the faster rise in the consumer price index]
elr.wages: [unions win large wage settlements, higher pay]
elr.rate: [the central bank raises its policy rate, monetary tightening]
elr.yields: [government bond yields jump, the sell-off in sovereign debt]
elr.currency: [the currency appreciates, the stronger exchange rate]
elr.exports: [export orders shrink, weaker demand from abroad]
elr.mortgage: [lenders reprice mortgages upward, the higher cost of financing a house]
elr.homes: [home sales slump, the slowdown in the housing market]
elr.builders: [developers shelve new projects, the drop in construction]
elr.steel: [steel mills lose orders, the downturn among metal producers]
elr.credit: [corporate borrowing becomes more expensive, the higher cost of business credit]
elr.capex: [manufacturers postpone buying machinery, the fall in equipment investment]
elr.margins: [profit margins narrow, the squeeze on earnings]
elr.layoffs: [employers announce layoffs, rising unemployment]
elr.retail: [retail spending falls, the loss of custom in the shops]
elr.defaults: [more borrowers default, the growth in bad loans]
elr.provisions: [banks set aside larger provisions, the build-up of loss reserves]
elr.dividends: [boards cut dividends, the reduction in payouts to shareholders]
elr.valuations: [the valuations of growth stocks shrink, the fall in share-price multiples]
elr.redemptions: [investors redeem their equity funds, the outflow from asset managers]
elr.listings: [companies withdraw planned listings, the lull in flotations]
elr.timeline:
  - "These events all concern {company}. Put them in order of time, earliest first. Days are calendar days."
  - "Rebuild the timeline of {company} from these notes, from the first event to the last. Days are calendar days."
# By place.
elr.event: [the profit warning, the rating cut, the trading halt, the rights issue, the board reshuffle, the takeover bid, the product recall, the bond sale, the investor day, the short-seller's report, the buyback announcement, the court ruling]
elr.dated: ["{event} came on {date}.", "{event} is dated {date}."]
elr.after: ["{event} came {gap} after {anchor}.", "{event} followed {anchor} by {gap}.", "{anchor} was already {gap} old at the time of this event, {event}."]
elr.before: ["{event} came {gap} before {anchor}.", "{event} preceded {anchor} by {gap}.", "{anchor} was still {gap} away at the time of this event, {event}."]
elr.day: "{number} day"
elr.days: "{number} days"
elr.weeks: "{number} weeks"
elr.move: ["The shares rose {figure}% that day.", "The shares fell {figure}% that day.", "Volume was {figure} times its average."]

sa.prompt: |-
  {role} Rate this investor's panic from 0 to 100, where 100 is the most, by the rubric.

  ### Rubric
  panic = 50 - k × (150 × P + 100 × M) + 5 × (bad - good) + 8 × (worried - calm), kept between 10 and 95
  - k is 1.3 for a cautious investor, 1 for a balanced one and 0.7 for an aggressive one.
  - P is the return of all shares held over their total cost, as a fraction.
  - M is the return of the index over its last 5 trading days, as a fraction.
  - bad and good count the news items about companies whose shares the investor holds.
  - worried and calm count the investor's messages in that mood. A factual question is neither.

  ### Investor
  {profile}

  ### Portfolio and watch list
  {holdings}

  ### Market
  {index}

  ### News
  {news}

  ### The investor's messages
  {questions}

  ### Format
  Give the rating as answer_boxed{<rating>}, and a band of 10% of it either way as interval_boxed{[<low>, <high>]}.
sa.profile:
  - "The suitability questionnaire classes this investor as {temper}."
  - "Once thought balanced, the investor was assessed again this year and found {temper}."
  - "The investor's partner is aggressive with money; the investor is {temper}."
sa.cautious: cautious
sa.balanced: balanced
sa.aggressive: aggressive
sa.index: index
# By place, from here on.
sa.columns: [stock, shares held, cost per share, last price]
sa.worried:
  - Should I sell everything before it gets worse?
  - I can't sleep for thinking about this account.
  - Is this the start of a crash? I'm scared.
  - What if I never get my money back?
  - I keep checking the app every few minutes, and my stomach is in knots.
  - I told myself I would stay relaxed, but I am not managing it.
sa.calm:
  - I'm in for the long run, so the swings don't bother me.
  - No rush, I am happy to sit tight.
  - Others talk of a crash, but I'm not worried at all.
  - I feel comfortable with my plan as it is.
  - I used to panic on days like this; now I just shrug.
  - Whatever happens this week, I sleep well.
sa.factual:
  - When does the market close on Friday?
  - How is the fear index calculated?
  - Where can I find my tax statement?
  - What is the fee for a limit order?
  - How do I change my linked bank account?
  - What does a stop-loss order do?
