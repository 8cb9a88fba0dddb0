# Month to month: what every case says about earlier runs.
words:
  workbook:
    sheet: List
    title: The list to act on
    footer: Confidential. This list names individuals.

facts:
  history.has_id: whether the table has an id column, by which a later run can follow the list
  history.events_key: a checksum of who had the outcome, which shows a later run whether its file is new
  history.listed_period: the month whose rows will hold the outcome of this list
  training.left_out: rows left out of training because the person had been contacted
  training.reweighted: rows of earlier control groups, weighted to stand in for those contacted
  training.kept: rows of people who had been contacted, trained on for want of a control group
  contacts.barred: "{{ w.people }} kept off the list by the do-not-contact file"
  contacts.resting: "{{ w.people }} kept off the list because they were on a recent one"
  contacts.cool_down: the months for which someone who was selected stays off the list
