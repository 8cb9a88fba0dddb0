# A synthetic meal-box subscription. To use your own customers, replace `example` with `path: customers.csv`.
name: churn-example
title: Meal boxes (synthetic data)
case: churn
data:
  example: churn
  target: churned
  window: 3 months
labels:
  billing: subscription
  sign_up_channel: sign-up channel
assumptions:
  capacity: 10%
  save_rate: {value: 30%, owner: Retention team}
  customer_value: {value: 500, owner: Finance}
  contact_cost: 8
  offer_cost: 10
control: 20%
