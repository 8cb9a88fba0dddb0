# How the predictions of an amount did in the test. Every exhibit is binned, so that none shows one person's amount.
analyses+: [evidence]

facts:
  fit.bands:
    miss: the model's average error in this band
  fit.residuals:
    start: the smallest error in this bin, as actual less predicted
    end: the error at which the next bin starts
    share: the share of held-out {{ w.people }} with an error in this bin

words:
  loss_measure: average error
  predicted_thing: "{{ w.outcome }}"
  effect_unit: ""
  effect_scale: of {{ w.outcome }}
  described_note: Group averages are rounded, and very small groups are left out.
  segments_title: |
    {% set judged = segments.tested | selectattr('score', 'known') | sort(attribute='score') %}
    {% if judged[-1].score.low > judged[0].score.high %}
    The model is furthest off for {{ w.people }} {{ judged[-1].rule | who }}, by {{ judged[-1].score }} on average
    {% else %}The model's error does not differ clearly between the main segments{% endif %}
  segments_reading: The average error says how far off one {{ w.person }}'s prediction tends to be.

chapters:
  tested:
    pages: [predicted_actual, residuals, segments]

pages:
  predicted_actual:
    when: fit.bands is defined and fit.band_count > 2
    place: appendix
    title: |
      {% if fit.matched == fit.band_count %}Predicted {{ w.outcome }} matches the actual average in all
      {{ fit.band_count | spelled }} bands
      {% else %}Predicted {{ w.outcome }} matches the actual average in {{ fit.matched | spelled }} of
      {{ fit.band_count | spelled }} bands{% endif %}
    subtitle: Actual against predicted {{ w.outcome }} in equal bands of {{ w.people }}, with {{ method.confidence }} ranges
    source: "{{ w.tested_source }}"
    exhibit:
      shape: lines
      zero: false
      x_title: Predicted {{ w.outcome }}
      y_title: Actual {{ w.outcome }}
      series:
        bands: {name: The model, style: dots, ranges: true, points: [{each: fit.bands, x: row.predicted, y: row.actual}]}
        exact: {name: Exact, tone: muted, style: dashed, points: [{each: fit.bands, x: row.predicted, y: row.predicted}]}
    reading: |
      Each dot is the average of a band of {{ w.people }}, never one {{ w.person }}. A band matches when its range crosses
      the dashed line; above the line, the model predicts too little.
      {% if fit.bias.low > 0 %}Overall it is {{ fit.bias }} too low, as a model that aims at the typical value is when
      a few values are very high.{% else %}{% endif %}
    talk: If the dots follow the dashed line, the model is right on average, from the bottom of the scale to the top.

  residuals:
    when: fit.residuals is defined and fit.residuals | length > 2
    place: report
    title: |
      {% set low, high = fit.bands[0].miss, fit.bands[-1].miss %}
      {% if high.low > low.high or high.high < low.low %}
      The average error is {{ low }} for the lowest predictions and {{ high }} for the highest
      {% else %}The errors are of no clearly different size for the lowest and the highest predictions{% endif %}
    subtitle: Share of held-out {{ w.people }} by actual less predicted {{ w.outcome }} (residuals)
    source: "{{ w.tested_source }}"
    exhibit:
      shape: bars
      heading: Actual less predicted
      rows:
        bins:
          each: fit.residuals
          label: |
            {% if loop.first %}Under {{ row.end }}{% elif loop.last %}{{ row.start }} or more
            {% else %}{{ row.start }} to {{ row.end }}{% endif %}
          value: row.share
    reading: |
      A good model's errors bunch around zero and thin out evenly on both sides. Here they average {{ fit.bias }}
      ({{ method.confidence }} range: {{ fit.bias | range }}).
