# What the policy's figures are. Those of the bands, the fairness check and the validator stand beside their pages.
facts:
  assumed.loss_per_default: what one default is assumed to lose
  assumed.loss_per_default_share: the share of the loan that a default is assumed to lose
  assumed.profit_per_good_loan: what one repaid loan is assumed to earn
  assumed.profit_per_good_loan_share: the share of the loan that a repaid loan is assumed to earn
  assumed.review_cost: what one review is assumed to cost
  assumed.review_catch_rate: the share of would-be defaults that a review is assumed to stop
  assumed.true_rate: the loan book's real default rate, to which the file is weighted
  assumed.capacity: how many applications can be reviewed
  assumed.capacity_share: the share of applications that can be reviewed
  owner.loss_per_default: who stands behind the loss on a default
  owner.profit_per_good_loan: who stands behind the profit on a good loan
  owner.review_cost: who stands behind the cost of a review
  owner.review_catch_rate: who stands behind the catch rate
  owner.true_rate: who stands behind the true default rate

  stakes.defaults: the defaults {{ w.per }} when all are approved
  stakes.good: the applicants who repay, {{ w.per }}
  stakes.rate: the default rate when all are approved
  stakes.losses: what defaults lose {{ w.per }} when all are approved
  stakes.profits: what repaid loans earn {{ w.per }}, all of which declining everyone would forgo
  stakes.lent: the amount lent to those who default, {{ w.per }}
  stakes.exposure: the column that holds each loan's amount
  stakes.unsized: the loans with no usable amount, which were given the median

  policy.per: the number of applications for which counts and money are quoted
  policy.action: whether flagged applications are reviewed or declined
  policy.priced: whether the assumptions are enough to put money on the policy
  policy.capacity_given: whether a capacity was set
  policy.list_settings: whether a control group or carried columns were asked for
  policy.capacity: the largest share of applications that may be flagged
  policy.capped: whether capacity, and not the prices, sets how many are flagged
  policy.by_size: whether the loan's size counts as well as its risk
  policy.cut_off: the predicted risk from which an application is {{ w.flagged }}, or the expected loss where size counts
  policy.share: the share of applications {{ w.flagged }} in the test
  policy.flagged: those {{ w.flagged }}, {{ w.per }}
  policy.caught: the defaults among those {{ w.flagged }}, {{ w.per }}
  policy.good_flagged: the good applicants {{ w.affected }}, {{ w.per }}
  policy.passed: those approved as usual, {{ w.per }}
  policy.missed: the defaults among those approved as usual, {{ w.per }}
  policy.good_passed: the good applicants approved as usual, {{ w.per }}
  policy.random_caught: the defaults in a random pick of the same size, {{ w.per }}
  policy.capture: the share of all defaults that are among those {{ w.flagged }}
  policy.good_share: the share of all good applicants who are {{ w.affected }}
  policy.flagged_rate: the default rate of those {{ w.flagged }}
  policy.passed_rate: the default rate of those approved as usual
  policy.flags_per_default: the applications {{ w.flagged }} for each default among them
  policy.good_per_default: the good applicants {{ w.affected }} for each default caught
  policy.tested_flagged: the loans in the test that the policy flags
  policy.tested_caught: the defaults among the loans in the test that the policy flags
  policy.curve:
    share: the share of applications {{ w.flagged }}
    capture: the share of all defaults among them
    cost: the defaults' losses plus the cost of the {{ w.flags }}, {{ w.per }}
  policy.options:
    share: the share of applications {{ w.flagged }} at this cut-off
    flagged: those {{ w.flagged }} at this cut-off, {{ w.per }}
    caught: the defaults among them, {{ w.per }}
    good_flagged: the good applicants {{ w.affected }} at this cut-off, {{ w.per }}
    capture: the share of all defaults caught at this cut-off
    passed_rate: the default rate of those approved as usual at this cut-off
    good_per_default: the good applicants {{ w.affected }} for each default caught at this cut-off
    net: the net benefit at this cut-off, {{ w.per }}
    chosen: whether this is the policy's cut-off
  list.lift: the default rate of those {{ w.flagged }} in the test, as a multiple of everyone's

  value.net: the losses avoided less the cost of the {{ w.flags }}, {{ w.per }}, against approving all
  benefit.caught: the defaults among those {{ w.flagged }}, {{ w.per }}, as exact as the sum needs
  benefit.stopped: the defaults that do not happen, {{ w.per }}, as exact as the sum needs
  benefit.charged: the reviews paid for, or the good loans refused, {{ w.per }}, as exact as the sum needs
  benefit.saved: the losses that the {{ w.flags }} avoid, {{ w.per }}
  benefit.spent: what the {{ w.flags }} cost, {{ w.per }}
  benefit.loss_each: the loss on the average default that is caught
  benefit.cost_each: what one review costs, or what the average good loan that is refused would have earned
  benefit.remaining: the losses that remain plus the cost of the {{ w.flags }}, {{ w.per }}
  benefit.share: the net benefit as a share of what defaults cost
  benefit.loss_share: the share of all default losses that are on the applications {{ w.flagged }}
  benefit.over_declining_all: how much less the policy costs than declining everyone, {{ w.per }}
  benefit.low_case: the net benefit in the low case, {{ w.per }}
  benefit.low_case_share: the part of the assumed saving that the low case keeps
  even.loss: the loss on a default at which the policy would gain nothing
  even.review_cost: the cost of a review at which the policy would gain nothing
  even.catch_rate: the catch rate at which reviews would gain nothing
  uncapped.share: the share of applications worth reviewing with no limit on capacity
  uncapped.good_flagged: the good applicants delayed with no limit on capacity, {{ w.per }}
  uncapped.net: the net benefit with no limit on capacity, {{ w.per }}
  uncapped.extra: what lifting the limit on capacity would add, {{ w.per }}
  declining.share: the share of applications worth declining outright
  declining.cut_off: the predicted risk above which declining outright pays
  declining.good_flagged: the good applicants whom declining outright would refuse, {{ w.per }}
  declining.net: the net benefit of declining outright, {{ w.per }}
  declining.extra: how much more declining outright would gain than reviewing, {{ w.per }}

  applicants.count: the applicants waiting for a decision
  applicants.listed: the waiting applicants on the list
  applicants.control: the flagged applicants left off the list at random, as a control group
  applicants.defaults: the defaults to expect among those on the list, the sum of their risks
  applicants.net: the net benefit to expect from the list
