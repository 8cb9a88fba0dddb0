words:
  person: "{{ run.person | default('record') }}"
  people: "{{ run.people | default('records') }}"
  outcome: "{{ data.target }}"
  source: |
    Source: {{ run.title }}, {{ run.period }}; {{ data.rows | count(w.person, w.people) }}.
  tested_source: |
    Source: {{ run.title }}, {{ run.period }}; {{ model.evaluated_rows | count(w.person, w.people) }} held out from
    training.
  footer: "{{ run.title }} · {{ run.period }} · {{ data.rows | count(w.person, w.people) }}"
  synthetic: synthetic data
  stamp: Run {{ run.id }}
  closing_title: What to do
  more_evidence: More evidence
  appendix_title: Appendix
  appendix_subtitle: The evidence and the method behind these slides
  label_heading: Item
  value_heading: Value
  # The columns of a table that a case declares under `measures` with `by`.
  measured_band:
    label: the band's name
    rule: what the band's {{ w.people }} have in common
    rows: the {{ w.people }} in the band
    share: the band's share of {{ w.people }}
