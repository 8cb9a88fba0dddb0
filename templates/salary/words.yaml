words:
  person: employee
  people: employees
  outcome: pay
  topic: Pay
  owner_of_decision: HR director
  owner_of_reward: Reward team
  owner_of_data: HR systems
  owner_of_analysis: People analytics
  owner_of_review: HR and legal
  sexes: {women: women, men: men}
  group: |
    {% if pay.group.sex != 'other' %}{{ w.sexes[pay.group.sex] }}{% elif pay.group.label is known %}{{ pay.group.label }} staff
    {% else %}staff {{ pay.group.rule | who }}{% endif %}
  reference: |
    {% if pay.reference.sex != 'other' %}{{ w.sexes[pay.reference.sex] }}
    {% elif pay.reference.label is known %}{{ pay.reference.label }} staff
    {% else %}staff {{ pay.reference.rule | who }}{% endif %}
  row_group: |
    {% if row.sex != 'other' %}{{ w.sexes[row.sex] }}{% elif row.label is known %}{{ row.label }} staff
    {% else %}staff {{ row.rule | who }}{% endif %}
  raised: |
    {% if pay.remedy.groups > 1 %}{{ w.people }}{% elif pay.adjusted_gap > 0 %}{{ w.group }}{% else %}{{ w.reference }}{% endif %}
  raw: "{{ pay.raw_gap | unsigned }} {{ 'less' if pay.raw_gap >= 0 else 'more' }}"
  median: "{{ pay.median_gap | unsigned }} {{ 'less' if pay.median_gap >= 0 else 'more' }}"
  adjusted: "{{ pay.adjusted_gap | unsigned }} {{ 'less' if pay.adjusted_gap >= 0 else 'more' }}"
  # Raises are costed exactly where the range excludes zero.
  adjusted_range: |
    {% set size = pay.adjusted_gap | unsigned %}
    {% if pay.remedy is not defined %}{{ pay.adjusted_gap.high }} less to {{ pay.adjusted_gap.low | unsigned }} more
    {% elif size.low < 0.0005 %}just above zero to {{ size.high }}{% else %}{{ size | range }}{% endif %}
  opening: "{{ w.group }} earn {{ w.raw }} than {{ w.reference }}"
  both_gaps: "{{ w.opening }}, {{ 'but' if pay.adjusting == 'flips' else 'and' }} {{ w.adjusted }} like for like"
  other_gap: |
    {% set other = pay.elsewhere[0] %}
    {% if other.plain %}{{ other.lower }} staff earn {{ other.gap }} less than comparable {{ other.upper }} staff
    {% else %}pay is {{ other.gap }} lower for {{ other.column }} {{ other.lower }} than for {{ other.upper }}, like for
    like{% endif %}
  other_columns: "{{ (pay.elsewhere | selectattr('gap.low', 'gt', 0) | list)[:3] | map(attribute='column') | listed }}"
  also_protected: |
    {% if pay.other_gap == 'protected' %}Commission a full review of the gap by {{ pay.elsewhere[0].column }}.{% else %}{% endif %}
  flagged: |
    {% if pay.category.flagged < pay.category.shown %}{{ pay.category.flagged }} of {{ pay.category.shown }} categories
    {% elif pay.category.shown > 1 %}every category{% else %}the one category{% endif %}
    of worker {{ 'that we can show' if pay.category.hidden > 0 else '' }}
  controls: |
    {% if pay.controls | length > 6 %}{{ pay.controls[:5] | map(attribute='column') | join(', ') }} and more
    {% else %}{{ pay.controls | map(attribute='column') | listed }}{% endif %}
  category: "{% if row.label is known %}{{ row.label }}{% else %}{{ row.rule }}{% endif %}"
  # The widest gap that runs the same way as the overall one, else the widest of all.
  first_category: |
    {% set along = pay.categories | selectattr('flagged') | selectattr('gap', 'lt' if pay.raw_gap < 0 else 'gt', 0) | list %}
    {% set first = (along or pay.categories)[0] %}
    {{ first.label if first.label is known else first.rule }} ({{ first.gap | unsigned }})
  periods: {year: a year, month: a month, week: a week, day: a day, hour: an hour}
  cost: |
    {{ pay.remedy.cost | about }}{% if pay.per != 'unknown' %} {{ w.periods[pay.per] }}{% else %}{% endif %}
  bands: {band_1: Lowest paid, band_2: Lower middle, band_3: Upper middle, band_4: Highest paid}
  left_out:
    protected: a protected trait
    part_of_pay: itself a part of pay
    working_time: used to put pay on a full-time footing
    restates_group: it restates the groups being compared
    too_many: too much detail for the number of people
  pay_source: |
    Source: {{ run.title }}, {{ run.period }}; {{ pay.people | count(w.person, w.people) }}.
    {% if pay.fte is defined %}Pay is for full time.{% endif %}
  effects_subtitle: Difference in pay between {{ w.people }} who are otherwise alike
  two_figures: |
    Please keep the figures apart as we go. The average says who holds the better-paid jobs. The like-for-like figure
    says whether similar people are paid alike.
  workbook: {sheet: Raises, title: Proposed raises}
