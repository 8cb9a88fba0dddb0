# Synthetic staff with a planted pay gap. To use your own, replace `example` with `path: staff.csv`.
name: salary-example
title: Staff (synthetic data)
case: salary
data:
  example: salary
  target: annual_salary
pay:
  group: gender
  reference: Male
  level: job_level
  category: [job_level, department]
  # controls: [job_level, department, years_experience]   # by default, every column in use
  # fte: contracted_hours                                  # where pay is not already for full time
