role: "你在{market}管理一个投资组合，初始资金为 {currency} {capital}。每根{interval}收盘后，由你决定是否交易。目标是以较低的风险取得较高的收益。规则如下："
fills: 委托按下一根K线的开盘价成交，先卖后买。
fills_later: 委托送达需要时间，按送达后的第一个开盘价成交，先卖后买。
long_only: 不能卖空，也不能融资。超出现金或持仓的委托按可成交的部分执行。
costs_us: "每笔委托佣金为每股0.005美元，最低1美元，卖出另收少量监管费。成交价有{slippage}%的不利滑点。"
costs_cn: "每笔委托佣金为0.08%，最低5元，另收少量过户费，卖出另收印花税。成交价有{slippage}%的不利滑点。"
free: 交易没有任何成本。
fractions: 可以买卖零碎股。
lots_us: 委托向下取整为整数股。
lots_cn: 委托向下取整为整手，一手通常为100股。
limits: 当日买入的股票当日不能卖出（T+1）。涨停时不能买入，跌停时不能卖出。
benchmark: "比较基准是买入并持有 {symbol}；你也可以按任意金额买卖它。"
masked: 金额没有缩放。
format: |-
  请用一个JSON对象回复：
  {"orders": [{"symbol": "代码", "side": "buy", "amount": 1000}], "reason": "一句话理由"}
  side 为 "buy"（买入）或 "sell"（卖出）。amount 是金额而不是股数，也可以写 "all"（全部）。不交易时请写 "orders": []。
decision: "第{number}次决策（共{decisions}次），{time} 收盘后。"
stock: "{symbol}（委托金额达到 {least} 即可成交）"
account: "总资产 {equity}，其中现金 {cash}。"
positions: 持仓：
position: "{symbol}：市值 {value}，较成本 {gain}"
locked: "；其中 {value} 要到下一交易日才能卖出"
trades: 最近的成交：
pending: 尚无结果的委托：
refusals: 被拒绝的委托：
ask: 请给出你的委托。
buy: 买入
sell: 卖出
malformed: 无法识别方向或金额
unknown-symbol: 没有这个代码
suspended: 该时段没有交易
price-limit: 开盘即涨停或跌停
no-cash: 现金不足
no-position: 没有持仓
bought-today: 当日买入，不能卖出
below-lot: 金额低于最小委托
no-volume: 该时段成交量太小
