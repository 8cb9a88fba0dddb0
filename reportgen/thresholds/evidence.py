"""Thresholds of the evidence in the appendix."""

CURVE_STEPS = 12
PROFIT_STEPS = 10
PROFIT_REACH = 3
"""Profit curves run to this many times the share in use, so that they show the peak and what follows it."""
PROFIT_PER = 1_000
FIT_BANDS = 10
RESIDUAL_BINS = 8

DESCRIBED_ROWS = 20_000
"""Plain rates and profiles of a larger table come from a sample of this size."""
MAIN_DRIVERS = 3
DRIVER_BANDS = 5
THINNEST_BAND = 0.01
"""A band of numbers with a smaller share of rows joins its neighbour, and such a level is left out."""
DOMINANT_SHARE = 0.5
"""A group's average is not shown where one person has more than this share of its total."""
MOST_LEAVES = 16
CUT_SLACK = 0.005
"""The share of rows that may change sides when a threshold of the small tree is rounded."""
FEWEST_BLANKS = 10
FALSE_BLANK_CHANCE = 0.05
"""The chance allowed that any blanks are said to carry a signal when none do, shared among the columns."""
BLANK_COLUMNS = 6
SEGMENT_COLUMNS = 2
SEGMENTS = 4
FEWEST_OF_EACH = 10
"""A segment's AUC needs this many rows of each outcome."""
PROFILE_ROWS = 4

REFITTED_ROWS = 6_000
REFITTED_COLUMNS = 30
"""Thorough effort refits on a sample of this many training rows, and on the columns that screening ranks highest."""
SHAP_ROWS = 200
"""For each model whose contributions are averaged."""
BORUTA_ROUNDS = 24
BORUTA_FOREST = {"n_estimators": 40, "max_depth": 5, "min_samples_leaf": 20, "max_features": 0.3}
BORUTA_CHANCE = 0.05
"""Of a wrong decision either way, shared among the columns."""
INFLATED_IMPURITY = 0.03
MANY_VALUES = 20
"""A column that helps nothing, yet has this share of impurity and this many values, owes it to chance splits."""
DEPENDENCE_ROWS = 600
DEPENDENCE_QUANTILES = (0.03, 0.15, 0.35, 0.6, 0.85, 0.97)
DEPENDENCE_WINDOW = 0.02
"""A column is set to the roundest value within this share of rows of each quantile."""
HIGH_VIF = 5
VIF_LEVELS = 5
LARGEST_VIF = 1_000
"""Stands for the infinite VIF of a column that others determine."""
OUTLIER_SHARE = 0.02
IMPUTATION_ROUNDS = 5
MATERIAL_CHANGE = {"binary": 0.01, "numeric": 0.02}
"""In AUC, or as a share of the MAE. Fitting again on slightly other rows can by itself move a score by less."""
