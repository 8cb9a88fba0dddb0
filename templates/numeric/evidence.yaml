# How the predictions of an amount did in the test. Every exhibit is binned, so that none shows one person's amount.
analyses+: [evidence]

facts:
  fit.lowest_miss: the model's average error in the band with the lowest predictions
  fit.highest_miss: the model's average error in the band with the highest predictions
  fit.errors: the held-out {{ w.people }} whose errors were binned
  fit.inner_errors: those whose error lies between the outer bins
  fit.residuals:
    start: the smallest error in this bin, as actual less predicted
    end: the error at which the next bin starts
    rows: the held-out {{ w.people }} with an error in this bin

words:
  loss_measure: average error
  predicted_thing: "{{ w.outcome }}"
  effect_unit: ""
  effect_scale: of {{ w.outcome }}
  described_note: Averages are rounded, and any group that could give one {{ w.person }} away is left out.
  segments_title: |
    {% set judged = segments.tested | selectattr('score', 'known') | sort(attribute='score') %}
    {% if judged[-1].score.low > judged[0].score.high %}
    The average error runs from {{ judged[0].score }} to {{ judged[-1].score }} across the main segments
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
      {% if fit.matched == fit.band_count %}Allowing for luck, predicted {{ w.outcome }} matches the actual average in all
      {{ fit.band_count | spelled }} bands
      {% else %}Predicted {{ w.outcome }} matches the actual average in {{ fit.matched }} of {{ fit.band_count }} bands; the
      widest gap is {{ fit.widest_gap | about }}{% endif %}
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
    talk: If the dots follow the dashed line, the model is right on average, from the bottom of the scale to the top.

  residuals:
    when: fit.residuals is defined
    place: report
    title: |
      Of {{ fit.errors }} errors, {{ fit.inner_errors }} lie between {{ fit.residuals[0].end }} and {{ fit.residuals[-1].start }}
    subtitle: Held-out {{ w.people }} by actual less predicted {{ w.outcome }} (residuals)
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
          value: row.rows
          highlight: not loop.first and not loop.last
    body:
      size:
        when: fit.band_count > 2
        text: |
          The average error is {{ fit.lowest_miss }} in the lowest band of predictions and {{ fit.highest_miss }} in the
          highest,
          {% if fit.highest_miss.low > fit.lowest_miss.high or fit.highest_miss.high < fit.lowest_miss.low %}so one margin of
          error does not suit everyone.{% else %}which is no clear difference.{% endif %}
    reading: |
      A good model's errors bunch around zero and thin out evenly on both sides. Here they average {{ fit.bias }}
      ({{ method.confidence }} range: {{ fit.bias | range }}); above zero, the model predicts too little.
