words:
  # The comments give the churn case's words.
  positive: positive case           # leaver
  positives: positive cases         # leavers
  happen: have the outcome          # leave
  happened: had the outcome         # left
  not_happened: did not have the outcome   # stayed
  rate: outcome rate                # churn rate
  risk: likelihood                  # risk
  riskiest: likeliest               # riskiest
  safest: least likely              # safest
