"""Thresholds for comparing models, for ranges and for explaining."""

RESAMPLES = 400
RESAMPLED_ROWS = 10_000
"""Beyond this, a range takes its width from a weighted sample of about this many rows."""

CUT_POINTS = 24
"""About how many thresholds are tried on a numeric column."""
ALWAYS_ROUND_UP_TO = 12
"""Whole numbers this small are all natural thresholds: 2 tickets, 6 months."""
QUANTILE_ROWS = 50_000

HELD_OUT_ONE_IN = 4
MIN_HELD_OUT_EVENTS = 100
MIN_HOLDOUT_ROWS = 1_000
"""With fewer held-out cases of the rarer outcome, or fewer rows of a numeric target, cross-validation is nested."""
FOLDS = (4, 6, 150_000)
INNER_FOLDS = (3, 4, 20_000)
"""The usual number, and a larger one for tables of up to so many cells, where each row counts and fits are quick."""
OUTER_FOLDS = 6
STRATA = 20
MIN_TRAINING_RARER = 10
MIN_UNITS = 10

MOST_TRAINING_ROWS = 60_000
MOST_TRAINING_CELLS = 8_000_000
ROWS_PER_RARE_EVENT = 25
FEWEST_SAMPLED_ROWS = 10_000
"""Training takes a sample within the limits above, and never a smaller one than this."""
COMPARED_ROWS = 25_000
"""The most held-out rows on which the losing candidates are scored. The winner is scored on all."""
PROBE_ROWS = 600
"""Training rows on which a candidate's training score is measured."""
AVERAGED_UP_TO_ROWS = 100_000
"""Beyond this, new rows are scored by one fold's model and not by the average of all."""
CHUNK_ROWS = 20_000

SIMPLER_WITHIN = {"binary": 0.001, "numeric": 0.005}
"""A simpler model wins within this much AUC, or this share of the MAE."""
CLEAR_LEAD, WIDE_LEAD = 0.04, 0.12
"""Where boosting removes this share of the simpler models' error (1 − AUC, or MAE), costlier models earn their time."""
SEARCH_TRIALS = 8
"""Settings tried for each candidate at thorough effort."""
MOST_TRIALS = 32
"""A larger grid in the config is sampled."""
BLEND_STEPS = 10
"""The blend's weights are multiples of one over this."""
LUCK_CHI_SQUARE = 3
"""Log odds shrink towards the average by this, over itself plus the scores' chi-square. Set by simulation."""
SMALLEST_CHANCE = 1e-4
SMALLEST_BLENDED_CHANCE = 0.003
"""Keeps a model that says "never" from overruling the rest of a blend."""

WIDE_COLUMNS = 60
SCREENING = {"num_iterations": 60, "num_leaves": 16, "feature_fraction": 0.4, "max_bin": 15, "min_data_in_leaf": 10}
"""In a wide table, a boosted model with these settings picks each fold's WIDE_COLUMNS columns."""
BINS = 127
MOST_LEAVES = 48
PATIENCE = 1.5
"""Boosting stops once this many trees, divided by the learning rate, have not helped."""
MAX_LEVELS = 60
SPLINE_TERMS = 240
NEWTON_TERMS = 400
ROBUST_PASSES = 3
DEEPEST_TREE = 8
TREE_SMOOTHING = 20
"""A node of the small tree is drawn towards its parent as if by this many rows."""
MOST_NEIGHBOUR_ROWS = 10_000
NEIGHBOUR_SHARPNESS = 8
SLOW_SCORING_UP_TO_ROWS = 30_000
"""In a larger table, the candidates that are slow to predict enter only by name."""

IMPORTANCE_ROWS = 4_000
SLOW_IMPORTANCE_ROWS = 2_000
"""Where slow candidates have earned their place, the signal is strong enough to show on fewer rows."""
SHUFFLED_COLUMNS = 30
"""In a wide table, only the columns that screening ranks highest are shuffled."""
FALSE_DRIVER_CHANCE = 0.02
"""The chance allowed that any column of pure noise is named, shared among all the columns."""
SMALLEST_DRIVER = 0.01
"""Of all columns' importance together."""

REASON_COLUMNS = 10
REASON_ERRORS = 2
"""A column can be a reason when its importance is this many standard errors above zero."""
SMALLEST_REASON = 0.15
"""Of the person's largest drop."""
TYPICAL_VALUES = 3
LONG_LIST = 2_000
"""In a longer list, or with a winner that is slow to score, a numeric column has one typical value: its median."""

NESTED_WIDENING = 1.35
"""Resampling fixed out-of-fold predictions misses how the folds' models depend on one another. Set by simulation."""
ERROR_FIGURES = 3
"""The significant figures shown of an average error of five digits or more."""
DIRECTION_ROWS = 20_000
DIRECTION_CUTS = 12
MOST_DIRECTIONS = 6
QUOTED_PREFERENCE = 2
"""A driver is split at a risk group's threshold unless another divides people this many times as clearly."""
FEWEST_ON_A_SIDE = 10
SMALLEST_SIDE = 0.02
"""A driver's split leaves at least this many rows, and this share of them, on each side."""
OVERLAP_ROWS = 3_000
OVERLAP_BINS = 12
SAME_SIGNAL = 0.6
"""One column repeats another when it accounts for this much of its variation."""
