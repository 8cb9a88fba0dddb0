facts:
  model.auc: the chance that the model ranks a held-out {{ w.positive }} above a held-out {{ w.person }} with the other outcome (AUC)
  model.pr_auc: the average precision of the model's ranking of held-out {{ w.people }} (PR-AUC)
  model.brier: the mean squared error of the model's chances for held-out {{ w.people }} (Brier score)
  model.uncalibrated_brier: the Brier score before calibration
  model.evaluated_events: the {{ w.positives }} in the test
  model.comparison:
    brier: this model's Brier score on held-out {{ w.people }}

words:
  models: {linear: logistic regression}
  the_models: {linear: logistic regression}
  measure: AUC
  measure_explained: How well each model ranks {{ w.people }} (AUC)
  measure_axis: AUC, higher is better
  measure_spoken: |
    The score is how often a model ranks {{ w.positives }} ahead of other {{ w.people }}, so further right is better.
  guessing: chance
  sample_note: ", which favours the rarer outcome; the predicted chances are corrected for that"
  scorecard_title: The chosen model scores an AUC of {{ model.auc }} on {{ w.people }} that it never saw

pages:
  comparison:
    callouts:
      score:
        when: model.auc.high > model.auc.low or model.has_signal
        number: "{{ model.auc }}"
        text: |
          is the AUC of the model {{ 'in use' if model.has_signal else 'chosen in training' }}, with a range of
          {{ model.auc | range }}.
      lead:
        when: model.has_signal and (model.winner_name != model.simplest_name or model.choice == 'commonest')
        number: "{{ model.lead | signed }}"
        text: against {{ w.the_simplest }}, with a range of {{ model.lead | range }}.
      chance:
        when: not model.has_signal
        text: |
          {% if model.auc.high > model.auc.low %}That range does not clear the naive guess, which ranks at random.
          {% else %}In training, no model did better than the naive guess, which ranks at random. A dot further right
          here may well be luck.{% endif %}
  scorecard:
    exhibit:
      shape: table
      columns:
        - {heading: Model}
        - {heading: Training, align: right}
        - {heading: Cross-validation, align: right}
        - {heading: Test, align: right}
        - {heading: Test range, align: right}
        - {heading: Brier score, align: right}
      rows:
        models:
          each: model.comparison
          highlight: row.chosen
          cells:
            - "{{ w.row_model }}"
            - "{{ row.training }}"
            - "{{ row.validation }}"
            - "{{ row.score }}"
            - "{{ row.score | range }}"
            - "{{ row.brier }}"
    body:
      further:
        text: |
          In the test the chosen model's average precision (PR-AUC) is {{ model.pr_auc }}, and its Brier score, for which
          lower is better, is {{ model.brier }} ({{ model.uncalibrated_brier }} before calibration).
