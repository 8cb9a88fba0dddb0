# The pyramids for pay. Those for no_signal and too_few build on the numeric case's.
stories:
  all:
    cover:
      title: |
        {% if pay.raw_gap is defined %}Do we pay comparable people the same?{% else %}What drives pay, and by how much{% endif %}
      talk: |
        This is a review of pay across {{ data.rows | count(w.person, w.people) }}. It asks what sets pay here, whether
        comparable people are paid the same, and what we should do about it. I will give the answer first and the
        evidence after it, and end with the decision that we need from you. Nothing that you will see shows any one
        person's pay. Wherever a group is small enough for somebody to be recognised, we have held its figures back.

  gap:
    key_message: |
      {{ w.both_gaps }}; closing {{ 'all such gaps' if pay.remedy.groups > 1 else 'that gap' }} costs about {{ w.cost }}
    decision: |
      **Decision needed:** {% if not pay.protected %}record an objective reason for the gap, or{% else %}{% endif %}
      set aside about {{ w.cost }} for raises to {{ pay.remedy.people }} {{ w.raised }}.
      {% if pay.borderline %}The true gap could be close to zero, so check each raise before it is made.
      {% else %}Check each raise before it is made.{% endif %}
      {{ w.also_protected }}
    talk: |
      Here is the whole story. On average, {{ w.opening }}. That compares people in different jobs, so we worked out what
      sets pay here and compared like with like. On that footing they earn {{ w.adjusted }}, with a likely range of
      {{ w.adjusted_range }}. Closing that gap takes raises for {{ pay.remedy.people }} {{ w.raised }}, at a cost of about
      {{ w.cost }}. That is the decision I will ask you for. {{ w.two_figures }} That is the one that raises can put right.
    arguments: [what_sets_pay, like_for_like, where_to_act]
    closing: [history, pay_actions, limits]
    appendix: [pay_details, models, tested, inside, second_opinions, data]
    brief: {front: [waterfall], back: [change, cost, categories, pay_actions, limits]}

  no_gap:
    like: gap
    key_message: |
      {% if pay.remedy is defined %}{{ w.both_gaps }}: a small gap that would cost about {{ w.cost }} to close
      {% else %}{{ w.opening }} on average, but there is no clear gap between them like for like{% endif %}
    decision: |
      **Decision needed:**
      {% if pay.remedy is defined %}choose whether to give raises to {{ pay.remedy.people }} {{ w.raised }} in the next
      pay round. The gap is within the {{ pay.tolerance }} tolerance, so this is optional.
      {% else %}agree that the gap by {{ pay.column }} needs no general correction, and have it checked before each pay
      round.{% endif %}
      {{ w.also_protected }}
    talk: |
      Here is the whole story. On average, {{ w.opening }}. That compares people in different jobs, so we worked out what
      sets pay here and compared like with like.
      {% if pay.remedy is defined %}On that footing they earn {{ w.adjusted }}. That is probably real, and it is small:
      the whole of its range is within {{ pay.tolerance }}. Closing it is a choice, and I will show what it would cost.
      {% else %}On that footing we find no clear gap, and the data is good enough to rule out one of more than
      {{ pay.tolerance }}.{% endif %}
      That does not clear every team or every person, so I will also show where a closer look is worth the effort.
      {{ w.two_figures }}

  unclear:
    like: gap
    key_message: "{{ w.opening }} on average; this data cannot tell whether comparable people are paid the same"
    decision: |
      **Decision needed:** make no claim of equal pay and no general raises yet, and name an owner to firm up the
      evidence. {{ w.also_protected }}
    talk: |
      Here is the whole story. On average, {{ w.opening }}. That compares people in different jobs, so we tried to compare
      like with like, and the data cannot settle it. Please do not hear that as an all-clear. Failing to prove a gap is
      not the same as showing that there is none. I will show what we do know, where to look first, and what would give
      us a firm answer. {{ w.two_figures }} That is the one still in doubt.
    brief: {front: [remaining, unmatched], back: [change, categories, bands, what_to_add, pay_actions, limits]}

  explain:
    key_message: |
      {% if drivers.ranked %}Pay depends most on {{ w.main_drivers }}{% else %}No single factor stands out in pay{% endif %}
      {%- if pay.other_gap == 'protected' %}, and a gap of {{ pay.elsewhere[0].gap }} by {{ pay.elsewhere[0].column }}
      remains between comparable people
      {% else %}; the data accounts for {{ effects.explained }} of the differences between people{% endif %}
    decision: |
      **Decision needed:**
      {% if pay.other_gap == 'protected' %}commission a full review of the gap by {{ pay.elsewhere[0].column }}.
      {% else %}have these findings checked against pay policy.{% endif %}
      {% if pay.column is defined %}The groups by {{ pay.column }} are too small to compare.
      {% else %}The data does not record gender, so no gender pay gap was measured.{% endif %}
    talk: |
      Here is the whole story on one slide: what sets pay, what each difference is worth, and what is left over. Let me be
      clear about what is missing.
      {% if pay.column is defined %}There are too few people on one side to compare pay by {{ pay.column }} without
      exposing somebody.{% else %}The data does not say who is a woman and who is a man.{% endif %}
      So this is not a gender pay review, and nobody should quote it as one. What it gives you is a picture of what we
      reward in practice, which may or may not be what our policy says that we reward. That picture is the starting point
      for any review of fairness, because it tells us who counts as comparable. As we go through it, please ask of each
      amount whether you would be content to explain it to the people affected.
    arguments: [what_matters, how_much, pay_spread]
    closing: [history, pay_actions, limits]
    appendix: [pay_details, models, tested, inside, second_opinions, data]
    brief: {front: [effects], back: [change, elsewhere, driver_direction, pay_actions, limits]}

  no_signal:
    # The models never see a protected trait, so a gap by one can stand where they find nothing.
    closing: [history, elsewhere, actions, limits]
    brief: {back: [change, elsewhere, typical, what_to_collect, actions, limits]}

  too_few:
    key_message: |
      With {{ data.rows | count(w.person, w.people) }}, statistics cannot judge pay: review it role by role instead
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
      {% if effects.quoted %}{{ effects.quoted[0].amount | unsigned }}{% else %}{{ pay.controls_count }}{% endif %}
    headline: |
      {% if effects.quoted %}Pay follows {{ effects.quoted[0].column }}
      {% elif pay.controls %}No clear rule sets pay{% else %}Jobs are not recorded{% endif %}
    text: |
      {% if effects.quoted %}All else equal, {{ w.quoted_effects }}.
      {% elif pay.controls %}We tried {{ pay.controls_count | count('factor', 'factors') }}, and found none with a clear,
      steady effect on pay.
      {% else %}The data holds nothing, such as job level or experience, that could account for a difference in pay.
      {% endif %}
    evidence: [drivers, effects, what_to_add, driver_direction]
  like_for_like:
    number: |
      {% if pay.adjusted_gap is defined %}{{ pay.adjusted_gap | unsigned }}{% else %}{{ pay.raw_gap | unsigned }}{% endif %}
    headline: |
      {% if pay.adjusted_gap is not defined %}Only the overall gap is known
      {% elif run.verdict == 'unclear' %}The gap is uncertain
      {% elif pay.remedy is not defined %}No clear gap remains
      {% elif run.verdict == 'no_gap' %}A small gap remains
      {% elif pay.borderline %}A gap probably remains{% else %}A clear gap remains{% endif %}
    text: |
      {% if pay.adjusted_gap is not defined %}This gap in average pay compares people whatever their jobs, so it does not
      show unequal pay for equal work.
      {% elif pay.remedy is defined %}Among people who are otherwise alike, {{ w.group }} earn {{ w.adjusted }}. The
      likely range is {{ w.adjusted_range }}.
      {% else %}Among people who are otherwise alike, {{ w.group }} could earn from {{ w.adjusted_range }}.{% endif %}
    evidence: [waterfall, remaining, unmatched, groups]
  where_to_act:
    number: |
      {% if pay.remedy is defined %}{{ pay.remedy.people }}
      {% elif pay.categories %}{{ pay.category.flagged }} of {{ pay.category.shown }}
      {% elif pay.bands[-1].share is known %}{{ pay.bands[-1].share }}{% else %}{{ pay.group.people }}{% endif %}
    headline: |
      {% if pay.remedy is defined %}Raises would {{ 'close' if pay.remedy.gap_left | unsigned < 0.001 else 'narrow' }} it
      {% elif pay.category.flagged > 0 %}Categories need a look
      {% elif pay.categories %}No category stands out
      {% elif pay.bands[-1].share is known %}Who holds the top pay{% else %}Too few to break down{% endif %}
    text: |
      {% if pay.remedy is defined %}They go to {{ pay.remedy.people }} of {{ pay.remedy.members }} {{ w.raised }}, are
      typically {{ pay.remedy.typical_raise }}, and add {{ pay.remedy.payroll_share }} to payroll.
      {% elif pay.category.flagged > 0 %}Average pay differs by {{ pay.category.trigger }} or more in {{ w.flagged }}.
      {% elif pay.categories %}Average pay differs by less than {{ pay.category.trigger }} in every category of worker
      that we can show.
      {% elif pay.bands[-1].share is known %}{{ w.group }} make up {{ pay.bands[-1].share }} of the highest pay band,
      and {{ pay.group.share }} of all staff.
      {% else %}With {{ pay.group.people }} {{ w.group }} and {{ pay.reference.people }} {{ w.reference }}, a finer
      breakdown could expose somebody.{% endif %}
    evidence: [cost, categories, bands, withheld]
  how_much:
    evidence: [effects, accuracy]
  pay_spread:
    number: "{% if pay.other_gap != 'none' %}{{ pay.elsewhere[0].gap }}{% else %}{{ model.mae }}{% endif %}"
    headline: |
      {% if pay.other_gap != 'none' %}A gap by {{ pay.elsewhere[0].column }} remains{% else %}The rest is unexplained{% endif %}
    text: |
      {% if pay.other_gap != 'none' %}{{ w.other_gap }}. The likely range is {{ pay.elsewhere[0].gap | range }}.
      {% else %}On average, a person's pay is {{ model.mae }} from what the data would lead us to expect.{% endif %}
    evidence: [unexplained, elsewhere]
  more_rows:
    headline: Review pay by hand instead
    text: A first statistical test needs {{ data.rows_needed }} {{ w.people }}. Until then, compare people in similar roles.
