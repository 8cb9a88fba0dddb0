# Loan default, on synthetic loans from the project's own generator. Run it with: reportgen demo default
name: synthetic-loans
title: Synthetic loan book
case: default
data:
  example: default          # for your own table, write path: loans.csv
  target: default
  # score: applicants.csv   # those waiting for a decision; here they are the rows with a blank outcome
labels:
  late_payments: late payments
  years_in_job: years in the job
assumptions:
  loss_per_default: {value: 7000, owner: Finance}   # or a share such as 60%, with exposure: loan_amount
  profit_per_good_loan: {value: 1400, owner: Finance}
  # Without the next two keys the policy is to decline, at the risk where the loss outweighs the profit.
  review_cost: {value: 400, owner: Underwriting}
  review_catch_rate: {value: 70%, owner: Underwriting}
  capacity: 15%             # the share of applications that can be reviewed
  # true_rate: 4%           # where the file holds more defaults than the loan book does
credit:
  challenger: bureau_score  # an existing score to compare the model with
