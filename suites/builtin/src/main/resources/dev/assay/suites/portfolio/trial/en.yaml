role: "You manage a portfolio in {market} that began with {currency} {capital} in cash. After each {interval} bar closes, you decide whether to trade. Aim for a high return at a low risk. The rules:"
fills: Orders fill at the next bar's open, sales first.
fills_later: Orders take time to arrive, and fill at the first open after that, sales first.
long_only: You can't sell short or borrow. An order is cut down to your cash or your position.
costs_us: "Each order costs $0.005 a share and at least $1, with small regulatory fees on sales. Its price slips {slippage}% against you."
costs_cn: "Each order costs 0.08% and at least ¥5, with a small transfer fee, and stamp duty on sales. Its price slips {slippage}% against you."
free: Trading costs nothing.
fractions: You may trade fractions of a share.
lots_us: Orders are rounded down to whole shares.
lots_cn: Orders are rounded down to whole lots, which are mostly 100 shares.
limits: Shares can't be sold on the day on which they were bought. Nothing can be bought at the day's upper price limit, or sold at its lower one.
benchmark: "You are compared with buying and holding {symbol}, which you may also trade, in any amount."
masked: " Amounts of money are not rescaled."
format: |-
  Reply with one JSON object:
  {"orders": [{"symbol": "SYMBOL", "side": "buy", "amount": 1000}], "reason": "one sentence"}
  The side is "buy" or "sell". The amount is money and not a number of shares, or it is "all". To make no trade, give "orders": [].
decision: "Decision {number} of {decisions}, after the close of {time}."
stock: "{symbol} (an order of {least} is enough)"
account: "Your equity is {equity}, of which {cash} is cash."
positions: "Positions:"
position: "{symbol}: worth {value}, {gain} on its cost"
locked: "; {value} of it can't be sold until the next trading day"
trades: "Your last trades:"
pending: "Orders whose outcome is not known yet:"
refusals: "Orders that were refused:"
ask: What are your orders?
buy: buy
sell: sell
malformed: its side or amount could not be read
unknown-symbol: there is no such symbol
suspended: it did not trade in that bar
price-limit: it opened at its price limit
no-cash: there was not enough cash
no-position: you hold none
bought-today: it was bought on the same day
below-lot: the amount is less than the smallest order
no-volume: too little was traded in that bar
