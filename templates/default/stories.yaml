# One pyramid for each verdict.
words:
  reasons_preview: |
    On the left is how the score did on loans that it had never seen. {{ w.test_result }} In the middle,
    {% if groups.count > 0 %}we know where the risk sits: {{ w.group_shares }}.
    {% else %}no one group stands out, so no simple rule can replace the score.{% endif %}
  fairness_first: |
    {% if fairness.concerns %}
    Before it starts, {{ w.owners.fairness }} should see why applicants {{ fairness.concerns[0].group | who }} are flagged
    more often.
    {% elif fairness.proxies %}
    Before it starts, {{ w.owners.fairness }} should look at {{ fairness.proxies[0].input }}, which can stand in for
    {{ fairness.proxies[0].column }}.
    {% else %}{% endif %}
  still_losing: |
    {% if benefit.over_declining_all and benefit.over_declining_all.high < 0 %}Even so, on these prices the loans lose
    money overall.{% else %}{% endif %}
  loss_banner: "{% if stakes.losses is defined %}**Assumed, not measured:** a default loses {{ w.loss }}.{% endif %}"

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
      {{ value.net | about }} per {{ policy.per }}
      {% elif policy.share >= 1 %}
      Review every application, riskiest first: there is room for all, and {{ stakes.defaults }} in {{ policy.per }} would
      default
      {% elif policy.by_size %}
      {{ w.flag }} {{ w.short_slice }}: they hold {{ policy.capture }} of defaults and {{ benefit.loss_share }} of losses;
      we gain about {{ value.net | about }} per {{ policy.per }}
      {% elif policy.priced %}
      {{ w.flag }} {{ w.short_slice }}: they hold {{ policy.capture }} of defaults, and we gain about
      {{ value.net | about }} {{ w.per }}
      {% else %}
      Review {{ w.slice }}: they hold {{ policy.capture }} of defaults, and {{ policy.good_flagged }} good applicants per
      {{ policy.per }} would wait
      {% endif %}
    decision: |
      {{ w.drift_warning }} **Decision needed:** agree to {{ w.flag }} {{ w.slice }}, {{ w.cut_off }}.
      {% if not policy.priced %}To price it, we need to know {{ w.missing_prices }}.
      {% elif policy.action == 'review' %}The reviews cost {{ benefit.spent }} {{ w.per }}.
      {% elif policy.share > 0.5 %}That turns away most of today's business, so {{ w.loss_owner }} should confirm the
      prices first.
      {% else %}That turns away {{ policy.good_flagged }} good applicants per {{ policy.per }}.{% endif %}
      {{ w.fairness_first }} {{ w.declining_instead or w.still_losing }}
    banner: "**Assumed, not measured:** {{ w.assumptions }}."
    talk: |
      We recommend {{ w.flagging }} {{ w.slice }}. {{ w.reasons_preview }} On the right is the trade-off, which I will
      quote {{ w.per }} throughout, so that you can scale it to your own volumes.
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
      # A crowded page keeps its earlier exhibits, so the groups' chart is the first to go.
      back: [next_steps, benefit, reach_per, change, fairness, groups, limits]

  pilot:
    like: act
    key_message: |
      Pilot first: {{ w.flagging }} {{ w.short_slice }} could lose {{ value.net.low | unsigned | about }} or gain
      {{ value.net.high | about }} {{ w.per }}
    decision: |
      {{ w.drift_warning }} **Decision needed:** agree to a pilot. We would {{ w.flag }} some of {{ w.slice }}, picked at
      random, and approve the others as usual to measure the gain. {{ w.fairness_first }} {{ w.declining_instead }}
    talk: |
      We recommend a pilot, not a change of policy. {{ w.reasons_preview }} On the right is the catch. In the test,
      {{ w.flagging }} {{ w.slice }} made a net {{ w.gain }} of about
      {{ value.net | unsigned | about }} per {{ policy.per }}, which is too close to nothing to rule out luck. And that is
      before any doubt about the assumptions at the bottom.

  stop:
    like: act
    key_message: |
      {% if policy.action == 'decline' and even.loss is not known %}
      Do not decline on this score: in the test, the applications it flagged were all repaid
      {% elif policy.action == 'decline' %}
      Do not decline on this score: refusing {{ policy.share }} pays only if a default loses over
      {{ even.loss }}, and we assume {{ benefit.loss_each }}
      {% elif even.review_cost > 0 %}
      Do not start these reviews: each costs {{ assumed.review_cost }}, and even on the top {{ policy.share }} they pay
      only below {{ even.review_cost }}
      {% else %}
      Do not start these reviews: each costs {{ assumed.review_cost }}, and nothing shows that it would save anything
      {% endif %}
    decision: |
      **Decision needed:** do not start {{ w.flagging }} on this score, and ask
      {% if policy.action == 'decline' %}{{ w.loss_owner }} to confirm what a default loses.
      {% else %}{{ w.review_owner }} for a cheaper or more effective check.{% endif %} {{ w.declining_instead }}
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
    banner: "{{ w.loss_banner }}"
    talk: |
      The answer is that we should not review or decline anyone on the strength of this data. On the left: when we ranked
      loans that the model had not seen, the result could have been luck. In the middle: several methods
      had the same chance, so a cleverer one is unlikely to rescue it. On the right is what we do know, a default rate of
      {{ data.rate }}. We could have drawn a cut-off all the same. We have not, because it would turn away good customers
      and might stop no more defaults than a lottery.
    brief:
      back: [next_steps, change, comparison, overall, limits]

  too_few:
    key_message: |
      It is too early to set a cut-off: we need at least {{ data.rows_needed }} loans with a known outcome, and have
      {{ data.rows }}
    decision: |
      **Decision needed:** keep today's approval policy, and ask for a longer history of loans.
    banner: "{{ w.loss_banner }}"
    talk: |
      The answer is that it is too early to tell. On the left is what we can say: the default rate is about
      {{ data.rate }}, within a wide range. In the middle is why we stop there: the file has only {{ data.rarer }}
      {{ w.rarer }}, too few to find a pattern and then check it. On the right is the way forward: with
      {{ data.rows_needed }} loans we could run a fair test. So nobody is reviewed or declined on this evidence, and the
      request is for data.
    brief:
      back: [next_steps, change, overall, needed, limits]

arguments:
  where:
    evidence: [groups, spread, fairness, drivers, driver_direction, fairness_groups]

pages:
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
