# The list beside other ways of choosing, and beside lists of other lengths.
words:
  options:
    ranked: The ranked list
    rule: "{{ w.the_groups }}, with no model"
    random: A random list
    everyone: Everyone
    nothing: Doing nothing

pages:
  reach:
    when: list.options is defined and value.net is undefined
    title: |
      The list should reach about {{ list.events | count(w.would_be, w.would_bes) }}, where a random one would reach
      {{ list.random_events }}
    subtitle: |
      {{ w.would_bes }} reached, by how the {{ w.people }} are chosen
    source: "{{ w.list_source }}"
    exhibit:
      shape: bars
      heading: Option
      rows:
        options:
          each: list.options
          when: row.option in ('ranked', 'rule', 'random')
          label: "{{ w.options[row.option] }}"
          detail: "{{ row.contacts | count(w.action, w.actions) }}"
          value: row.events
          highlight: row.option == 'ranked'
    callouts:
      effort:
        number: "{{ list.per_event }}"
        text: "{{ w.actions }} per {{ w.would_be }} reached, against {{ list.random_per_event }} at random."
      everyone:
        number: "{{ list.capture }}"
        text: of all {{ w.would_bes }} are on the list. Reaching them all takes {{ list.eligible }} {{ w.actions }}.
    reading: |
      Each bar adds up the chances of the {{ w.people }} chosen that way. These are today's {{ w.people }} and not those
      of the test, so the list's edge over a random one can differ from the test's.
    body:
      range: |
        The {{ method.confidence }} range for the list is {{ list.events | range }}. It comes from how
        closely predictions matched outcomes among held-out {{ w.people }} with similar scores.
    talk: |
      Could we do as well without the ranking? Adding up the chances of the {{ list.size | count(w.person, w.people) }} on it, we
      expect about {{ list.events }} to {{ w.happen }} if we do nothing, with a range of
      {{ list.events | range }}. The same number picked at random would include about {{ list.random_events }}.
      {% for row in list.options if row.option == 'rule' %}
      Going by the groups alone, with no model, would reach about {{ row.events }} in {{ row.contacts }} {{ w.actions }}.
      {% endfor %}
      Put another way, we reach one {{ w.would_be }} every {{ list.per_event }} {{ w.actions }} with the list, and one
      every {{ list.random_per_event }} without it.

  options:
    when: list.options is defined and value.net is defined
    title: |
      {% if value.held_back and value.everyone_net > value.net %}
      The list should earn about {{ value.net | about }}; {{ w.acting }} everyone would earn more, but is beyond capacity
      {% elif value.random_net < 0 %}
      The list should earn about {{ value.net | about }}, where a random one would lose {{ value.random_net | unsigned | about }}
      {% else %}
      The list should earn about {{ value.net | about }}, where a random one would earn {{ value.random_net | about }}
      {% endif %}
    subtitle: Net value, by how the {{ w.people }} are chosen
    source: "{{ w.list_source }}"
    exhibit:
      shape: bars
      heading: Option
      rows:
        options:
          each: list.options
          when: row.option != 'everyone' or not value.everyone_dwarfs
          label: "{{ w.options[row.option] }}"
          detail: |
            {% if row.contacts > 0 %}{{ row.contacts | count(w.action, w.actions) }},
            {{ row.events | count(w.would_be, w.would_bes) }}{% else %}{% endif %}
          value: row.net | about
          highlight: row.option == 'ranked'
    callouts:
      kept:
        number: "{{ value.kept }} vs {{ value.random_kept }}"
        text: "{{ w.wins }} with the list and at random, for the same cost."
      everyone:
        when: value.everyone_dwarfs
        number: "{{ value.everyone_net | about }}"
        text: would be the result of {{ w.acting }} all {{ list.eligible }}.
      more:
        when: value.held_back and not value.everyone_dwarfs
        number: "{{ value.forgone | about }}"
        text: more would come from {{ value.best_size }} {{ w.actions }}, if capacity allowed.
      rule:
        when: value.rule_net is defined and not value.held_back and not value.everyone_dwarfs
        number: "{{ value.rule_net | about }}"
        text: is what the {{ groups.count | plural('group', 'groups') }} alone would give, with no model.
    reading: |
      Every option is valued with the same predicted chances and the same assumptions; only the choice of
      {{ w.people }} differs. That slightly favours the ranked list, which was chosen on those chances. These are today's
      {{ w.people }}, so the list's edge over a random one can differ from the test's.
    talk: |
      Could we do as well in some simpler way? Here are the alternatives, all on the same assumptions. Doing nothing
      costs nothing and gains nothing. The list comes to about {{ value.net | about }}.
      The same number of {{ w.actions }} made at random would come to {{ value.random_net | about }}, and {{ w.acting }}
      everyone to {{ value.everyone_net | about }}.
      {% if value.rule_net is defined %}
      We could also drop the model and just work through the groups you saw earlier, which gives about
      {{ value.rule_net | about }}.
      {% endif %}
      {% if value.held_back %}
      What holds the list back is capacity. Each extra name adds value until we reach {{ value.best_size }}, which would
      bring about {{ value.forgone | about }} more. That is worth coming back to once we have seen the first results.
      {% elif list.limit == 'value' %}
      The list stops short of our capacity on purpose, because the next name would cost more than it brings in.
      {% else %}A longer list would add little or nothing.{% endif %}

  profit:
    when: value.curve is defined
    title: |
      {% if run.verdict == 'stop' %}No {{ w.action }} brings in more than it costs, even at the top of the ranking
      {% elif value.held_back %}
      Net value would peak at {{ value.best_size | count(w.action, w.actions) }}, beyond today's capacity
      {% elif list.limit == 'capacity' %}At {{ list.size | count(w.action, w.actions) }}, net value is close to its peak
      {% else %}Net value peaks at the list's {{ list.size | count(w.action, w.actions) }}{% endif %}
    subtitle: |
      Net value by length of list{% if list.control > 0 %}, leaving out the control group{% else %}{% endif %}
    source: "{{ w.list_source }}"
    exhibit:
      shape: lines
      x_title: "{{ w.people }} {{ w.acted }}"
      series:
        ranked: {name: Ranked list, points: [{each: value.curve, x: row.contacts, y: row.net}]}
        random: {name: Random list, points: [{each: value.curve, x: row.contacts, y: row.random_net}]}
      markers:
        list:
          x: list.size
          y: value.net
          label: |
            {% if run.verdict == 'stop' %}A full list{% else %}This list{% endif %}: {{ value.net | about }}
        peak:
          when: value.held_back
          x: value.best_size
          y: value.best_net
          tone: second
          label: "Peak: {{ value.best_net | about }}"
    callouts:
      cost:
        when: run.verdict == 'stop'
        number: "{{ value.unit_cost }}"
        text: is what each {{ w.action }} costs.
      best:
        when: run.verdict == 'stop'
        number: "{{ value.best_contact }}"
        text: is what the very best one is expected to bring in.
    reading: |
      The line climbs while the next {{ w.person }} in the ranking brings in more than {{ w.an_action }} costs, and
      drops after that.
    talk: |
      How long should the list be? This line adds one {{ w.person }} at a time, starting from the top of the ranking.
      Each costs {{ value.unit_cost }}. What each brings in is their chance, times the {{ w.save_rate }} of
      {{ assumed.save_rate }}, times their value.
      {% if run.verdict == 'stop' %}
      Even for the very first name that comes to only {{ value.best_contact }}, so the line never climbs, and a shorter
      list just loses less. With {{ list.size | count(w.action, w.actions) }} we would lose about
      {{ value.net | unsigned | about }}. The ranking is not the problem; the economics of this {{ w.campaign }} are.
      {% else %}The line tops out at {{ value.best_size }}, at about {{ value.best_net | about }}.{% endif %}
