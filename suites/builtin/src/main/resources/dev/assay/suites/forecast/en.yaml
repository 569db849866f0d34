task: "Predict the close of {symbol}, which trades in {market}, in the next {interval} bar ({target})."
bars: "Its last bars, oldest first, each named by when it closed:"
indicators: "Indicators: {indicators}"
benchmark: "The market ({symbol}): {indicators}"
format: |-
  Give one predicted close, on the same basis as the prices above even if a split is due, and an interval that reaches no more than 1% below and 1% above your prediction. You are right if the interval holds the actual close. End with these two lines, with your numbers in place of the words:
  answer_boxed{prediction}
  interval_boxed{[lower, upper]}
