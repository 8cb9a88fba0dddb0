# What the list is worth, with all, some or none of the money assumed.
words:
  list_source: |
    Source: {{ run.title }}, {{ run.period }}; estimates for {{ list.eligible | count(w.person, w.people) }}.
  missing_keys: |
    {{ ['assumptions.save_rate' if assumed.save_rate is undefined else '',
        'assumptions.customer_value' if value.at_stake is undefined else '',
        'assumptions.contact_cost' if value.cost is undefined else ''] | listed }}
  missing_figures: |
    {{ ['the ' ~ w.save_rate if assumed.save_rate is undefined else '',
        'the ' ~ w.worth if value.at_stake is undefined else '',
        'the cost of ' ~ w.an_action if value.cost is undefined else ''] | listed }}

arguments:
  pays:
    number: |
      {% if value.net is defined %}{{ value.net | about }}
      {% elif value.kept %}{{ value.kept }}
      {% elif value.break_even %}{{ value.break_even }}
      {% else %}{{ value.trials[0].contacts_per_kept }}{% endif %}
    headline: |
      {% if value.net is defined %}
        {% if value.net.low > 0 %}The {{ w.actions }} pay off{% else %}The return is uncertain{% endif %}
      {% elif value.kept and value.kept.low > value.random_kept %}The effort goes further
      {% elif value.kept %}We know what to expect
      {% elif value.break_even %}What it takes to break even
      {% else %}{{ w.actions }} for each {{ w.win }}{% endif %}
    text: |
      {% if value.net is defined %}
        {% if value.net.low <= 0 %}We expect about {{ value.net | about }} after costs, but it could be anywhere from
        {{ value.net.low | about }} to {{ value.net.high | about }}.
        {% elif value.cost > 0 %}We gain about {{ value.net | about }} after {{ value.cost }} of costs, and break even
        if we {{ w.keep }} {{ value.break_even }} of the {{ w.would_bes }}.
        {% else %}They are assumed to cost nothing, so each {{ w.win }} is a gain.{% endif %}
      {% elif value.kept %}
        We expect to {{ w.keep }} about {{ value.kept }}, against {{ value.random_kept }} with a random list. Each
        {% if value.cost %}costs about {{ value.cost_per_kept | about }}.
        {% else %}takes about {{ value.contacts_per_kept | count(w.action, w.actions) }}.{% endif %}
      {% elif value.break_even %}
        The {{ w.actions }} cover their cost of {{ value.cost }} if they {{ w.keep }} {{ value.break_even }} of the
        {{ w.would_bes }} on the list.
      {% else %}
        If {{ w.actions }} {{ w.keep }} {{ value.trials[0].save_rate }} of {{ w.would_bes }}, each {{ w.win }} takes
        {{ value.trials[0].contacts_per_kept }} {{ w.actions }}, and must be worth more than they cost.
      {% endif %}
    evidence: [break_even, what_if, reach, unpriced, options, sum, profit]
  loses:
    number: "{{ value.net | about }}"
    headline: No list covers its cost
    text: |
      A full list of {{ list.size }} would lose about {{ value.net | unsigned | about }}, and no shorter one comes out
      ahead.
    evidence: [profit, break_even, sum]

pages:
  break_even:
    when: value.break_even is defined and value.cost > 0
    title: |
      {% if not value.break_even <= 1 %}The {{ w.actions }} would lose money even if every one of them worked
      {% elif assumed.save_rate is undefined %}The {{ w.actions }} break even at a {{ w.save_rate }} of {{ value.break_even }}
      {% elif run.verdict == 'act' %}
      The {{ w.actions }} break even at a {{ w.save_rate }} of {{ value.break_even }}; we assume {{ assumed.save_rate }}
      {% elif run.verdict == 'pilot' %}
      Break-even needs a {{ w.save_rate }} of {{ value.break_even }}, too close to the {{ assumed.save_rate }} we assume
      {% else %}
      Break-even needs a {{ w.save_rate }} of {{ value.break_even }}, and we assume only {{ assumed.save_rate }}
      {% endif %}
    subtitle: Net value of {{ list.size | count(w.action, w.actions) }}, by {{ w.save_rate }}
    source: "{{ w.list_source }}"
    exhibit:
      shape: lines
      x_title: "{{ w.save_rate }}: share of {{ w.would_bes }} that {{ w.an_action }} {{ w.keeps }}"
      series:
        ranked: {name: Ranked list, points: [{each: value.by_save_rate, x: row.save_rate, y: row.net}]}
        random:
          when: list.limit != 'population'
          name: Random list
          points: [{each: value.by_save_rate, x: row.save_rate, y: row.random_net}]
      markers:
        even:
          when: value.break_even <= 1
          x: value.break_even
          y: value.nothing
          label: Breaks even
        assumed:
          when: value.net is defined
          x: assumed.save_rate
          y: value.net
          tone: assumed
          label: "Assumed {{ assumed.save_rate }}: {{ value.net | about }}"
    callouts:
      net:
        when: value.net is defined and run.verdict != 'stop'
        number: "{{ value.net | about }}"
        text: after costs, with a range of {{ value.net.low | about }} to {{ value.net.high | about }}.
      low:
        when: value.net is defined and run.verdict != 'stop'
        number: "{{ value.low_case | about }}"
        text: "in a low case: a {{ w.save_rate }} of {{ value.low_save_rate }}, and fewer {{ w.would_bes }}."
      stake:
        when: value.net is undefined or run.verdict == 'stop'
        number: "{{ value.at_stake | about }}"
        text: is the {{ w.at_stake }} on the list.
      cost:
        when: value.net is undefined or run.verdict == 'stop'
        number: "{{ value.cost }}"
        text: is the cost of {{ w.acting }} everyone on it.
    reading: |
      Where a line crosses zero, the {{ w.actions }} just cover their cost. Pick the {{ w.save_rate }} that you believe,
      and read off the result.
    body:
      range:
        when: value.break_even.high <= 1
        text: |
          The break-even {{ w.save_rate }} has a {{ method.confidence }} range of {{ value.break_even | range }}, because
          the number of {{ w.would_bes }} on the list is an estimate: {{ list.events | range }}. The ranges take the
          assumptions as given.
      low:
        when: value.net is defined and run.verdict != 'stop'
        text: |
          The low case cuts the {{ w.save_rate }} to {{ value.low_save_rate }} and takes the low end of the range of
          {{ w.would_bes }}. It comes to {{ value.low_case | about }}.
    talk: |
      Now the money. {{ w.acting }} {{ list.size | count(w.person, w.people) }} costs {{ value.cost }}. Among them are
      about {{ list.events | count(w.would_be, w.would_bes) }}, worth {{ value.at_stake | about }} together. What the
      data cannot tell us is how many of those {{ w.an_action }} will {{ w.keep }}, so the chart shows the result at
      each {{ w.save_rate }}.
      {% if value.break_even <= 1 %}The line crosses zero at {{ value.break_even }}: above that we gain, and below it
      we lose. That is the number to hold on to.
      {% else %}The line never reaches zero, so the cost has to come down first.{% endif %}
      {% if value.net is undefined %}
      We have assumed no {{ w.save_rate }}, so the question for the room is what the team could achieve.
      {% elif run.verdict == 'stop' %}At {{ assumed.save_rate }}, we would lose about {{ value.net | unsigned | about }}.
      {% else %}
      At the assumed {{ assumed.save_rate }}, we would {{ w.keep }} about {{ value.kept }} of them, for a net result of
      about {{ value.net | about }}. Suppose the {{ w.save_rate }} is only {{ value.low_save_rate }} and the list holds
      fewer {{ w.would_bes }} than we think.
      {% if value.low_case > 0 %}We would still be about {{ value.low_case | about }} ahead.
      {% else %}We would then lose about {{ value.low_case | unsigned | about }}.{% endif %}
      {% endif %}

  what_if:
    when: value.trials
    title: |
      {% if value.break_even is defined %}
      The net value runs from {{ value.trials[0].net | about }} at a {{ w.save_rate }} of {{ value.trials[0].save_rate }}
      to {{ value.trials[-1].net | about }} at {{ value.trials[-1].save_rate }}
      {% elif not value.kept %}
      Each {{ w.win }} would take {{ value.trials[-1].contacts_per_kept }} to {{ value.trials[0].contacts_per_kept }}
      {{ w.actions }}, depending on the {{ w.save_rate }}
      {% elif value.cost %}
      The {{ w.actions }} break even if each {{ w.win }} is worth about {{ value.cost_per_kept | about }}
      {% elif value.break_even_cost is defined %}
      The {{ w.actions }} break even at a cost of about {{ value.break_even_cost | about }} each
      {% else %}
      At the assumed {{ w.save_rate }}, each {{ w.win }} takes about {{ value.contacts_per_kept }} {{ w.actions }}
      {% endif %}
    subtitle: What {{ list.size | count(w.action, w.actions) }} would achieve, by the share of {{ w.would_bes }} they {{ w.keep }}
    source: "{{ w.list_source }}"
    exhibit:
      shape: table
      columns:
        rate: {heading: "If the {{ w.save_rate }} is"}
        kept: {heading: "{{ w.wins }}", align: right}
        effort: {heading: "{{ w.actions }} per {{ w.win }}", align: right}
        cost: {heading: "Cost per {{ w.win }}", align: right, when: value.cost is defined and value.break_even is undefined}
        worth: {heading: "Break-even cost per {{ w.action }}", align: right, when: value.at_stake is defined and value.break_even is undefined}
        net: {heading: Net value, align: right, when: value.break_even is defined}
      rows:
        trials:
          each: value.trials
          highlight: row.save_rate == assumed.save_rate
          cells:
            rate: {text: "{{ row.save_rate }}", assumed: "true"}
            kept: "{{ row.kept }}"
            effort: "{{ row.contacts_per_kept }}"
            cost: {text: "{{ row.cost_per_kept | about }}", when: value.cost is defined and value.break_even is undefined}
            worth: {text: "{{ row.break_even_cost | about }}", when: value.at_stake is defined and value.break_even is undefined}
            net: {text: "{{ row.net | about }}", when: value.break_even is defined}
    callouts:
      test:
        text: "**The test:** is {{ w.a_win }} worth more than the {{ w.actions }} it takes?"
      missing:
        text: To put a figure on the gain, we need {{ w.missing_figures }}.
    reading: |
      Pick the row that you believe. The list covers its cost if {{ w.a_win }} is worth more than that many
      {{ w.actions }}.
    talk: |
      Now, is it worth the effort? A net figure needs {{ w.missing_figures }}, and we have not guessed. What we can give
      you is the test to apply. Take the first line. If {{ w.an_action }} {{ w.keeps }} {{ value.trials[0].save_rate }} of
      the {{ w.would_bes }} it reaches, we get about {{ value.trials[0].kept | count(w.win, w.wins) }}, one for every
      {{ value.trials[0].contacts_per_kept }} {{ w.actions }}. In the last line it is one for every
      {{ value.trials[-1].contacts_per_kept }}. So the question for the room is whether {{ w.a_win }} is worth more than
      that many {{ w.actions }}.

  unpriced:
    when: list.limit is defined and value.net is undefined
    place: report
    title: A net value needs {{ w.missing_figures }}
    body:
      keys: |
        Nothing has been guessed. For a net value, the analyst sets {{ w.missing_keys }}.

  sum:
    when: value.net is defined
    place: appendix
    title: |
      {% if run.verdict != 'stop' %}The {{ w.wins }} are worth {{ value.gross }}, which leaves {{ value.net }} after costs
      {% else %}{{ value.cost }} spent would bring back only {{ value.gross }}{% endif %}
    brief_title: How the net value adds up
    source: "{{ w.list_source }}"
    exhibit:
      shape: table
      columns: [{heading: ""}, {heading: ""}, {heading: "", align: right}]
      rows:
        events:
          cells:
            - "{{ w.would_bes }} among the {{ list.size }} {{ w.acted }}"
            - Estimated
            - "{{ sum.events }}"
        kept:
          cells:
            - × {{ assumed.save_rate }} {{ w.save_rate }} = {{ w.wins }}
            - {text: "Assumed {{ '(' ~ owner.save_rate ~ ')' if owner.save_rate is defined else 'rate' }}", assumed: "true"}
            - "{{ sum.kept }}"
        gross:
          cells:
            - |
              × {{ sum.worth }} {% if list.by_value %}each on average{% else %}each{% endif %} = value gained
            - {text: "Assumed {{ '(' ~ owner.customer_value ~ ')' if owner.customer_value is defined else 'value' }}", assumed: "true"}
            - "{{ value.gross }}"
        contacts:
          when: sum.contact_cost is defined
          cells:
            - − {{ list.size | count(w.action, w.actions) }} at {{ assumed.contact_cost }}
            - {text: Assumed cost, assumed: "true"}
            - "{{ sum.contact_cost }}"
        offers:
          when: sum.offer_cost is defined
          cells:
            - − {{ list.size | count('offer', 'offers') }} at {{ assumed.offer_cost }}
            - {text: Assumed cost, assumed: "true"}
            - "{{ sum.offer_cost }}"
        net:
          total: "true"
          cells:
            - Net value
            - Range {{ value.net.low | about }} to {{ value.net.high | about }}
            - "{{ value.net }}"
    reading: Each line follows from the figures shown above it, so the sum can be redone with other assumptions.
    body:
      offer:
        when: sum.offer_cost is defined
        text: The offer is counted for everyone {{ w.acted }}, including those for whom it makes no difference.
      column:
        when: list.by_value
        text: |
          Each {{ w.person }} is valued at their own {{ assumed.customer_value_column }}, and ranked by that value times
          their {{ w.risk }}. The average is weighted by {{ w.risk }}.
          {% if value.blank_values > 0 %}The median stands in for {{ value.blank_values | count('blank', 'blanks') }}.
          {% else %}{% endif %}
