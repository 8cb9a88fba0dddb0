"""Thresholds of the default case."""

PER = 1000
"""Counts and money are quoted for this many applications."""
WHOLE_FROM = 5
"""A count per 1,000 under this keeps a decimal, and one under a tenth of it keeps two."""
LOW_CASE = 0.5
"""The low case keeps this share of the assumed catch rate or, where applications are declined, of the assumed loss."""

CURVE_STEPS = 50
OPTION_SHARES = (0.05, 0.1, 0.2, 0.3, 0.5)
"""The shares of applications that the table of other cut-offs shows."""
SAME_SHARE = 0.02
"""One of them this close to the chosen share is left out."""

BAND_SHARES = (0.2, 0.4, 0.6, 0.8)
"""Risk bands part near these quantiles of the training rows."""
BAND_LEEWAY = 0.04
"""How far from its quantile a band's edge may move to become a round number."""
MIN_BAND_ROWS = 10

FAIRNESS_ROWS = 200_000
"""A larger book is checked on a sample of this many loans."""
MIN_GROUP = 30
"""A protected group with fewer people has no rates shown."""
AGE_EDGES = (25, 35, 45, 60)
MOST_GROUPS = 6
"""For one trait. Rarer levels are compared together."""
FEATURED_GROUPS = 8
"""How many groups fit on the fairness slide."""
DISPARITY = 0.8
"""A gap is a concern when the smaller flag rate, or pass rate, is under this share of the larger and is not chance."""
PROXY_LINK = 0.4
"""An input stands in for a trait when the strongest correlation between their bands reaches this."""
PROXY_BANDS = 10
PROXY_ROWS = 20_000
PROXY_NOISE = 3
"""How many standard errors above the link that unrelated columns show a proxy's link must be."""

PSI_ROWS = 5_000
"""The stability of the score is measured on a sample of this many loans or applicants."""
CHALLENGER_MIN_EACH = 10
"""The fewest defaults, and repaid loans, with an existing score on which it is compared."""

REASONS = 4
"""The most reasons given for one applicant, as is usual in a notice of refusal."""
