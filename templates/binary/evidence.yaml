# How a ranking did in the test, as a data scientist would ask to see it.
analyses+: [evidence, evidence.list_cutoff]

facts:
  curves.middle_recall: a share of all held-out {{ w.positives }}
  curves.middle_precision: the {{ w.rate }} on the shortest list that holds that share of {{ w.positives }}
  curves.random_precision: the {{ w.rate }} on a list picked at random
  curves.roc:
    false_alarms: the share of {{ w.people }} {{ w.who }} {{ w.not_happened }} that a cut-off flags
    chosen: the share of {{ w.positives }} that the chosen model flags at that cut-off
    simplest: the share of {{ w.positives }} that the simplest model flags at that cut-off
  curves.precision_recall:
    recall: the share of all held-out {{ w.positives }} on a list
    precision: the {{ w.rate }} on the shortest list that holds that share
  curves.corners:
    share: a share of held-out {{ w.people }}
    perfect: the share of {{ w.positives }} that a perfect ranking would have reached by then

words:
  loss_measure: log loss
  predicted_thing: "{{ w.risk }}"
  effect_unit: points
  effect_scale: in percentage points
  segments_title: |
    {% set judged = segments.tested | selectattr('score', 'known') | sort(attribute='score') %}
    {% set unproven = judged | rejectattr('score.low', 'gt', 0.5) | list %}
    {% if unproven %}The test cannot show that the ranking works among {{ w.people }} {{ unproven[0].rule | who }}
    {% else %}The ranking beats chance within each segment tested, with an AUC of {{ judged[0].score }} to
    {{ judged[-1].score }}{% endif %}
  segments_reading: |
    The AUC says how well {{ w.people }} are ranked within a segment; it is often lower than overall, since the segment
    itself no longer helps.

chapters:
  tested:
    pages: [gains, lift_table, confusion, earnings, calibration, roc, precision_recall, segments]
  inside:
    pages+: [list_profile]

pages:
  gains:
    when: lift.deciles is defined and lift.deciles | length == 10
    place: appendix
    title: |
      {% set top = lift.deciles[2] %}
      {% if model.has_signal and top.capture.low > top.share %}
      The {{ w.riskiest }} {{ top.share }} of {{ w.people }} hold {{ top.capture }} of all {{ w.positives }}
      {% else %}The {{ w.riskiest }} {{ top.share }} hold {{ top.capture }} of {{ w.positives }}: no proof that the ranking
      helps there{% endif %}
    subtitle: Share of all {{ w.positives }} reached, working down the ranking (cumulative gains)
    source: "{{ w.tested_source }}"
    exhibit:
      shape: lines
      x_title: Share of {{ w.people }}, {{ w.riskiest }} first
      y_title: Share of {{ w.positives }} reached
      series:
        model:
          name: The model
          style: marked
          points:
            - {each: "curves.corners[:1]", x: row.share, y: row.share}
            - {each: lift.deciles, x: row.share, y: row.capture}
        perfect: {name: Perfect, tone: second, points: [{each: curves.corners, x: row.share, y: row.perfect}]}
        random: {name: Random, tone: muted, style: dashed, points: [{each: curves.corners, x: row.share, y: row.share}]}
    reading: |
      A perfect ranking would put all the {{ w.positives }} first, and a random one follows the dashed line. The nearer
      the model comes to perfect, the shorter a list needs to be.
    talk: Pick a share of {{ w.people }} along the bottom, and read off how many of the {{ w.positives }} it reaches.

  lift_table:
    when: model.has_signal and lift.deciles | length == 10
    place: report
    title: |
      Lift is {{ lift.deciles[0].lift }} in the {{ w.riskiest }} tenth and {{ lift.deciles[-1].lift }} in the {{ w.safest }}
    subtitle: Held-out {{ w.people }} by tenth of predicted {{ w.risk }}, {{ w.riskiest }} first
    source: "{{ w.tested_source }}"
    exhibit:
      shape: table
      columns:
        - {heading: Tenth}
        - {heading: "{{ w.people }}", align: right}
        - {heading: "{{ w.positives }}", align: right}
        - {heading: "{{ w.rate }}", align: right}
        - {heading: Lift over random, align: right}
        - {heading: Reached so far, align: right}
      rows:
        bands:
          each: lift.deciles
          cells: ["{{ row.band }}", "{{ row.rows }}", "{{ row.events }}", "{{ row.rate }}", "{{ row.lift }}", "{{ row.capture }}"]
    reading: |
      Lift is each row's {{ w.rate }} as a multiple of the average, {{ lift.average_rate }}. The last column adds up the
      share of all {{ w.positives }} from the top down.

  calibration:
    when: fit.bands is defined and fit.band_count > 2
    place: report
    title: |
      {% if fit.bias.low > 0 %}The model's chances run low: the test's {{ w.rate }} is {{ fit.bias }} points above them
      {% elif fit.bias.high < 0 %}The model's chances run high: the test's {{ w.rate }} is {{ fit.bias | unsigned }} points
      below them
      {% elif fit.matched == fit.band_count %}Allowing for luck, the predicted chances match what happened in all
      {{ fit.band_count | spelled }} bands
      {% else %}The predicted chances match in {{ fit.matched }} of {{ fit.band_count }} bands; the widest gap is
      {{ fit.widest_gap }} points{% endif %}
    subtitle: Actual against predicted {{ w.rate }} in equal bands, with {{ method.confidence }} ranges (calibration)
    source: "{{ w.tested_source }}"
    exhibit:
      shape: lines
      x_title: Predicted {{ w.rate }}
      y_title: Actual {{ w.rate }}
      series:
        bands: {name: The model, style: dots, ranges: true, points: [{each: fit.bands, x: row.predicted, y: row.actual}]}
        exact: {name: Exact, tone: muted, style: dashed, points: [{each: fit.bands, x: row.predicted, y: row.predicted}]}
    callouts:
      brier:
        number: "{{ model.brier }}"
        text: is the Brier score, against {{ model.uncalibrated_brier }} before calibration. Lower is better.
    reading: |
      A band matches when its range crosses the dashed line; now and then one misses by luck. Calibration turns scores into
      chances, and is learned on the training rows.

  roc:
    when: curves.roc is defined
    place: report
    title: |
      {% if model.has_signal %}The ROC curve stands clear of chance, with an area (AUC) of {{ model.auc }}
      {% else %}The ROC curve does not stand clear of chance: its area (AUC) could be {{ model.auc | range }}{% endif %}
    subtitle: "{{ w.positives }} flagged against false alarms, at every cut-off"
    source: "{{ w.tested_source }}"
    exhibit:
      shape: lines
      x_title: Share of the other {{ w.people }} flagged (false positive rate)
      y_title: Share of {{ w.positives }} flagged (true positive rate)
      series:
        chosen:
          when: model.winner != 'baseline' or model.design == 'nested'
          name: The chosen model
          points: [{each: curves.roc, x: row.false_alarms, y: row.chosen}]
        simplest:
          when: not model.has_signal and model.winner_name != model.simplest_name
          name: "{{ model.simplest_name if model.simplest == 'own' else w.models[model.simplest] }}"
          tone: second
          points: [{each: curves.roc, x: row.false_alarms, y: row.simplest}]
        chance:
          name: Chance
          tone: muted
          style: dashed
          points: [{each: curves.roc, x: row.false_alarms, y: row.false_alarms}]
    reading: |
      Moving right lowers the cut-off. The closer a curve comes to the top left corner, the more {{ w.positives }} are
      found for each false alarm.

  precision_recall:
    when: model.has_signal
    place: report
    title: |
      On a list long enough to hold {{ curves.middle_recall }} of {{ w.positives }}, the {{ w.rate }} is
      {{ curves.middle_precision }}
    subtitle: Precision against recall; the average precision (PR-AUC) is {{ model.pr_auc }}
    source: "{{ w.tested_source }}"
    exhibit:
      shape: lines
      x_title: Share of {{ w.positives }} on the list (recall)
      y_title: "{{ w.rate }} on the list (precision)"
      series:
        model: {name: The model, points: [{each: curves.precision_recall, x: row.recall, y: row.precision}]}
        random:
          name: Random
          style: dashed
          points: [{each: curves.precision_recall, x: row.recall, y: curves.random_precision}]
    reading: |
      Moving right makes the list longer, so it holds more of the {{ w.positives }} and more false alarms. The left end
      rests on few {{ w.people }} and is the least certain.
