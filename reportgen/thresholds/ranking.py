"""Thresholds for risk groups, lift, the list and its value."""

MAX_GROUPS = 3
LENGTH_DISCOUNTS = (1, 0.8, 0.4)
"""What a rule of one, two and three conditions keeps of its worth: a longer rule has to be much better."""
ODD_THRESHOLD_DISCOUNT = 0.9
"""Likewise for a threshold above five that is neither a multiple of five nor a usual number of months."""
CALENDAR_THRESHOLDS = (6, 12, 18, 24, 36, 48)
SHED_SHARE = 0.4
"""A third condition that sheds this much of a group, at no more than the average rate, is not discounted."""
GROUP_ODDS_RATIO = 2.0
"""The search wants rows whose odds of the event are at least this many times the average odds."""
MIN_GROUP_ROWS = 20
MIN_GROUP_SHARE = 0.01
CONDITION_FALSE_ALARMS = 0.05
"""The chance, shared among all the conditions tried, that noise wins a place in a rule."""
BEAM = 12
"""How many rules of one length are extended to the next."""
SEARCH_COLUMNS = 24
SEARCH_ROWS_PER_OUTCOME = 10_000
MIN_CONFIRMING_ROWS = 10
CONFIRMED_ODDS_RATIO = 1.5
"""Against the average: a group that is barely above it is no finding, however certain."""

DEFAULT_CAPACITY = 0.10
LIFT_BANDS = 10
MIN_LIFT_ROWS = 20
"""Lift is measured on at least this many of the top held-out rows, however short the list."""
CALIBRATION_BAND_ROWS = 20
"""Held-out rows are compared with listed ones in bands of risk of this size."""
REASONS = 3

LOW_CASE_SAVE_RATE = 0.5
"""The low case takes this part of the assumed save rate, and the low end of the list's risk."""
TRIAL_SAVE_RATES = (0.1, 0.2, 0.3, 0.5)
"""Shown as what-ifs where no save rate is assumed."""
MATERIAL_GAIN = 0.1
"""More capacity is suggested only where the list gives up this share of the best net value."""
DWARFING = 8
"""An option worth this many times the list, either way, would flatten a chart's other bars and is quoted beside it."""
CURVE_POINTS = 40
