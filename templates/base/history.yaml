# Month to month: what any case says about earlier runs. A case's own history.yaml words its main figure.
words:
  workbook:
    sheet: List
    title: The list to act on
    footer: Confidential. This list names individuals.

  trend:
    measure: average {{ data.target }}
    subtitle: "{{ w.trend.measure }} by month, with its {{ method.confidence }} range"
    unit: "{% if change.measure == 'mean' %}{% else %}points{% endif %}"
    level: "{{ change.now }}{% if change.period != run.period %} in {{ change.period }}{% else %}{% endif %}"
    unchanged: The data has not changed since {{ change.repeats }}
    finding: |
      {% if change.repeats is defined %}{{ w.trend.unchanged }}
      {% elif change.direction is undefined %}The {{ w.trend.measure }} since {{ change.since }} is {{ change.now }}
      {% elif change.direction == 'flat' %}The {{ w.trend.measure }} is flat: {{ w.trend.level }}, against
      {{ change.before }} in {{ change.previous_period }}
      {% else %}The {{ w.trend.measure }} {{ 'rose' if change.direction == 'up' else 'fell' }} to {{ w.trend.level }},
      from {{ change.before }} in {{ change.previous_period }}{% endif %}
    caveat: |
      {% if change.repeats is defined %}This month's file repeats that one, so there is no change to report. Run the
      month again when a newer export is ready.
      {% elif change.direction is undefined %}That counts only new cases, because the export keeps all the earlier ones.
      The next export will give a figure to compare it with.
      {% elif change.direction != 'flat' %}
      {% elif change.overall_direction == 'flat' %}That difference could be chance.
      {% else %}That step could be chance, but the {{ 'rise' if change.overall_direction == 'up' else 'fall' }} since
      {{ change.trend[0].period }} is real.{% endif %}
    # What a case adds: why the figure moved, what became of earlier lists, and a note for the source line.
    explanation: ""
    follow_up: ""
    note: ""

  drift_signs:
    lost: it was used last time and cannot be used now
    new: it is new in this run
    retyped: it holds a different kind of value from last time
    blanks: "it is blank for {{ row.now }} of {{ w.people }}, against {{ row.before }} {{ w.drift_against[row.against] }}"
    unseen: |
      {{ row.now }} of {{ w.people }} have a new or rare value, against {{ row.before }}
      {{ w.drift_against[row.against] }}
    shifted: |
      {{ w.people }} {{ row.rule | who }} are {{ row.now }} of the total, against {{ row.before }}
      {{ w.drift_against[row.against] }}
  drift_against:
    last_run: in {{ drift.since }}
    training: in the training data
  drift_warning: |
    {% if drift.undermines is defined and drift.undermines %}**Check the data first:** one of the main signals,
    {{ drift.columns[0].column }}, has changed sharply, so the ranking may not hold.{% else %}{% endif %}
  assumption_names:
    capacity: capacity
    save_rate: success rate
    customer_value: value of a success
    contact_cost: cost of a contact
    offer_cost: cost of the offer
    loss_per_default: loss per default
    profit_per_good_loan: profit per good loan
    review_cost: cost of a review
    review_catch_rate: catch rate of a review
    true_rate: true default rate

chapters:
  history:
    title: Month to month
    intro: What has changed since earlier runs, and what came of them.
    pages: [change, drift, no_drift]

pages:
  change:
    when: change.now is defined or change.repeats is defined
    title: "{{ w.trend.finding }}"
    brief_title: What changed
    brief_text: "{{ w.trend.finding }}. {{ w.trend.caveat }} {{ w.trend.explanation }} {{ w.trend.follow_up }}"
    subtitle: "{% if change.direction is defined %}{{ w.trend.subtitle }}{% endif %}"
    source: |
      {% if change.direction is defined %}Source: {{ run.title }}, {{ change.trend[0].period }} to {{ change.period }}.
      {{ w.trend.note }}{% endif %}
    exhibit:
      shape: lines
      series:
        trend:
          when: change.direction is defined
          name: "{{ change.now }}"
          style: marked
          tone: subject
          ranges: true
          points: [{each: change.trend, x: row.period, y: row.level}]
    body:
      caveat: {when: change.direction is undefined, text: "{{ w.trend.caveat }}"}
    callouts:
      step:
        when: change.direction is defined
        number: "{{ change.difference | signed }} {{ w.trend.unit }}"
        text: |
          since {{ change.previous_period }} (range {{ change.difference | range }}):
          {{ 'within chance' if change.direction == 'flat' else 'more than chance' }}.
      overall:
        when: change.direction is defined and change.direction == 'flat' and change.overall_direction != 'flat'
        number: "{{ change.overall | signed }} {{ w.trend.unit }}"
        text: since {{ change.trend[0].period }}, which is more than chance.
    banner: "{{ w.drift_warning }}"
    reading: |
      {% if change.direction is defined %}Each point is one month, and the line through it is its range. A change is
      called flat unless the range of the difference excludes zero.{% endif %}
    talk: "{{ w.trend.finding }}. {{ w.trend.caveat }} {{ w.trend.explanation }}"

  no_drift:
    when: drift.since is defined and drift.count == 0
    place: report
    title: The data looks as it did in {{ drift.since }}
    body:
      - text: |
          We checked {{ drift.checked | count('column', 'columns') }} for shifted values, new blanks and unseen
          categories, and found nothing of note. No column was lost or added.

  drift:
    when: drift.count is defined and drift.count > 0
    place: appendix
    title: |
      {% if drift.undermines %}One of the main signals, {{ drift.columns[0].column }}, has changed sharply
      {% else %}The data has changed in {{ drift.count | spelled }} {{ drift.count | plural('column', 'columns') }}{% endif %}
    subtitle: The largest changes, with how far each column moved (PSI) and the limit for a change of note
    exhibit:
      shape: table
      columns:
        - {heading: Column}
        - {heading: What changed}
        - {heading: PSI, align: right}
        - {heading: Limit, align: right}
      rows:
        - each: drift.columns[:6]
          highlight: row.serious
          cells: ["{{ row.column }}", "{{ w.drift_signs[row.sign] }}", "{{ row.psi }}", "{{ row.limit }}"]
    reading: |
      The population stability index (PSI) measures how far a column's values have moved between bins that were fixed
      beforehand. Its limit allows for chance at this number of rows. A sharp change can be real, or a fault in the export.

  limits:
    exhibit:
      shape: bullets
      items:
        drift:
          each: "drift.columns[:1] if drift.undermines is defined and drift.undermines else []"
          text: "**The data on {{ row.column }} has changed sharply:** {{ w.drift_signs[row.sign] }}."
        overdue:
          when: reviews.overdue is defined
          text: |
            **Due for review:**
            {% for row in reviews.overdue %}the assumed {{ w.assumption_names[row.assumption] }}
            ({% if row.owner is known %}{{ row.owner }}, {% endif %}since {{ row.review }}){{ '.' if loop.last else ';' }}
            {% endfor %}
        damaged:
          when: history.damaged is defined
          text: |
            **The record of {{ history.damaged | map(attribute='period') | listed }} is damaged,** so comparisons with
            earlier months are incomplete.

facts:
  history.has_id: whether the table has an id column, by which a later run can follow the list
  history.events_key: a checksum of who had the outcome, which shows a later run whether its file is new
  history.control_share: the chance that someone new to this month's list had of being left alone
  history.listed_period: the month whose rows will hold the outcome of this list
  history.damaged: {period: a month whose stored run could not be read}
  reviews.overdue:
    assumption: an assumption that is past its review date
    owner: who stands behind it
    review: when it was due to be looked at again

  change.measure: "which figure is followed: rate, mean or gap"
  change.period: the latest month of the trend
  change.previous_period: the month that it is compared with
  change.since: the month of the last run with outcomes of its own
  change.repeats: the earlier month whose outcomes this file repeats
  change.cumulative: whether exports keep everyone who ever had the outcome, so that only new cases count
  change.now: the {{ w.trend.measure }} in the latest month
  change.before: the {{ w.trend.measure }} in the month before
  change.difference: the change in the {{ w.trend.measure }} from one month to the next
  change.direction: whether that change is up, down or within chance (flat)
  change.overall: the change in the {{ w.trend.measure }} since the first month shown
  change.overall_direction: whether the change since the first month shown is up, down or within chance (flat)
  change.trend:
    period: the month
    level: the {{ w.trend.measure }} in that month

  drift.checked: how many of the models' columns were checked for drift
  drift.count: how many columns changed by more than chance
  drift.since: the month of the run that the columns are compared with
  drift.undermines: whether one of the main signals was lost or changed so far that the ranking may not hold
  drift.columns:
    column: a column that changed
    sign: "how it changed: lost, new, retyped, blanks, unseen or shifted"
    against: "what it is compared with: last_run or training"
    serious: whether it is one of the main signals, and changed sharply
    rule: the values that show the shift best
    before: the share of {{ w.people }} with such values before
    now: the share of {{ w.people }} with such values now
    psi: the population stability index, which measures how far the column's values moved
    limit: the population stability index past which the column counts as changed
  drift.bins:
    column: a column, whose bins are stored in order for the next run
    bound: the bin's upper edge or its category; the last bins hold the rest and the blanks
    people: how many {{ w.people }} are in the bin
