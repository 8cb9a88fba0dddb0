# The evidence of thorough effort.
facts:
  search.budget: the further settings that the search may try for each model
  search.models:
    model: the kind of model
    trials: the combinations of settings tried for this model, with the usual ones
    gain: how much better the best of them did than the usual settings, in cross-validated {{ w.measure }}
    settings: the settings that did best
  refits.rows: the training rows on which a boosted model was fitted again for each check
  refits.columns: the columns that those fits could use
  importance.confirmed: the columns that Boruta confirmed
  importance.tentative: the columns on which Boruta could not decide
  importance.rejected: the columns that Boruta rejected
  importance.agreed: the columns that matter by shuffling, by leaving out and by Boruta alike
  importance.disputed: the columns on which the methods disagree
  importance.columns:
    column: a column that the models could use
    impurity: this column's share of what the boosted model's splits gained in training
    permutation: this column's share of the accuracy that the chosen model loses when each is shuffled
    shap: this column's share of the boosted model's mean absolute SHAP contributions
    left_out: this column's share of the accuracy lost when the boosted model is fitted again without each
    boruta: whether a forest kept preferring this column to shuffled copies
    reading: whether the methods agree on this column, and if not the likely reason
  smallest.count: the fewest columns that lost nothing measurable in cross-validation
  smallest.score: the held-out {{ w.measure }} of a boosted model on those columns alone
  smallest.whole_score: the held-out {{ w.measure }} of the same model on every column
  smallest.loss: how much worse the smaller set's {{ w.measure }} is, on the same held-out {{ w.people }}
  smallest.columns:
    column: a column of the smallest set
  dependence.rows: the training rows over which predictions were averaged
  dependence.effects:
    column: a main driver
    rule: the value that everyone was given
    effect: how far that moves the average prediction
    largest: whether no other value shown moves the prediction further
  collinearity.limit: the variance inflation factor from which a column counts as collinear
  collinearity.count: the columns at or above that factor
  collinearity.columns:
    column: a column that the models could use
    vif: how many times the other columns inflate the variance of this one's linear effect (VIF)
    capped: whether the factor is beyond the largest that is shown
  robustness.score: the boosted model's cross-validated {{ w.measure }} with the rows as they are
  robustness.outlier_share: the share of training rows dropped as outliers
  robustness.changes:
    change: another way to prepare the rows
    material: whether the change is both clear and large enough to matter
    score: the cross-validated {{ w.measure }} with this change
    gain: how much better the {{ w.measure }} is with this change, on the same rows

words:
  refits_source: |
    Source: {{ run.title }}, {{ run.period }}; gradient boosting, fitted again on {{ refits.rows }} training rows
    {%- if refits.columns < data.column_count %} and the {{ refits.columns }} strongest columns{% else %}{% endif %}.
  disagreements:
    inflated: a column with many values offers many chance splits, so impurity credits it though no test does
    twin: another column carries much the same signal and stands in when it is left out
    covered: related to the outcome, but little or nothing is lost once the other columns are known
    unconfirmed: |
      the models lose accuracy without it, but Boruta does not confirm it, as happens with few rows or with an effect
      that shows only beside other columns
    faint: the effect is small enough for some tests to find and others to miss
  boruta: {confirmed: confirmed, tentative: tentative, rejected: rejected}
  preparations:
    outliers: dropping outliers from the training rows
    imputation: filling blanks by iterative imputation

chapters:
  second_opinions:
    title: Whether other methods agree
    intro: Further checks, each made by fitting models again on the training rows.
    pages: [search, importance, smallest, dependence, collinearity, robustness]

pages:
  search:
    when: search.models is defined and search.models | length > 0
    place: report
    title: |
      {% if search.models[0].gain > 0 %}Searching the settings gained at most {{ search.models[0].gain }} in
      {{ w.measure }}, for {{ w.the_models[search.models[0].model] }}
      {% else %}Searching the settings found none better than the usual ones{% endif %}
    subtitle: |
      Gain in cross-validated {{ w.measure }}, on a budget of {{ search.budget | spelled }} further seeded trials for each model
    source: |
      Source: {{ run.title }}, {{ run.period }}; training rows only.
    exhibit:
      shape: table
      columns: [{heading: Model}, {heading: Best settings}, {heading: Trials, align: right}, {heading: Gain, align: right}]
      rows:
        models:
          each: search.models
          cells: ["{{ w.models[row.model] }}", "{{ row.settings }}", "{{ row.trials }}", "{{ row.gain }}"]
    reading: |
      The best of several trials is partly the luckiest, so expect less than these gains on new {{ w.people }}. The test
      played no part in the search.

  importance:
    when: importance.columns is defined
    place: report
    title: |
      {% set agreed = importance.columns | selectattr('reading', 'eq', 'matters') | map(attribute='column') | list %}
      {% if importance.agreed == 0 %}No column passes every test of importance
      {% else %}The methods agree that
      {% if importance.agreed > 3 %}{{ importance.agreed | spelled }} columns{% else %}{{ agreed | listed }}{% endif %}
      {{ importance.agreed | plural('matters', 'matter') }}
      {%- if importance.disputed > 0 %}, and differ on {{ importance.disputed | spelled }}
      {{ importance.disputed | plural('other', 'others') }}{% else %}{% endif %}{% endif %}
    subtitle: Each column's share of the total importance, by method
    source: "{{ w.refits_source }}"
    exhibit:
      shape: table
      columns:
        - {heading: Column}
        - {heading: Impurity, align: right}
        - {heading: Permutation, align: right}
        - {heading: SHAP, align: right}
        - {heading: Left out, align: right}
        - {heading: Boruta}
      rows:
        columns:
          each: importance.columns
          highlight: row.reading == 'matters'
          cells:
            - "{{ row.column }}"
            - "{{ row.impurity }}"
            - "{{ row.permutation }}"
            - "{{ row.shap }}"
            - "{{ row.left_out }}"
            - "{{ w.boruta[row.boruta] }}"
    reading: |
      Impurity and SHAP say what a model uses, useful or not. Permutation says what the chosen model loses when a column
      is shuffled, and leaving out what a new model loses without it. Boruta asks whether a column tells more than
      shuffled copies, even if others repeat it. Marked columns pass by permutation, leaving out and Boruta.
    body:
      boruta:
        text: |
          Boruta confirms {{ importance.confirmed | count('column', 'columns') }}, rejects {{ importance.rejected }} and
          leaves {{ importance.tentative }} tentative.
      disagreements:
        each: importance.columns | selectattr('reading', 'in', w.disagreements) | unique(attribute='reading')
        as: kind
        text: |
          **{{ importance.columns | selectattr('reading', 'eq', kind.reading) | map(attribute='column') | listed }}:**
          {{ w.disagreements[kind.reading] }}.

  smallest:
    when: smallest.count is defined and refits.columns > 1
    place: report
    title: |
      {% if smallest.count == refits.columns %}All {{ refits.columns }} columns are needed: dropping any costs accuracy
      {% elif smallest.loss.low > 0 %}In training {{ smallest.count }} of {{ refits.columns }} columns seemed
      enough, but the test shows a loss
      {% else %}With only {{ smallest.count }} of {{ refits.columns }} columns, the test shows no clear loss{% endif %}
    subtitle: "{{ w.measure }} on held-out {{ w.people }}, with its {{ method.confidence }} range"
    source: "{{ w.refits_source }}"
    exhibit:
      shape: ranges
      heading: Columns
      axis_title: "{{ w.measure_axis }}"
      rows:
        few: {label: The smallest set, detail: "{{ smallest.count | count('column', 'columns') }}", value: smallest.score}
        all:
          label: The full set
          detail: "{{ refits.columns | count('column', 'columns') }}"
          value: smallest.whole_score
          tone: muted
    body:
      columns: {text: "**The smallest set:** {{ smallest.columns | map(attribute='column') | listed }}."}
    reading: |
      Columns were dropped one by one, weakest first, for as long as cross-validation could not tell the difference. In
      the test the loss in {{ w.measure }} has a {{ method.confidence }} range of
      {{ smallest.loss | range }}; a negative loss is a gain.

  dependence:
    when: dependence.effects is defined and dependence.effects | length > 1
    place: report
    title: |
      {% set top = dependence.effects | selectattr('largest') | first %}
      Other things equal, predicted {{ w.predicted_thing }} is {{ top.effect | unsigned }} {{ w.effect_unit }}
      {{ 'above' if top.effect > 0 else 'below' }} average for {{ w.people }} {{ top.rule | who }}
    subtitle: Change in the average prediction {{ w.effect_scale }} when everyone is given one value (partial dependence)
    source: |
      Source: {{ run.title }}, {{ run.period }}; the chosen model's predictions for
      {{ dependence.rows | count(w.person, w.people) }}.
    exhibit:
      shape: bars
      heading: Value given to everyone
      rows:
        effects:
          each: dependence.effects
          label: "{{ row.rule }}"
          value: row.effect
          highlight: row.column != drivers.ranked[1].column
    reading: |
      Each bar changes one column and leaves the others alone. It shows what the model would predict, not what a real
      change would cause, and can pair values that never occur together.

  collinearity:
    when: collinearity.columns is defined
    place: report
    title: |
      {% if collinearity.count == 0 %}No column largely repeats the others: the highest VIF is
      {{ collinearity.columns[0].vif }}
      {% else %}{{ collinearity.count | spelled }} {{ collinearity.count | plural('column', 'columns') }} can largely
      be worked out from the others; {{ collinearity.columns[0].column }} has the highest VIF{% endif %}
    subtitle: The highest variance inflation factors (VIF); a category shows the highest among its levels
    source: |
      Source: {{ run.title }}, {{ run.period }}; {{ refits.rows }} training rows.
    exhibit:
      shape: table
      columns: [{heading: Column}, {heading: VIF, align: right}]
      rows:
        columns:
          each: collinearity.columns[:8]
          highlight: row.vif >= collinearity.limit
          cells: ["{{ row.column }}", "{% if row.capped %}Over {{ row.vif | digits(0) }}{% else %}{{ row.vif }}{% endif %}"]
    reading: |
      A column unrelated to the rest has a factor of one. From {{ collinearity.limit }} up, its own effect is hard to
      tell from theirs. That blurs which column gets the credit, and does little harm to the predictions.

  robustness:
    when: robustness.changes is defined
    place: report
    title: |
      {% set first = robustness.changes | selectattr('material') | sort(attribute='gain', reverse=true) %}
      {% if first and first[0].gain > 0 %}{{ w.preparations[first[0].change] }} would improve the {{ w.measure }} by
      {{ first[0].gain }}
      {% elif first %}{{ w.preparations[first[0].change] }} would make the predictions worse
      {% elif robustness.changes | length > 1 %}Neither imputing blanks nor dropping outliers would materially change the result
      {% else %}Dropping outliers from the training rows would not materially change the result{% endif %}
    subtitle: Gain in cross-validated {{ w.measure }}, which is {{ robustness.score }} with the rows as they are
    source: "{{ w.refits_source }}"
    exhibit:
      shape: table
      columns:
        - {heading: Change}
        - {heading: Gain, align: right}
        - {heading: "{{ method.confidence }} range", align: right}
      rows:
        changes:
          each: robustness.changes
          highlight: row.material
          cells: ["{{ w.preparations[row.change] }}", "{{ row.gain | signed }}", "{{ row.gain | range }}"]
    reading: |
      A change counts when its range excludes zero and it is larger than refitting alone could cause.
      The outliers are the {{ robustness.outlier_share }} of training rows
      with the highest local outlier factor; they are still among those predicted.
      {% if robustness.changes | length > 1 %}Imputation estimates each blank number from the other numbers.
      {% else %}No number is blank, so there is nothing to impute.{% endif %}
