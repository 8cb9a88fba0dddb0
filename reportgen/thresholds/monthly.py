"""Month to month."""

PSI_LIMIT = 0.10
"""A column has drifted past this and past its chi-square limit."""
PSI_SEVERE = 0.25
"""Drift of this size in a main driver undermines the list."""
PSI_BINS = 10
MIN_BIN_ROWS = 5
"""A stored bin holds at least this many rows, so that it describes nobody in particular."""
MAIN_DRIVERS = 3
PROFILED_COLUMNS = 40
"""How many columns, the drivers first, have their bins stored for the next run."""
PROFILED_ROWS = 100_000
"""A larger table is profiled on a seeded sample of this size."""
BLANK_SHIFT = 0.05
UNSEEN_SHARE = 0.02
"""A column is also named when its share of blanks moves this much, or this share of its values is new."""

TREND_PERIODS = 12
MIX_DRIVERS = 6
"""How many of the drivers, beside the risk groups, describe the mix."""
KEPT_EVENTS = 0.98
"""Exports are cumulative when this share of one export's events is still an event in the next."""

MIN_ARM_ROWS = 10
"""With fewer people in either arm, nothing is estimated from a control group or weighted by it."""
MAX_WEIGHT = 25
"""Caps the training weight of someone who was a control on several lists in one window."""
SURELY_SOME_EVENTS = 5
"""A list with this many events expected and none found has not had its outcomes yet."""
POWER = 0.80
"""The chance of detection at which a detectable effect, or a needed size, is quoted."""
SUGGESTED_CONTROL = 0.20
PLANNING_SAVE_RATE = 0.25
"""The effect that a suggested control group is sized for, where no save rate is assumed."""

DROPPED_EVENTS = 0.10
"""Exports drop those who had the event when less than this share of one export's events is an event in the next."""
MISSING_TOLERATED = 0.10
"""The share of a list that may lack an outcome where the missing could be mostly one kind of outcome."""
