words:
  person: row
  people: rows
  outcome: "{{ data.target }}"
  source: |
    Source: {{ run.title }}, {{ run.period }}; {{ data.rows | count(w.person, w.people) }}.
  tested_source: |
    Source: {{ run.title }}, {{ run.period }}; {{ model.evaluated_rows | count(w.person, w.people) }} held out from
    training.
