# Loan default, for a chief risk officer: which applications to review or decline, and what that is worth.
extends: binary
suggested_by: [default, defaulted, defaulter, bad, delinquent, delinquency, arrears, chargeoff, writeoff, repaid]
protected: [sex, age, marital_status, race, religion, nationality]
# The policy follows the ranking, so that list.lift is the lift of the loans that it flags.
analyses: [overview, performance, groups, drivers, lift, credit.policy,
           monthly.change, monthly.drift, monthly.track, monthly.reviews]
