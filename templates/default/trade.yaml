# What the cut-off catches, whom it holds up, and what that is worth.
words:
  gain: "{{ 'gain' if value.net >= 0 else 'loss' }}"
  declining_instead: |
    {% if declining.extra and declining.extra.low > 0 and declining.net.low > 0 %}
    Declining {{ declining.share }} outright would gain more, about {{ declining.net | about }}, but refuse
    {{ declining.good_flagged }} good applicants per {{ policy.per }}.
    {% else %}{% endif %}
  more_capacity: |
    {% if uncapped.extra and uncapped.extra.low > 0 %}
    With room to review {{ uncapped.share }}, the gain would be about {{ uncapped.net | about }}.
    {% else %}{% endif %}
  break_even: |
    {% if policy.caught == 0 %}No flagged loan defaulted in the test, so there is no break-even point.
    {% elif policy.action == 'decline' %}
    Declining breaks even if a default loses about {{ even.loss | about }}; we assume
    {% if assumed.loss_per_default is defined %}{{ assumed.loss_per_default }}.
    {% else %}about {{ benefit.loss_each | about }} on average.{% endif %}
    {% elif even.catch_rate and even.catch_rate > 1 %}
    Reviews would lose money even if they stopped every default they saw.
    {% elif even.catch_rate %}
    Reviews break even if they stop {{ even.catch_rate }} of the defaults they see
    {%- if assumed.review_catch_rate is defined %}; we assume {{ assumed.review_catch_rate }}{% endif %}.
    {% elif even.review_cost %}
    A review breaks even at a cost of {{ even.review_cost }}
    {%- if assumed.review_catch_rate is undefined %}, if it stops every default it sees{% endif %}.
    {% elif even.loss %}
    Reviews break even if a default loses {{ even.loss }}
    {%- if assumed.review_catch_rate is undefined %} and they stop every one they see{% endif %}.
    {% else %}
    It takes {{ policy.flags_per_default }} reviews to reach one default, so to break even each default reached must
    save the cost of that many.
    {% endif %}

arguments:
  trade:
    number: |
      {% if policy.priced %}{{ value.net | about }}{% else %}{{ policy.good_flagged }} in {{ policy.per }}{% endif %}
    headline: |
      {% if not policy.priced and policy.good_share < 0.1 %}Few good applicants wait
      {% elif not policy.priced %}Good applicants wait too
      {% elif run.verdict == 'stop' %}The {{ w.flags }} do not pay
      {% elif value.net.low > 0 %}The {{ w.flags }} pay off
      {% else %}The gain is not proven{% endif %}
    text: |
      {% if not policy.priced %}
      Per {{ policy.per }} applications, reviews reach {{ policy.caught }} of the {{ stakes.defaults }} defaults and delay
      {{ policy.good_flagged }} good applicants.
      {% if stakes.losses is defined %}Together, the defaults cost about {{ stakes.losses | about }}.{% endif %}
      {% elif run.verdict == 'act' %}
      Net gain {{ w.per }}, on which defaults now cost about {{ stakes.losses | about }}. In return,
      {{ policy.good_flagged }} good applicants are {{ w.affected }}.
      {% elif run.verdict == 'pilot' %}
      Net {{ w.gain }} {{ w.per }} in the test. Allowing for luck, it could be anywhere from {{ value.net.low | about }} to
      {{ value.net.high | about }}.
      {% else %}
      Net {{ w.gain }} {{ w.per }} from {{ w.flagging }} {{ policy.share }} of them. Defaults cost about
      {{ stakes.losses | about }}.
      {% endif %}
    evidence: [cost_curve, reach_per, trade_off, benefit, cut_offs, capture_curve]

pages:
  cost_curve:
    when: policy.priced and value.net is defined
    title: |
      Defaults cost about {{ stakes.losses | about }} {{ w.per }};
      {% if run.verdict == 'stop' %}{{ w.flagging }} does not bring that down
      {% elif value.net.low > 0 %}{{ w.flags }} win back {{ benefit.share }} of that
      {% else %}{{ w.flags }} may or may not reduce that{% endif %}
    subtitle: |
      Losses plus {{ 'profit forgone' if policy.action == 'decline' else 'review costs' }}, {{ w.per }}
    source: "{{ w.backtest_source }}"
    exhibit:
      shape: lines
      zero: false
      x_title: Share of applications {{ w.flagged }}, worst first
      series:
        curve:
          name: Using the score
          tone: subject
          points: [{each: policy.curve, x: row.share, y: row.cost}]
        approve:
          name: Approve all
          tone: muted
          style: dashed
          points:
            - {x: "policy.curve[0].share", y: stakes.losses}
            - {x: "policy.curve[-1].share", y: stakes.losses}
        decline:
          when: stakes.profits is defined
          name: Decline all
          tone: third
          style: dashed
          points:
            - {x: "policy.curve[0].share", y: stakes.profits}
            - {x: "policy.curve[-1].share", y: stakes.profits}
      markers:
        chosen: {x: policy.share, y: benefit.remaining, tone: subject, label: "{{ w.flag }} {{ policy.share }}"}
    callouts:
      net:
        number: "{{ value.net | about }}"
        text: net, against approving all (range {{ value.net.low | about }} to {{ value.net.high | about }}).
      decline:
        when: benefit.over_declining_all is defined and policy.share < 1 and not (w.declining_instead or w.more_capacity)
        number: "{{ benefit.over_declining_all | about }}"
        text: net, against declining all.
      better:
        when: w.declining_instead or w.more_capacity
        text: "{{ w.declining_instead or w.more_capacity }}"
    banner: "**The prices are assumed.** {{ w.break_even }}"
    reading: |
      Lower is better. The curve starts where everyone is approved, and each step to the right {{ w.flag }}s the next
      applications in the ranking. The dot is the cut-off, which was fixed before these loans' outcomes were looked at.
    body:
      capacity:
        when: uncapped.extra and uncapped.extra.low > 0
        text: |
          Capacity, not the prices, sets the cut-off. With room to review {{ uncapped.share }} of applications the net
          gain would be {{ uncapped.net }} per {{ policy.per }}, and {{ uncapped.good_flagged }} good applicants would be
          delayed.
      declining:
        when: declining.net is defined
        text: |
          With no review at all, the prices say to decline {{ declining.share }} of applications
          {%- if declining.cut_off is defined %}, those above a predicted risk of {{ declining.cut_off }}{% endif %}. In the
          test that netted {{ declining.net }} per {{ policy.per }}, and refused {{ declining.good_flagged }} good
          applicants.
      unlimited:
        when: policy.action == 'decline' and policy.capacity_given and not policy.capped
        text: The capacity that was set limits reviews. Refusals take no time, so it does not limit them.
    talk: |
      Now the money. The chart adds up both kinds of cost, the defaults that we let through and the price of stopping the
      others, so lower is better. If we approve everyone, defaults cost about {{ stakes.losses | about }} for every {{ policy.per }}
      applications. That is the left end of the curve. Moving right, we {{ w.flag }} more of them: we avoid more losses,
      and we {{ 'give up more good loans' if policy.action == 'decline' else 'pay for more reviews' }}.
      {% if run.verdict == 'stop' %}
      On these prices the saving does not cover the cost. The dot shows what {{ w.flagging }} {{ policy.share }} would do.
      {% elif policy.capped %}
      The dot is at {{ policy.share }}, the share that we assumed we can take on.
      {% else %}
      The dot is where one more would cost as much as we expect it to save.
      {% endif %}
      In the test, that came to a net {{ w.gain }} of about {{ value.net | unsigned | about }}.
      {% if stakes.profits is defined %}Declining everyone, the other extreme, would forgo about
      {{ stakes.profits | about }} of profit.{% endif %}
      {{ w.still_losing }} {{ w.more_capacity }} {{ w.declining_instead }} We fixed the cut-off first and tested it
      afterwards, so the figure is not flattered by hindsight. How safe is that conclusion? {{ w.break_even }}

  reach_per:
    when: policy.flagged is defined
    title: |
      Per {{ policy.per }} applications, {{ w.flags }} would {{ 'avoid' if policy.action == 'decline' else 'reach' }}
      {{ policy.caught }} of {{ stakes.defaults }} defaults, with {{ policy.good_flagged }} good applicants {{ w.affected }}
    brief_title: Who would be affected
    brief_text: |
      Of {{ policy.per }} applications, we would {{ w.flag }} {{ policy.flagged }}: {{ policy.caught }} that would default
      and {{ policy.good_flagged }} that would repay.
      {% if policy.share < 1 %}The other {{ policy.passed }} include {{ policy.missed | count('default', 'defaults') }}.
      {% else %}{% endif %} {{ w.break_even }} {{ w.more_capacity }}
    subtitle: How {{ policy.per }} applications divide, and how those loans ended
    source: "{{ w.backtest_source }}"
    exhibit:
      shape: table
      columns:
        - {heading: Applications}
        - {heading: Would default, align: right}
        - {heading: Would repay, align: right}
        - {heading: All, align: right}
      rows:
        flagged:
          highlight: policy.flagged > 0
          cells:
            - "{{ w.flagged }}"
            - {text: "{{ policy.caught }}", detail: "{{ 'avoided' if policy.action == 'decline' else 'reached' }}"}
            - {text: "{{ policy.good_flagged }}", detail: "{{ w.affected }}"}
            - "{{ policy.flagged }}"
        passed:
          cells:
            - Approved as usual
            - {text: "{{ policy.missed }}", detail: missed}
            - {text: "{{ policy.good_passed }}", detail: unaffected}
            - "{{ policy.passed }}"
        all:
          total: policy.per > 0
          cells: [All, "{{ stakes.defaults }}", "{{ stakes.good }}", "{{ policy.per }}"]
    callouts:
      good:
        number: "{{ policy.good_share }}"
        text: of good applicants would be {{ w.affected }}.
      stopped:
        when: policy.priced and policy.action == 'review'
        number: "{{ benefit.stopped | about }}"
        text: defaults or so would be stopped, if reviews stop {{ assumed.review_catch_rate }} of those they see.
      passed:
        when: policy.passed > 0 and not (policy.priced and policy.action == 'review')
        number: "{{ policy.passed_rate }}"
        text: of those approved as usual default, against {{ stakes.rate }} of all.
    reading: |
      The top row is what the policy touches. Its first cell is the benefit and its second the price paid by good
      applicants; the missed defaults are the risk that remains.
    talk: |
      Here is what that means for people. Take {{ policy.per }} applications. Left alone, {{ stakes.defaults }} of them
      would default. The policy flags {{ policy.flagged }}, the top row. Of those, {{ policy.caught }} would have
      defaulted, where a random pick would find {{ policy.random_caught }}. The other {{ policy.good_flagged }} would have
      repaid, and they are the price: {{ policy.good_share }} of all our good applicants.
      {% if policy.action == 'decline' %}They are refused a loan that they would have honoured.
      {% else %}They are delayed, not refused, and a review will not stop every default that it sees.{% endif %}
      Everyone else goes through as today, and that still includes {{ policy.missed }} defaults. No cut-off removes the
      risk. A stricter one would catch more of those, and more good applicants with them, so the question is always where
      to strike the balance.

  benefit:
    when: policy.priced and value.net is defined
    place: appendix
    title: How the net {{ w.gain }} of {{ value.net | unsigned }} {{ w.per }} adds up
    brief_title: How the net {{ w.gain }} adds up, {{ w.per }}
    source: "{{ w.backtest_source }}"
    exhibit:
      shape: table
      columns: [{heading: ""}, {heading: ""}, {heading: "", align: right}]
      rows:
        caught:
          cells: ["Would-be defaults among those {{ w.flagged }}", measured, "{{ benefit.caught }}"]
        stopped:
          when: policy.action == 'review'
          cells:
            - × {{ assumed.review_catch_rate }} that a review stops
            - {text: assumed rate, assumed: policy.priced}
            - "{{ benefit.stopped }}"
        saved:
          cells:
            - × {{ benefit.loss_each }} saved on {{ 'each' if assumed.loss_per_default is defined else 'average' }}
            - {text: assumed loss, assumed: policy.priced}
            - "{{ benefit.saved }}"
        spent:
          cells:
            - |
              {% if policy.action == 'review' %}− {{ benefit.charged }} reviews at {{ benefit.cost_each }}
              {% else %}− {{ benefit.charged }} good loans refused, at {{ benefit.cost_each }}{% endif %}
            - {text: "assumed {{ 'cost' if policy.action == 'review' else 'profit' }}", assumed: policy.priced}
            - "{{ benefit.spent }}"
        net:
          total: policy.priced
          cells: ["Net {{ w.gain }} against approving all", "", "{{ value.net }}"]
    callouts:
      low:
        number: "{{ benefit.low_case | about }}"
        text: is the result if {{ w.low_case }}.
    reading: |
      Each line follows from the one above. The {{ method.confidence }} range of the result, {{ value.net | range }},
      allows for chance in the test and not for error in the assumptions.
