# What the prediction rests on, for the director: plain rates or averages, and no measure of a model.
facts:
  drivers.count: the columns that help the prediction by more than chance would
  drivers.unnamed: the columns that added nothing clear to the prediction
  drivers.rest: the share of the accuracy lost that falls to all the unnamed columns together
  drivers.tested_rows: the {{ w.people }} on which each column was shuffled, each scored without sight of their outcome
  drivers.ranked:
    column: a column that helps the prediction by more than chance would
    importance: this column's share of all the accuracy lost when each column in turn is shuffled
    rise: how much the model's loss rises when this column is shuffled
    floor: the rise that this column had to pass to count as more than chance
  drivers.directions:
    column: a column that helps the prediction, and on its own divides {{ w.people }} by more than chance
    rule: the side of this column's dividing line with the higher {{ w.driven }}
    size: the {{ w.people }} on that side of the line
    higher: the {{ w.driven }} on that side of the line
    lower: the {{ w.driven }} of all other {{ w.people }}
  drivers.pairs:
    column: a column that helps the prediction
    twin: another column that largely repeats it

words:
  association: These are patterns, not proof of cause.

pages:
  drivers:
    # With one column there are no shares to show, and its direction says it all.
    when: drivers.count is defined and (data.column_count > 1 or drivers.directions | length == 0)
    title: |
      {% if drivers.count == 0 %}No single factor stands out as a guide to {{ w.foretold }}
      {% elif drivers.count == 1 %}The one clear guide to {{ w.foretold }} is {{ drivers.ranked[0].column }}
      {% elif drivers.ranked[0].importance.low > 0.5 %}
      By far the best guide to {{ w.foretold }} is {{ drivers.ranked[0].column }}
      {% else %}{{ drivers.ranked[:3] | map(attribute='column') | listed }} tell us most about {{ w.foretold }}{% endif %}
    subtitle: |
      Each factor's share of what the prediction relies on{{ '; weaker ones are left out' if drivers.count > 6 and data.column_count > 7 else '' }}
    source: |
      Source: {{ run.title }}, {{ run.period }}; {{ drivers.tested_rows | count(w.person, w.people) }}, each scored
      without sight of their outcome.
    exhibit:
      shape: bars
      heading: Factor
      rows:
        columns:
          each: drivers.ranked[:7]
          label: "{{ row.column }}"
          value: row.importance
          highlight: loop.first or (loop.index0 < 3 and not drivers.ranked[0].importance.low > 0.5)
        rest:
          when: drivers.count > 0 and drivers.count < 7 and drivers.rest >= 0.01
          label: All other factors
          value: drivers.rest
          tone: muted
    callouts:
      sides:
        each: drivers.directions
        when: row.column == drivers.ranked[0].column
        number: "{{ row.higher }}"
        text: "{{ w.driver_callout }}"
      pair:
        each: drivers.pairs[:1]
        text: "**{{ row.column }}** and **{{ row.twin }}** carry much the same signal."
      cause: {when: drivers.count > 0, text: "{{ w.association }}"}
    reading: |
      We shuffled one column at a time and measured how much worse the predictions became. A longer bar means that the
      model relies more on that column.
    body:
      none:
        when: drivers.count == 0
        text: |
          The model predicts better than chance, but no single column passes the bar that keeps flukes out. With more
          {{ w.people }} we could tell which ones matter.
      floor:
        when: drivers.count > 0
        text: |
          A column is named only if shuffling it does more harm than chance would, allowing for the number of columns
          tried. {% if drivers.unnamed > 0 %}Of the {{ data.column_count | spelled }} columns, {{ drivers.count | spelled }}
          passed; the rest added nothing clear.
          {% else %}Every column passed.{% endif %}
      pairs:
        each: drivers.pairs[:3]
        text: |
          {{ row.column }} and {{ row.twin }} carry much the same signal, so the credit may fall to either or be split
          between them.
    talk: |
      {% if drivers.count == 0 %}
      The prediction works, but we cannot pin it on any one thing that we know about {{ w.people }}.
      {% else %}
      What does the prediction rest on? We scrambled each thing that we know about {{ w.people }}, one at a time, and
      watched how much worse it got. The largest share, {{ drivers.ranked[0].importance }}, goes to
      {{ drivers.ranked[0].column }}.
      {% if drivers.count > 1 %}The next, {{ drivers.ranked[1].importance }}, goes to {{ drivers.ranked[1].column }}.
      {% else %}Nothing else stands clear of chance.{% endif %}
      This tells us where to look. It does not tell us what would change the outcome.
      {% endif %}

  driver_direction:
    when: drivers.directions is defined and drivers.directions | length > 0
    title: "{{ w.direction_title }}"
    subtitle: |
      {{ w.direction_subtitle }}, among all {{ data.rows | count(w.person, w.people) }}{{ '; the groups overlap' if drivers.directions | length > 1 else '' }}
    exhibit:
      shape: bars
      heading: Group
      series:
        - {name: In the group, tone: subject}
        - {name: Everyone else, tone: muted}
      rows:
        sides:
          each: drivers.directions[:4]
          label: "{{ row.rule }}"
          detail: "{{ row.size | count(w.person, w.people) }}"
          values: [row.higher, row.lower]
    reading: |
      Each pair of bars splits all {{ w.people }}, and not only those in the test, at a clear dividing line in one column.
      The figures are taken straight from the data, with nothing else held equal. {{ w.association }}
    talk: |
      Here is which way each sign points, with no model involved. The {{ w.driven }} is
      {% for row in drivers.directions[:3] %}{{ row.higher }} for {{ w.people }} {{ row.rule | who }}, against
      {{ row.lower }} for the rest{{ '.' if loop.last else ';' }} {% endfor %}
      {{ 'The groups overlap, so these differences cannot be added up.' if drivers.directions | length > 1 else '' }}
      {{ w.association }}
