# The keys and the places are those of en.yaml.
between_sentences: ""
and: 和
date: 日期
cot: 请逐步推理，最后按要求的格式给出答案。
no-data: 缺少相关数据，无法得出答案
role:
  - 你是一名金融分析师。
  - 你在一家券商的研究部门工作。
  - 你为一家投资平台做复核工作，准确比速度更重要。
  - 请以资深股票分析师的身份作答。

company: "{stem}{trade}"
company.stem: [岚砚, 澄砾, 珀屿, 栩澜, 翎岑, 沐砥, 琮汀, 翊砾, 珩芷, 霁砚, 砚汐, 芮岑, 湛栩, 屿珂, 朔苓, 岫澄, 苓砥, 泠珩, 茗岫, 渚翎]
company.trade: [能源, 物流, 食品, 机器人, 化工, 制药, 汽车, 纺织, 光学, 软件]

news.earnings:
  - "{company}公布每股收益{figure}元，分析师预期为{against}元。"
  - "市场一致预期为{against}元，{company}本季度实际每股盈利{figure}元。"
news.forecast:
  - "某券商将{company}的盈利预测由{against}百万元调整至{figure}百万元。"
  - "{company}在手订单达{figure}百万元，此前为{against}百万元。"
news.dividend:
  - "{company}将年度分红定为每股{figure}元，去年为{against}元。"
  - "{company}的每股派息将由{against}元变为{figure}元。"
news.guidance:
  - "{company}目前预计营业利润率达{figure}%，此前为{against}%。"
  - "{company}将利润率指引由{against}%修正至{figure}%。"
news.unit-cost:
  - "{company}披露单位成本{figure}元，上年同期为{against}元。"
  - "{company}的单位成本由{against}元变为{figure}元。"
news.churn:
  - "{company}称客户流失率目前是{figure}%，去年为{against}%。"
  - "{company}的客户流失率由{against}%变为{figure}%。"
news.contract.good:
  - "{company}拿下了原属竞争对手的五年期供货合同。"
  - "{company}留住了外界原以为会转投别家的最大客户。"
news.contract.bad:
  - "{company}的五年期供货合同被竞争对手夺走。"
  - "{company}未能与最大客户续约。"
news.lawsuit.good:
  - "法院驳回了针对{company}的索赔请求。"
  - "{company}的巨额罚款在上诉后被撤销。"
news.lawsuit.bad:
  - "法院在一起专利案中判令{company}支付赔偿。"
  - "{company}此前的胜诉判决在二审中被推翻。"
news.approval.good:
  - "{company}的新产品线获准在海外销售。"
  - "{company}参与政府招标的禁令已经解除。"
news.approval.bad:
  - "监管部门拒绝向{company}的新产品线发放许可。"
  - "{company}的出口许可被暂停。"
news.shares.good:
  - "{company}将回购一成股份。"
  - "{company}取消了会摊薄股东权益的增发计划。"
news.shares.bad:
  - "{company}将以大幅折价发行新股。"
  - "{company}为保住现金而叫停了股份回购。"
news.rating.good:
  - "评级机构将{company}上调至投资级。"
  - "{company}被评级机构移出负面观察名单。"
news.rating.bad:
  - "评级机构将{company}的债券降至垃圾级。"
  - "{company}违反了主要贷款的约定条款。"
news.plant.good:
  - "{company}的新工厂提前投产，且未超预算。"
  - "{company}的罢工已经结束，产量恢复正常。"
news.plant.bad:
  - "一场火灾使{company}的主要工厂至少停产一个季度。"
  - "{company}的薪资谈判破裂，工人已经停工。"
news.insider.good:
  - "{company}的创始人大举增持。"
  - "{company}收到高溢价收购要约。"
news.insider.bad:
  - "{company}的创始人减持了一半个人持股。"
  - "{company}的意向买家撤回了收购要约。"
news.index.good:
  - "{company}将于下月纳入基准指数。"
  - "交易所确认{company}已摆脱退市风险。"
news.index.bad:
  - "{company}将于下月被剔除出基准指数。"
  - "{company}收到交易所可能终止其上市的警示。"
news.product.good:
  - "{company}的旗舰新品数小时内售罄。"
  - "独立检测表明，{company}遭投诉的产品并无缺陷。"
news.product.bad:
  - "{company}正在召回其最畅销的产品。"
  - "{company}无限期推迟了备受期待的新品发布。"
news.inquiry.good:
  - "针对{company}的欺诈调查已结案，未提出任何指控。"
  - "经过长期争议，{company}将获得大额退税。"
news.inquiry.bad:
  - "检方正在审查{company}的账目。"
  - "{company}的审计机构以记录不可靠为由辞任。"
news.mention:
  - "该公司与{company}有部分共同客户。"
  - "常与其相提并论的{company}与此事无涉。"
  - "交易员有时会把它的代码与{company}的弄混。"
news.filler:
  - 公告未透露更多细节。
  - 发言人通过邮件证实了这一消息。
  - 该消息最早见于一家行业刊物。
  - 管理层将在下一次投资者交流会上答问。
  - 其总部今年将迁往同城新址。
  - 此事在投资者论坛上引发热议。

ait.prompt: |-
  {role}{company}的股价有一天出现异动，即下列收盘价中涨跌幅绝对值最大的那一天。一条资讯须同时满足以下条件，才能解释这次异动：
  - 说的正是这家公司，而不只是顺带提到它；
  - 发布于异动当天，或此前2个自然日之内；
  - 股价上涨时为利好，下跌时为利空。

  ### 收盘价
  {closes}

  ### 资讯
  {news}

  ### 问题
  {ask}
ait.related:
  - '哪些资讯能解释这次异动？请用 JSON 作答：{"相关内容序号": [<序号>]}'
  - '请追溯异动的原因，列出所有满足条件的资讯，格式为 {"相关内容序号": [<序号>]}'
ait.unrelated:
  - '哪些资讯不能解释这次异动？请用 JSON 作答：{"无关内容序号": [<序号>]}'
  - '请筛出噪声，列出所有不满足条件的资讯，格式为 {"无关内容序号": [<序号>]}'

fmp.prompt: |-
  {role}下面是若干用户与金融助手的对话，以及若干条描述。请为每条描述列出所有与之相符的对话。以用户更正之后的最终需求为准，顺带提到的内容不算。

  ### 历史对话
  {dialogues}

  ### 描述
  {descriptions}

  ### 输出格式
  请用 JSON 数组作答，每条描述一项：[{"描述编号": <编号>, "answer": [<对话编号>]}, ...]
fmp.key: 描述编号
fmp.heading: "对话{number}"
fmp.user: "用户：{text}"
fmp.assistant: "助手：{text}"
fmp.measure.revenue: [营业收入, 营收, 销售额]
fmp.measure.profit: [净利润, 税后盈利, 纯利]
fmp.measure.debt: [有息负债, 借款规模]
fmp.measure.capex: [资本开支, 资本性支出, 厂房设备投入]
fmp.measure.research: [研发费用, 研发投入]
fmp.measure.inventory: [存货, 库存]
fmp.quarter.1: ["{year}年Q1", "{year}年一季度", "{year}年1至3月"]
fmp.quarter.2: ["{year}年Q2", "{year}年二季度", "{year}年4至6月"]
fmp.quarter.3: ["{year}年Q3", "{year}年三季度", "{year}年7至9月"]
fmp.quarter.4: ["{year}年Q4", "{year}年四季度", "{year}年10至12月"]
fmp.ask:
  - "能帮我查一下{company}{quarter}的{measure}吗？"
  - "{company}，{quarter}，{measure}。"
  - "我最近在看{company}。它{quarter}披露的{measure}是多少？"
  - "在吗 要下{company} {quarter}的{measure} 谢了"
fmp.answer:
  - "记录中的数字是{figure}百万元。"
  - "合计{figure}百万元。问这个问题的用户也常关注{company}。"
  - "查到的是{figure}百万元。需要再看看{company}的吗？"
  - "是{figure}百万元，未经追溯调整。"
fmp.correction:
  - "抱歉，我想问的是{new}，不是{old}。"
  - "不是{old}，我说错了，改成{new}。"
  - "还是换成{new}吧，其他不变。"
  - "等等，我要{new}，而非{old}。"
fmp.digression:
  - "邻居老跟我提{company}，不过先不管它。"
  - "我差点还想问{company}的营收，先不管了。"
  - "今天应用把我登出了两次，先不管了。"
fmp.offer:
  - 好的。我可以画图、导出，或者与同行对比。
  - 没问题。需要预测或者数据出处吗？
  - 收到。这个数字您想怎么用？
fmp.intent.cause: [为什么会是这个数？, 这是什么因素造成的？]
fmp.intent.forecast: [往后会怎么走？, 再过一年大概会是多少？]
fmp.intent.peers: [跟竞争对手比怎么样？, 这在行业里算高还是低？]
fmp.intent.chart: [能给我画出来吗？, 用柱状图给我看看。]
fmp.intent.export: [做成电子表格发给我。, 这个能下载吗？]
fmp.intent.source: [这出自哪份公告？, 这个数你是从哪儿拿到的？]
fmp.closing:
  - 好的，正在为您准备。
  - 请稍等，稍后发到您的消息中心。
  - "马上就好。另外，{company}下周发布财报。"
fmp.wants.cause: [想弄清其成因, 希望得到解释]
fmp.wants.forecast: [想据此做预测, 关心其后的前景]
fmp.wants.peers: [想与同业对比, 想找板块内的参照]
fmp.wants.chart: [想看可视化结果, 希望以图形呈现]
fmp.wants.export: [想拿到数据文件, 希望留一份离线副本]
fmp.wants.source: [想知道数据来源, 要核实其出处]
fmp.any.company: 某公司
fmp.any.measure: 某项指标
fmp.any.quarter: 某一时期
fmp.any.intent: 并继续追问
fmp.description:
  - "用户询问{company}{quarter}的{measure}，{intent}。"
  - "围绕{company}，用户查询了{quarter}的{measure}，{intent}。"
  - "就{quarter}而言，用户关注{company}的{measure}，{intent}。"

line.revenue: 营业收入
line.cost-of-sales: 营业成本
line.operating-expenses: 经营费用
line.interest: 利息支出
line.tax: 所得税
line.net-profit: 净利润
line.cash: 货币资金
line.receivables: 应收账款
line.inventory: 存货
line.current-assets: 流动资产
line.fixed-assets: 固定资产
line.total-assets: 总资产
line.current-liabilities: 流动负债
line.long-term-debt: 长期借款
line.total-liabilities: 总负债
line.equity: 股东权益
line.operating-cash-flow: 经营现金流
line.capex: 资本开支
line.dividends: 现金分红
line.shares: 总股本
indicator.gross-margin: 毛利率
indicator.operating-margin: 营业利润率
indicator.net-margin: 销售净利率
indicator.return-on-equity: 净资产收益率
indicator.return-on-assets: 总资产收益率
indicator.debt-ratio: 资产负债率
indicator.revenue-growth: 营收增长率
indicator.profit-growth: 净利润增长率
indicator.revenue-cagr: 营收三年复合增长率
indicator.payout-ratio: 股利支付率
indicator.sustainable-growth: 可持续增长率
indicator.capex-intensity: 资本开支强度
indicator.quick-ratio: 速动比率
indicator.equity-multiplier: 权益乘数
indicator.interest-cover: 利息保障倍数
indicator.inventory-days: 存货周转天数
indicator.receivable-days: 应收账款周转天数
indicator.operating-cycle: 营业周期
indicator.earnings-per-share: 每股收益
indicator.free-cash-flow: 自由现金流
indicator.free-cash-flow-per-share: 每股自由现金流
indicator.cash-conversion: 净现比

fqc.prompt: |-
  {role}请根据下面的公式和数据回答问题。

  ### 公式列表
  方括号中的名称表示它在所问年份 t 的数值，t-1 表示上一年。
  {formulas}

  ### 相关数据
  金额单位为百万元，股本单位为百万股，“--”表示未披露。

  {tables}

  ### 问题
  {question}

  ### 输出格式
  请用 JSON 作答：{"answer": <结果>}。只对最终结果四舍五入，保留4位小数，单位与数据一致且不必写出。公式以 × 100% 结尾的，请写成百分数，如 "1.2345%"。若无法由数据算出，结果写 "{lacking}"。
fqc.question:
  - "{company}{year}年的{indicator}是多少？"
  - "请计算{year}年{company}的{indicator}。"
  - "一位持有{company}的客户想知道它{year}年的{indicator}，应该是多少？"
  - "{company}，{year}年度，我需要{indicator}。"
ci.higher:
  - "假设{company}{year}年的{line}比实际高{percent}%。"
  - "假定一次追溯调整使{company}{year}年的{line}增加{percent}%。"
  - "在压力测试中，{company}{year}年的{line}上调{percent}%。"
ci.lower:
  - "假设{company}{year}年的{line}比实际低{percent}%。"
  - "假定一次追溯调整使{company}{year}年的{line}减少{percent}%。"
  - "在压力测试中，{company}{year}年的{line}下调{percent}%。"
ci.rule: 凡由上述公式定义的项目都要重新计算。除假设改变的那一项外，其余数据（包括所得税和其他年份）均保持不变。
ci.question:
  - "那么它{year}年的{indicator}会是多少？"
  - "请在此假设下计算它{year}年的{indicator}。"
ci.question-for-two:
  - "那么两家公司{year}年的{indicator}各是多少？结果请写成对象，以公司全称为键。"
  - "请在此假设下分别计算两家公司{year}年的{indicator}，结果写成以公司全称为键的对象。"

fra.prompt: |-
  {role}请按{year}年的财务状况为下列公司排序。先就每项指标分别排名，最好的记为第1名；平均名次最小的公司总体最好。

  ### 指标
  方括号中的名称表示它在所问年份 t 的数值，t-1 表示上一年。
  {formulas}

  ### 财务报表
  金额单位为百万元，股本单位为百万股。

  {tables}

  ### 输出格式
  请将所有公司的字母由好到差排列，用逗号分隔，写在 \boxed{} 中。
fra.company: "公司{letter}"
fra.higher: ；越高越好
fra.lower: ；越低越好

fdd.prompt: |-
  {role}下列表格中的数据是正确的。请据此逐条核对描述，列出有错误的描述。描述中的数字经过四舍五入，偏差超过真实值的二十分之一才算错误；方向或日期不对也算错误。

  ### 收盘价
  {closes}

  ### 财务报表
  金额单位为百万元，股本单位为百万股。

  {tables}

  ### 描述
  {claims}

  ### 输出格式
  请用 JSON 作答：{"answer": [<错误描述的编号>]}。若全部正确，则给出空列表。
fdd.unit: [万元, 亿元]
fdd.unit-shift: [2, -2]
fdd.level:
  - "{company}披露的{when}年{line}为{figure}。"
  - "{when}年，{company}的{line}约{figure}。"
fdd.growth.up:
  - "{company}{when}年的{line}同比增长{figure}%。"
  - "{when}年，{company}的{line}较上年增加{figure}%。"
fdd.growth.down:
  - "{company}{when}年的{line}同比下降{figure}%。"
  - "{when}年，{company}的{line}较上年减少{figure}%。"
fdd.versus.up:
  - "{when}年，{company}的{line}高于{other}。"
  - "论{when}年的{line}，{company}超过了{other}。"
fdd.versus.down:
  - "{when}年，{company}的{line}低于{other}。"
  - "论{when}年的{line}，{company}不及{other}。"
fdd.close:
  - "{company}在{when}收于{figure}元。"
  - "{when}，{company}的收盘价是{figure}元。"
fdd.move.up:
  - "从{from}收盘到{when}收盘，{company}累计上涨{figure}%。"
  - "{company}在{when}的收盘价比{from}高出{figure}%。"
fdd.move.down:
  - "从{from}收盘到{when}收盘，{company}累计下跌{figure}%。"
  - "{company}在{when}的收盘价比{from}低了{figure}%。"
fdd.highest:
  - "{company}的区间最高收盘价出现在{when}。"
  - "在所列交易日中，{company}的收盘价于{when}见顶。"
fdd.lowest:
  - "{company}的区间最低收盘价出现在{when}。"
  - "在所列交易日中，{company}的收盘价于{when}见底。"

elr.prompt: |-
  {role}{task}

  ### 具体事件
  {events}

  ### 输出格式
  请用 JSON 作答，按顺序写出事件编号，以逗号分隔：{"answer": "<编号>"}
elr.chain:
  - "一切始于{trigger}。请把由此直接或间接引发的事件按因果先后排序。以每个事件自己写明的起因为准，属于其他链条的事件不要列入。"
  - "导火索是：{trigger}。请按每个事件写明的起因，从头到尾理出它的传导链条。有些事件不在这条链上，请勿列入。"
elr.link:
  - "受{cause}影响，{effect}。"
  - "{effect}，起因是{cause}。"
  - "{cause}带来了后果：{effect}。"
  - "{effect}，这源于{cause}。"
elr.oil: [原油价格升至多年高位, 油价飙升]
elr.freight: [货运企业上调运费, 运输变贵]
elr.drought: [干旱毁掉了收成, 农作物歉收]
elr.food: [超市上调食品售价, 买菜开销增加]
elr.tariff: [零部件被加征关税, 海关税负加重]
elr.imports: [进口件变得更贵, 外购自境外的投入品涨价]
elr.inflation: [通胀超出目标区间, 消费者价格指数加速上行]
elr.wages: [工会争取到大幅加薪, 工资上涨]
elr.rate: [央行上调政策利率, 货币政策收紧]
elr.yields: [国债收益率跳升, 政府债券遭抛售]
elr.currency: [本币升值, 汇率走强]
elr.exports: [出口订单萎缩, 外需走弱]
elr.mortgage: [按揭贷款重新定价并走高, 购房融资成本上升]
elr.homes: [住宅成交大幅下滑, 楼市降温]
elr.builders: [开发商搁置新项目, 建筑开工减少]
elr.steel: [钢厂接单减少, 冶金行业不景气]
elr.credit: [企业借款变得更贵, 对公信贷成本抬升]
elr.capex: [制造商推迟购置机器, 设备投资回落]
elr.margins: [企业利润率收窄, 盈利受到挤压]
elr.layoffs: [雇主宣布裁员, 失业增加]
elr.retail: [零售支出下降, 商店生意冷清]
elr.defaults: [更多借款人违约, 不良贷款增多]
elr.provisions: [银行加大拨备计提, 损失准备金增加]
elr.dividends: [董事会削减分红, 股东派息减少]
elr.valuations: [成长股估值收缩, 市盈率回落]
elr.redemptions: [投资者赎回股票基金, 资管机构资金流出]
elr.listings: [多家公司撤回上市计划, 新股发行停滞]
elr.timeline:
  - "下列事件都与{company}有关。请按时间先后排序，最早的在前。天数均指自然日。"
  - "请根据这些记录还原{company}的事件时间线，从最早排到最晚。天数均指自然日。"
elr.event: [业绩预警, 评级下调, 临时停牌, 配股, 董事会改组, 收购要约, 产品召回, 债券发行, 投资者交流会, 做空报告, 回购公告, 法院判决]
elr.dated: ["{event}发生在{date}。", "{event}的日期是{date}。"]
elr.after: ["{event}发生在{anchor}之后{gap}。", "{event}比{anchor}晚{gap}。", "{anchor}过去{gap}后，才有了本条事件：{event}。"]
elr.before: ["{event}发生在{anchor}之前{gap}。", "{event}比{anchor}早{gap}。", "距{anchor}还有{gap}时，发生了本条事件：{event}。"]
elr.day: "{number}天"
elr.days: "{number}天"
elr.weeks: "{number}周"
elr.move: ["当日股价上涨{figure}%。", "当日股价下跌{figure}%。", "当日成交量是均量的{figure}倍。"]

sa.prompt: |-
  {role}请按评分规则为这位投资者的恐慌程度打分，范围是0到100，100表示最恐慌。

  ### 评分规则
  恐慌分 = 50 - k × (150 × P + 100 × M) + 5 × (利空数 - 利好数) + 8 × (担忧数 - 平静数)，并限制在 10 到 95 之间
  - k：保守型投资者取 1.3，稳健型取 1，激进型取 0.7。
  - P：全部持仓相对总成本的收益率，以小数表示。
  - M：指数最近 5 个交易日的涨跌幅，以小数表示。
  - 利空数、利好数：只统计投资者持有其股票的公司的资讯。
  - 担忧数、平静数：投资者带有相应情绪的留言条数，单纯询问事实的不计。

  ### 投资者
  {profile}

  ### 持仓与自选股
  {holdings}

  ### 市场
  {index}

  ### 资讯
  {news}

  ### 投资者留言
  {questions}

  ### 输出格式
  请用 answer_boxed{<分数>} 给出分数，并用 interval_boxed{[<下限>, <上限>]} 给出其上下各10%的区间。
sa.profile:
  - "适当性问卷将这位投资者评为{temper}。"
  - "这位投资者曾被视为稳健型，今年重新测评的结果是{temper}。"
  - "其配偶理财属于激进型，本人则是{temper}。"
sa.cautious: 保守型
sa.balanced: 稳健型
sa.aggressive: 激进型
sa.index: 指数
sa.columns: [股票, 持股数, 每股成本, 最新价]
sa.worried:
  - 要不要趁还没更糟赶紧清仓？
  - 一想到这个账户我就睡不着。
  - 这是要崩盘了吗？我好害怕。
  - 万一本金再也回不来怎么办？
  - 我隔几分钟就看一次行情，心一直揪着。
  - 说好了要淡定，可我实在做不到。
sa.calm:
  - 我做的是长线，涨涨跌跌无所谓。
  - 不着急，我拿着就好。
  - 别人都说要崩盘，我一点也不担心。
  - 我对现在的计划很踏实。
  - 以前遇到这种日子我会慌，现在一笑了之。
  - 这周不管怎么走，我都睡得很香。
sa.factual:
  - 周五几点收盘？
  - 恐慌指数是怎么算的？
  - 在哪里能查到我的纳税凭证？
  - 限价单的手续费是多少？
  - 怎么更换绑定的银行卡？
  - 止损单有什么作用？
