# Loan default, for a chief risk officer: which applications to review or decline, and what that is worth.
extends: binary
suggested_by: [default, defaulted, defaulter, bad, delinquent, delinquency, arrears, chargeoff, writeoff, repaid]
protected: [sex, age, marital_status, race, religion, nationality]
analyses: [overview, performance, drivers, groups, credit.policy, lift,
           monthly.change, monthly.drift, monthly.track, monthly.reviews]
