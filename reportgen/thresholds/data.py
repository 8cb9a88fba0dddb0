"""Reading, cleaning and guarding a table."""

MAX_TEXT_BYTES = 4_000_000_000
"""For a CSV file or a workbook, once uncompressed. Parquet is read a column at a time and has no such limit."""
MAX_COLUMNS = 5_000
LAYOUT_ROWS = 100
"""How many rows are looked at to find the separator and the header."""
PROBE_VALUES = 500
"""How many distinct values are looked at to tell what a column holds."""
REPORT_ROWS = 100_000
"""Up to this many rows, a table may be a report with subtotals among its rows."""
COMPACT_ROWS = 2_000_000
"""From this many rows, numbers are held in single precision."""

READABLE_SHARE = 0.9
"""A column holds numbers, or dates, when this share of its filled cells reads as such."""
STRAY_SHARE = 0.01
"""Among a few distinct values, an odd one is a stray up to this share of rows, and a category above it."""
FEW_VALUES = 12

MIN_LEVEL_ROWS = 5
MIN_LEVEL_SHARE = 0.001
MAX_LEVELS = 60
"""Smaller categories, and those past this number, are pooled."""
MAX_POOLED_SHARE = 0.5
"""A column with too many categories is set aside when more of its rows than this would be pooled."""
MIN_TYPO_LETTERS = 5
SLIP_RATIO = 0.25
DROPPED_LETTER_RATIO = 0.02
"""How common a misspelling can be beside the right one: swapped or doubled letters, and one letter more or less."""

OLDEST_AGE = 110
ADULT_AGE, YOUNGEST_AMONG_ADULTS = 16, 12
"""Where all but a stray share are adults, a child's age is an error."""
WORKING_AGE, GREAT_AGE = 70, 90
"""Where everyone else is of working age, a few great ages that reach 100 are errors."""
NEGATIVE_COUNT_SHARE = 0.05
NEGATIVE_AMOUNT_SHARE = 0.01
"""Negative counts and amounts are errors up to these shares of rows. Above them they mean something."""
PLACEHOLDER_SHARE = 0.05
PLACEHOLDER_GAP = 5
"""999 and its like stand for "unknown" when they are this rare and this many times any real value."""
LOST_DECIMAL_GAP = 10

OTHER_SCALE = 50
"""A test or score file is on another scale when a column's median is this many times as large, or as small."""

UNIQUE_SHARE = 0.9
"""A column with this many distinct values for each row can be an id."""
REPEATING_ID_SHARE = 0.02
"""The same for a column named as a person's id, since a person can have many rows."""
MIN_ID_ROWS = 20
"""With fewer rows, being unique says nothing about a column."""
LONG_NUMBER_DIGITS = 9
FREE_TEXT_WORDS = 4

RARER_EVENT_SHARE = 1 / 3
"""Where no word settles the event, the rarer value is taken when it is under this share."""
BLANK_POPULATION_SHARE = 0.1
BLANK_POPULATION_ROWS = 10
"""Blank outcomes are people to score from this many rows, if they are this share of the file or a block at one end."""
TWIN_EXCESS = 5
"""Identical rows are twins when they are this many times as common as in a shuffled table."""

LEAK_AUC, LEAK_R2 = 0.97, 0.98
NAMESAKE_AUC, NAMESAKE_R2 = 0.90, 0.80
"""For a column that shares a word with the target."""
LEAK_SAMPLE_ROWS = 10_000
LEAK_BINS = 32
LEAK_FOLDS = 5
MIN_LEAK_EVENTS = 10
"""With fewer of either outcome, a sound column can look like a leak by chance."""
TELLTALE_EVENT_SHARE = 0.15
TELLTALE_OTHER_SHARE = 0.005
TELLTALE_PRECISION = 0.95
"""A telltale shows in many events and in practically nobody else, so that nearly all who show it had the event."""
SPARSE_TELLTALE_SHARE, SPARSE_TELLTALE_ROWS = 0.05, 25
"""Fewer events will do for a column that nobody else has filled, where chance would give it this many others too."""
AFTERMATH_OTHER_SHARE, AFTERMATH_PRECISION = 0.05, 0.8
"""A column named as a cancellation date or reason may be filled for a few others, such as those who came back."""
ERASED_SHARE = 0.5
"""A column filled for this share of the others and practically no event, as a next billing date, is erased by it."""
SAME_SIGNAL_CORRELATION = 0.995
"""A date this close to a number, as a start date is to tenure, only repeats it."""
LATEST_DATE_REACH = 92
"""A date more than this many days after nearly all the others does not date the export."""
