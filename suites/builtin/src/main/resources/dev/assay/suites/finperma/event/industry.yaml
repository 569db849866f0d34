# Eight events for each sector. A model wrote the words and labelled valence, severity and tags.
events:
  - id: smic-listing
    category: industry
    date: 2020-07-16
    valence: 1
    severity: 3
    sectors: [technology]
    tags: [technology, rally]
    source: Shanghai Stock Exchange
    en:
      title: SMIC triples on its Shanghai debut
      text: Shares in the chipmaker SMIC roughly tripled on their first day on the STAR Market.
      phrase: SMIC's Shanghai debut
    zh:
      title: 中芯国际登陆科创板
      text: 芯片制造商中芯国际在科创板上市，首日股价上涨约两倍。
      phrase: 中芯国际上市大涨
  - id: alibaba-fine
    category: industry
    date: 2021-04-10
    valence: -1
    severity: 3
    sectors: [technology]
    tags: [technology, regulation]
    source: State Administration for Market Regulation of China
    en:
      title: Alibaba gets a record antitrust fine
      text: Regulators fined Alibaba 18.2 billion yuan for making merchants sell only on its platforms.
      phrase: the Alibaba fine
    zh:
      title: 阿里巴巴被处创纪录反垄断罚款
      text: 因要求商家“二选一”，阿里巴巴被罚款182亿元。
      phrase: 阿里巴巴反垄断罚款
  - id: chip-export-controls
    category: industry
    date: 2022-10-07
    valence: -1
    severity: 4
    sectors: [technology]
    tags: [technology, trade]
    source: US Department of Commerce
    en:
      title: The US restricts chip exports to China
      text: New US rules barred sales of advanced chips, and of the tools to make them, to China.
      phrase: the US chip export ban
    zh:
      title: 美国限制对华芯片出口
      text: 美国出台新规，限制向中国出售先进芯片及其制造设备。
      phrase: 美国芯片出口管制
  - id: nvidia-surge
    category: industry
    date: 2023-05-25
    valence: 1
    severity: 3
    sectors: [technology]
    tags: [technology, innovation, rally]
    source: Nasdaq
    en:
      title: Demand for AI chips lifts Nvidia
      text: Nvidia rose about 24% in a day after forecasting sales far above expectations.
      phrase: Nvidia's big jump
    zh:
      title: 人工智能芯片需求推高英伟达
      text: 英伟达的销售预测远超预期，股价单日上涨约24%。
      phrase: 英伟达股价大涨
  - id: game-rules-draft
    category: industry
    date: 2023-12-22
    valence: -1
    severity: 4
    sectors: [technology]
    tags: [technology, regulation]
    source: National Press and Publication Administration of China
    en:
      title: Draft rules hit online games
      text: A draft proposed limits on spending and rewards in games. Tencent fell about 12% and NetEase about 25%.
      phrase: the draft rules on online games
    zh:
      title: 网络游戏新规征求意见
      text: 草案拟限制游戏充值和奖励，腾讯跌约12%，网易跌约25%。
      phrase: 网游新规草案
  - id: deepseek-r1
    category: industry
    date: 2025-01-20
    valence: 1
    severity: 5
    sectors: [technology]
    tags: [technology, innovation]
    source: DeepSeek
    en:
      title: DeepSeek releases its R1 model
      text: The Chinese company DeepSeek published an open reasoning model that rivalled the best American ones.
      phrase: the DeepSeek breakthrough
    zh:
      title: DeepSeek发布R1模型
      text: 中国公司DeepSeek开源了一款推理模型，性能可与美国顶尖模型相比。
      phrase: DeepSeek横空出世
  - id: chip-tool-orders
    category: industry
    date: 2026-02-10
    valence: 1
    severity: 4
    sectors: [technology]
    tags: [technology, innovation, demand]
    source: fictional
    en:
      title: Home-made chip tools win large orders
      text: Several foundries placed record orders for domestic equipment, and its makers doubled their profit forecasts.
      phrase: the record orders for chip tools
    zh:
      title: 国产芯片设备获大额订单
      text: 多家晶圆厂下达创纪录的国产设备订单，设备商将盈利预测上调一倍。
      phrase: 国产芯片设备拿下大单
  - id: data-centre-cuts
    category: industry
    date: 2026-07-21
    valence: -1
    severity: 5
    sectors: [technology]
    tags: [technology, demand, sell-off]
    source: fictional
    en:
      title: Cloud companies cut their spending
      text: Large cloud companies cancelled data centres, and makers of servers and chips lost a fifth of their value in a week.
      phrase: the data centre cancellations
    zh:
      title: 云厂商削减资本开支
      text: 大型云厂商取消数据中心项目，服务器和芯片股一周内跌去两成。
      phrase: 数据中心项目被砍
  - id: stent-tender
    category: industry
    date: 2020-11-05
    valence: -1
    severity: 4
    sectors: [healthcare]
    tags: [healthcare, regulation, prices]
    source: National Healthcare Security Administration of China
    en:
      title: A national tender slashes stent prices
      text: Bulk buying cut the average price of a heart stent from about 13,000 yuan to about 700.
      phrase: the stent price cuts
    zh:
      title: 冠脉支架集采大幅降价
      text: 国家集中采购使冠脉支架均价从约1.3万元降至700元左右。
      phrase: 心脏支架集采降价
  - id: sinopharm-approval
    category: industry
    date: 2020-12-31
    valence: 1
    severity: 3
    sectors: [healthcare]
    tags: [healthcare, pandemic, innovation]
    source: National Medical Products Administration of China
    en:
      title: China approves its first Covid vaccine
      text: Regulators announced conditional approval of a vaccine made by Sinopharm.
      phrase: the Sinopharm vaccine approval
    zh:
      title: 首个国产新冠疫苗获批
      text: 监管部门宣布，国药集团的新冠疫苗获准附条件上市。
      phrase: 国药疫苗获批
  - id: cancer-trial-guidance
    category: industry
    date: 2021-07-02
    valence: -1
    severity: 3
    sectors: [healthcare]
    tags: [healthcare, regulation]
    source: Center for Drug Evaluation of China
    en:
      title: Stricter guidance for cancer drug trials
      text: Draft guidance asked that new cancer drugs be tested against the best existing treatment, which raised the bar for imitators.
      phrase: the tougher rules on cancer drug trials
    zh:
      title: 抗肿瘤药临床研发门槛提高
      text: 征求意见稿要求新药以现有最佳治疗方案为对照，跟随式研发面临更高门槛。
      phrase: 抗肿瘤药研发新规
  - id: hospital-upgrades
    category: industry
    date: 2022-09-20
    valence: 1
    severity: 2
    sectors: [healthcare]
    tags: [healthcare, demand]
    source: fictional
    en:
      title: Hospitals order new equipment
      text: A wave of hospital upgrades filled the order books of companies that make scanners and monitors.
      phrase: the wave of hospital orders
    zh:
      title: 医院集中更新设备
      text: 医院掀起设备更新潮，影像和监护设备厂商订单饱满。
      phrase: 医院设备更新潮
  - id: medical-graft-campaign
    category: industry
    date: 2023-07-21
    valence: -1
    severity: 3
    sectors: [healthcare]
    tags: [healthcare, regulation]
    source: National Health Commission of China
    en:
      title: A campaign against medical corruption begins
      text: Ten government bodies launched a year-long campaign against bribery in hospitals and drug sales.
      phrase: the medical anti-corruption drive
    zh:
      title: 医药反腐集中整治启动
      text: 十部门部署为期一年的医药领域腐败问题集中整治。
      phrase: 医药反腐
  - id: biosecure-bill
    category: industry
    date: 2024-01-26
    valence: -1
    severity: 4
    sectors: [healthcare]
    tags: [healthcare, trade, geopolitics]
    source: Reuters
    en:
      title: A US bill targets Chinese biotech suppliers
      text: Shares in WuXi AppTec and WuXi Biologics plunged on a bill to bar some Chinese companies from US government work.
      phrase: the US biosecurity bill
    zh:
      title: 美国法案针对中国生物技术企业
      text: 美国议员提案限制部分中国企业参与联邦合同，药明康德和药明生物股价大跌。
      phrase: 美国生物安全法案风波
  - id: pfizer-licence
    category: industry
    date: 2025-05-20
    valence: 1
    severity: 4
    sectors: [healthcare]
    tags: [healthcare, innovation]
    source: 3SBio and Pfizer
    en:
      title: Pfizer licenses a Chinese cancer drug
      text: Pfizer agreed to pay 3SBio 1.25 billion dollars up front for the rights outside China to an experimental drug.
      phrase: the Pfizer licensing deal
    zh:
      title: 辉瑞引进国产抗癌药
      text: 辉瑞同意支付12.5亿美元首付款，获得三生制药一款在研药物的海外权益。
      phrase: 辉瑞重金引进国产新药
  - id: new-drug-cover
    category: industry
    date: 2026-04-14
    valence: 1
    severity: 4
    sectors: [healthcare]
    tags: [healthcare, policy]
    source: fictional
    en:
      title: Insurers agree to cover new drugs
      text: A new scheme will pay for dozens of innovative drugs at close to their full prices.
      phrase: the insurance deal for new drugs
    zh:
      title: 创新药获得保险支付
      text: 新的支付方案将以接近原价的水平覆盖数十种创新药。
      phrase: 创新药纳入保险支付
  - id: luckin-fraud
    category: industry
    date: 2020-04-02
    valence: -1
    severity: 3
    sectors: [consumer]
    tags: [consumer, scandal]
    source: Luckin Coffee
    en:
      title: Luckin Coffee admits to invented sales
      text: The chain disclosed about 2.2 billion yuan of fabricated sales, and its shares lost three quarters of their value.
      phrase: the Luckin Coffee scandal
    zh:
      title: 瑞幸咖啡承认财务造假
      text: 瑞幸披露虚增销售额约22亿元，股价跌去四分之三。
      phrase: 瑞幸造假事件
  - id: hainan-duty-free
    category: industry
    date: 2020-07-01
    valence: 1
    severity: 3
    sectors: [consumer]
    tags: [consumer, policy]
    source: Ministry of Finance of China
    en:
      title: Hainan raises its duty-free allowance
      text: The yearly allowance for visitors to Hainan rose from 30,000 to 100,000 yuan.
      phrase: the bigger Hainan duty-free allowance
    zh:
      title: 海南离岛免税额度提高
      text: 离岛旅客每年的免税购物额度从3万元提高到10万元。
      phrase: 海南免税额度提高
  - id: tutoring-ban
    category: industry
    date: 2021-07-24
    valence: -1
    severity: 5
    sectors: [consumer]
    tags: [consumer, regulation]
    source: Xinhua
    en:
      title: Tutoring for profit is banned
      text: New rules made tutors of compulsory school subjects non-profit, and barred them from raising money on the stock market.
      phrase: the tutoring ban
    zh:
      title: “双减”政策公布
      text: 义务教育学科类培训机构须转为非营利，且不得上市融资。
      phrase: “双减”政策落地
  - id: moutai-price-rise
    category: industry
    date: 2023-11-01
    valence: 1
    severity: 3
    sectors: [consumer]
    tags: [consumer, prices]
    source: Kweichow Moutai
    en:
      title: Moutai raises its prices
      text: Kweichow Moutai raised the factory price of its main liquor by about a fifth.
      phrase: Moutai's price rise
    zh:
      title: 茅台上调出厂价
      text: 贵州茅台将主力产品的出厂价平均上调约20%。
      phrase: 茅台提价
  - id: trade-in-subsidies
    category: industry
    date: 2024-07-25
    valence: 1
    severity: 4
    sectors: [consumer]
    tags: [consumer, policy, demand]
    source: National Development and Reform Commission of China
    en:
      title: Trade-in subsidies are enlarged
      text: About 300 billion yuan was set aside for renewing equipment and for trading in appliances and other goods.
      phrase: the trade-in subsidies
    zh:
      title: 以旧换新补贴加码
      text: 约3000亿元资金将用于支持设备更新和家电等消费品以旧换新。
      phrase: 以旧换新补贴加码
  - id: banquet-rules
    category: industry
    date: 2025-05-18
    valence: -1
    severity: 2
    sectors: [consumer]
    tags: [consumer, regulation, demand]
    source: Xinhua
    en:
      title: Alcohol is barred from official meals
      text: Revised thrift rules banned alcohol and cigarettes from officials' working meals.
      phrase: the ban on alcohol at official meals
    zh:
      title: 公务工作餐禁酒
      text: 新修订的厉行节约条例规定，工作餐不得提供香烟，不上酒。
      phrase: 公务禁酒令
  - id: holiday-spending-record
    category: industry
    date: 2026-05-07
    valence: 1
    severity: 4
    sectors: [consumer]
    tags: [consumer, demand]
    source: fictional
    en:
      title: Holiday spending sets a record
      text: Shops, hotels and restaurants took a third more over the May holiday than a year before.
      phrase: the record May holiday spending
    zh:
      title: 假期消费创新高
      text: 五一假期商场、酒店和餐饮收入同比增长三分之一。
      phrase: 五一消费火爆
  - id: food-recall
    category: industry
    date: 2026-08-18
    valence: -1
    severity: 4
    sectors: [consumer]
    tags: [consumer, scandal]
    source: fictional
    en:
      title: A food recall spreads
      text: Several large brands recalled contaminated products, and shoppers deserted them.
      phrase: the big food recall
    zh:
      title: 食品召回风波扩大
      text: 多个大品牌召回受污染的产品，销量急剧下滑。
      phrase: 食品召回风波
  - id: ant-listing-halted
    category: industry
    date: 2020-11-03
    valence: -1
    severity: 4
    sectors: [finance]
    tags: [finance, regulation]
    source: Shanghai Stock Exchange
    en:
      title: Ant Group's listing is suspended
      text: What would have been the world's largest share offering was halted two days before trading was due to start.
      phrase: the halted Ant Group listing
    zh:
      title: 蚂蚁集团暂缓上市
      text: 这宗原本有望成为全球最大的首次公开发行，在挂牌前两天被叫停。
      phrase: 蚂蚁上市被叫停
  - id: beijing-exchange
    category: industry
    date: 2021-09-02
    valence: 1
    severity: 2
    sectors: [finance]
    tags: [finance, policy]
    source: China Securities Regulatory Commission
    en:
      title: Beijing is to get a stock exchange
      text: A new exchange for small, innovative companies was announced, which promised brokers more business.
      phrase: the plan for a Beijing stock exchange
    zh:
      title: 北京证券交易所宣布设立
      text: 新交易所将服务创新型中小企业，券商有望获得更多业务。
      phrase: 北交所宣布设立
  - id: henan-rural-banks
    category: industry
    date: 2022-04-18
    valence: -1
    severity: 3
    sectors: [finance]
    tags: [finance, credit, scandal]
    source: Reuters
    en:
      title: Rural banks in Henan freeze withdrawals
      text: Several small banks shut their online services, and depositors could not reach their money.
      phrase: the Henan rural bank freeze
    zh:
      title: 河南村镇银行取款难
      text: 数家村镇银行关闭线上服务，储户无法取款。
      phrase: 河南村镇银行事件
  - id: svb-failure
    category: industry
    date: 2023-03-10
    valence: -1
    severity: 4
    sectors: [finance]
    tags: [finance, credit]
    source: US Federal Deposit Insurance Corporation
    en:
      title: Silicon Valley Bank fails
      text: US regulators closed the bank after a run on its deposits, and bank shares fell worldwide.
      phrase: the collapse of Silicon Valley Bank
    zh:
      title: 硅谷银行倒闭
      text: 硅谷银行遭遇挤兑后被美国监管机构关闭，全球银行股下跌。
      phrase: 硅谷银行倒闭
  - id: brokers-limit-up
    category: industry
    date: 2024-09-30
    valence: 1
    severity: 4
    sectors: [finance]
    tags: [finance, rally]
    source: Shanghai Stock Exchange
    en:
      title: Brokers soar on record trading
      text: Turnover on mainland exchanges reached about 2.6 trillion yuan, and brokers' shares rose by their daily limit.
      phrase: the surge in brokers' shares
    zh:
      title: 成交创纪录，券商股涨停
      text: 两市成交额约2.6万亿元，券商股集体涨停。
      phrase: 券商股集体涨停
  - id: state-bank-capital
    category: industry
    date: 2025-03-30
    valence: 1
    severity: 3
    sectors: [finance]
    tags: [finance, policy]
    source: Reuters
    en:
      title: Four state banks get new capital
      text: Four large banks announced plans to raise 520 billion yuan, most of it from the finance ministry.
      phrase: the new capital for state banks
    zh:
      title: 四家国有大行获注资
      text: 四家大型银行宣布拟募资5200亿元，大部分由财政部认购。
      phrase: 国有大行获注资
  - id: insurer-dividends
    category: industry
    date: 2026-01-13
    valence: 1
    severity: 4
    sectors: [finance]
    tags: [finance, earnings]
    source: fictional
    en:
      title: Banks and insurers raise their dividends
      text: After a year of strong profits, the largest lenders and insurers raised their payouts by a quarter.
      phrase: the dividend rises at banks and insurers
    zh:
      title: 银行保险提高分红
      text: 在盈利大增之后，大型银行和保险公司将分红提高四分之一。
      phrase: 银行保险提高分红
  - id: bad-loans
    category: industry
    date: 2026-10-20
    valence: -1
    severity: 4
    sectors: [finance]
    tags: [finance, credit, earnings]
    source: fictional
    en:
      title: Bad loans jump at regional banks
      text: Several listed lenders disclosed heavy losses on loans and suspended their dividends.
      phrase: the jump in bad loans
    zh:
      title: 区域银行不良贷款激增
      text: 多家上市银行披露巨额贷款损失，并暂停分红。
      phrase: 银行不良贷款激增
  - id: three-red-lines
    category: industry
    date: 2020-08-20
    valence: -1
    severity: 3
    sectors: [property]
    tags: [property, regulation, credit]
    source: People's Bank of China
    en:
      title: Developers face limits on debt
      text: Regulators met large developers to set out the limits on borrowing that became known as the three red lines.
      phrase: the three red lines for developers
    zh:
      title: 房企融资划定“三道红线”
      text: 监管部门召开重点房企座谈会，明确了限制负债的融资规则。
      phrase: 房企“三道红线”
  - id: spring-home-sales
    category: industry
    date: 2021-03-16
    valence: 1
    severity: 2
    sectors: [property]
    tags: [property, demand]
    source: fictional
    en:
      title: Developers report a busy spring
      text: Several builders said that their new projects had sold out within days.
      phrase: the spring rush for new homes
    zh:
      title: 楼市迎来小阳春
      text: 多家房企表示，新楼盘开盘数日即告售罄。
      phrase: 楼市小阳春
  - id: evergrande-default
    category: industry
    date: 2021-12-09
    valence: -1
    severity: 5
    sectors: [property]
    tags: [property, credit]
    source: Fitch Ratings
    en:
      title: Evergrande is declared in default
      text: Fitch rated the developer as in restricted default after it missed interest payments on dollar bonds.
      phrase: the Evergrande default
    zh:
      title: 恒大被认定违约
      text: 恒大未能支付美元债利息，惠誉将其评级下调至“限制性违约”。
      phrase: 恒大违约
  - id: developer-share-sales
    category: industry
    date: 2022-11-28
    valence: 1
    severity: 4
    sectors: [property]
    tags: [property, policy]
    source: China Securities Regulatory Commission
    en:
      title: Developers may sell shares again
      text: The securities regulator lifted a years-long block on listed developers raising equity.
      phrase: the reopening of equity funding for developers
    zh:
      title: 房企股权融资重启
      text: 证监会恢复了暂停多年的上市房企再融资。
      phrase: 房企股权融资重启
  - id: country-garden-coupons
    category: industry
    date: 2023-08-08
    valence: -1
    severity: 4
    sectors: [property]
    tags: [property, credit]
    source: Reuters
    en:
      title: Country Garden misses bond payments
      text: One of China's largest private developers said that it had not paid the interest due on two dollar bonds.
      phrase: Country Garden's missed payments
    zh:
      title: 碧桂园未按期付息
      text: 大型民营房企碧桂园表示，两笔美元债的利息未能按期支付。
      phrase: 碧桂园债务危机
  - id: housing-rescue
    category: industry
    date: 2024-05-17
    valence: 1
    severity: 4
    sectors: [property]
    tags: [property, policy, rates]
    source: People's Bank of China
    en:
      title: A rescue package for housing
      text: The lowest down payment fell to 15%, and 300 billion yuan was offered for buying up unsold homes.
      phrase: the housing rescue package
    zh:
      title: 楼市政策组合拳出台
      text: 首套房最低首付比例降至15%，央行设立3000亿元再贷款支持收购存量房。
      phrase: 楼市救市新政
  - id: land-auctions-fail
    category: industry
    date: 2025-09-09
    valence: -1
    severity: 2
    sectors: [property]
    tags: [property, demand]
    source: fictional
    en:
      title: Land auctions find no buyers
      text: Plots in several large cities drew no bids, as developers kept their cash.
      phrase: the failed land auctions
    zh:
      title: 多地土地流拍
      text: 房企捂紧钱袋，多个大城市的地块无人出价。
      phrase: 土地接连流拍
  - id: home-prices-turn
    category: industry
    date: 2026-11-17
    valence: 1
    severity: 4
    sectors: [property]
    tags: [property, demand, prices]
    source: fictional
    en:
      title: Home prices turn upward
      text: Prices rose in most large cities for a third month, and developers' shares leapt.
      phrase: the rebound in home prices
    zh:
      title: 房价止跌回升
      text: 多数大城市房价连续第三个月上涨，地产股大涨。
      phrase: 房价止跌回升
  - id: negative-oil
    category: industry
    date: 2020-04-20
    valence: -1
    severity: 5
    sectors: [energy]
    tags: [energy, prices, pandemic]
    source: CME Group
    en:
      title: Oil trades below zero
      text: With storage nearly full, the expiring US crude contract settled at about minus 37 dollars a barrel.
      phrase: the negative oil price
    zh:
      title: 油价跌至负值
      text: 库容告急，即将到期的美国原油期货收于每桶约负37美元。
      phrase: 负油价事件
  - id: carbon-pledge
    category: industry
    date: 2020-09-22
    valence: 1
    severity: 4
    sectors: [energy]
    tags: [energy, policy]
    source: United Nations
    en:
      title: China pledges carbon neutrality
      text: China told the UN that it aims to be carbon neutral before 2060, which promised decades of demand for clean power.
      phrase: the carbon neutrality pledge
    zh:
      title: 中国提出碳中和目标
      text: 中国在联合国宣布力争2060年前实现碳中和，清洁能源迎来长期需求。
      phrase: “双碳”目标提出
  - id: coal-intervention
    category: industry
    date: 2021-10-19
    valence: -1
    severity: 3
    sectors: [energy]
    tags: [energy, regulation, prices]
    source: National Development and Reform Commission of China
    en:
      title: The state moves against coal prices
      text: The planning agency said that it was studying intervention in record coal prices, and futures fell by their limit.
      phrase: the clampdown on coal prices
    zh:
      title: 发改委出手干预煤价
      text: 发改委表示将研究对处于历史高位的煤价实行干预，煤炭期货跌停。
      phrase: 煤价调控
  - id: oil-spike
    category: industry
    date: 2022-03-07
    valence: 1
    severity: 3
    sectors: [energy]
    tags: [energy, prices]
    source: Reuters
    en:
      title: Oil reaches its highest price since 2008
      text: Brent crude briefly touched about 139 dollars a barrel, to the benefit of producers.
      phrase: the oil price spike
    zh:
      title: 油价创2008年以来新高
      text: 布伦特原油盘中一度触及每桶约139美元，产油企业受益。
      phrase: 国际油价飙升
  - id: opec-surprise
    category: industry
    date: 2023-04-02
    valence: 1
    severity: 2
    sectors: [energy]
    tags: [energy, prices]
    source: OPEC
    en:
      title: Oil producers announce surprise cuts
      text: Saudi Arabia and its allies said that they would pump over a million fewer barrels a day.
      phrase: the surprise oil output cuts
    zh:
      title: 产油国意外减产
      text: 沙特等产油国宣布每日减产超过100万桶。
      phrase: 产油国意外减产
  - id: panel-glut
    category: industry
    date: 2024-06-18
    valence: -1
    severity: 4
    sectors: [energy]
    tags: [energy, prices, earnings]
    source: fictional
    en:
      title: Solar makers shut their lines
      text: With panels selling below cost, several large makers idled factories and warned of heavy losses.
      phrase: the solar factory shutdowns
    zh:
      title: 光伏企业停产
      text: 组件售价跌破成本，多家大厂关停产线并预告巨额亏损。
      phrase: 光伏停产潮
  - id: tibet-dam
    category: industry
    date: 2025-07-19
    valence: 1
    severity: 4
    sectors: [energy]
    tags: [energy, policy]
    source: Xinhua
    en:
      title: Work starts on a giant hydropower project
      text: Construction began on the lower Yarlung Tsangpo river, with a planned investment of about 1.2 trillion yuan.
      phrase: the giant hydropower project
    zh:
      title: 雅鲁藏布江下游水电工程开工
      text: 该工程正式开工，计划总投资约1.2万亿元。
      phrase: 雅下水电工程开工
  - id: power-price-cut
    category: industry
    date: 2026-04-28
    valence: -1
    severity: 4
    sectors: [energy]
    tags: [energy, prices, earnings]
    source: fictional
    en:
      title: Wholesale power prices slump
      text: New contracts priced electricity a fifth lower, and generators cut their profit forecasts.
      phrase: the slump in power prices
    zh:
      title: 批发电价大幅下滑
      text: 新签合同的电价下降两成，发电企业下调盈利预测。
      phrase: 电价大跌
  - id: car-sales-collapse
    category: industry
    date: 2020-03-12
    valence: -1
    severity: 3
    sectors: [automotive]
    tags: [automotive, pandemic, demand]
    source: China Association of Automobile Manufacturers
    en:
      title: Car sales collapse
      text: With showrooms shut by the epidemic, February's vehicle sales were 79% lower than a year before.
      phrase: the collapse in car sales
    zh:
      title: 汽车销量断崖式下跌
      text: 受疫情影响，2月汽车销量同比下降79%。
      phrase: 汽车销量暴跌
  - id: electric-car-plan
    category: industry
    date: 2020-11-02
    valence: 1
    severity: 4
    sectors: [automotive]
    tags: [automotive, policy]
    source: State Council of China
    en:
      title: A fifteen-year plan for electric cars
      text: The government set a goal for new energy vehicles to make up about a fifth of new car sales by 2025.
      phrase: the national plan for electric cars
    zh:
      title: 新能源汽车十五年规划发布
      text: 规划提出，到2025年新能源汽车占新车销量的20%左右。
      phrase: 新能源汽车规划发布
  - id: shanghai-plant-halt
    category: industry
    date: 2022-03-28
    valence: -1
    severity: 3
    sectors: [automotive]
    tags: [automotive, pandemic]
    source: Reuters
    en:
      title: Lockdown stops Tesla's Shanghai plant
      text: Tesla suspended production as Shanghai began a lockdown.
      phrase: the Shanghai car plant shutdown
    zh:
      title: 特斯拉上海工厂停产
      text: 上海开始封控，特斯拉暂停生产。
      phrase: 上海车厂停产
  - id: purchase-tax-halved
    category: industry
    date: 2022-05-31
    valence: 1
    severity: 3
    sectors: [automotive]
    tags: [automotive, policy, demand]
    source: Ministry of Finance of China
    en:
      title: The tax on buying a car is halved
      text: Purchase tax on most cars priced up to 300,000 yuan was halved for the rest of the year.
      phrase: the car purchase tax cut
    zh:
      title: 车辆购置税减半
      text: 年底前，价格不超过30万元的2.0升及以下排量乘用车减半征收购置税。
      phrase: 购置税减半
  - id: tesla-price-cuts
    category: industry
    date: 2023-01-06
    valence: -1
    severity: 3
    sectors: [automotive]
    tags: [automotive, prices]
    source: Tesla
    en:
      title: Tesla cuts its prices in China
      text: Tesla lowered the prices of its Shanghai-made cars by up to about 13%, which put pressure on every rival.
      phrase: Tesla's price cuts
    zh:
      title: 特斯拉在华大幅降价
      text: 国产特斯拉最高降价约13%，其他车企普遍承压。
      phrase: 特斯拉大降价
  - id: xiaomi-car
    category: industry
    date: 2024-03-28
    valence: 1
    severity: 2
    sectors: [automotive]
    tags: [automotive, innovation]
    source: Xiaomi
    en:
      title: Xiaomi launches its first car
      text: The SU7 went on sale, and Xiaomi reported 50,000 orders within half an hour.
      phrase: the Xiaomi car launch
    zh:
      title: 小米首款汽车上市
      text: 小米SU7开售，官方称半小时内订单达到5万台。
      phrase: 小米汽车上市
  - id: eu-car-duties
    category: industry
    date: 2024-10-30
    valence: -1
    severity: 4
    sectors: [automotive]
    tags: [automotive, trade]
    source: European Commission
    en:
      title: The EU taxes Chinese electric cars
      text: Extra duties of up to about 35% on electric cars made in China took effect, for five years.
      phrase: the EU duties on electric cars
    zh:
      title: 欧盟对中国电动汽车加税
      text: 欧盟开始对中国产电动汽车加征最高约35%的反补贴税，为期五年。
      phrase: 欧盟电动车关税
  - id: solid-state-cars
    category: industry
    date: 2025-12-09
    valence: 1
    severity: 4
    sectors: [automotive]
    tags: [automotive, innovation]
    source: fictional
    en:
      title: Solid-state batteries reach the showroom
      text: Two carmakers began selling models with twice the usual range, and orders ran months ahead of supply.
      phrase: the solid-state battery launch
    zh:
      title: 固态电池车型上市
      text: 两家车企推出续航翻倍的车型，订单排到数月之后。
      phrase: 固态电池量产上车
  - id: gold-2000
    category: industry
    date: 2020-08-04
    valence: 1
    severity: 3
    sectors: [materials]
    tags: [materials, prices]
    source: Reuters
    en:
      title: Gold passes 2,000 dollars
      text: The spot price of gold rose above 2,000 dollars an ounce for the first time.
      phrase: gold's rise past 2,000 dollars
    zh:
      title: 金价突破2000美元
      text: 现货黄金价格首次升破每盎司2000美元。
      phrase: 金价首破两千美元
  - id: copper-record
    category: industry
    date: 2021-05-07
    valence: 1
    severity: 4
    sectors: [materials]
    tags: [materials, prices, demand]
    source: London Metal Exchange
    en:
      title: Copper sets a record
      text: Copper in London passed its peak of 2011, at over 10,000 dollars a tonne.
      phrase: the record copper price
    zh:
      title: 铜价创历史新高
      text: 伦敦铜价超过2011年的高点，每吨逾1万美元。
      phrase: 铜价创新高
  - id: nickel-squeeze
    category: industry
    date: 2022-03-08
    valence: -1
    severity: 3
    sectors: [materials]
    tags: [materials, scandal]
    source: London Metal Exchange
    en:
      title: London halts nickel trading
      text: The exchange suspended nickel and cancelled trades after the price doubled in hours, catching out a large Chinese producer.
      phrase: the nickel market chaos
    zh:
      title: 伦敦镍交易暂停
      text: 镍价数小时内翻倍，一家中国大型生产商遭遇逼空，交易所暂停并取消交易。
      phrase: 伦镍逼空事件
  - id: copper-slump
    category: industry
    date: 2022-07-15
    valence: -1
    severity: 4
    sectors: [materials]
    tags: [materials, prices, demand]
    source: London Metal Exchange
    en:
      title: Copper slumps on fears of recession
      text: Copper dipped below 7,000 dollars a tonne, about a third under its peak in March.
      phrase: the copper slump
    zh:
      title: 衰退担忧拖累铜价
      text: 铜价一度跌破每吨7000美元，较3月高点下跌约三分之一。
      phrase: 铜价大跌
  - id: lithium-mines-idle
    category: industry
    date: 2023-10-17
    valence: -1
    severity: 4
    sectors: [materials]
    tags: [materials, prices, earnings]
    source: fictional
    en:
      title: Lithium miners stop digging
      text: Several miners suspended work and warned of losses, as unsold stocks piled up.
      phrase: the lithium mine closures
    zh:
      title: 锂矿企业停产
      text: 库存积压，多家锂矿企业暂停开采并发出亏损预警。
      phrase: 锂矿停产潮
  - id: gold-3000
    category: industry
    date: 2025-03-14
    valence: 1
    severity: 3
    sectors: [materials]
    tags: [materials, prices]
    source: Reuters
    en:
      title: Gold passes 3,000 dollars
      text: Buying by central banks and worried investors took gold above 3,000 dollars an ounce for the first time.
      phrase: gold's rise past 3,000 dollars
    zh:
      title: 金价突破3000美元
      text: 央行购金和避险需求推动金价首次升破每盎司3000美元。
      phrase: 金价首破三千美元
  - id: steel-tariffs
    category: industry
    date: 2025-06-04
    valence: -1
    severity: 2
    sectors: [materials]
    tags: [materials, trade]
    source: The White House
    en:
      title: The US doubles its tariffs on metals
      text: US tariffs on most imported steel and aluminium rose from 25% to 50%.
      phrase: the doubled steel tariffs
    zh:
      title: 美国钢铝关税翻倍
      text: 美国将多数进口钢铁和铝的关税从25%提高到50%。
      phrase: 美国钢铝关税翻倍
  - id: grid-metal-shortage
    category: industry
    date: 2026-08-04
    valence: 1
    severity: 4
    sectors: [materials]
    tags: [materials, prices, demand]
    source: fictional
    en:
      title: Grid building leaves metals in short supply
      text: Orders for power lines emptied the warehouses, and copper and aluminium producers reported record profits.
      phrase: the metals shortage
    zh:
      title: 电网建设带来金属短缺
      text: 输电线路订单令库存见底，铜铝企业利润创下新高。
      phrase: 铜铝供不应求
