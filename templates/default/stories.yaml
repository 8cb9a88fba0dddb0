# One pyramid for each verdict.
words:
  reasons_preview: |
    On the left, the score works: when we tested it on loans it had never seen, {{ policy.flagged_rate }} of those it
    flagged went on to default, against {{ stakes.rate }} of all. In the middle,
    {% if groups.count > 0 %}the risk is concentrated: {{ w.group_shares }}.
    {% else %}the risk is spread out, so no simple rule can replace the score.{% endif %}
  fairness_first: |
    {% if fairness.concerns %}
    First, {{ w.owners.fairness }} should see why applicants {{ fairness.concerns[0].group | who }} are flagged more often.
    {% elif fairness.proxies %}
    First, {{ w.owners.fairness }} should look at one input, {{ fairness.proxies[0].input }}, which can stand in for
    {{ fairness.proxies[0].column }}.
    {% else %}{% endif %}
  still_losing: |
    {% if benefit.over_declining_all and benefit.over_declining_all.high < 0 %}On these prices the loans still lose money
    overall.{% else %}{% endif %}
  limit_on_capacity: |
    {% if policy.action == 'review' and policy.share > 0.5 and not policy.capacity_given %}No limit on capacity is
    set.{% else %}{% endif %}

stories:
  all:
    cover:
      subtitle: "{{ run.period }} · {{ data.rows | count('loan', 'loans') }}"
      talk: |
        We studied {{ data.rows | count('loan', 'loans') }} whose outcome is known, and {{ data.events }} of them
        defaulted. The question is whether we could have seen those defaults coming when the application arrived, and
        whether acting on that is worth the cost to good customers. I will give the answer first, then the evidence for it,
        and finish with the decision that we need from you today.
    closing: [history, limits, next_steps]
    appendix: [validation, models, tested, inside, second_opinions, data]

  act:
    key_message: |
      {% if policy.share >= 1 and policy.priced %}
      {{ w.flag }} every application: on these prices even the safest justify it, and we gain about
      {{ value.net | about }} {{ w.per }}
      {% elif policy.priced %}
      {{ w.flag }} {{ w.short_slice }}: they hold {{ policy.capture }} of defaults, and we gain about
      {{ value.net | about }} {{ w.per }}
      {% else %}
      Review {{ w.slice }}: they hold {{ policy.capture }} of defaults, and {{ policy.good_flagged }} good applicants per
      {{ policy.per }} would wait
      {% endif %}
    decision: |
      {{ w.drift_warning }} **Decision needed:** agree to {{ w.flag }} {{ w.slice }}, {{ w.cut_off }}.
      {% if policy.priced and policy.action == 'review' %}The reviews cost {{ benefit.spent }} {{ w.per }}.
      {% elif policy.priced %}That turns away {{ policy.good_flagged }} good applicants per {{ policy.per }}.
      {% else %}Ask {{ w.loss_owner }} for the figures that would price it.{% endif %}
      {{ w.limit_on_capacity }} {{ w.still_losing }} {{ w.fairness_first }}
    banner: "**Assumed, not measured:** {{ w.assumptions }}."
    talk: |
      We recommend {{ w.flagging }} {{ w.slice }}. {{ w.reasons_preview }} On the right is the trade, which I will quote {{ w.per }} throughout, so that you can scale it to your own volumes.
     
      {% if policy.priced %}
      Defaults cost about {{ stakes.losses | about }} {{ w.per }}, and this policy wins back about
      {{ value.net | about }} of that after its own costs.
      {% else %}
      To reach {{ policy.caught }} defaults in every {{ policy.per }} applications, we delay {{ policy.good_flagged }}
      good applicants.
      {% endif %}
      Please note the line at the bottom. It is assumed and does not come from the data, and I will show you how much
      depends on it.
    arguments: [sort, where, trade]
    brief:
      front: [grades]
      back: [benefit, reach_per, change, groups, fairness, next_steps, limits]

  pilot:
    like: act
    key_message: |
      Pilot first: {{ w.flagging }} {{ w.short_slice }} could lose {{ value.net.low | unsigned | about }} or gain
      {{ value.net.high | about }} {{ w.per }}
    decision: |
      {{ w.drift_warning }} **Decision needed:** agree to a pilot that {{ w.flag }}s a random part of {{ w.slice }} and approves the other part
      as usual, so that the gain can be measured. {{ w.fairness_first }}
    talk: |
      We recommend a pilot, not a change of policy. {{ w.reasons_preview }} On the right is the catch. In the test,
      {{ w.flagging }} {{ w.slice }} {{ 'gained' if value.net >= 0 else 'lost' }} about
      {{ value.net | unsigned | about }} per {{ policy.per }}, which is too close to nothing to rule out luck. And that is
      before any doubt about the assumptions at the bottom.

  stop:
    like: act
    key_message: |
      {% if policy.action == 'decline' and even.loss is not known %}
      Do not decline on this score: in the test, the applications it flagged were all repaid
      {% elif policy.action == 'decline' %}
      Do not decline on this score: refusing {{ policy.share }} pays only if a default loses over
      {{ even.loss | about }}, and we assume {{ benefit.loss_each }}
      {% elif even.review_cost > 0 %}
      Do not start these reviews: each costs {{ assumed.review_cost }}, and even on the top {{ policy.share }} they pay
      only below {{ even.review_cost }}
      {% else %}
      Do not start these reviews: each costs {{ assumed.review_cost }}, and nothing shows that it would save anything
      {% endif %}
    decision: |
      **Decision needed:** keep today's approval policy, and ask
      {% if policy.action == 'decline' %}{{ w.loss_owner }} to confirm what a default loses.
      {% else %}{{ w.review_owner }} for a cheaper or more effective check.{% endif %}
    talk: |
      We recommend leaving the approval policy as it is, and that is no fault of the data. {{ w.reasons_preview }} The
      trouble is on the right: {{ w.flagging }} {{ w.slice }} would avoid about {{ benefit.saved | about }} of losses
      per {{ policy.per }}, and cost about {{ benefit.spent | about }}. That follows from the assumptions at the bottom,
      so if you doubt one of them, say so.
    arguments: [sort, where, trade]

  no_signal:
    key_message: "Do not screen applications with this data: it cannot reliably tell who will default"
    decision: |
      **Decision needed:** keep today's approval policy, and back the work to gather better data on applicants.
    banner: "{% if stakes.losses is defined %}**Assumed, not measured:** a default loses {{ w.loss }}.{% endif %}"
    talk: |
      The answer is that we should not review or decline anyone on the strength of this data. On the left: when we ranked
      loans that the model had not seen, the ranking did no better than luck could explain. In the middle: several methods
      had the same chance, so a cleverer one is unlikely to rescue it. On the right is what we do know, a default rate of
      {{ data.rate }}. We could have drawn a cut-off all the same. We have not, because it would turn away good customers
      and stop no more defaults than a lottery.
    brief:
      back: [change, overall, next_steps, limits]

  too_few:
    key_message: |
      It is too early to set a cut-off: we need at least {{ data.rows_needed }} loans with a known outcome, and have
      {{ data.rows }}
    decision: |
      **Decision needed:** keep today's approval policy, and ask for a longer history of loans.
    banner: "{% if stakes.losses is defined %}**Assumed, not measured:** a default loses {{ w.loss }}.{% endif %}"
    talk: |
      The answer is that it is too early to tell. On the left is what we can say: the default rate is about
      {{ data.rate }}, within a wide range. In the middle is why we stop there: the file has only {{ data.rarer }}
      {{ w.rarer }}, too few to find a pattern and then check it. On the right is the way forward: with
      {{ data.rows_needed }} loans we could run a fair test. So nobody is reviewed or declined on this evidence, and the
      request is for data.
    brief:
      back: [change, overall, next_steps, limits]

arguments:
  where:
    evidence: [groups, spread, fairness, drivers, driver_direction, fairness_groups]

pages:
  lift:
    place: appendix
  comparison:
    place: talk
  # In later months the talk has no room for the track record unless the fairness check gives way.
  track:
    place: appendix
  overall:
    callouts:
      losses:
        when: stakes.losses is defined
        number: "{{ stakes.losses | about }}"
        text: is what defaults cost {{ w.per }}.
