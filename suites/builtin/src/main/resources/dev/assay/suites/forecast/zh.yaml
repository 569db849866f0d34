task: "请预测{market}的 {symbol} 下一根{interval}（{target}）的收盘价。"
bars: 最近的K线如下（由远及近，时间为收盘时间）：
indicators: "技术指标：{indicators}"
benchmark: "大盘（{symbol}）：{indicators}"
format: |-
  请给出一个预测收盘价（即使即将拆股或送转，也按以上价格的口径），以及一个区间，其上下限偏离预测值均不得超过1%。实际收盘价落在区间内即为正确。请以下面两行结尾，并把文字换成数字：
  answer_boxed{预测值}
  interval_boxed{[下限, 上限]}
