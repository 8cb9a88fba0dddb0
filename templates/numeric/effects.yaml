# What a step in each column goes with, and whether those readable effects are accurate enough.
words:
  effect_label: |
    {% if row.kind == 'step' and row.step == 1 %}each extra {{ row.column | per }}
    {% elif row.kind == 'step' %}{{ row.column }}, per {{ row.step }}
    {% elif row.kind == 'flag' %}{{ row.rule }}
    {% elif row.ladder %}{{ row.column }}: {{ row.against }} to {{ row.level }}
    {% else %}{{ row.rule }} vs {{ row.against }}{% endif %}
  # The top step of a ladder, else the largest effect of the first column; then the first slope, where that is another.
  lead_amount: |
    {% set own = effects.main | selectattr('column', 'equalto', effects.main[0].column) | sort(attribute='amount') %}
    {% set e = (effects.main | selectattr('ladder') | list | last) or (own[-1] if own[-1].amount > 0 else own[0]) %}
    {{ e.amount | unsigned }}
  lead_effect: |
    {% set own = effects.main | selectattr('column', 'equalto', effects.main[0].column) | sort(attribute='amount') %}
    {% set e = (effects.main | selectattr('ladder') | list | last) or (own[-1] if own[-1].amount > 0 else own[0]) %}
    {{ w.outcome }} is {{ e.amount | unsigned }} {{ 'higher' if e.amount > 0 else 'lower' }}
    {% if e.kind == 'step' and e.step == 1 %}with each extra {{ e.column | per }}
    {% elif e.kind == 'step' %}with each extra {{ e.step }} in {{ e.column }}
    {% elif e.kind == 'flag' %}for those {{ e.rule | who }}
    {% elif e.ladder %}at {% if e.level < 'A' %}{{ e.column }}{% else %}{% endif %} {{ e.level }} than at {{ e.against }}
    {% else %}for {{ e.level }} than for {{ e.against }}{% endif %}
  next_effect: |
    {% set slopes = effects.main | selectattr('kind', 'equalto', 'step') | list %}
    {% if slopes and (effects.main[0].kind != 'step' or effects.main | selectattr('ladder') | list) -%}
    {% set e = slopes[0] -%}
    , and {{ e.amount | unsigned }} {{ 'higher' if e.amount > 0 else 'lower' }}
    {% if e.step == 1 %}with each extra {{ e.column | per }}{% else %}with each extra {{ e.step }} in {{ e.column }}{% endif %}
    {%- else %}{% endif %}
  p_value: "{% if row.p < effects.least_p %}< {{ effects.least_p }}{% else %}{{ row.p }}{% endif %}"
  leader: |
    {% if drivers.count > 1 and not drivers.ranked[0].importance.low > drivers.ranked[1].importance %}
    the main factors are {{ w.main_drivers }}
    {% else %}the main factor is {{ drivers.ranked[0].column }}{% endif %}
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
  effects.none: {column: a column with no clear effect of its own}
  effects.main:
    column: a column with one of the leading effects
    kind: whether this leading effect is of a step, a flag or a level
    rule: its level, in words
    level: its level
    against: the level that it is set against
    step: the size of its step
    ladder: whether it is a step from one job level to the next
    amount: the difference in {{ w.outcome }} between {{ w.people }} that are otherwise alike
  effects.all:
    column: the column
    kind: whether the effect is of a step, a flag or a level
    rule: the level, in words
    level: the level
    against: the level that it is compared with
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
      {% if effects.main %}{{ w.lead_effect }}{{ w.next_effect }}
      {% else %}No single column has a clear, steady effect on {{ w.outcome }}{% endif %}
    brief_title: |
      {% if effects.main %}What each difference is worth{% else %}No single column has a clear, steady effect{% endif %}
    subtitle: "{{ w.effects_subtitle }}"
    source: "{{ w.effects_source }}"
    exhibit:
      shape: bars
      heading: Difference
      rows:
        - each: effects.main
          label: "{{ w.effect_label }}"
          value: row.amount
          highlight: |
            row.ladder or row.column == effects.main[0].column
            or (row.kind == 'step' and row.column == (effects.main | selectattr('kind', 'equalto', 'step') | first).column)
    callouts:
      slope:
        each: (effects.main | selectattr('kind', 'equalto', 'step') | list)[:1]
        number: "{{ row.amount }}"
        text: |
          for {% if row.step == 1 %}each extra {{ row.column | per }}{% else %}each extra {{ row.step }} in
          {{ row.column }}{% endif %}; the likely range is {{ row.amount | range }}.
      bends:
        when: effects.main and explanation is defined and explanation.worthwhile
        text: The true pattern bends in places, so read these as averages.
      none:
        when: effects.none
        text: |
          {% if effects.none | length > 3 %}No clear effect of their own:
          {{ effects.none[:3] | map(attribute='column') | join(', ') }} and others.
          {% else %}No clear effect: {{ effects.none | map(attribute='column') | listed }}.{% endif %}
    body:
      - when: not effects.main
        text: |
          We estimated {{ effects.tested | count('effect', 'effects') }}, each with the other columns held equal, and
          none stands out from chance. Either the columns overlap too much to be told apart, or any pattern lies in
          curves and combinations that a fixed amount per step cannot describe.
    reading: |
      Each bar compares {{ w.people }} that differ in one respect and are otherwise alike. A bar to the left of zero
      means a lower {{ w.outcome }}. These are averages across the data, and show association, not cause.
    talk: |
      {% if effects.main %}This slide puts an amount on each difference. To read a bar, picture {{ w.people }} that
      match on everything else we know, and differ only in the respect named beside it. On that footing,
      {{ w.lead_effect }}{{ w.next_effect }}. The amounts will not match a simple comparison of averages, because a
      simple comparison mixes in everything else that differs. We show only effects that stand out from chance after
      allowing for how many we tried: {{ effects.clear }} of {{ effects.tested }}. Each is an average over the whole
      file, so the first step of a scale may count for more than the last. The amounts can be added: where
      {{ w.people }} differ in several of these ways, the sum of the bars is roughly the difference to expect. As you look
      down the list, ask whether each amount is what you thought it was. The appendix gives the detail behind them.
      {% else %}We tried to put an amount on each column, holding the others equal. None of the amounts stands out from
      chance, so we quote none. That can happen when columns overlap, or when what matters is a combination rather than
      any one of them. The appendix lists each estimate with its range, so that you can see how wide the doubt is.
      {% endif %}

  accuracy:
    when: model.has_signal
    title: |
      {% if explanation.gain is not defined %}The chosen model misses {{ w.outcome }} by {{ model.mae }} on average
      {% elif model.winner == 'linear' %}No complex model does better than a simple formula, so keep the readable effects
      {% elif explanation.worthwhile %}A complex model misses by {{ explanation.gain }} less than a simple formula, enough
      to use it for estimates
      {% elif explanation.gain.low > 0 %}A complex model misses by only {{ explanation.gain }} less than a simple formula:
      keep the readable effects
      {% else %}No complex model clearly beats a simple formula, so keep the readable effects{% endif %}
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
          highlight: not explanation.worthwhile
        best:
          when: model.winner != 'linear'
          label: The chosen model
          detail: "{{ w.models[model.winner] }}"
          value: model.mae
          highlight: explanation.worthwhile or explanation.gain is not defined
    callouts:
      miss:
        number: "{{ model.mae }}"
        text: is the chosen model's average miss, where the average {{ w.outcome }} is {{ data.mean }}.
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
      We also tried models that can follow curves and combinations. Their drawback is that nobody can read an amount
      off them or check them by hand, so they have to earn their place.
      {% if explanation.worthwhile %}Here the best of them does: it misses by {{ model.mae }}. So use it when you need an
      estimate for a single {{ w.person }}, and treat the amounts on the earlier slide as a summary of a pattern that
      bends in places.
      {% else %}Here they add too little for that. The chosen model misses by {{ model.mae }}, so we lose
      next to nothing by keeping an explanation that anyone in this room can follow.{% endif %}
      Whichever we use, some miss remains. That is the part of {{ w.outcome }} that this data does not describe, and the
      likeliest way to shrink it is with new information rather than a cleverer model.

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
