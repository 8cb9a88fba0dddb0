facts:
  model.mae: how far the model's prediction is from the true {{ w.outcome }}, on average, for held-out {{ w.people }} (MAE)
  model.rmse: the root mean squared error of the model for held-out {{ w.people }} (RMSE)
  model.r2: the share of the variance in {{ w.outcome }} that the model accounts for among held-out {{ w.people }} (R²)
  model.baseline_mae: the average error of guessing the median {{ w.outcome }} for everyone
  model.mae_gain: how much smaller the model's average error is than that of guessing the median
  model.comparison:
    rmse: this model's root mean squared error on held-out {{ w.people }}
    r2: this model's R² on held-out {{ w.people }}

words:
  models: {linear: linear regression}
  the_models: {linear: linear regression}
  measure: average error
  measure_explained: Average error in predicting {{ w.outcome }} (MAE)
  measure_axis: Average error, lower is better
  measure_spoken: The score is how far off a prediction is on average, so further left is better.
  guessing: guessing the median
  sample_note: ""
  scorecard_title: The chosen model is off by {{ model.mae }} on average for {{ w.people }} that it never saw

pages:
  comparison:
    exhibit:
      rows:
        # A naive guess far behind would squeeze the real models into a corner. The callout gives it.
        models: {when: row.model != 'baseline' or model.mae_gain < 0.3 or model.candidate_count < 3}
    callouts:
      score:
        when: model.mae != model.baseline_mae
        number: "{{ model.mae }}"
        text: is the chosen model's average error, against {{ model.baseline_mae }} from guessing the median.
      lead:
        when: model.has_signal
        number: "{{ model.mae_gain }}"
        text: less error than that guess, with a range of {{ model.mae_gain | range }}.
      chance:
        when: not model.has_signal
        text: |
          {% if model.mae == model.baseline_mae %}In training, no model did clearly better than guessing the median, which is off by
          {{ model.mae }} on average.
          {% elif model.mae_gain > 0 %}Luck alone could explain the difference.
          {% else %}The guess did better.{% endif %}
  scorecard:
    exhibit:
      shape: table
      columns:
        - {heading: Model}
        - {heading: Training, align: right}
        - {heading: Cross-validation, align: right}
        - {heading: Test, align: right}
        - {heading: Test RMSE, align: right}
        - {heading: Test R², align: right}
      rows:
        models:
          each: model.comparison
          highlight: row.chosen
          cells:
            - "{{ w.row_model }}"
            - "{{ row.training }}"
            - "{{ row.validation }}"
            - "{{ row.score }}"
            - "{{ row.rmse }}"
            - "{{ row.r2 }}"
    body:
      further:
        text: |
          In the test the chosen model's RMSE, which weighs large misses more, is {{ model.rmse }}
          ({{ method.confidence }} range: {{ model.rmse | range }}), and its R² is {{ model.r2 }}
          ({{ model.r2 | range }}).
