facts:
  pay.people: the {{ w.people }} whose pay was compared
  pay.unpaid: the {{ w.people }} left out because their pay or working time is blank or not above zero
  pay.far_out: the {{ w.people }} whose pay is so far from that of comparable people that it may be a recording error
  pay.min_cell: the fewest people for whom a figure is shown
  pay.tolerance: the gap, either way, that this report treats as small
  pay.per: the period that pay is for
  pay.column: the column whose groups are compared
  pay.level: the column that holds the job level
  pay.fte: the column used to put pay on a full-time footing
  pay.confounder: the control that alone tells the groups apart
  pay.protected: whether the groups are those of a protected trait
  pay.controls_count: the columns on which people are matched
  pay.controls: {column: a column on which people are matched}
  pay.left_out: {column: a column on which people are not matched, reason: why not}
  pay.group.rule: the group in the headline
  pay.group.label: that group's label in the data
  pay.group.sex: whether that group is women, men or another
  pay.group.people: the {{ w.people }} in that group
  pay.group.share: that group's share of all {{ w.people }}
  pay.group.mean: that group's mean pay, rounded
  pay.reference.rule: the group that others are compared with
  pay.reference.label: the reference group's label in the data
  pay.reference.sex: whether the reference group is women, men or another
  pay.reference.people: the {{ w.people }} in the reference group
  pay.reference.mean: the reference group's mean pay, rounded
  pay.raw_gap: how far the group's mean pay is below the reference group's, as a share of the latter
  pay.median_gap: how far the group's median pay is below the reference group's, as a share of the latter
  pay.adjusted_gap: how much less the group earns than comparable people in the reference group
  pay.gap_without_level: the adjusted gap when people are not matched on job level
  pay.gap_if_corrected: the adjusted gap if pay that is far out of line were that of comparable people
  pay.parity: the gap when pay is equal
  pay.borderline: whether the adjusted gap's range only just excludes zero
  pay.other_gap: whether a clear gap remains by another protected trait, by a department or place, or by none
  pay.adjusting: whether matching people narrows, widens, reverses or leaves the gap
  pay.steps:
    kind: whether the step is one column, the other columns or the spread of pay
    column: the column
    start: the gap before this step
    change: what allowing for this does to the gap, in percentage points
  pay.bands:
    band: the pay band
    share: the group's share of the band
    own: the group's members in the band
    rows: the {{ w.people }} in the band
  pay.groups:
    rule: the group
    sex: whether it is women, men or another
    label: its label in the data
    people: the {{ w.people }} in the group
    raw: how far the group's mean pay is below the reference group's
    gap: how much less the group earns than comparable people in the reference group
    coefficient: the group's coefficient in the regression of log pay
    error: the coefficient's robust standard error
    p: the chance of a coefficient this far from zero if there were no gap
  pay.elsewhere:
    column: the column
    protected: whether it holds a protected trait
    lower: the lower-paid side of its clearest gap
    upper: the better-paid side
    plain: whether those labels can be read without the column's name
    raw: how far the lower side's mean pay is below the other's
    gap: how much less the lower side earns than comparable people on the other
    people: the {{ w.people }} on the lower side
    cost: roughly what lifting all of them to the other side's rate would cost
  pay.category.trigger: the raw gap in a category that EU directive 2023/970 asks an employer to justify
  pay.category.shown: the categories large enough to show
  pay.category.hidden: the categories withheld to protect individuals
  pay.category.flagged: the categories shown whose raw gap reaches the trigger, either way
  pay.category.against: those of them in which the group is the lower paid
  pay.category.people: the {{ w.people }} compared in the categories that reach the trigger
  pay.category.columns: {column: a column that defines the categories}
  pay.categories:
    rule: the category
    label: the category's labels
    gap: how far the group's mean pay is below the reference group's in this category
    flagged: whether the gap reaches the trigger, either way
    own: the group's members in the category
    other: the reference group's members in the category
    rows: the {{ w.people }} compared in the category
  pay.remedy.cost: the sum of the proposed raises, before employer's charges
  pay.remedy.payroll_share: that sum as a share of everybody's pay
  pay.remedy.people: the {{ w.people }} who would get a raise
  pay.remedy.members: everybody in the groups from which they come
  pay.remedy.groups: the groups whose gaps the raises close
  pay.remedy.typical_raise: the median raise, as a share of the person's pay
  pay.remedy.gap_left: the adjusted gap, measured again after the raises
  pay.remedy.raw_gap_left: the raw gap after the raises
  pay.remedy.by_category:
    rule: the category
    label: the category's labels
    band: the pay band, where there are no categories
    people: the {{ w.people }} in the category who would get a raise
    cost: the sum of their raises
