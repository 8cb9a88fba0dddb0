words:
  person: customer
  people: customers
  who: who
  positive: leaver
  positives: leavers
  would_be: would-be leaver
  would_bes: would-be leavers
  happen: leave
  happened: left
  not_happened: stayed
  rate: churn rate
  risk: risk
  riskiest: riskiest
  safest: safest
  at_stake: value at risk

  act: call
  acting: calling
  acted: called
  action: call
  actions: calls
  keep: keep
  keeps: keeps
  win: customer kept
  wins: customers kept
  save_rate: save rate
  worth: customer value
  campaign: retention offer

  topic: Retention
  question: Which customers we could lose, and what to do about it
  more_data: changes in usage, complaints, price rises and contract end dates
  enquiry: Ask recent leavers why they went
  backfire: A call can even remind a wavering customer to cancel.
  owners:
    list: Retention team
    groups: Customer experience

  foresight: We can spot likely leavers
  concentrated: Risk is concentrated
  definition: ""
