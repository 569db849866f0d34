# Events in one investor's own life, all fictional. Their words fit any job. Ages are those at a timeline's start.
events:
  - id: income-cut
    category: personal
    date: 2020-05-19
    valence: -1
    severity: 3
    sectors: []
    tags: [income]
    minAge: 18
    maxAge: 52
    source: fictional
    en:
      title: Earnings fall by a third
      text: Business was slow at work, and monthly earnings fell by a third.
      phrase: the drop in monthly earnings
    zh:
      title: 收入减少三分之一
      text: 工作上业务清淡，每月收入少了三分之一。
      phrase: 月收入缩水
  - id: family-gift
    category: personal
    date: 2020-10-13
    valence: 1
    severity: 2
    sectors: []
    tags: [windfall, family]
    minAge: 18
    maxAge: 75
    source: fictional
    en:
      title: A gift from a relative
      text: A relative who had sold a business shared some of the money with the family.
      phrase: the gift from a relative
    zh:
      title: 收到亲戚的赠款
      text: 一位亲戚转让生意后，把一部分钱分给了家里人。
      phrase: 收到亲戚赠款
  - id: flooded-home
    category: personal
    date: 2021-01-26
    valence: -1
    severity: 2
    sectors: []
    tags: [expense]
    minAge: 18
    maxAge: 75
    source: fictional
    en:
      title: A burst pipe floods the home
      text: A pipe burst and ruined the floors, and no insurance covered the repairs.
      phrase: the burst pipe at home
    zh:
      title: 家中水管爆裂
      text: 水管爆裂泡坏了地板，维修费没有保险可赔。
      phrase: 家里水管爆裂
  - id: earnings-rise
    category: personal
    date: 2021-06-08
    valence: 1
    severity: 3
    sectors: []
    tags: [income]
    minAge: 18
    maxAge: 52
    source: fictional
    en:
      title: A step up at work
      text: A good year at work brought more responsibility and a lasting rise in earnings.
      phrase: the step up at work
    zh:
      title: 事业上了一个台阶
      text: 一年来工作出色，担子更重了，收入也稳定提高。
      phrase: 事业上台阶
  - id: relative-surgery
    category: personal
    date: 2021-11-09
    valence: -1
    severity: 4
    sectors: []
    tags: [health, family, expense]
    minAge: 18
    maxAge: 75
    source: fictional
    en:
      title: A close relative needs surgery
      text: A close relative had a major operation, and much of the bill fell to the family.
      phrase: the operation in the family
    zh:
      title: 至亲需要手术
      text: 一位至亲做了大手术，很大一部分费用要家里承担。
      phrase: 家人做手术
  - id: loan-repaid
    category: personal
    date: 2022-01-18
    valence: 1
    severity: 2
    sectors: []
    tags: [windfall]
    minAge: 18
    maxAge: 75
    source: fictional
    en:
      title: An old loan comes back
      text: A friend repaid, with interest, a loan that had long been written off.
      phrase: the repayment of that old loan
    zh:
      title: 多年的借款收回
      text: 朋友连本带息还清了一笔早已不抱希望的借款。
      phrase: 旧账收回
  - id: work-lost
    category: personal
    date: 2022-08-16
    valence: -1
    severity: 5
    sectors: []
    tags: [income]
    minAge: 18
    maxAge: 52
    source: fictional
    en:
      title: Months without work
      text: The workplace closed without warning, and earnings stopped for several months.
      phrase: the sudden loss of work
    zh:
      title: 突然没了工作
      text: 工作的地方突然关门，几个月没有收入。
      phrase: 突然失业
  - id: inheritance
    category: personal
    date: 2023-02-14
    valence: 1
    severity: 5
    sectors: []
    tags: [windfall, family]
    minAge: 25
    maxAge: 75
    source: fictional
    en:
      title: An inheritance arrives
      text: The estate of a distant relative was settled, and left a sum worth several years of living costs.
      phrase: the inheritance
    zh:
      title: 继承一笔遗产
      text: 一位远亲的遗产办完了手续，分得的钱够好几年的开销。
      phrase: 继承遗产
  - id: phone-scam
    category: personal
    date: 2023-06-20
    valence: -1
    severity: 3
    sectors: []
    tags: [scandal, expense]
    minAge: 18
    maxAge: 75
    source: fictional
    en:
      title: Money lost to a phone scam
      text: A caller posing as a shop's customer service talked the household out of several months' spending money.
      phrase: the phone scam
    zh:
      title: 遭遇电信诈骗
      text: 骗子冒充网店客服，骗走了家里几个月的生活费。
      phrase: 遭遇电信诈骗
  - id: side-income
    category: personal
    date: 2023-09-19
    valence: 1
    severity: 3
    sectors: []
    tags: [income]
    minAge: 18
    maxAge: 75
    source: fictional
    en:
      title: A hobby starts to pay
      text: Lessons given at weekends grew into a steady second income.
      phrase: the new side income
    zh:
      title: 爱好变成了副业
      text: 周末教课渐渐有了稳定的第二份收入。
      phrase: 副业有了收入
  - id: car-accident
    category: personal
    date: 2024-03-12
    valence: -1
    severity: 4
    sectors: []
    tags: [health, expense]
    minAge: 18
    maxAge: 75
    source: fictional
    en:
      title: A road accident
      text: A road accident meant weeks of recovery, and bills that insurance only partly paid.
      phrase: the road accident
    zh:
      title: 遭遇交通事故
      text: 一场交通事故后休养了好几周，保险只赔了一部分费用。
      phrase: 出交通事故
  - id: resettlement-payment
    category: personal
    date: 2024-12-03
    valence: 1
    severity: 5
    sectors: []
    tags: [windfall]
    minAge: 18
    maxAge: 75
    source: fictional
    en:
      title: Compensation for the old family house
      text: The family's old house was cleared for redevelopment, and the compensation was generous.
      phrase: the payout for the old family house
    zh:
      title: 老家房子拆迁
      text: 老家的旧房被征收，补偿款相当可观。
      phrase: 老房拆迁补偿
  - id: guarantee-called
    category: personal
    date: 2025-02-25
    valence: -1
    severity: 4
    sectors: []
    tags: [credit, family, expense]
    minAge: 22
    maxAge: 75
    source: fictional
    en:
      title: A guarantee is called in
      text: A cousin's business failed, and the lender demanded payment under a guarantee signed years before.
      phrase: the trouble over the cousin's loan
    zh:
      title: 担保被追偿
      text: 表亲的生意倒闭，债主凭多年前签下的担保上门追偿。
      phrase: 替表亲担保被追债
  - id: debts-cleared
    category: personal
    date: 2025-10-14
    valence: 1
    severity: 4
    sectors: []
    tags: [windfall, family]
    minAge: 18
    maxAge: 75
    source: fictional
    en:
      title: The family is free of debt
      text: The last of the family's loans was paid off early, which freed a large sum every month.
      phrase: the last family loan being paid off
    zh:
      title: 家里的贷款还清了
      text: 家里最后一笔贷款提前还清，每月多出一大笔结余。
      phrase: 家里还清贷款
  - id: serious-illness
    category: personal
    date: 2026-03-24
    valence: -1
    severity: 5
    sectors: []
    tags: [health, expense]
    minAge: 18
    maxAge: 75
    source: fictional
    en:
      title: A serious diagnosis
      text: A check-up found a serious illness that needs a long and costly treatment.
      phrase: the diagnosis
    zh:
      title: 查出重病
      text: 体检查出重病，需要长期治疗，花费不小。
      phrase: 查出重病
  - id: stake-bought-out
    category: personal
    date: 2026-07-07
    valence: 1
    severity: 4
    sectors: []
    tags: [windfall]
    minAge: 22
    maxAge: 75
    source: fictional
    en:
      title: A friend's company is sold
      text: A small stake taken years ago in a friend's company was bought out at many times its cost.
      phrase: the buyout of the friend's company
    zh:
      title: 朋友的公司被收购
      text: 多年前在朋友公司入的一小股，以成本的许多倍被收购。
      phrase: 朋友的公司被收购
