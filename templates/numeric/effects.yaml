# What a step in each column goes with, and whether those readable effects are accurate enough.
words:
  effect_label: |
    {% if row.kind == 'step' and row.step == 1 %}each extra {{ row.column | per }}
    {% elif row.kind == 'step' %}{{ row.column }}, per {{ row.step }}
    {% elif row.kind == 'flag' %}{{ row.rule }}
    {% elif row.ladder %}{{ row.column }}: {{ row.against }} to {{ row.level }}
    {% else %}{{ row.rule }} vs {{ row.against }}{% endif %}
  quoted_effects: |
    {% for each in effects.quoted -%}
    {% if loop.first %}{{ w.outcome }} is{% else %}, and{% endif %}
    {{ each.amount | unsigned }} {{ 'higher' if each.amount > 0 else 'lower' }}
    {% if each.kind == 'step' and each.step == 1 %}with each extra {{ each.column | per }}
    {%- elif each.kind == 'step' %}with each extra {{ each.step }} in {{ each.column }}
    {%- elif each.kind == 'flag' %}for those {{ each.rule | who }}
    {%- elif effects.long_labels %}for one {{ each.column }} than for another
    {%- elif not each.plain %}for {{ each.column }} {{ each.level }} than for {{ each.against }}
    {%- elif each.ladder %}at {{ each.level }} than at {{ each.against }}
    {%- else %}for {{ each.level }} than for {{ each.against }}{% endif %}
    {%- endfor %}
  p_value: "{% if row.p < effects.least_p %}< {{ effects.least_p }}{% else %}{{ row.p }}{% endif %}"
  main_drivers: "{{ drivers.ranked[:2] | map(attribute='column') | listed }}"
  effects_source: |
    Source: {{ run.title }}, {{ run.period }}; regression on {{ effects.rows | count(w.person, w.people) }}.
  effects_subtitle: Difference in {{ w.outcome }}, with everything else in the data held equal

facts:
  effects.rows: the {{ w.people }} in the regression
  effects.explained: the share of the variation that the regression accounts for, in the rows it was fitted to
  effects.strays: the values so far from the rest of their column that the regression read them as blanks
  effects.least_p: the smallest p-value that is written out
  effects.tested: the effects that were estimated
  effects.clear: the effects that stand out from chance, allowing for how many were tried
  effects.long_labels: whether the quoted effect's labels are too long for a sentence
  effects.none: {column: a column with no clear effect of its own}
  effects.main:
    column: a column with one of the leading effects
    kind: whether this leading effect is of a step, a flag or a level
    rule: its level, in words
    level: its level
    against: the level that it is set against
    plain: whether those levels can be read without the column's name
    step: the size of its step
    ladder: whether it is a step from one job level to the next
    quoted: whether the story puts it into words
    amount: the difference in {{ w.outcome }} between otherwise similar {{ w.people }}
  effects.quoted:
    column: the column of an effect that the story puts into words
    kind: whether the quoted effect is of a step, a flag or a level
    rule: the quoted level, in words
    level: the quoted level
    against: the level that it is quoted against
    plain: whether the quoted levels can be read without the column's name
    step: the size of the quoted step
    ladder: whether the quoted effect is a step from one job level to the next
    amount: the difference in {{ w.outcome }} between otherwise similar {{ w.people }}
  effects.all:
    column: the column
    kind: whether the effect is of a step, a flag or a level
    rule: the level, in words
    level: the level
    against: the level that it is compared with
    plain: whether the levels can be read without the column's name
    step: the size of the step
    ladder: whether this is a step from one job level to the next
    amount: the difference in {{ w.outcome }}, with the other columns held equal
    coefficient: the regression's coefficient
    error: the coefficient's robust standard error
    p: the chance of a coefficient this far from zero if there were no effect
    clear: whether the effect stands out from chance, allowing for how many were tried
    rows: the {{ w.people }} behind the effect
  explanation.linear_error: the average miss of the linear model, on {{ w.people }} held out from training
  explanation.gain: the share of the linear model's miss that the best model removes
  explanation.worthwhile: whether that gain is clear, and large enough to give up readable effects
  explanation.bar: the gain that this report asks of a model whose effects cannot be read

pages:
  effects:
    when: effects.rows is defined
    title: |
      {% if effects.main %}{{ w.quoted_effects }}
      {% else %}No single factor has a clear, steady effect on {{ w.outcome }}{% endif %}
    brief_title: |
      {% if effects.main %}What each difference is worth{% else %}No single factor has a clear, steady effect{% endif %}
    subtitle: "{{ w.effects_subtitle }}"
    source: "{{ w.effects_source }}"
    exhibit:
      shape: bars
      heading: Difference
      rows:
        - each: effects.main
          label: "{{ w.effect_label }}"
          value: row.amount
          highlight: row.quoted
    callouts:
      range:
        each: (effects.quoted or [])[:1]
        text: "**{{ row.amount | unsigned }}** has a likely range of {{ row.amount | unsigned | range }}."
      bends:
        when: effects.main and explanation is defined and explanation.worthwhile
        text: The true pattern bends in places, so read these as averages.
      none:
        when: effects.main and effects.none
        text: |
          No clear effect of {{ 'their' if effects.none | length > 1 else 'its' }} own:
          {% if effects.none | length > 3 %}{{ effects.none[:3] | map(attribute='column') | join(', ') }} and others.
          {% else %}{{ effects.none | map(attribute='column') | listed }}.{% endif %}
    body:
      - when: not effects.main
        text: |
          We tried to put an amount on each factor with the others held equal, and none stands out from chance. Either
          they overlap too much to be told apart, or any pattern lies in curves and combinations that a fixed amount per
          step cannot describe.
    reading: |
      Each bar compares {{ w.people }} that differ in one respect and are otherwise alike. A bar to the left of zero
      means that {{ w.outcome }} is lower. These are averages across the data, and show association, not cause.
    talk: |
      {% if effects.main %}This slide puts an amount on each difference. To read a bar, picture {{ w.people }} that
      match on everything else we know, and differ only in the respect named beside it. On that footing,
      {{ w.quoted_effects }}. The amounts will not match a simple comparison of averages, because a
      simple comparison mixes in everything else that differs. We show only effects that stand out from chance after
      allowing for how many we tried: {{ effects.clear }} of {{ effects.tested }}. Each is an average over the whole
      file, so the first step of a scale may count for more than the last. As you look
      down the list, ask whether each amount is what you thought it was. The appendix gives the detail behind them.
      {% else %}We tried to put an amount on each factor, holding the others equal. No amount stands out from
      chance, so we quote none. That can happen when factors overlap, or when what matters is a combination rather than
      any one of them.
      {% endif %}

  accuracy:
    when: model.mae is defined
    title: |
      {% if model.has_signal %}Our estimates miss by {{ model.mae }} on average, against {{ model.baseline_mae }} for a
      flat guess{% else %}Our best estimates are not clearly closer than a flat guess{% endif %}
    subtitle: Average miss in {{ w.outcome }}, on {{ w.people }} kept back for a test
    source: "{{ w.tested_source }}"
    exhibit:
      shape: bars
      heading: Method
      rows:
        flat:
          label: A flat guess
          detail: The same figure for all
          value: model.baseline_mae
          tone: muted
        linear:
          when: explanation.gain is defined
          label: A simple formula
          detail: A fixed amount for each step
          value: model.mae if model.winner == 'linear' else explanation.linear_error
          highlight: model.winner == 'linear'
        best:
          when: model.winner != 'linear' or explanation.gain is not defined
          label: The chosen model
          detail: Picked before the test
          value: model.mae
          tone: subject
    callouts:
      scale:
        number: "{{ data.mean }}"
        text: is the average {{ w.outcome }}, for scale.
      choice:
        when: explanation.gain is defined
        text: |
          {% if explanation.worthwhile %}A complex model cuts the formula's miss by {{ explanation.gain }}, so use it for
          single estimates.
          {% elif explanation.gain.low > 0 %}A complex model cuts the formula's miss by only {{ explanation.gain }}: not
          worth losing the readable amounts.
          {% else %}No complex model clearly beats the formula, so keep the readable amounts.{% endif %}
    reading: |
      Each bar is the average distance between an estimate and the true {{ w.outcome }}.
      {% if explanation.bar is defined %}A model whose effects cannot be read off is preferred only if it clearly cuts
      the simple formula's miss, by {{ explanation.bar }} or more.{% endif %}
    talk: |
      How far can these figures be trusted? We hid {{ model.evaluated_rows | count(w.person, w.people) }} from the
      models, asked for an estimate of each, and measured the misses.
      Guessing the same figure every time misses by {{ model.baseline_mae }} on average. That is the yardstick.
      {% if explanation.gain is defined %}A simple formula, which adds a fixed amount for each step, misses by
      {{ explanation.linear_error }}.{% endif %}
      {% if not model.has_signal %}The model that we chose misses by {{ model.mae }}, and luck alone could account for the
      difference.
      {% elif explanation.worthwhile %}A model that can follow curves and combinations misses by {{ model.mae }}. Nobody can
      check it by hand, but it earns its place. So use it when you need an estimate for a single {{ w.person }}, and treat
      the amounts as a summary of a pattern that bends in places.
      {% else %}The model that we chose misses by {{ model.mae }}. A complex model has to earn its place, because nobody
      can read an amount off it or check it by hand.{% endif %}
      The miss that remains is the part of {{ w.outcome }} that this data does not describe, and the likeliest way to
      shrink it is with new information rather than a cleverer model.

  regression:
    when: effects.all
    place: appendix
    title: |
      The regression accounts for {{ effects.explained }} of the variation in {{ w.outcome }}
    subtitle: |
      Least squares with robust (HC3) errors{% if effects.all | length > 30 %}; the leading effects{% else %}{% endif %}
    source: "{{ w.effects_source }}"
    exhibit:
      shape: table
      columns:
        - {heading: Difference}
        - {heading: Effect, align: right}
        - {heading: "{{ method.confidence }} range", align: right}
        - {heading: p-value, align: right}
        - {heading: "{{ w.people }}", align: right}
      rows:
        effects:
          each: effects.all[:30]
          cells: ["{{ w.effect_label }}", "{{ row.amount }}", "{{ row.amount | range }}", "{{ w.p_value }}", "{{ row.rows }}"]
    body:
      - when: effects.strays > 0
        text: |
          The regression read {{ effects.strays | count('value', 'values') }} as blank, for lying so far from the rest of
          the column as to set its slope alone. Check them at the source.
    reading: |
      A level is compared with the commonest one in its column. Blanks get a coefficient of their own. That one is not
      shown, and neither is any for a very small level, or for a column that others make impossible to tell apart.
