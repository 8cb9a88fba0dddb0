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
  # The sides of the comparison. `reference` follows `group` in a sentence; `reference_alone` needs nothing before it.
  group: |
    {% if pay.group.sex != 'other' %}{{ w.sexes[pay.group.sex] }}{% else %}{{ w.people }} {{ pay.group.rule | who }}{% endif %}
  reference: |
    {% if pay.reference.sex != 'other' %}{{ w.sexes[pay.reference.sex] }}{% else %}those {{ pay.reference.rule | who }}{% endif %}
  reference_alone: |
    {% if pay.reference.sex != 'other' %}{{ w.sexes[pay.reference.sex] }}
    {% else %}{{ w.people }} {{ pay.reference.rule | who }}{% endif %}
  group_label: |
    {% if pay.group.sex != 'other' %}{{ w.sexes[pay.group.sex] }}{% else %}{{ pay.group.rule }}{% endif %}
  reference_label: |
    {% if pay.reference.sex != 'other' %}{{ w.sexes[pay.reference.sex] }}{% else %}{{ pay.reference.rule }}{% endif %}
  row_label: |
    {% if row.sex != 'other' %}{{ w.sexes[row.sex] }}{% else %}{{ row.rule }}{% endif %}
  sexes: {women: women, men: men}
  raised: |
    {% if pay.remedy.groups > 1 or pay.group.sex == 'other' or pay.reference.sex == 'other' %}{{ w.people }}
    {% elif pay.adjusted_gap > 0 %}{{ w.group }}{% else %}{{ w.reference }}{% endif %}
  raw: "{{ pay.raw_gap | unsigned }} {{ 'less' if pay.raw_gap >= 0 else 'more' }}"
  adjusted: "{{ pay.adjusted_gap | unsigned }} {{ 'less' if pay.adjusted_gap >= 0 else 'more' }}"
  # The key message's opening. Labels keep it short where the groups' full names would not.
  opening: |
    {% if pay.group.sex == 'other' and pay.group.label is defined and pay.reference.label is defined %}
    {{ pay.group.label }} staff earn {{ w.raw }} than {{ pay.reference.label }} staff
    {% else %}{{ w.group }} earn {{ w.raw }} than {{ w.reference }}{% endif %}
  flagged: |
    {% if pay.category.flagged < pay.category.shown %}{{ pay.category.flagged | spelled }} of
    {{ pay.category.shown | spelled }} categories
    {% elif pay.category.shown > 2 %}all {{ pay.category.shown | spelled }} categories
    {% elif pay.category.shown > 1 %}both categories{% else %}the one category{% endif %}
  adjusted_range: |
    {% if pay.adjusted_gap.low > 0 or pay.adjusted_gap.high < 0 %}{{ pay.adjusted_gap | unsigned | range }}
    {% else %}{{ pay.adjusted_gap.high }} less to {{ pay.adjusted_gap.low | unsigned }} more{% endif %}
  controls: |
    {% if pay.controls | length > 6 %}{{ pay.controls[:5] | map(attribute='column') | join(', ') }} and the other controls
    {% elif pay.controls %}{{ pay.controls | map(attribute='column') | listed }}{% else %}nothing but being employed here{% endif %}
  category: |
    {% if row.label is known %}{{ row.label }}{% elif row.rule is known %}{{ row.rule }}
    {% elif loop.first %}All categories{% else %}All other categories{% endif %}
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
