# How well the ranking did on rows that the models never saw.
facts:
  list.lift: how many times as many {{ w.positives }} the top of the ranking held, in the test, as a random pick of the same size
  lift.share: the top share of the ranking at which it was tested
  lift.is_top_band: whether that share is the first bar of the chart
  lift.top_rows: the held-out {{ w.people }} at the top of the ranking
  lift.top_events: those at the top of the ranking {{ w.who }} {{ w.happened }}
  lift.random_events: the {{ w.positives }} to expect in a random pick of the same size
  lift.top_rate: the {{ w.rate }} at the top of the ranking
  lift.average_rate: the {{ w.rate }} of all held-out {{ w.people }}
  lift.capture: the share of all held-out {{ w.positives }} found at the top of the ranking
  lift.deciles:
    band: the place of this tenth in the ranking
    rows: the held-out {{ w.people }} in this tenth of the ranking
    events: those in this tenth {{ w.who }} {{ w.happened }}
    rate: the {{ w.rate }} in this tenth of the ranking
    predicted: the {{ w.rate }} that the model predicted for this tenth
    lift: this tenth's {{ w.rate }} as a multiple of the average
    share: the share of held-out {{ w.people }} down to this point in the ranking
    capture: the share of all held-out {{ w.positives }} found down to this point in the ranking

words:
  stand_ins: |
    {% if training.left_out is defined %}Controls stand in for those {{ w.acted }}.{% endif %}
  foresight: The ranking works
  top: "{{ w.riskiest }} {{ lift.share | fraction }}"

arguments:
  see:
    number: "{{ lift.deciles[0].lift if lift.share > 0.5 else list.lift }}×"
    headline: |
      {% if lift.share > 0.5 %}The ranking shows where to start
      {% elif list.lift.low > 1 and list.lift >= 1.5 %}{{ w.foresight }}
      {% elif list.lift.low > 1 %}We have a modest edge
      {% else %}The ranking's edge is unproven{% endif %}
    text: |
      {% if lift.share > 0.5 %}
      In a test, {{ lift.deciles[0].rate }} of the {{ w.riskiest }} tenth {{ w.happened }}, against
      {{ lift.average_rate }} of all. Over a list this long, the edge is {{ list.lift }}×.
      {% else %}
      In a test, {{ lift.top_events }} of the {{ lift.top_rows }} {{ w.riskiest }} {{ w.people }} {{ w.happened }}:
      {{ list.lift }} times as many as in a random pick.
      {% endif %}
    evidence: [lift, comparison]

pages:
  lift:
    when: lift.deciles is defined
    title: |
      {% if not model.has_signal %}
      In a test, the ranking as a whole did not pick out {{ w.positives }} clearly better than chance
      {% elif lift.is_top_band and list.lift.low > 1 %}
      The {{ w.riskiest }} tenth of {{ w.people }} holds {{ list.lift }} times as many {{ w.positives }} as a random tenth
      {% else %}
      In a test, {{ lift.deciles[0].rate }} of the {{ w.riskiest }} tenth {{ w.happened }}, against
      {{ lift.average_rate }} of all {{ w.people }}
      {% endif %}
    brief_title: |
      {% if model.has_signal %}
      Of the {{ w.riskiest }} tenth, {{ lift.deciles[0].rate }} {{ w.happened }}; of the {{ w.safest }},
      {{ lift.deciles[-1].rate }}
      {% else %}The ranking does not reliably pick out {{ w.positives }}{% endif %}
    subtitle: |
      Share {{ w.who }} {{ w.happened }} {{ w.within }}, by tenth of predicted {{ w.risk }};
      {{ model.evaluated_rows }} tested
    source: "{{ w.tested_source }} {{ w.stand_ins }}"
    exhibit:
      shape: bars
      direction: vertical
      heading: Tenth, {{ w.riskiest }} first
      ends: ["{{ w.riskiest }} tenth", "{{ w.safest }} tenth"]
      rows:
        bands: {each: lift.deciles, label: "{{ row.band }}", value: row.rate, highlight: loop.first}
      reference: {value: lift.average_rate, label: "Picking at random: {{ lift.average_rate }}"}
    callouts:
      hits:
        when: not model.has_signal or lift.is_top_band
        number: "{{ lift.deciles[0].events }} of {{ lift.deciles[0].rows }}"
        text: "{{ w.people }} in the {{ w.riskiest }} tenth {{ w.happened }}."
      lift:
        when: model.has_signal and not lift.is_top_band and lift.share < 1
        number: "{{ list.lift }}×"
        text: as many {{ w.positives }} in the {{ w.top }} as in a random pick of that size.
      capture:
        when: model.has_signal and lift.share < 1
        number: "{{ lift.capture }}"
        text: of all {{ w.positives }} were in the {{ w.top }}.
      noise:
        when: not model.has_signal
        text: A ranking that worked would drop steeply from left to right.
    reading: |
      Each bar holds an equal number of {{ w.people }}, scored without sight of their outcome. The steeper the drop from
      left to right, the more the ranking is worth; the dashed line is what a random pick would find.
    body:
      range:
        when: model.has_signal and lift.share < 1
        text: |
          The {{ w.top }} of the test held {{ lift.top_events | count(w.positive, w.positives) }}, where a random pick of
          the same size would hold {{ lift.random_events | digits(1) }} on average. That is {{ list.lift }} times as many
          ({{ method.confidence }} range: {{ list.lift | range }}), and {{ lift.capture }} of all the test's
          {{ w.positives }}.
          {% if list.lift.low > 1 %}The whole range is above one, so luck is an unlikely explanation.
          {% else %}The range reaches one, so this test alone does not prove an edge at that depth.{% endif %}
    talk: |
      The first question is whether we can tell in advance which {{ w.people }} will {{ w.happen }}. To find out fairly,
      we scored {{ model.evaluated_rows | count(w.person, w.people) }} without letting the model see what became of
      them, lined them up from {{ w.riskiest }} to {{ w.safest }}, and only then looked. Start with the bar on the left:
      {{ lift.deciles[0].events }} of those {{ lift.deciles[0].rows }} {{ w.happened }}, which is
      {{ lift.deciles[0].rate }}. At the other end it is {{ lift.deciles[-1].rate }}. The dashed line, at
      {{ lift.average_rate }}, is what we would get by drawing names from a hat.
      {% if not model.has_signal %}
      An order as weak as this can turn up by luck, so we cannot count on it next time.
      {% elif list.lift.low > 1 %}
      So the {{ w.top }} holds {{ list.lift }} times as many {{ w.positives }} as a random pick, and allowing for luck
      the figure is between {{ list.lift.low }} and {{ list.lift.high }}. That part alone holds {{ lift.capture }} of
      all the {{ w.positives }}. Bear in mind that the ranking gives odds, not certainty: some of those at the top were
      never going to {{ w.happen }}, and some further down will.
      {% elif lift.share > 0.5 %}
      The list takes so many that it is little different from a random pick. What the ranking gives us is the order.
      {% else %}
      The ranking as a whole is better than chance, but over the {{ w.top }} we cannot show that it has an edge.
      {% endif %}
