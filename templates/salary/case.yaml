# Pay equity, for an HR director.
extends: numeric
# The first verdict stands, and a gap is reportable even where no model predicts well, so the audit comes early.
analyses:
  [overview, pay.audit, performance, drivers, quoted, explanation, monthly.change, monthly.drift, monthly.reviews, evidence]
verdicts: [gap, no_gap, unclear, explain, no_signal, too_few]
suggested_by: [salary, salaries, wage, wages, pay, compensation, remuneration, earnings, sueldo, salario, salaire, gehalt]
protected: [sex, age, marital_status, race, religion, nationality]
