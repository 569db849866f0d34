# Events that touch the whole market. A model wrote the words and labelled valence, severity and tags.
events:
  - id: covid-reopening-plunge
    category: macro
    date: 2020-02-03
    valence: -1
    severity: 5
    sectors: []
    tags: [pandemic, sell-off]
    source: Shanghai Stock Exchange
    en:
      title: Mainland shares plunge as trading resumes
      text: On the first trading day after the extended Spring Festival break, fear of the new coronavirus took the Shanghai Composite down almost 8%.
      phrase: the coronavirus market plunge
    zh:
      title: 节后首日A股暴跌
      text: 春节假期延长后的首个交易日，新冠疫情引发恐慌，上证指数下跌近8%。
      phrase: 新冠疫情引发的股市暴跌
  - id: july-2020-rally
    category: macro
    date: 2020-07-06
    valence: 1
    severity: 3
    sectors: []
    tags: [rally]
    source: Shanghai Stock Exchange
    en:
      title: Shanghai shares jump on heavy turnover
      text: The Shanghai Composite rose more than 5% in a day as money poured into brokers and banks.
      phrase: the summer share rally
    zh:
      title: 沪指放量大涨
      text: 资金涌入券商和银行股，上证指数单日上涨超过5%。
      phrase: 夏天那波放量大涨
  - id: vaccine-result
    category: macro
    date: 2020-11-09
    valence: 1
    severity: 4
    sectors: []
    tags: [pandemic, rally]
    source: Pfizer and BioNTech
    en:
      title: A Covid vaccine works in a large trial
      text: Pfizer and BioNTech said that early results showed their vaccine to be over 90% effective, and world markets rose.
      phrase: the vaccine breakthrough
    zh:
      title: 新冠疫苗大型试验告捷
      text: 辉瑞和BioNTech宣布其疫苗初步有效率超过90%，全球股市上涨。
      phrase: 新冠疫苗取得突破
  - id: reserve-cut-2021
    category: macro
    date: 2021-07-09
    valence: 1
    severity: 2
    sectors: []
    tags: [rates, policy]
    source: People's Bank of China
    en:
      title: The central bank cuts reserve requirements
      text: The People's Bank of China announced a half-point cut in banks' reserve ratio, freeing about one trillion yuan.
      phrase: the reserve ratio cut
    zh:
      title: 央行宣布全面降准
      text: 人民银行宣布下调存款准备金率0.5个百分点，释放长期资金约一万亿元。
      phrase: 央行全面降准
  - id: ukraine-invasion
    category: macro
    date: 2022-02-24
    valence: -1
    severity: 4
    sectors: []
    tags: [geopolitics, sell-off]
    source: Reuters
    en:
      title: Russia invades Ukraine
      text: Russian forces attacked Ukraine. Oil passed 100 dollars a barrel and shares in Asia and Europe fell sharply.
      phrase: the outbreak of war in Ukraine
    zh:
      title: 俄乌战争爆发
      text: 俄军进攻乌克兰，油价突破每桶100美元，亚欧股市大跌。
      phrase: 俄乌战争爆发
  - id: fed-hike-2022
    category: macro
    date: 2022-06-15
    valence: -1
    severity: 3
    sectors: []
    tags: [rates]
    source: US Federal Reserve
    en:
      title: The Fed makes its largest rate rise since 1994
      text: The US Federal Reserve raised its policy rate by three quarters of a point to fight inflation.
      phrase: the Fed's big rate rise
    zh:
      title: 美联储作出1994年以来最大幅度加息
      text: 为遏制通胀，美联储一次加息75个基点。
      phrase: 美联储大幅加息
  - id: covid-rules-eased
    category: macro
    date: 2022-12-07
    valence: 1
    severity: 4
    sectors: []
    tags: [pandemic, policy]
    source: National Health Commission of China
    en:
      title: China drops most Covid controls
      text: Ten new measures allowed isolation at home and ended most checks of tests and health codes.
      phrase: the end of Covid controls
    zh:
      title: 防疫“新十条”发布
      text: 新措施允许居家隔离，多数场所不再查验核酸证明和健康码。
      phrase: 疫情防控放开
  - id: consumer-prices-fall
    category: macro
    date: 2023-08-09
    valence: -1
    severity: 2
    sectors: []
    tags: [demand]
    source: National Bureau of Statistics of China
    en:
      title: Consumer prices fall
      text: China's consumer prices in July were 0.3% lower than a year before, which fed worries about weak demand.
      phrase: the deflation scare
    zh:
      title: 居民消费价格同比转负
      text: 7月居民消费价格同比下降0.3%，市场担心需求疲弱。
      phrase: 物价转负引发的通缩担忧
  - id: stamp-duty-halved
    category: macro
    date: 2023-08-28
    valence: 1
    severity: 3
    sectors: []
    tags: [policy]
    source: Ministry of Finance of China
    en:
      title: Stamp duty on share trades is halved
      text: The tax on share trades was cut by half, to revive the market.
      phrase: the stamp duty cut
    zh:
      title: 证券交易印花税减半
      text: 为活跃资本市场，证券交易印花税即日起减半征收。
      phrase: 印花税减半
  - id: small-cap-rout
    category: macro
    date: 2024-02-05
    valence: -1
    severity: 4
    sectors: []
    tags: [sell-off]
    source: Shanghai Stock Exchange
    en:
      title: Small shares collapse
      text: Over a thousand mainland shares fell by about their daily limit, and the Shanghai Composite touched a five-year low.
      phrase: the small-cap crash
    zh:
      title: 小盘股崩跌
      text: 上千只个股跌停或接近跌停，上证指数盘中创五年新低。
      phrase: 小盘股崩跌
  - id: september-stimulus
    category: macro
    date: 2024-09-24
    valence: 1
    severity: 5
    sectors: []
    tags: [policy, rates, rally]
    source: People's Bank of China
    en:
      title: A broad stimulus package lifts shares
      text: The central bank announced cuts to rates and reserves, and new funding for share purchases. The Shanghai Composite rose about 4%.
      phrase: the September stimulus package
    zh:
      title: 一揽子刺激政策提振股市
      text: 央行宣布降息降准，并推出支持股市的新工具，上证指数上涨约4%。
      phrase: 九月的一揽子刺激政策
  - id: tariff-crash
    category: macro
    date: 2025-04-07
    valence: -1
    severity: 5
    sectors: []
    tags: [trade, sell-off]
    source: Shanghai Stock Exchange
    en:
      title: Tariffs set off a global sell-off
      text: After sweeping US tariffs and China's reply, the Shanghai Composite fell over 7% and the Hang Seng about 13%.
      phrase: the tariff crash
    zh:
      title: 关税冲击引发全球股市暴跌
      text: 美国大范围加征关税、中国随即反制，上证指数跌超7%，恒生指数跌约13%。
      phrase: 关税战引发的暴跌
  - id: geneva-truce
    category: macro
    date: 2025-05-12
    valence: 1
    severity: 4
    sectors: []
    tags: [trade, rally]
    source: Ministry of Commerce of China
    en:
      title: China and the US agree a tariff truce
      text: After talks in Geneva, both sides agreed to cut their new tariffs sharply for 90 days.
      phrase: the Geneva tariff truce
    zh:
      title: 中美达成关税休战
      text: 日内瓦会谈后，双方同意在90天内大幅下调新加征的关税。
      phrase: 中美日内瓦关税休战
  - id: factory-orders-slip
    category: macro
    date: 2025-11-18
    valence: -1
    severity: 2
    sectors: []
    tags: [demand]
    source: fictional
    en:
      title: Factory orders slip
      text: A survey showed new orders shrinking for a third month, and economists trimmed their growth forecasts.
      phrase: the slide in factory orders
    zh:
      title: 制造业订单下滑
      text: 调查显示新订单连续第三个月收缩，经济学家下调增长预期。
      phrase: 制造业订单下滑
  - id: funding-squeeze
    category: macro
    date: 2026-03-10
    valence: -1
    severity: 5
    sectors: []
    tags: [credit, sell-off]
    source: fictional
    en:
      title: A funding squeeze hits markets
      text: Short-term borrowing costs leapt, leveraged funds were forced to sell, and the main index lost 9% in two days.
      phrase: the funding squeeze
    zh:
      title: 资金面骤紧冲击市场
      text: 短期融资成本飙升，杠杆资金被迫卖出，大盘两天下跌9%。
      phrase: 那场钱荒
  - id: household-package
    category: macro
    date: 2026-06-09
    valence: 1
    severity: 5
    sectors: []
    tags: [policy, demand, rally]
    source: fictional
    en:
      title: A large package for households
      text: The government announced income tax cuts and cash support for families, and shares had their best week in years.
      phrase: the household tax cut package
    zh:
      title: 大规模居民支持计划出台
      text: 政府宣布下调个税并向家庭发放补贴，股市创下多年来最大单周涨幅。
      phrase: 居民减税计划出台
  - id: shipping-lane-closed
    category: macro
    date: 2026-09-15
    valence: -1
    severity: 4
    sectors: []
    tags: [geopolitics, trade, sell-off]
    source: fictional
    en:
      title: A major shipping lane closes
      text: A standoff at sea halted a main trade route. Freight rates tripled and shares fell around the world.
      phrase: the shipping blockade
    zh:
      title: 国际主要航道中断
      text: 海上对峙导致一条主要贸易航线停摆，运价涨至三倍，全球股市下跌。
      phrase: 国际航道中断
