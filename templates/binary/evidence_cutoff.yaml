# The cut-off in use: its hits and misses, what each model would have earned, and who ends up on the list.
facts:
  confusion.caught: the held-out {{ w.positives }} above the cut-off (true positives)
  confusion.false_alarms: the other held-out {{ w.people }} above the cut-off (false positives)
  confusion.missed: the held-out {{ w.positives }} below the cut-off (false negatives)
  confusion.cleared: the other held-out {{ w.people }} below the cut-off (true negatives)
  confusion.flagged: the held-out {{ w.people }} above the cut-off
  confusion.passed: the held-out {{ w.people }} below the cut-off
  confusion.people: the {{ w.people }} whom the test stands for
  confusion.events: the {{ w.positives }} among them
  confusion.others: the held-out {{ w.people }} {{ w.who }} {{ w.not_happened }}
  confusion.precision: the share of those above the cut-off {{ w.who }} {{ w.happened }}
  confusion.recall: the share of held-out {{ w.positives }} above the cut-off
  confusion.f1: the harmonic mean of precision and recall (F1)
  earnings.per: the number of {{ w.ranked_people }} for which net values are given
  earnings.share: the share of the ranking that is acted on
  earnings.net: what the chosen model's ranking would have netted in the test, at the cut-off in use
  earnings.lead: how much more the chosen model would have netted than the simplest, on the same {{ w.people }}
  earnings.models:
    model: the kind of model
    name: the model's name
    chosen: whether this model was chosen
    drawn: whether this model is the chosen, the simplest, or the highest or lowest earner of the others
    net: what this model's ranking would have netted in the test, at the cut-off in use
  earnings.curves:
    name: the model's name
    share: a share of the ranking, from the top
    net: what acting on that share of this model's ranking would have netted in the test
  profile.listed: the {{ w.ranked_people }} on the list
  profile.everyone: all the {{ w.ranked_people }} scored for the list
  profile.signs:
    rule: the side of a driver with the higher {{ w.rate }}
    listed: the share of the list on that side
    everyone: the share of all those scored on that side
  profile.reasons:
    column: a column given as a reason
    share: the share of the list with this column among their reasons

words:
  ranked_people: "{{ w.people }}"
  cut_off_in_use: the {{ w.top }}
  above_cut_off: Above the cut-off
  below_cut_off: Below the cut-off
  weighting_note: |
    {% if list.by_value %}The list itself also weighs value; this ranks by {{ w.risk }} alone.{% else %}{% endif %}
  earnings_note: The test holds other {{ w.people }} than the list does, so the amounts differ from the list's own.

pages:
  confusion:
    when: confusion.caught is defined
    place: appendix
    title: |
      In the test the cut-off catches {{ confusion.caught }} of
      {{ confusion.events | count(w.positive, w.positives) }}, with
      {{ confusion.false_alarms | count('false alarm', 'false alarms') }}
    subtitle: Held-out {{ w.people }}, flagging {{ w.cut_off_in_use }} (confusion matrix)
    source: "{{ w.tested_source }}"
    exhibit:
      shape: table
      columns:
        - {heading: Decision}
        - {heading: "{{ w.happened }}", align: right}
        - {heading: "{{ w.not_happened }}", align: right}
        - {heading: All, align: right}
      rows:
        above:
          cells: ["{{ w.above_cut_off }}", "{{ confusion.caught }}", "{{ confusion.false_alarms }}", "{{ confusion.flagged }}"]
        below:
          cells: ["{{ w.below_cut_off }}", "{{ confusion.missed }}", "{{ confusion.cleared }}", "{{ confusion.passed }}"]
        all:
          total: model.has_signal
          cells: [All, "{{ confusion.events }}", "{{ confusion.others }}", "{{ confusion.people }}"]
    callouts:
      precision:
        number: "{{ confusion.precision }}"
        text: "precision: {{ confusion.caught }} of {{ confusion.flagged }}"
      recall:
        number: "{{ confusion.recall }}"
        text: "recall: {{ confusion.caught }} of {{ confusion.events }}"
      f1:
        number: "{{ confusion.f1 }}"
        text: F1, which balances them
    reading: |
      Precision is how often a flag is right ({{ method.confidence }} range: {{ confusion.precision | range }}), and
      recall is how many of the {{ w.positives }} are flagged ({{ confusion.recall | range }}). The cut-off was not tuned
      to raise F1. {{ w.weighting_note }}
      {% if confusion.people != model.evaluated_rows %}Those held back as controls also count for the contacted
      {{ w.people }} whom they stand for.{% else %}{% endif %}
    talk: The top row is who we would have acted on. A lower cut-off would catch more, at the price of more false alarms.

  earnings:
    when: earnings.net is defined
    place: report
    title: |
      {% if earnings.net.high < 0 %}At the cut-off, the chosen model's ranking would have lost {{ earnings.net | unsigned | about }}
      per {{ earnings.per }} {{ w.ranked_people }}
      {% elif not earnings.net.low > 0 %}At the cut-off, the test cannot tell a gain from a loss
      {% elif earnings.models[0].chosen %}At the cut-off, {{ w.the_winner }} would have netted
      {{ earnings.net | about }} per {{ earnings.per }} {{ w.ranked_people }}
      {% elif earnings.lead.low > 0 %}The chosen model would have netted {{ earnings.lead | about }} more per
      {{ earnings.per }} {{ w.ranked_people }} than {{ w.the_simplest }}
      {% elif earnings.lead.high < 0 %}At the cut-off, {{ w.the_simplest }} would have netted more than the chosen model
      {% else %}In money, the test shows no clear difference between the chosen model and {{ w.the_simplest }}{% endif %}
    subtitle: Net value per {{ earnings.per }} {{ w.ranked_people }} in the test, by model (profit curves)
    source: "{{ w.tested_source }}"
    banner: "**Assumed, not measured:** {{ w.assumptions }}."
    exhibit:
      shape: lines
      x_title: Share acted on, from the top of each model's ranking
      y_title: Net value
      series:
        models:
          each: earnings.models | selectattr('drawn') | sort(attribute='chosen')
          name: "{{ w.row_model }}"
          highlight: row.chosen
          points:
            - {each: "earnings.curves | selectattr('name', 'eq', row.name)", as: point, x: point.share, y: point.net}
      markers:
        in_use: {x: earnings.share, y: earnings.net, label: "At the cut-off: {{ earnings.net | about }}"}
    body:
      others:
        when: earnings.models | rejectattr('drawn') | list
        text: |
          Beside the chosen and the simplest model, the chart has the highest and the lowest earner of the rest. Between
          those, at the cut-off:
          {% for row in earnings.models | rejectattr('drawn') %}
          {{ row.name if row.model == 'own' else w.models[row.model] }} {{ row.net | about }}{{ '.' if loop.last else ';' }}
          {% endfor %}
    reading: |
      Each line prices one model's ranking against what really happened. Small gaps may be luck: the chosen model's own
      range at the cut-off is {{ earnings.net | about | range }}. {{ w.earnings_note }}

  list_profile:
    when: profile.signs is defined and profile.signs | length > 0
    place: appendix
    title: |
      {% set sign = profile.signs[0] %}
      {{ w.ranked_people }} {{ sign.rule | who }} are {{ sign.listed }} of the list, and {{ sign.everyone }} of all
      those scored
    subtitle: Share with each warning sign, on the list and among everyone scored
    source: |
      Source: {{ run.title }}, {{ run.period }}; a list of {{ profile.listed }} from {{ profile.everyone }}.
    exhibit:
      shape: bars
      heading: Sign
      series: [{name: The list, tone: subject}, {name: Everyone, tone: muted}]
      rows:
        signs: {each: profile.signs, label: "{{ row.rule }}", values: [row.listed, row.everyone]}
    callouts:
      reasons:
        each: profile.reasons[:3]
        number: "{{ row.share }}"
        text: "of the list have a reason to do with {{ row.column }}."
    reading: |
      The further apart a pair of bars, the more that sign marks out the list. Each name on the list comes with its own
      reasons, often several; the commonest are given here.
    talk: This is who the team will meet on the list, and the reasons that they will usually see beside a name.
