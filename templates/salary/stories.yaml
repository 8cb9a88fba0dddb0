# The pyramids for pay. Those for no_signal and too_few come from the numeric case.
stories:
  all:
    cover:
      title: |
        {% if pay.raw_gap is defined %}Do we pay comparable people the same?{% else %}What drives pay, and by how much{% endif %}
      talk: |
        This is a review of pay across {{ data.rows | count(w.person, w.people) }}. It asks what sets pay here, whether
        comparable people are paid the same, and what we should do about it. I will give the answer first and the
        evidence after it, and end with the decision that we need from you. Nothing that you will see shows any one
        person's pay. Wherever a group is small enough for somebody to be recognised, we have held its figures back, so
        these slides can be shared with the people who need to act on them.

  gap:
    key_message: |
      {{ w.opening }}, {{ 'but' if pay.adjusting == 'flips' else 'and' }}
      {{ w.adjusted }} like for like{% if pay.remedy is defined %}; closing
      {{ 'all such gaps' if pay.remedy.groups > 1 else 'that gap' }} costs about {{ w.cost }}{% endif %}
    decision: |
      **Decision needed:**
      {% if pay.remedy is defined %}{% if pay.protected %}{% else %}record an objective reason for the gap, or{% endif %}
      set aside about {{ w.cost }} ({{ pay.remedy.payroll_share }} of payroll) for
      raises to {{ pay.remedy.people }} {{ w.raised }}, each to be checked before it is made.
      {% else %}have the pay of those furthest behind reviewed, person by person.{% endif %}
    talk: |
      Here is the whole story. On average, {{ w.group }} earn {{ w.raw }} than {{ w.reference }}. That compares people in
      different jobs, so we worked out what sets pay here and compared like with like. On that footing they earn
      {{ w.adjusted }}, and chance is unlikely to be the reason.
      {% if pay.remedy is defined %}Closing that gap takes raises for {{ pay.remedy.people }} {{ w.raised }}, at a cost
      of about {{ w.cost }}. That is the decision I will ask you for.{% endif %}
      Please keep the figures apart. The average says who holds the better-paid jobs. The like-for-like figure says
      whether similar people are paid alike, and that is the one that raises can put right.
    arguments: [what_sets_pay, like_for_like, where_to_act]
    closing: [history, pay_actions, limits]
    appendix: [pay_details, models, tested, inside, second_opinions, data]
    brief: {front: [waterfall], back: [change, cost, categories, pay_actions, limits]}

  no_gap:
    like: gap
    key_message: |
      {% if pay.adjusted_gap.low > 0 or pay.adjusted_gap.high < 0 %}{{ w.opening }},
      and {{ w.adjusted }} like for like: a small gap
      {%- if pay.remedy is defined %} that would cost about {{ w.cost }} to close{% endif %}
      {% else %}{{ w.opening }} on average, with no clear gap between comparable
      people{% endif %}
    decision: |
      **Decision needed:**
      {% if pay.remedy is defined %}choose whether to close this small gap in the next pay round
      {%- else %}agree that no general correction is needed{% endif %}
      {%- if pay.category.flagged > 0 %}, and have the {{ pay.category.flagged | plural('category', 'categories') }} with a
      gap of {{ pay.category.trigger }} or more explained.{% else %}, and have this check repeated before each round.
      {% endif %}
    talk: |
      Here is the whole story. On average, {{ w.group }} earn {{ w.raw }} than {{ w.reference }}. That compares people in
      different jobs, so we worked out what sets pay here and compared like with like.
      {% if pay.adjusted_gap.low > 0 or pay.adjusted_gap.high < 0 %}On that footing they earn {{ w.adjusted }}. It is
      probably real, and it is small: the whole of its range is within {{ pay.tolerance }}.
      {% else %}On that footing we find no clear gap, and the data is good enough to rule out one of more than
      {{ pay.tolerance }}.{% endif %}
      That is good news about the overall picture. It does not clear every team or every person, so I will also show
      where a closer look is worth the effort, and how to keep things this way. Please keep the figures apart as we go.
      The average says who holds the better-paid jobs. The like-for-like figure says whether similar people are paid alike.
    brief: {front: [waterfall], back: [change, cost, categories, pay_actions, limits]}

  unclear:
    like: gap
    key_message: |
      {{ w.opening }} on average; this data cannot tell whether comparable people
      are paid the same
    decision: |
      **Decision needed:** make no claim of equal pay and no general raises yet, and name an owner to firm up the
      evidence.
    talk: |
      Here is the whole story. On average, {{ w.group }} earn {{ w.raw }} than {{ w.reference }}. That compares people in
      different jobs, so we tried to compare like with like, and the data cannot settle it.
      {% if pay.adjusted_gap is defined %}Our best estimate is {{ w.adjusted }}, but anything from {{ w.adjusted_range }}
      would fit what we see.{% else %}The groups do not share the same kinds of job, so there is nobody to compare them
      with.{% endif %}
      Please do not hear that as an all-clear. Failing to prove a gap is not the same as showing that there is none. I
      will show what we do know, where to look first, and what would give us a firm answer. Keep the figures apart as we
      go. The average says who holds the better-paid jobs, and that we can measure. The like-for-like figure says whether
      similar people are paid alike, and that is the one still in doubt.
    brief: {front: [remaining, confounded], back: [change, categories, pay_actions, limits]}

  explain:
    key_message: |
      {% if drivers.ranked %}Pay depends most on {{ w.main_drivers }}{% else %}No single factor stands out in pay{% endif %}
      {%- set protected = pay.elsewhere | selectattr('protected') | selectattr('gap.low', 'gt', 0) | list %}
      {%- if protected %}, and a gap of {{ protected[0].gap }} by {{ protected[0].column }} remains between comparable people
      {% elif effects.main %}; {{ w.lead_effect }}{% else %}{% endif %}
    decision: |
      **Decision needed:**
      {% set protected = pay.elsewhere | selectattr('protected') | selectattr('gap.low', 'gt', 0) | list %}
      {% if protected %}commission a full review of the gap by {{ protected[0].column }}.
      {% else %}have these amounts checked against pay policy.{% endif %}
      {% if pay.column is defined %}The groups by {{ pay.column }} are too small to compare.
      {% else %}The data does not record gender, so no gender pay gap was measured.{% endif %}
    talk: |
      Here is the whole story.
      {% if drivers.ranked %}Of everything that we record, pay depends most on {{ w.main_drivers }}.
      {% else %}The recorded facts say something about pay between them, but none stands out alone.{% endif %}
      {% if effects.main %}Among people who are otherwise alike, {{ w.lead_effect }}{{ w.next_effect }}.
      {% else %}We cannot put a steady amount on any one of them.{% endif %}
      {% set clear = pay.elsewhere | selectattr('gap.low', 'gt', 0) | list %}
      {% if clear %}We also found a gap of {{ clear[0].gap }} by {{ clear[0].column }} between people who match on
      everything else that we know, and I will come back to it.
      {% else %}Beyond that, a person's pay is on average {{ model.mae }} from what we would expect.{% endif %}
      Let me be clear about what is missing.
      {% if pay.column is defined %}There are too few people on one side to compare pay by {{ pay.column }} without
      exposing somebody.{% else %}The data does not say who is a woman and who is a man.{% endif %}
      So this is not a gender pay review, and nobody should quote it as one. What it gives you is a picture of what we
      reward in practice, which may or may not be what our policy says that we reward. That picture is the starting point
      for any review of fairness, because it tells us who counts as comparable. As we go through it, please ask of each
      amount whether you would be content to explain it to the people affected.
    arguments: [what_matters, how_much, pay_spread]
    closing: [history, pay_actions, limits]
    appendix: [pay_details, models, tested, inside, second_opinions, data]
    brief: {front: [effects], back: [change, elsewhere, pay_actions, limits]}

  too_few:
    key_message: |
      With {{ data.rows | count(w.person, w.people) }}, statistics cannot judge pay: review it role by role until there
      are {{ data.rows_needed }}
    decision: |
      **Decision needed:** make no claim about equal pay from this data, and name somebody to review pay by hand.

chapters:
  pay_details:
    title: How pay was compared
    intro: What counts as comparable, and every estimate behind the story.
    pages: [elsewhere, all_categories, matching, regression, accuracy]

arguments:
  what_sets_pay:
    number: |
      {% if effects.main %}{{ w.lead_amount }}{% else %}{{ effects.explained }}{% endif %}
    headline: |
      {% if drivers.ranked %}{{ w.leader }}
      {% elif effects.main %}Pay follows {{ effects.main[0].column }}{% else %}No clear rule sets pay{% endif %}
    text: |
      {% if effects.main %}All else equal, {{ w.lead_effect }}{{ w.next_effect }}.
      {% else %}The data accounts for this share of the differences in pay. No single amount can be pinned down.{% endif %}
    evidence: [drivers, effects]
  like_for_like:
    number: |
      {% if pay.adjusted_gap is defined %}{{ pay.adjusted_gap | unsigned }}{% else %}{{ pay.raw_gap | unsigned }}{% endif %}
    headline: |
      {% if run.verdict == 'gap' and (0 < pay.adjusted_gap.low < 0.005 or -0.005 < pay.adjusted_gap.high < 0) %}
      A gap probably remains
      {% elif run.verdict == 'gap' %}A like-for-like gap remains
      {% elif pay.adjusted_gap is not defined %}The groups do not overlap
      {% elif run.verdict == 'unclear' %}The gap is uncertain
      {% elif pay.adjusted_gap.low > 0 or pay.adjusted_gap.high < 0 %}The gap that remains is small
      {% else %}No clear gap remains{% endif %}
    text: |
      {% if pay.adjusted_gap is not defined %}This is the gap in average pay. It cannot be split into jobs and groups.
      {% elif pay.adjusted_gap.low > 0 or pay.adjusted_gap.high < 0 %}Among people with similar jobs and records,
      {{ w.group }} earn this much {{ 'less' if pay.adjusted_gap > 0 else 'more' }}. The likely range is
      {{ w.adjusted_range }}.
      {% else %}Among people with similar jobs and records, {{ w.group }} could earn from {{ w.adjusted_range }}.{% endif %}
    evidence: [waterfall, remaining, confounded, groups, bands]
  where_to_act:
    number: |
      {% if pay.remedy is defined %}{{ pay.remedy.people }}
      {% elif pay.categories %}{{ pay.category.flagged }} of {{ pay.category.shown }}{% else %}{{ pay.people }}{% endif %}
    headline: |
      {% if run.verdict == 'gap' and pay.remedy is defined %}We know where to act
      {% elif pay.remedy is defined %}We know where it sits
      {% elif pay.category.flagged > 0 %}{{ pay.category.flagged | plural('One category needs', 'Some categories need') }}
      a look
      {% elif pay.categories %}No category stands out{% else %}Categories are unchecked{% endif %}
    text: |
      {% if pay.remedy is defined %}Raises for this many {{ w.raised }}, typically {{ pay.remedy.typical_raise }}, would
      {% if -0.0005 < pay.remedy.gap_left < 0.0005 %}close the gap.{% else %}leave a gap of
      {{ pay.remedy.gap_left | unsigned }}.{% endif %}
      {% if pay.category.flagged > 0 %}{{ w.flagged }}
      also {{ pay.category.flagged | plural('needs', 'need') }} a look.{% else %}Nobody's pay is cut.{% endif %}
      {% elif pay.category.flagged > 0 %}In this many categories of worker, average pay differs by
      {{ pay.category.trigger }} or more.
      {% elif pay.categories %}Average pay differs by less than {{ pay.category.trigger }} in every category of worker
      that we can show.
      {% else %}These {{ w.people }} could be compared only as a whole.{% endif %}
    evidence: [categories, cost]
  how_much:
    evidence: [effects, accuracy]
  pay_spread:
    number: |
      {% set clear = pay.elsewhere | selectattr('gap.low', 'gt', 0) | list %}
      {% if clear %}{{ clear[0].gap }}{% else %}{{ model.mae }}{% endif %}
    headline: |
      {% set clear = pay.elsewhere | selectattr('gap.low', 'gt', 0) | list %}
      {% if clear %}A gap by {{ clear[0].column }} remains{% else %}The rest is unexplained{% endif %}
    text: |
      {% set clear = pay.elsewhere | selectattr('gap.low', 'gt', 0) | list %}
      {% if clear %}Between comparable people, pay is this much lower for {{ clear[0].lower }} than for
      {{ clear[0].upper }}. The likely range is {{ clear[0].gap | range }}.
      {% else %}On average, a person's pay is this far from what the data would lead us to expect.{% endif %}
    evidence: [elsewhere, unexplained]

pages:
  what_to_collect:
    title: |
      {% if run.verdict == 'too_few' %}At this size, a careful review by hand does more than a model could
      {% else %}Better information, not a better model, is what would allow an answer{% endif %}
    exhibit:
      items:
        rows:
          text: Compare people in similar roles.
          detail: Write down the reason for each difference. Add any staff whom this data leaves out.
    talk: |
      There are several ways forward. The first needs no statistics: put people in similar roles side by side, and write
      down the reason for each difference in pay. The second is to ask managers what they look at when they set pay, and
      to start recording it. The last is a check on the figure itself. If some rows are monthly and others yearly, or
      part-time pay is mixed with full-time, that alone can bury a real pattern.

  actions:
    exhibit:
      rows:
        collect:
          cells:
            - {text: Review pay role by role, detail: Record the reason for each difference}
            - All staff
            - "{{ w.owner_of_reward }}"

  unexplained:
    when: effects.explained is defined and model.mae is defined
    title: |
      {% if effects.explained < 0.5 %}The data leaves most differences in pay unexplained
      {% else %}The data accounts for {{ effects.explained }} of the differences in pay, which leaves room for judgement
      {% endif %}
    source: "{{ w.pay_source }}"
    exhibit:
      shape: figures
      items:
        explained:
          number: "{{ effects.explained }}"
          headline: Accounted for
          text: This share of the variation in pay goes with the recorded facts about each person and job.
        miss:
          number: "{{ model.mae }}"
          headline: The usual distance
          text: On average, a person's pay is this far from the estimate for somebody like them.
        far_out:
          when: pay.far_out > 0
          number: "{{ pay.far_out }}"
          headline: Far out of line
          text: Pay for this many people is so unusual that the record should be checked.
    reading: The first figure is the regression's R², on log pay. The second is the chosen model's held-out error.
    talk: |
      Finally, how much of pay have we explained? The recorded facts account for {{ effects.explained }} of the variation,
      and a person's pay is on average {{ model.mae }} from the estimate for somebody like them. What is left is not
      necessarily unfair. It holds scarce skills, negotiation, history and managers' judgement, none of which the data
      records. But it is where unfairness would sit, so the larger it is, the more it matters that pay decisions are
      written down with their reasons. It is also why we would not use these estimates to set any one person's pay.

  all_categories:
    when: pay.categories and pay.categories | length > 6
    place: appendix
    title: |
      {% if pay.category.flagged > 0 %}Of the categories that reach {{ pay.category.trigger }}, {{ w.group }} are the lower
      paid in {{ pay.category.against | spelled if pay.category.against > 0 else 'none' }}
      {% else %}Every category shown is within {{ pay.category.trigger }} of equal average pay{% endif %}
    subtitle: |
      How much less {{ w.group }} earn on average, widest first
      {%- if pay.categories | length > 60 %}; the full table is in facts.json{% else %}{% endif %}
    source: "{{ w.pay_source }}"
    exhibit:
      shape: table
      columns:
        - {heading: Category}
        - {heading: "{{ w.group_label }}", align: right}
        - {heading: "{{ w.reference_label }}", align: right}
        - {heading: Gap, align: right}
      rows:
        - each: pay.categories[:60]
          highlight: row.flagged
          cells: ["{{ w.category }}", "{{ row.own }}", "{{ row.other }}", "{{ row.gap }}"]
    reading: The middle columns count people. Highlighted rows reach the trigger, in either direction.
