"""Thresholds of the pay analyses and of the regression behind readable effects."""

GAP_TOLERANCE = 0.05
"""An adjusted gap whose whole range is within this, either way, is no material gap."""
BORDERLINE_GAP = 0.1
"""A gap whose range comes within this share of itself of zero is called probable."""
CATEGORY_TRIGGER = 0.05
"""The raw gap in a category of worker that EU directive 2023/970 asks an employer to justify."""
CATEGORY_COVERAGE = 0.8
"""Categories are split by department as well as job level only while this share of staff can still be shown."""
PAY_BANDS = 4
GAP_DIGITS = 1
"""Gaps are shown to a tenth of a percent, since a whole percent of payroll is a lot of money."""
WATERFALL_STEPS = 4
"""Controls named in the waterfall; the others share one step."""
SMALLEST_RAISE = 0.005
"""A raise under this share of pay is not worth a letter, so its money goes to the others."""
LARGEST_SHORTFALL = 3
FAR_OUT_PAY = 5
"""In robust standard deviations of the residual: where a shortfall is capped, and where pay that is also
out by a factor of two is a likely slip."""
WHOLE_RAISES_FROM = 1000
"""Raises are in whole money where typical pay is this much, and to the cent below it."""
COST_ROWS = 5
"""Categories named in the table of costs; the others share one row."""
MOST_PAIRED_LEVELS = 15
"""The widest gap in a department or place column is sought among this many of its largest levels."""
FTE_COVERAGE = 0.9
PRO_RATA_SLOPE = 0.5
"""Pay is scaled unasked by a column of working time that this share of staff have, where log pay's slope on its log is
clearly above this. The slope is 1 for pay by the time worked, and 0 for pay that is already for full time."""
MOST_GRADES = 20
"""A numeric job level or group with no more values than this is read as a set of labels."""
NUMBER_BANDS = 4
"""A numeric group or category with more values is cut into this many bands."""

MOST_LEVELS = 300
"""A column's commonest levels get their own coefficient, and the others share one."""
ROWS_PER_COEFFICIENT = 4
STRAY_SHARE = 0.01
"""Up to this share of a column's values, at either end, can be read as strays."""
SMALL_SAMPLE = 30
"""A contrast that rests on fewer rows takes its degrees of freedom from them, as HC3 alone gives too narrow a range."""
FEWEST_EFFECTIVE_ROWS = 4
"""On fewer, a contrast is little more than those people's own pay. Controls can take a level of five down to this."""
MAIN_EFFECTS = 7
LEVELS_PER_EFFECT = 3
"""With MAIN_EFFECTS, what fits on a slide."""
QUOTED_IMPORTANCE = 0.05
"""A second effect is put into words only for a driver with this share of the importance."""
QUOTED_LABELS_LENGTH = 50
"""Characters. A pair of longer labels is left to the chart."""
WORTHWHILE_GAIN = 0.05
"""The share of the linear model's error that another model must remove to be worth losing readable effects."""
