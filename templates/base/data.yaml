# The appendix on reading and cleaning.

facts:
  data.synthetic: whether the data is a synthetic example
  data.event: the value of the target that counts as the event, as the file spells it
  data.as_of: the day that the data describes, from which its dates are counted back
  data.population: where the people to act on come from
  data.window: how long an outcome takes to be known
  data.window_unit: the unit of the outcome window
  data.inactive_days: the days without activity that count as the event
  data.file_rows: the rows in the file, below its header
  data.removed_rows: the rows of the file that are not analysed
  data.test_rows: the rows of the separate test file
  data.change_count: the entries in the cleaning log that take no row away
  data.more_changes: the entries in the cleaning log that are not shown
  data.set_aside_count: the columns kept out of the models
  data.more_set_aside: the columns kept out of the models that are not shown
  data.leak_count: the columns kept out of the models because they give the outcome away
  data.more_columns: the columns in use that are not shown
  data.cleaning:
    issue: what was found in the file
    column: the column in which it was found
    decision: what was done about it
    rows: the rows affected
    removes_rows: whether these rows are missing from those analysed
  data.set_aside:
    column: a column kept out of the models
    reason: why it is kept out
  data.dictionary:
    column: a column that the models use
    kind: what it holds
    blank: the share of rows in which it is blank
    mean: its average
    levels: how many categories it has
    commonest: its commonest category, or yes
    share: the share of its filled rows that hold that category

words:
  window: |
    {{ data.window | count(w.window_units[data.window_unit].one, w.window_units[data.window_unit].many) }}
  window_units:
    day: {one: day, many: days}
    week: {one: week, many: weeks}
    month: {one: month, many: months}
    quarter: {one: quarter, many: quarters}
    year: {one: year, many: years}
  cleaning:
    issues:
      blank_row: Empty rows
      repeated_header: Repeats of the header
      total_row: Totals
      note: Notes under the table
      filtered: Outside the filter in the config
      duplicate: Exact duplicates
      identical: Identical rows, with no id to tell them apart
      twin: Identical to another row but for the id
      no_period: No period
      later_period: After the period of this report
      immature: Too recent for the outcome to be known
      no_outcome: No usable outcome
      already_event: Outcome already happened
      absent_column: Column missing from a file
      recode: Values replaced in the config
      variant: Differences of case or spacing
      misspelling: Misspelt categories
      rare_level: Rare categories
      unreadable: Unreadable values
      out_of_range: Outside the range in the config
      impossible: Impossible values
    decisions:
      left_out: Left out
      scored: Scored, not learned from
      kept: Kept
      blanked: Treated as blank
      merged: Merged
      recoded: Replaced
      pooled: Pooled
      unlisted: Kept off the list
  set_aside:
    id: An identifier
    name: A name
    contact: Contact details
    text: Free text
    many_levels: Too many different values to learn from
    constant: The same in every row
    empty: Blank in all or nearly all rows
    excluded: Excluded in the config
    protected: A protected trait
    period: Dates each row
    derived: The outcome is derived from it
    repeats: A date that another column already gives as a duration
    leak: Gives the outcome away on its own
    leak_namesake: Named like the outcome, and comes close to giving it away
    leak_telltale: Filled in, or changed, only once the outcome is known
    leak_pair: A date that gives the outcome away beside another column
    leak_window: From the time in which the outcome was decided
  column_kinds:
    number: Number
    integer: Whole number
    days: Date, as days before
    flag: Yes or no
    category: Category

chapters:
  data:
    title: The data
    intro: |
      How the file became the table that was analysed.
      {% if data.synthetic %}The data is a synthetic example and describes no real person.{% else %}{% endif %}
      {% if data.inactive_days is defined %}The event is no activity in the
      {{ data.inactive_days | count('day', 'days') }} before the data’s as-of date.
      {% elif data.event is defined %}A row counts as the event where its {{ data.target }} column reads
      “{{ data.event }}”.{% endif %}
      {% if data.as_of is defined %}Dates are counted back from {{ data.as_of }}.{% endif %}
    pages: [data_rows, data_changes, data_set_aside, data_dictionary]

pages:
  data_rows:
    when: data.removed_rows > 0 or data.test_rows > 0
    title: |
      {% if data.test_rows > 0 %}The analysis rests on {{ data.rows }} rows, {{ data.test_rows }} of them from a
      separate test file
      {% else %}The analysis rests on {{ data.rows }} of the file’s {{ data.file_rows }} rows{% endif %}
    subtitle: From the rows in the file to the rows analysed
    exhibit:
      shape: table
      columns: [{heading: Issue}, {heading: Decision}, {heading: Rows, align: right}]
      rows:
        - cells: [In the file, "", "{{ data.file_rows }}"]
        - each: data.cleaning
          when: row.removes_rows
          cells: ["{{ w.cleaning.issues[row.issue] }}", "{{ w.cleaning.decisions[row.decision] }}", "−{{ row.rows }}"]
        - when: data.test_rows > 0
          cells: [In the test file, Used only to judge the models, "+{{ data.test_rows }}"]
        - total: true
          cells: [Analysed, "", "{{ data.rows }}"]
    reading: No row is left out for being unusual.

  data_changes:
    when: data.change_count > 0
    title: |
      Cleaning dealt with {{ data.change_count | spelled }} {{ data.change_count | plural('issue', 'issues') }}
      without taking a row away
    subtitle: What was found in the values, and what was done
    exhibit:
      shape: table
      columns: [{heading: Issue}, {heading: Column}, {heading: Decision}, {heading: Rows, align: right}]
      rows:
        - each: data.cleaning[:15]
          when: not row.removes_rows and row.column is not known
          cells:
            - "{{ w.cleaning.issues[row.issue] }}"
            - Whole row
            - "{{ w.cleaning.decisions[row.decision] }}"
            - "{{ row.rows }}"
        - each: data.cleaning[:15]
          when: not row.removes_rows and row.column is known
          cells:
            - "{{ w.cleaning.issues[row.issue] }}"
            - "{{ row.column }}"
            - "{{ w.cleaning.decisions[row.decision] }}"
            - "{{ row.rows }}"
        - when: data.more_changes > 0
          cells: ["And {{ data.more_changes }} more, listed in facts.json", "", "", ""]
    reading: A row can appear on several lines. A blank is kept as information of its own.

  data_set_aside:
    when: data.set_aside_count > 0
    title: |
      {% if data.leak_count > 0 %}{{ data.leak_count | spelled }}
      {{ data.leak_count | plural('column gives', 'columns give') }} the outcome away and
      {{ data.leak_count | plural('is', 'are') }} kept out of the models
      {% else %}{{ data.set_aside_count | spelled }} {{ data.set_aside_count | plural('column is', 'columns are') }}
      kept out of the models{% endif %}
    subtitle: Columns set aside, with the reason
    exhibit:
      shape: table
      columns: [{heading: Column}, {heading: Reason}]
      rows:
        - each: data.set_aside[:15]
          cells: ["{{ row.column }}", "{{ w.set_aside[row.reason] }}"]
        - when: data.more_set_aside > 0
          cells: ["And {{ data.more_set_aside }} more", Listed in facts.json]
    reading: |
      A column that is known only after the outcome makes a model look good in a test and fail in use. The checks
      catch the plain cases; whoever knows the data should confirm that the columns in use are known beforehand.

  data_dictionary:
    place: report
    when: data.column_count > 0
    title: The table has {{ data.column_count | count('column', 'columns') }} to learn from
    subtitle: The columns in use, after cleaning
    exhibit:
      shape: table
      columns: [{heading: Column}, {heading: Holds}, {heading: Typical}, {heading: Blank, align: right}]
      rows:
        - each: data.dictionary[:40]
          cells:
            - "{{ row.column }}"
            - |
              {% if row.kind == 'category' and row.levels is known %}{{ row.levels | count('category', 'categories') }}
              {% else %}{{ w.column_kinds[row.kind] }}{% endif %}
            - |
              {% if row.mean is known %}Average {{ row.mean }}
              {% elif row.commonest is known %}{{ row.commonest }} in {{ row.share }}{% else %}{% endif %}
            - "{{ row.blank }}"
        - when: data.more_columns > 0
          cells: ["And {{ data.more_columns }} more", Listed in facts.json, "", ""]
