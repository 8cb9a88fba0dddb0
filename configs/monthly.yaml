# A synthetic meal-box subscription, run once a month. `reportgen demo monthly` plays six months of it.
# For your own customers, replace `example` with `path: customers.csv` and run it on each month's export.
name: monthly-example
title: Meal boxes (synthetic data)
case: churn
data:
  example: monthly
  target: churned
  id: customer_id
  window: 1 month
labels:
  tenure_months: months as a customer
assumptions:
  capacity: 800
  save_rate: {value: 30%, owner: Retention team, review: 2026-09-01}
  customer_value: {value: 400, owner: Finance}
  contact_cost: 8
  offer_cost: 10
control: 20%
contacts:
  carry: [region, plan]
