# The validator's appendix. It gives evidence, and claims no approval.
facts:
  validation.gini: the Gini coefficient on held-out loans, from zero for chance to one for a perfect ranking
  validation.ks: the widest gap between the shares of defaults and of repaid loans above any one score
  validation.predicted: the default rate predicted for the held-out loans
  validation.actual: the default rate that the held-out loans had
  validation.psi_limit: the population stability index above which a shift is looked into
  validation.held_out_psi: the population stability index of the score, from training to held-out loans
  validation.held_out_shifted: whether that index is past both its limit and what chance gives
  validation.applicants_psi: the population stability index of the score, from training loans to waiting applicants
  validation.applicants_shifted: whether that index is past both its limit and what chance gives
  challenger.column: the column that holds the existing score
  challenger.used: whether the model uses the existing score as an input
  challenger.tested: the held-out loans that have an existing score
  challenger.model_gini: the model's Gini coefficient on the held-out loans that have an existing score
  challenger.existing_gini: the existing score's Gini coefficient on the same loans
  challenger.model_capture: the share of defaults that the model ranks within the flagged share
  challenger.existing_capture: the share of defaults that the existing score ranks within the flagged share
  challenger.gain: the model's Gini coefficient less the existing score's, on the same loans

chapters:
  validation:
    title: For the validator
    intro: Discrimination, calibration and stability, as evidence for an independent review.
    pages: [measures, grade_table, challenger]

pages:
  measures:
    when: validation.gini is defined
    place: appendix
    title: The score has a Gini of {{ validation.gini }} and a KS of {{ validation.ks }} on held-out loans
    subtitle: Ranking power, calibration and stability, as evidence for an independent review
    source: "{{ w.backtest_source }}"
    exhibit:
      shape: table
      columns: [{heading: Measure}, {heading: Value, align: right}, {heading: Reading}]
      rows:
        gini:
          cells: [Gini, "{{ validation.gini }}", "{{ method.confidence }} range: {{ validation.gini | range }}"]
        ks:
          cells:
            - Kolmogorov–Smirnov (KS)
            - "{{ validation.ks }}"
            - "{{ method.confidence }} range: {{ validation.ks | range }}"
        level:
          cells:
            - Predicted default rate
            - "{{ validation.predicted }}"
            - "Actual: {{ validation.actual }}"
        held_out:
          when: validation.held_out_psi is defined
          cells:
            - PSI, training to held-out loans
            - "{{ validation.held_out_psi }}"
            - "{{ 'The scores have shifted' if validation.held_out_shifted else 'No material shift' }}"
        applicants:
          when: validation.applicants_psi is defined
          cells:
            - PSI, training loans to applicants
            - "{{ validation.applicants_psi }}"
            - "{{ 'The scores have shifted' if validation.applicants_shifted else 'No material shift' }}"
        no_psi:
          when: validation.held_out_psi is undefined and validation.applicants_psi is undefined
          cells: [PSI, "–", No second sample to compare]
        no_challenger:
          when: challenger.gain is undefined
          cells:
            - Existing score as challenger
            - "–"
            - |
              {% if challenger.column is defined %}Too few loans have a value for {{ challenger.column }}
              {% else %}Not named in credit.challenger{% endif %}
    reading: |
      Gini and KS run from zero, for chance, to one. The population stability index (PSI) counts as a shift when it is past
      both {{ validation.psi_limit }} and what chance gives at this size. Between parts of one file split at random it
      should be near zero, and says nothing about next year.

  grade_table:
    when: grades.bands is defined
    place: appendix
    title: |
      {% if grades.off == 0 %}Actual defaults are within chance of the prediction in every band
      {% else %}Actual defaults depart from the prediction in {{ grades.off | spelled }} of
      {{ grades.count | spelled }} bands{% endif %}
    subtitle: |
      Default rate by band of predicted risk
      {%- if assumed.true_rate is defined %}; counts are the file's own, and rates are weighted{% endif %}
    source: "{{ w.backtest_source }}"
    exhibit:
      shape: table
      columns:
        - {heading: Predicted risk}
        - {heading: Loans, align: right}
        - {heading: Defaults, align: right}
        - {heading: Predicted, align: right}
        - {heading: Actual, align: right}
        - {heading: "{{ method.confidence }} range", align: right}
        - {heading: Reading}
      rows:
        bands:
          each: grades.bands
          highlight: row.fit != 'within'
          cells:
            - "{{ w.band }}"
            - "{{ row.rows }}"
            - "{{ row.events }}"
            - "{{ row.predicted | digits(1) }}"
            - "{{ row.actual | digits(1) }}"
            - "{{ row.actual | digits(1) | range }}"
            - "{{ w.fits[row.fit] }}"
    reading: |
      The bands were drawn on the training loans. The test allows for looking at several bands, so a prediction just
      outside its range can still be in line.

  challenger:
    when: challenger.gain is defined
    place: appendix
    title: |
      {% if challenger.gain.low > 0 %}The model ranks borrowers better than {{ challenger.column }} alone
      {% elif challenger.gain.high < 0 %}{{ challenger.column }} alone ranks borrowers better than the model
      {% else %}The model is not clearly better than {{ challenger.column }} alone{% endif %}
    subtitle: Gini, with its {{ method.confidence }} range, on the {{ challenger.tested }} loans that have both scores
    source: "{{ w.backtest_source }}"
    exhibit:
      shape: ranges
      heading: Score
      rows:
        model: {label: This model, value: challenger.model_gini, tone: subject}
        existing: {label: "{{ challenger.column }}", value: challenger.existing_gini, tone: muted}
    callouts:
      gain:
        number: "{{ challenger.gain | signed }}"
        text: "is the difference in Gini (range: {{ challenger.gain | range }})."
      capture:
        number: "{{ challenger.model_capture }}"
        text: of defaults are in the model's riskiest {{ policy.share }}, against {{ challenger.existing_capture }} for
          the existing score.
    reading: |
      Both scores are judged on the same loans, so the range of the difference is the fair test.
      {% if challenger.used %}The existing score is an input of the model, so the difference is what the other inputs add.
      {% else %}The model does not use the existing score.{% endif %}
