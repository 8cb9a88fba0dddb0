# The list story reads these words and no others of its own, so a case about leavers, buyers or resignations can be made
# by changing them. The comments give the churn case's.
words:
  who: that                         # who
  positive: positive case           # leaver
  positives: positive cases         # leavers
  would_be: likely positive         # would-be leaver
  would_bes: likely positives       # would-be leavers
  happen: have the outcome          # leave
  happened: had the outcome         # left
  not_happened: did not have the outcome   # stayed
  rate: outcome rate                # churn rate
  risk: likelihood                  # risk
  riskiest: likeliest               # riskiest
  safest: least likely              # safest
  at_stake: value at stake          # value at risk

  # What is done to those on the list, and what it achieves.
  act: follow up                    # call
  acting: following up              # calling
  acted: followed up                # called
  action: follow-up                 # call
  an_action: a {{ w.action }}
  actions: follow-ups               # calls
  keep: change the outcome for      # keep
  keeps: changes the outcome for    # keeps
  win: success                      # customer kept
  a_win: a {{ w.win }}
  wins: successes                   # customers kept
  save_rate: success rate           # save rate
  worth: value of a success         # customer value
  campaign: programme               # retention offer

  topic: Priorities                 # Retention
  question: Which {{ w.people }} to look at first, and why
  more_data: facts that are known before the outcome and might bear on it
  enquiry: Review recent {{ w.positives }} one by one
  backfire: It could even have the opposite effect to the one intended.
  owners:
    list: Operations
    groups: Process owner
    measure: Analytics
    money: Finance
    data: Data team
