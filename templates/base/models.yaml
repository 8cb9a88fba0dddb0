# The comparison of models. Each task adds its measure's words and the table's columns.
facts:
  model.has_signal: whether the test shows the model to be better than a guess
  model.winner: the kind of model chosen
  model.winner_name: the name of the model chosen
  model.design: how rows were kept apart for the test
  model.choice: why this model was chosen
  model.times_chosen: the rounds of testing in which this model was chosen
  model.tolerance: how far behind the best a simpler model may score and still be chosen
  model.simplest: the simplest kind of model tried, after the naive guess
  model.simplest_name: the name of the simplest model tried, after the naive guess
  model.lead: the chosen model's lead over the simplest in {{ w.measure }}, on the same held-out {{ w.people }}
  model.outscored: whether another model scored better in the test than the one in use
  model.evaluated_rows: the {{ w.people }} on which the model was tested, unseen in its training
  model.compared_rows: the held-out {{ w.people }} on which all the models were scored
  model.training_rows: the {{ w.people }} available for training
  model.fitted_rows: the {{ w.people }} that the models learned from
  model.folds: the parts into which the training rows were split for cross-validation
  model.candidate_count: the models compared, with the naive guess
  model.trials: the combinations of model and settings that were tried
  model.search_gain: the largest gain in cross-validation {{ w.measure }} that searching the settings gave any model
  model.training_until: the last month used for training
  model.tested_from: the first month used for the test
  model.comparison:
    model: the kind of model
    name: the model's name
    chosen: whether this model was chosen
    score: this model's {{ w.measure }} on held-out {{ w.people }}
    training: this model's {{ w.measure }} on {{ w.people }} that it was trained on
    validation: this model's {{ w.measure }} in cross-validation, on which the choice was made
    search_gain: what searching the settings gained this model in cross-validation {{ w.measure }}
  model.blend:
    model: a kind of model in the blend
    name: the name of a model in the blend
    weight: this model's share of the blend

words:
  models:
    baseline: naive guess
    linear: linear model
    tree: small tree
    additive: additive model
    neighbours: nearest neighbours
    forest: random forest
    extra_trees: extra trees
    boosting: gradient boosting
    median_boosting: median boosting
    deep_boosting: deep boosting
    xgboost: XGBoost
    blend: blend
    each_round: best of each round
    own: "{{ model.winner_name }}"
  # The same, as the subject of a sentence.
  the_models:
    baseline: the naive guess
    linear: the linear model
    tree: the small tree
    additive: the additive model
    neighbours: the nearest-neighbours model
    forest: the random forest
    extra_trees: the extra-trees model
    boosting: gradient boosting
    median_boosting: median boosting
    deep_boosting: deep boosting
    xgboost: XGBoost
    blend: a blend of models
    own: "{{ model.winner_name }}"
  the_winner: "{{ w.the_models[model.winner] }}"
  the_simplest: |
    {% if model.simplest == 'own' %}{{ model.simplest_name }}{% else %}{{ w.the_models[model.simplest] }}{% endif %}
  in_use: |
    {% if model.choice == 'commonest' %}the best model of each round{% else %}{{ w.the_winner }}{% endif %}
  row_model: |
    {% if row.model == 'own' %}{{ row.name }}{% else %}{{ w.models[row.model] }}{% endif %}
  test_design:
    holdout: |
      We set aside {{ model.evaluated_rows | count(w.person, w.people) }} at random and made every choice on the other
      {{ model.training_rows }}, by {{ model.folds }}-fold cross-validation.
    test_file: |
      The test is the separate file of {{ model.evaluated_rows | count(w.person, w.people) }}. Every choice was made on
      the other {{ model.training_rows }}, by {{ model.folds }}-fold cross-validation.
    period: |
      The models learned from the months up to {{ model.training_until }} and were tested on what came later, from
      {{ model.tested_from }}: {{ model.evaluated_rows | count(w.person, w.people) }}. Every training outcome was known
      before the test began.
    nested: |
      The data is too thin to set a test aside, so we tested in {{ model.folds | spelled }} rounds. Each round chose and
      trained a model without one part of the {{ model.evaluated_rows | count(w.person, w.people) }}, and was then
      tested on that part.
  choice_reason:
    best: |
      {{ w.the_winner }} was chosen for the best score in cross-validation, before the test was opened.
    simpler: |
      {{ w.the_winner }} was chosen as the simplest model within {{ model.tolerance }} of the best
      {{ w.measure }} in cross-validation, before the test was opened.
    commonest: |
      {{ w.the_winner }} was chosen in {{ model.times_chosen | spelled }} of the {{ model.folds | spelled }} rounds. The
      scores in use come from each round's own choice, shown as the best of each round.
    unanimous: |
      {{ w.the_winner }} was chosen in every one of the {{ model.folds | spelled }} rounds.

chapters:
  models:
    title: How the model was chosen
    intro: |
      Every model was trained on the same {{ w.people }} and judged on others that it had never seen.
    pages: [comparison, scorecard]

pages:
  comparison:
    when: model.comparison is defined
    title: |
      {% if not model.has_signal %}We found no model that can be trusted to do better than {{ w.guessing }}
      {% elif model.winner_name == model.simplest_name and model.choice != 'commonest' %}
      We use {{ w.the_winner }}, the simplest model we tried, and it clearly beats {{ w.guessing }}
      {% elif model.lead.low > 0 %}We use {{ w.in_use }}, which clearly beats {{ w.the_simplest }}
      {% elif model.lead.high < 0 %}We use {{ w.in_use }}, though {{ w.the_simplest }} did better in the test
      {% else %}We use {{ w.in_use }}; the test shows no clear difference from {{ w.the_simplest }}{% endif %}
    subtitle: |
      {{ w.measure_explained }}, with its {{ method.confidence }}
      range{% if model.compared_rows < model.evaluated_rows %}, on a sample of the test{% else %}{% endif %}
    source: "{{ w.tested_source }}"
    exhibit:
      shape: ranges
      heading: Model
      axis_title: "{{ w.measure_axis }}"
      rows:
        models:
          each: model.comparison
          label: "{{ w.row_model }}"
          value: row.score
          highlight: row.chosen
    callouts:
      # Each task fills these in. They are named here to come first.
      score: {}
      lead: {}
      outscored:
        when: model.has_signal and model.outscored
        text: We chose before the test, so our choice need not top this chart.
    reading: |
      Each dot is one model's score on {{ w.people }} that it never saw, and its line shows how far luck could move it.
      The models share one test, so the gap between a pair of them is known more precisely than the lines suggest.
    body:
      design: {text: "{{ w.test_design[model.design] }}"}
      sample:
        when: model.fitted_rows < model.training_rows
        text: |
          To save time the models learned from a random sample of {{ model.fitted_rows }} of those
          {{ w.people }}{{ w.sample_note }}. Every {{ w.person }} is still scored.
      compared:
        when: model.compared_rows < model.evaluated_rows
        text: |
          The models are set side by side on a sample of {{ model.compared_rows }} from the test. The headline figure
          covers all {{ model.evaluated_rows }}.
      choice: {when: model.has_signal, text: "{{ w.choice_reason[model.choice] }}"}
      blend:
        when: model.has_signal and model.winner == 'blend'
        text: |
          The blend is a weighted average:
          {% for row in model.blend %}{{ row.name if row.model == 'own' else w.models[row.model] }}
          {{ row.weight }}{{ '.' if loop.last else ',' }} {% endfor %}
      lead:
        when: model.has_signal and (model.winner_name != model.simplest_name or model.choice == 'commonest')
        text: |
          In the test, the lead over {{ w.the_simplest }} is {{ model.lead }} in {{ w.measure }}
          ({{ method.confidence }} range: {{ model.lead | range }}).
          {% if model.lead.low > 0 %}The whole range is above zero.
          {% elif model.lead.high < 0 %}The simpler model did better there; changing the choice now would spoil the test.
          {% else %}The range spans zero, so there is no clear difference between them.{% endif %}
      search:
        when: model.search_gain > 0
        text: |
          In all, {{ model.trials }} combinations of model and settings were tried. The largest gain that this
          search gave any model was {{ model.search_gain }} in {{ w.measure }}.
    talk: |
      We tried {{ model.candidate_count | spelled }} ways of predicting, starting from a naive guess, and gave them all
      the same test. {{ w.measure_spoken }}
      {% if not model.has_signal %}Allowing for luck, we cannot tell the model that we would have used from
      {{ w.guessing }}.
      {% elif model.winner_name == model.simplest_name and model.choice != 'commonest' %}
      The simplest real model was good enough, so that is the one we use.
      {% elif model.lead.low > 0 %}We use {{ w.in_use }}. Its lead over {{ w.the_simplest }} is more than luck.
      {% else %}We use {{ w.in_use }}, but the conclusion does not hang on that: {{ w.the_simplest }} would serve too.
      {% endif %}

  scorecard:
    when: model.comparison is defined
    place: appendix
    title: |
      {% if model.has_signal %}{{ w.scorecard_title }}
      {% else %}On {{ w.people }} that it never saw, the chosen model is not clearly better than {{ w.guessing }}{% endif %}
    subtitle: "{{ w.measure_explained }}, in training, in cross-validation and in the test"
    source: "{{ w.tested_source }}"
    reading: |
      A model that scores far better in training than in the test has partly memorised its training rows. That does no
      harm if its test score is good, and only the test score says what to expect.
    talk: The choice was made on the cross-validation column. The test column had no say in it.
