# Only what differs from the parent goes here; the rest follows it, in later releases too.
# `reportgen facts RUN_DIR` lists what a sentence can say, and `reportgen render RUN_DIR` shows a change of wording.
extends: $parent

# The parent's words. Uncomment and change those that differ.
words:
$nouns

# Your own facts, read as own.NAME.
measures:
  # by_region: {about: the outcome in each region, by: region}

# Your own pages, or one part of a page that the parent has.
pages:
  # regions:
  #   title: |
  #     {{ own.by_region[0].label }} comes first, at {{ own.by_region[0].value }}
  #   exhibit:
  #     shape: bars
  #     rows: [{each: own.by_region, label: "{{ row.label }}", value: row.value, highlight: loop.first}]

# A verdict's sentences and the order of its pages; `all` reaches every verdict.
stories:
  # $verdict:
  #   decision: Approve the plan on the last slide.
  #   closing+: [regions]
