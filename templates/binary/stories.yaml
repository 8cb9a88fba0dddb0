# One pyramid for each verdict.
words:
  definition: |
    A {{ w.positive }} has {% if data.event is defined %}“{{ data.event }}”{% else %}the outcome{% endif %} in the
    {{ data.target }} column.
  within: |
    {% if data.window is defined %}within {{ w.window }}{% endif %}
  the_list: |
    {% if list.control > 0 %}{{ list.size }} of the {{ list.selected }}
    {% elif list.limit == 'population' %}all {{ list.size }}
    {% elif list.size == 1 %}the{% else %}the {{ list.size }}{% endif %}
    {% set people = list.selected | plural(w.person, w.people) %}
    {% if list.limit == 'population' %}{{ people }}
    {% elif list.by_value %}top-priority {{ people }}
    {% else %}{{ w.riskiest }} {{ people }}{% endif %}
  assumptions: |
    {% if value.net is defined %}
    {{ w.cost_claim }} and {% if value.best_case %}at best{% else %}{% endif %} {{ w.keeps }} {{ assumed.save_rate }} of
    {{ w.would_bes }}, each worth {{ w.each_worth }}
    {% else %}
    {{ [w.an_action ~ ' ' ~ w.keeps ~ ' ' ~ assumed.save_rate ~ ' of ' ~ w.would_bes if assumed.save_rate is defined else '',
        w.a_win ~ ' is worth ' ~ w.each_worth if value.at_stake is defined else '',
        w.cost_claim if value.cost is defined else '',
        'the team can ' ~ w.act ~ ' ' ~ w.capacity] | listed }}
    {% endif %}
  cost_claim: |
    {{ w.an_action }} {% if assumed.offer_cost %}with its offer{% else %}{% endif %} costs {{ value.unit_cost }}
  each_worth: |
    {% if list.by_value %}their {{ assumed.customer_value_column }}{% else %}{{ assumed.customer_value }}{% endif %}
  capacity: |
    {% if assumed.capacity_share is defined %}{{ assumed.capacity_share }} of current {{ w.people }}
    {% else %}{{ list.capacity | count(w.person, w.people) }}{% endif %}
  preview: |
    The reasons are on this slide. On the left:
    {% if list.lift.low > 1 %}the ranking works. When we tested it, the {{ w.top }} held {{ list.lift }} times as many
    {{ w.positives }} as a random pick.
    {% else %}the ranking is better than chance overall, though we cannot show an edge at this length of list.{% endif %}
    In the middle:
    {% if groups.count > 0 %}we know where to look, because {{ w.group_shares }}.
    {% else %}no one group stands out, so no simple rule can stand in for the ranking.{% endif %}

stories:
  all:
    cover:
      kicker: "{{ run.title }} · {{ w.topic }}"
      title: "{{ w.question }}"
      subtitle: "{{ run.period }} · {{ data.rows | count(w.person, w.people) }}"
      talk: |
        We looked at {{ data.rows | count(w.person, w.people) }}, and {{ data.events }} of them {{ w.happened }}
        {{ w.within }}. That makes the {{ w.rate }} {{ data.rate }}.
        An overall figure like that does not tell anyone where to start. So the question for today is whether we can
        see it coming for each {{ w.person }}, and what we should do about it. I will give you the answer first, then
        the evidence and what could be wrong with it, and finish with the decision we need from you.
    kicker: Recommendation
    banner: "{{ w.definition }}"
    closing: [history, limits, actions]
    appendix: [models, tested, inside, second_opinions, data]
    brief:
      kicker: "{{ w.topic }} brief · {{ run.period }}"

  act:
    key_message: |
      {% if drift.undermines %}
      Check the data before {{ w.acting }} {{ w.the_list }}: it has changed in a way that may upset the ranking
      {% elif value.kept %}
      {{ w.act }} {{ w.the_list }} to {{ w.keep }} about {{ value.kept | count(w.would_be, w.would_bes) }}
      {%- if value.net is defined %}, worth roughly {{ value.net | about }} after costs{% endif %}
      {% elif value.break_even %}
      {{ w.act }} {{ w.the_list }}: it pays if we {{ w.keep }} {{ value.break_even }} of the {{ list.events }} we expect
      to {{ w.happen }}
      {% else %}
      {{ w.act }} {{ w.the_list }}: without action, we expect about {{ list.events }} to {{ w.happen }} {{ w.within }}
      {% endif %}
    decision: |
      {{ w.drift_warning }} **Decision needed:** approve {% if value.cost %}{{ value.cost }} for{% else %}{% endif %}
      {{ list.size | count(w.action, w.actions) }},
      {% if list.control > 0 %}and leave the other {{ list.control | count(w.person, w.people) }} alone to measure the
      effect.{% else %}and a control group on the next list to measure the effect.{% endif %}
    banner: |
      {{ w.definition }} **{{ 'Assumed:' if campaign.save_rate is defined else 'Assumed, not measured:' }}**
      {{ w.assumptions }}. {{ w.measured_save_rate }}
    talk: |
      Our recommendation is to {{ w.act }} {{ w.the_list }}. If we do nothing, we expect about {{ list.events }} of them
      to {{ w.happen }} {{ w.within }}. {{ w.preview }} And on the right:
      {% if value.net is defined %}
      it is worth doing. We expect to {{ w.keep }} about {{ value.kept }} of them, which leaves about
      {{ value.net | about }} after {{ value.cost }} of costs.
      {% else %}
      it takes {{ list.per_event }} {{ w.actions }} to reach one {{ w.would_be }}, and from that we can work out what it
      takes to break even.
      {% endif %}
      The line at the bottom is what we have assumed. It does not come from the data, and I will show you how much
      depends on it.
    arguments: [see, where, pays]
    brief:
      front: [lift]
      back: [sum, what_if, change, groups, spread, actions, limits]

  pilot:
    like: act
    key_message: |
      Pilot before committing: {{ w.acting }} {{ w.the_list }} could lose {{ value.net.low | unsigned | about }} or gain
      {{ value.net.high | about }}
    decision: |
      {{ w.drift_warning }} **Decision needed:** approve up to {{ value.cost }} for a pilot,
      {% if list.control > 0 %}with {{ list.control | count(w.person, w.people) }} left alone as a control group.
      {% else %}with a random part of the list left alone as a control group.{% endif %}
    talk: |
      Our recommendation is a pilot, not a full commitment. {{ w.acting }} {{ w.the_list }} should come out ahead,
      but the margin is thin enough that it could also lose money. {{ w.preview }} And on the right is the catch:
      our best estimate is about {{ value.net | about }} after costs, and the range runs from
      {{ value.net.low | about }} to {{ value.net.high | about }}. That is before any doubt about the assumptions at the
      bottom. A control group would replace the biggest of those with a measurement.

  stop:
    like: act
    key_message: |
      Do not run this {{ w.campaign }} at {{ value.unit_cost }} a {{ w.person }}:
      {% if value.break_even_cost > 0 %}the list would pay only below about {{ value.break_even_cost | about }}
      {% else %}it is assumed to bring in nothing{% endif %}
    decision: |
      {{ w.drift_warning }} **Decision needed:** withhold the {{ value.cost }} that
      {{ list.size | count(w.action, w.actions) }} would cost, and ask for a cheaper or more effective design.
    talk: |
      Our recommendation is not to run this {{ w.campaign }} as it stands. That is no fault of the data.
      {{ w.preview }} The trouble is on the right. Each {{ w.action }} costs {{ value.unit_cost }} and brings in about
      {{ value.break_even_cost | about }}, so a full list would lose about {{ value.net | unsigned | about }}, and no shorter list
      comes out ahead either. That follows from the assumptions at the bottom, so if you doubt one of them, say so: it
      could change the answer.
    arguments: [see, where, loses]

  no_signal:
    key_message: |
      Do not target {{ w.people }} with this data: it cannot reliably tell {{ w.positives }} from the rest
    decision: |
      **Decision needed:** spend nothing on a targeted list for now, and back the work to gather better data.
    talk: |
      The answer is that we should not target {{ w.people }} with this data. On the left: when we ranked {{ w.people }}
      that the model had not seen, the ranking as a whole did no better than luck could explain. In the middle: we gave
      several methods the same chance, so a cleverer one is unlikely to rescue it. On the right is what we do know, the
      overall {{ w.rate }} of {{ data.rate }}. We could have printed a list all the same, and it would have looked
      convincing. We have not, because working it could cost real effort for no more than a random pick would find.
    arguments: [blind, tried, scale]
    brief:
      front: [lift]
      back: [change, comparison, overall, actions, limits]

  too_few:
    key_message: |
      It is too early to say which {{ w.people }} will {{ w.happen }}: a fair test needs {{ data.rows_needed }}
      {{ w.people }}, and we have {{ data.rows }}
    decision: |
      **Decision needed:** make no targeted list yet, and ask for a longer history.
    talk: |
      The answer is that it is too early to tell. On the left is what we can say: the {{ w.rate }} is about
      {{ data.rate }}, within a wide range. In the middle is why we stop there: the file has only {{ data.rarer }}
      {{ w.rarer }}, too few to find a pattern and then check it. On the right is the way forward: with
      {{ data.rows_needed }} {{ w.people }} we could run a fair test. So there is no list today, and the request is for
      data, not for money.
    arguments: [scale, thin, needed]
    appendix: [data]
    brief:
      front: [cases]
      back: [change, overall, needed, actions, limits]
