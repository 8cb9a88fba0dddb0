# Month to month for a yes-or-no outcome: the rate's trend, the track record of earlier lists, and their effect.
words:
  assumption_names:
    save_rate: "{{ w.save_rate }}"
    customer_value: "{{ w.worth }}"
  trend:
    measure: "{{ w.rate }}"
    subtitle: |
      Share of {{ w.people }} {{ w.who }} {{ w.happened }}, by month, with its {{ method.confidence }} range
      {%- if change.cumulative is defined and change.cumulative %}; new cases only{% else %}{% endif %}
    mix: |
      {% if change.mix_direction != change.direction %}The mix of risk groups does not account for the change.
      {% elif change.mix_share > 0.97 %}The mix of risk groups accounts for practically all of the change.
      {% else %}The mix of risk groups accounts for about {{ change.mix_share }} of the change.{% endif %}
    group: |
      {% for row in change.groups[:1] %}
      {% if row.direction == 'up' %}{{ w.people }} {{ row.rule | who }} grew from {{ row.before }} to {{ row.now }} of the
      total.
      {% elif row.direction == 'down' %}{{ w.people }} {{ row.rule | who }} shrank from {{ row.before }} to {{ row.now }}
      of the total.
      {% else %}The risk groups are about as large as before.{% endif %}
      {% endfor %}
    explanation: |
      {% if change.mix_share is defined and change.direction != 'flat' %}{{ w.trend.mix }}{% else %}{% endif %}
      {% if change.groups is defined and change.groups[0].direction != 'flat' %}{{ w.trend.group }}{% else %}{% endif %}
    follow_up: |
      {% if campaign.effect is defined %}{{ w.effect.sentence }}
      {% elif track.period is defined %}{{ w.track.sentence }} {{ w.track.caveat }}
      {% elif pending.status is defined and pending.status == 'waiting' %}{{ w.pending.waiting }}
      {% else %}{% endif %}

  track:
    sentence: |
      Of the {{ track.judged }} {{ w.track.judged }} {{ track.period }}, we expected {{ track.expected }} to
      {{ w.happen }}, and {{ track.events }} did.
    caveat: |
      {% if track.reading == 'lower' and not track.on_controls %}With no control group, that could be the effect of acting
      on the list, or a prediction that was too high.{% else %}{% endif %}
    judged: "{{ w.people }} {{ 'left alone from the list of' if track.on_controls else 'on the list of' }}"
    readings: {as_predicted: as predicted, higher: above the prediction, lower: below the prediction}
  pending:
    waiting: The outcomes of the list of {{ pending.period }} are due in {{ pending.due }}.
    repeated: |
      **No outcomes have arrived for the list of {{ pending.period }},** because this file is not a new export.
    absent: |
      **No outcomes have arrived for the list of {{ pending.period }}.** This file shows nobody on it {{ w.who }}
      {{ w.happened }}.
    incomplete: |
      **The list of {{ pending.period }} cannot be judged:** {{ pending.missing }} of its {{ pending.listed }}
      {{ w.people }} have no outcome in this file. The export must keep both outcomes for the whole window.

  effect:
    rates: |
      {{ campaign.contact_rate }} of those {{ w.acted }} {{ w.happened }}, against {{ campaign.control_rate }} of those
      left alone
    lists: |
      {% if campaign.count > 1 %}lists of {{ campaign.first }} to {{ campaign.last }}
      {%- else %}list of {{ campaign.last }}{% endif %}
    sentence: |
      {% if campaign.reading == 'helped' %}**The {{ w.actions }} work:** {{ w.effect.rates }}.
      {% elif campaign.reading == 'harmed' %}**The {{ w.actions }} seem to backfire:** {{ w.effect.rates }}.
      {% else %}So far {{ w.effect.rates }}, a gap that could be chance.{% endif %}
      {% if campaign.net is defined and campaign.reading != 'inconclusive' %}The net value so far is about
      {{ campaign.net | about }}{{ w.effect.assumed_net }}.{% else %}{% endif %}
    assumed_net: |
      {% if campaign.assumed_net is defined %}; the assumed rate gives {{ campaign.assumed_net | about }}{% endif %}
    missing: |
      {{ campaign.contact_missing }} of the {{ campaign.contact_people }} {{ w.acted }} and
      {{ campaign.control_missing }} of the {{ campaign.control_people }} left alone
  measured_save_rate: |
    {% if campaign.save_rate is defined %}The measured {{ w.save_rate }} so far is {{ campaign.save_rate }} (range
    {{ campaign.save_rate | range }}).{% endif %}
  control_plan: |
    {% if trial.held is undefined %}
    {% elif not trial.held %}The effect cannot be measured without one. Holding back {{ trial.controls }} a list could
    detect a {{ w.save_rate }} of {{ trial.save_rate }}
    {%- if trial.lists > 1 %} within {{ trial.lists }} lists{% else %}{% endif %}.
    {% elif campaign.reading is defined and campaign.reading in ('helped', 'harmed') %}Each further list narrows the
    range of the measured {{ w.save_rate }}.
    {% elif trial.lists > 1 %}It takes about {{ trial.lists }} lists like this to detect a {{ w.save_rate }} of
    {{ trial.save_rate }}; one alone has a {{ trial.power }} chance.
    {% else %}That is enough to detect a {{ w.save_rate }} of {{ trial.detectable }} or more.{% endif %}

chapters:
  history:
    pages: [change, campaign, track, group_sizes, track_lists, campaign_lists, drift, no_drift]

pages:
  change:
    callouts:
      mix:
        when: change.mix_share is defined and change.direction != 'flat' and change.mix_direction == change.direction
        number: "{{ 'All' if change.mix_share > 0.97 else change.mix_share }}"
        text: of the change is the mix of risk groups. {{ w.trend.group }}
      no_mix:
        when: >-
          change.groups is defined and change.direction is defined and
          (change.mix_share is undefined or change.direction == 'flat' or change.mix_direction != change.direction)
        text: "{{ w.trend.explanation or w.trend.group }}"

  group_sizes:
    when: change.groups is defined
    place: report
    title: |
      {% if change.groups[0].direction == 'flat' %}The risk groups are about as large as before
      {% else %}{{ w.people }} {{ change.groups[0].rule | who }} went from {{ change.groups[0].before }} to
      {{ change.groups[0].now }} of the total{% endif %}
    subtitle: Each group's share of all {{ w.people }}, under the same rules in both months
    exhibit:
      shape: table
      columns: [{heading: Group}, {heading: Before, align: right}, {heading: Now, align: right}, {heading: Change}]
      rows:
        - each: change.groups
          highlight: row.direction != 'flat'
          cells:
            - "{{ row.rule }}"
            - "{{ row.before }}"
            - "{{ row.now }}"
            - "{{ 'Grew' if row.direction == 'up' else 'Shrank' if row.direction == 'down' else 'Within chance' }}"
    reading: |
      The mix is the change in the {{ w.rate }} that these shifts would cause if each group's own rate stood still.

  track:
    when: track.period is defined and campaign.effect is undefined
    title: |
      {% if track.reading == 'as_predicted' %}The list of {{ track.period }} was right: {{ track.events }}
      {{ w.happened }}, against {{ track.expected }} expected
      {% else %}On the list of {{ track.period }}, {{ track.events }} {{ w.happened }}:
      {{ 'more' if track.reading == 'higher' else 'fewer' }} than the {{ track.expected }} expected{% endif %}
    subtitle: Share {{ w.who }} {{ w.happened }}, of the {{ track.judged }} {{ w.track.judged }} {{ track.period }}
    source: |
      Source: {{ run.title }}, {{ run.period }}; outcomes known for {{ track.known }} of the {{ track.listed }} listed.
    exhibit:
      shape: bars
      direction: horizontal
      rows:
        - {label: Predicted, value: track.predicted, tone: muted}
        - {label: Actual, value: track.actual, tone: subject}
    callouts:
      range:
        number: "{{ track.actual | range }}"
        text: is the range of the actual share, so it is {{ w.track.readings[track.reading] }}.
      acted:
        when: not track.on_controls
        text: Acting on the list may have lowered the actual share. Without a control group, nobody can say by how much.
      late:
        when: track.late
        text: The outcomes were read after they were due, so they may cover more time than the prediction did.
    reading: The prediction is the average risk that these {{ w.people }} were given when the list was made.
    talk: "{{ w.track.sentence }} That is {{ w.track.readings[track.reading] }}. {{ w.track.caveat }}"

  track_lists:
    when: track.lists is defined and (campaign.effect is defined or track.lists | length > 1)
    place: appendix
    title: |
      {% if track.lists | rejectattr('reading', 'eq', 'as_predicted') | list | length == 0 %}Every list so far has turned
      out as predicted
      {% else %}The latest list turned out {{ w.track.readings[track.reading] }}{% endif %}
    subtitle: Share {{ w.who }} {{ w.happened }}; counted in the control group, where there was one
    source: "Source: {{ run.title }}; the lists of earlier runs."
    exhibit:
      shape: table
      columns:
        - {heading: List}
        - {heading: Listed, align: right}
        - {heading: No outcome, align: right}
        - {heading: Counted, align: right}
        - {heading: Predicted, align: right}
        - {heading: Actual, align: right}
        - {heading: Range, align: right}
      rows:
        - each: track.lists[-6:]
          highlight: row.reading != 'as_predicted'
          cells:
            - "{{ row.period }}{{ ', read late' if row.late else '' }}"
            - "{{ row.listed }}"
            - "{{ row.missing }}"
            - "{{ row.judged }}"
            - "{{ row.predicted }}"
            - "{{ row.actual }}"
            - "{{ row.actual | range }}"
    reading: A list turned out as predicted when the prediction lies within the range of the actual share.

  campaign:
    when: campaign.effect is defined
    title: |
      {% if campaign.reading == 'helped' %}The {{ w.actions }} work: {{ w.effect.rates }}
      {% elif campaign.reading == 'harmed' %}The {{ w.actions }} seem to backfire: {{ w.effect.rates }}
      {% else %}The effect of the {{ w.actions }} is inconclusive so far: the gap could be chance{% endif %}
    subtitle: Share {{ w.who }} {{ w.happened }}, by random assignment; {{ w.effect.lists }}
    source: |
      Source: {{ run.title }}. Gap: {{ campaign.gap }} points, {{ method.confidence }} range {{ campaign.gap | range }}.
      {% if campaign.contact_missing or campaign.control_missing %}No outcome for {{ w.effect.missing }}.
      {% else %}Every outcome is known.{% endif %}
    exhibit:
      shape: bars
      direction: horizontal
      rows:
        - label: Left alone
          detail: "{{ campaign.control_rate.rows | count(w.person, w.people) }}"
          value: campaign.control_rate
          tone: muted
        - label: "{{ w.acted }}"
          detail: "{{ campaign.contact_rate.rows | count(w.person, w.people) }}"
          value: campaign.contact_rate
          tone: subject
    callouts:
      save_rate:
        when: campaign.save_rate is defined
        number: "{{ campaign.save_rate }}"
        text: |
          is the measured {{ w.save_rate }} (range {{ campaign.save_rate | range }})
          {%- if campaign.assumed_save_rate is defined %}; we assume {{ campaign.assumed_save_rate }}{% endif %}.
      net:
        when: campaign.net is defined
        number: "{{ campaign.net | about }}"
        text: |
          net so far (range {{ campaign.net.low | about }} to {{ campaign.net.high | about }}){{ w.effect.assumed_net }}.
      kept:
        when: campaign.net is undefined
        number: "{{ campaign.kept }}"
        text: "{{ campaign.kept | plural(w.win, w.wins) }} so far (range {{ campaign.kept | range }})."
    banner: |
      {% if campaign.against_assumed is undefined or campaign.against_assumed == 'within' %}
      {% else %}**Review the assumption:** this month's plan still uses {{ campaign.assumed_save_rate }}, and the measured
      rate is clearly {{ 'higher' if campaign.against_assumed == 'above' else 'lower' }}.{% endif %}
    reading: |
      Chance alone decided who on each list was left alone, so the gap between the bars is the effect of the
      {{ w.actions }}. Everyone counts as assigned, whether or not they were reached. The {{ w.save_rate }} is that gap as
      a share of the upper bar.
    body:
      - when: track.period is defined
        text: "{{ w.track.sentence }}"
    talk: |
      Part of each list was left alone at random, so we can measure what the {{ w.actions }} did.
      {{ w.effect.sentence }}

  campaign_lists:
    when: campaign.effect is defined and campaign.lists | length > 1
    place: appendix
    title: |
      {% if campaign.reading == 'inconclusive' %}Even pooled, the lists do not yet show an effect
      {% else %}Pooled, the lists show a gap of {{ campaign.gap }} points, more precisely than any one does{% endif %}
    subtitle: The {{ w.rate }} of those left alone less that of those {{ w.acted }}, in points, with its range
    source: "Source: {{ run.title }}; {{ w.effect.lists }}."
    exhibit:
      shape: ranges
      heading: List
      rows:
        - {each: "campaign.lists[-6:]", label: "{{ row.period }}", value: row.effect, tone: muted}
        - {label: All lists, value: campaign.gap, tone: subject}
      reference: {value: campaign.nothing, label: No effect}
    callouts:
      set_aside:
        when: campaign.set_aside > 0
        text: |
          {{ campaign.set_aside | count('list is', 'lists are') }} not pooled, because one arm lacks far more outcomes.
    reading: Lists count in proportion to their precision, and the range allows for {{ w.people }} listed more than once.

  limits:
    exhibit:
      items:
        pending:
          when: pending.status is defined and pending.status != 'waiting'
          text: "{{ w.pending[pending.status] }}"
        no_effect:
          when: campaign.reading is defined and campaign.effect is undefined
          text: |
            {% if campaign.reading == 'lopsided' %}**No effect can be given:** outcomes are missing unevenly, for
            {{ w.effect.missing }}.
            {% else %}**No effect can be given yet:** the control groups so far hold only
            {{ campaign.control_people | count(w.person, w.people) }}.{% endif %}
        trained_on_contacts:
          when: training.kept is defined
          text: |
            **Earlier lists may blur the model.** It learned from {{ training.kept | count(w.person, w.people) }} on
            them, with no control group to correct for what was done.

facts:
  training.left_out: rows left out of training because the person had been {{ w.acted }}
  training.reweighted: rows of earlier control groups, weighted to stand in for those {{ w.acted }}
  training.kept: rows of {{ w.people }} on earlier lists, trained on for want of a control group
  contacts.barred: "{{ w.people }} kept off the list by the do-not-contact file"
  contacts.resting: "{{ w.people }} kept off the list because they were on a recent one"
  contacts.cool_down: the months for which someone who was selected stays off the list

  change.mix: the change in the {{ w.rate }} that the risk groups' changing sizes would cause alone
  change.mix_direction: whether the mix moved the {{ w.rate }} up, down or within chance (flat)
  change.mix_share: the share of the change in the {{ w.rate }} that the risk groups' changing sizes account for
  change.groups:
    rule: a risk group
    before: its share of all {{ w.people }} in the earlier month
    now: its share of all {{ w.people }} in the latest month
    direction: whether it is up, down or within chance (flat)
  change.group_counts:
    rule: a risk group, stored for the next run; the last row is everyone else
    people: how many {{ w.people }} are in it
    events: how many of them {{ w.happened }}

  pending.period: the month of a list that has no usable outcomes yet
  pending.status: "why not: waiting, repeated, absent or incomplete"
  pending.due: the month in which its outcomes are due
  pending.listed: how many {{ w.people }} were on it
  pending.missing: how many of them have no outcome in this file

  track.period: the month of the latest list whose outcomes are known
  track.listed: how many {{ w.people }} were on that list
  track.known: how many of them have a known outcome
  track.missing: how many of them have no known outcome
  track.on_controls: whether the prediction is judged on the control group alone
  track.late: whether the outcomes cover more time than the prediction did
  track.judged: how many {{ w.people }} the prediction is judged on
  track.expected: how many of them were expected to {{ w.happen }}, as the sum of their risks
  track.events: how many of them {{ w.happened }}
  track.predicted: their average predicted risk
  track.actual: the share of them {{ w.who }} {{ w.happened }}
  track.reading: whether that share is higher, lower or as_predicted
  track.lists:
    period: the month of the list
    listed: how many {{ w.people }} were on it
    known: how many of them have a known outcome
    missing: how many of them have no known outcome
    on_controls: whether the prediction is judged on the control group alone
    late: whether the outcomes cover more time than the prediction did
    judged: how many {{ w.people }} the prediction is judged on
    expected: how many of them were expected to {{ w.happen }}
    events: how many of them {{ w.happened }}
    predicted: their average predicted risk
    actual: the share of them {{ w.who }} {{ w.happened }}
    reading: whether that share is higher, lower or as_predicted

  trial.held: whether this list has a control group
  trial.controls: the size of the control group, or of a suggested one
  trial.share: the control group's share of the list, or a suggested share
  trial.save_rate: the {{ w.save_rate }} that the control group is sized against
  trial.power: the chance that this one list would show that {{ w.save_rate }} to be above zero
  trial.needed: how many {{ w.people }} must be listed in all for a good chance of showing it
  trial.lists: how many lists of this size that takes
  trial.detectable: the lowest {{ w.save_rate }} that this one list has a good chance of showing

  campaign.reading: helped, harmed or inconclusive; lopsided or too_small where no effect can be given
  campaign.first: the month of the first list that is counted
  campaign.last: the month of the last list that is counted
  campaign.count: how many lists are counted
  campaign.set_aside: how many lists are not counted, because one arm lacks far more outcomes than the other
  campaign.contact_people: how many on those lists were to be {{ w.acted }}
  campaign.contact_missing: how many of those to be {{ w.acted }} have no known outcome
  campaign.contact_rate: the {{ w.rate }} of those {{ w.acted }}
  campaign.control_people: how many on those lists were left alone, at random
  campaign.control_missing: how many of those left alone have no known outcome
  campaign.control_rate: the {{ w.rate }} of those left alone
  campaign.effect: the {{ w.rate }} of those left alone less that of those {{ w.acted }}
  campaign.gap: the {{ w.rate }} of those left alone less that of those {{ w.acted }}, as both are shown
  campaign.nothing: no effect
  campaign.save_rate: the effect as a share of the {{ w.rate }} of those left alone
  campaign.assumed_save_rate: the assumed {{ w.save_rate }}
  campaign.against_assumed: whether the measured range is above, below or around (within) the assumed rate
  campaign.kept: "{{ w.wins }} so far: the effect times the number {{ w.acted }}"
  campaign.assumed_kept: "{{ w.wins }} so far if the assumed {{ w.save_rate }} held"
  campaign.cost: what those {{ w.actions }} cost, at today's assumed costs
  campaign.net: the value of the measured {{ w.wins }}, less the cost, at today's assumed amounts
  campaign.assumed_net: the net value so far if the assumed {{ w.save_rate }} held
  campaign.lists:
    period: the month of the list
    listed: how many {{ w.people }} were on it
    known: how many of them have a known outcome
    effect: the {{ w.rate }} of those left alone less that of those {{ w.acted }}, on this list
    weight: how much the list counts when pooled
    contact_people: how many were to be {{ w.acted }}
    contact_missing: how many of them have no known outcome
    contact_rate: their {{ w.rate }}
    contact_variance: what the list adds to the variance of the pooled rate of those {{ w.acted }}
    control_people: how many were left alone
    control_missing: how many of them have no known outcome
    control_rate: their {{ w.rate }}
    control_variance: what the list adds to the variance of the pooled rate of those left alone
    covariance: what the list adds to the covariance of the pooled rates, through {{ w.people }} listed before
