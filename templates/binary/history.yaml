# Month to month for a yes-or-no outcome: the rate's trend, the track record of earlier lists, and their effect.
words:
  assumption_names:
    save_rate: "{{ w.save_rate }}"
    customer_value: "{{ w.worth }}"
  trend:
    measure: "{{ w.rate }}"
    unchanged: No new outcomes have arrived since {{ change.repeats }}
    subtitle: |
      Share of {{ w.people }} {{ w.who }} {{ w.happened }}
      {%- if change.open_ended is defined and change.open_ended %} since the export before
      {%- elif change.open_ended is defined %}, among those new to each export
      {%- elif data.window is defined %} within {{ w.window }}, by month
      {%- else %}, by month{% endif %}, with its {{ method.confidence }} range
    note: |
      {% if training.left_out is defined %}These are the actual rates, after acting on earlier lists.{% endif %}
    mix: |
      {% if change.mix_share is defined %}The {{ w.person }} mix accounts for
      {{ 'practically all' if change.mix_share > 0.97 else 'about ' ~ change.mix_share }} of the change.
      {% elif change.mix is defined and change.direction != 'flat' %}The {{ w.person }} mix does not explain it.
      {% else %}{% endif %}
    group: |
      {% for row in (change.groups[:1] if change.groups is defined and change.groups[0].direction != 'flat' else []) %}
      {{ w.people }} {{ row.rule | who }} {{ 'grew' if row.direction == 'up' else 'shrank' }} from {{ row.before }} to
      {{ row.now }} of the total.
      {% endfor %}
    explanation: "{{ w.trend.mix }} {{ w.trend.group }}"
    follow_up: |
      {% if campaign.effect is defined %}{{ w.effect.sentence }}
      {% elif track.period is defined %}{{ w.track.sentence }} {{ w.track.caveat }}
      {% elif pending.status is defined and pending.status == 'waiting' %}{{ w.pending.waiting }}
      {% else %}{% endif %}

  steady_groups: The risk groups are about as large as before

  track:
    sentence: |
      Of the {{ track.judged }} {{ w.track.judged }} {{ track.period }}, we expected {{ track.expected }} to
      {{ w.happen }}, and {{ track.events }} did.
    caveat: |
      {% if track.on_controls %}{% else %}With {{ 'so small a' if track.controls > 0 else 'no' }} control group, the
      effect of acting on the list cannot be measured.{% endif %}
    judged: "{{ w.people }} {{ 'left alone from the list of' if track.on_controls else 'on the list of' }}"
    readings: {as_predicted: in line with, higher: above, lower: below}
  pending:
    waiting: The outcomes of the list of {{ pending.period }} are due in {{ pending.due }}.
    repeated: |
      **No outcomes have arrived for the list of {{ pending.period }},** because this file is not a new export.
    absent: |
      **No outcomes have arrived for the list of {{ pending.period }}.**
      {% if pending.missing == pending.listed %}This file has none for anyone on it.
      {% else %}This file shows nobody on it {{ w.who }} {{ w.happened }}, so it may be out of date.{% endif %}
    incomplete: |
      **The list of {{ pending.period }} cannot be judged:** this file has no outcome for {{ pending.missing }} of its
      {{ pending.listed }} {{ w.people }}, and the rest would mislead.

  effect:
    rates: |
      {{ campaign.contact_rate }} of those {{ w.acted }} {{ w.happened }}, against {{ campaign.control_rate }} of those
      left alone
    lists: |
      {% if campaign.count > 1 %}lists of {{ campaign.first }} to {{ campaign.last }}
      {%- else %}list of {{ campaign.last }}{% endif %}
    verdict: |
      {% if campaign.reading == 'helped' %}The {{ w.actions }} work
      {%- elif campaign.reading == 'harmed' %}The {{ w.actions }} seem to backfire
      {%- else %}Inconclusive so far{% endif %}
    sentence: |
      **{{ w.effect.verdict }}:** {{ w.effect.rates }}.
      {% if campaign.reading == 'inconclusive' %}That gap could be chance.
      {% elif campaign.net is defined %}The net value so far is about
      {{ campaign.net | about }}{{ w.effect.assumed_net }}.{% else %}{% endif %}
    assumed_net: |
      {% if campaign.assumed_net is defined %}; the assumed rate gives {{ campaign.assumed_net | about }}{% endif %}
    missing: |
      {{ campaign.contact_missing }} of the {{ campaign.contact_people }} {{ w.acted }} and
      {{ campaign.control_missing }} of the {{ campaign.control_people }} left alone
  measured_save_rate: |
    {% if campaign.save_rate is undefined %}
    {% elif campaign.against_assumed is defined and campaign.against_assumed == 'below' %}The measured {{ w.save_rate }}
    so far is clearly lower: {{ campaign.save_rate }} (range {{ campaign.save_rate | range }}).
    {% else %}The measured {{ w.save_rate }} so far is {{ campaign.save_rate }} (range
    {{ campaign.save_rate | range }}).{% endif %}
  control_plan: |
    {% if trial.held is undefined %}
    {% elif not trial.held %}The effect cannot be measured without one. A group of {{ trial.controls }} on
    {{ 'each of ' ~ trial.lists | spelled ~ ' lists' if trial.lists > 1 else 'one list' }} could detect a {{ w.save_rate }} of
    {{ trial.save_rate }}.
    {% elif campaign.reading is defined and campaign.reading in ('helped', 'harmed') %}Each further list narrows the
    range of the measured {{ w.save_rate }}.
    {% elif trial.lists == 1 %}That is enough to detect a {{ w.save_rate }} of {{ trial.detectable }} or more.
    {% elif trial.detectable is defined %}This list alone can detect a {{ w.save_rate }} of {{ trial.detectable }} or
    more; {{ trial.save_rate }} takes about {{ trial.lists }} lists.
    {% else %}It takes about {{ trial.lists }} lists like this to detect a {{ w.save_rate }} of
    {{ trial.save_rate }}.{% endif %}

chapters:
  history:
    pages: [change, campaign, track, group_sizes, track_lists, campaign_lists, drift, no_drift]

pages:
  change:
    callouts:
      mix:
        when: change.mix_share is defined
        number: "{{ 'All' if change.mix_share > 0.97 else change.mix_share }}"
        text: of the change comes from the {{ w.person }} mix. {{ w.trend.group }}
      no_mix:
        when: change.direction is defined and change.mix_share is undefined and (w.trend.explanation or change.groups is defined)
        text: "{{ w.trend.explanation or w.steady_groups ~ '.' }}"

  group_sizes:
    when: change.groups is defined
    place: report
    title: |
      {% if change.groups[0].direction == 'flat' %}{{ w.steady_groups }}
      {% else %}{{ w.people }} {{ change.groups[0].rule | who }} went from {{ change.groups[0].before }} to
      {{ change.groups[0].now }} of the total{% endif %}
    subtitle: Each group's share of all {{ w.people }}, under the same rules in both months; the groups can overlap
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
    reading: A change is named only where chance would not move a share that far.

  track:
    when: track.period is defined and campaign.effect is undefined
    title: |
      Of {{ track.judged }} {{ 'left alone' if track.on_controls else 'listed' }} in {{ track.period }},
      {{ track.events }} {{ w.happened }}: {{ w.track.readings[track.reading] }} the {{ track.expected }} expected
    subtitle: Share {{ w.who }} {{ w.happened }}, among the {{ w.track.judged }} {{ track.period }}
    source: |
      Source: {{ run.title }}, {{ run.period }}; outcomes known for {{ track.known }} of the {{ track.listed }} listed.
    exhibit:
      shape: bars
      direction: horizontal
      rows:
        - {label: Predicted, value: track.predicted, tone: muted}
        - {label: Actual, value: track.actual, tone: subject}
        - {when: track.everyone is defined, label: "All {{ w.people }}", value: track.everyone, tone: muted}
    callouts:
      range:
        number: "{{ track.actual }}"
        text: "{{ w.happened }} (range {{ track.actual | range }}); we predicted {{ track.predicted }}."
      acted: {when: not track.on_controls, text: "{{ w.track.caveat }}"}
      late:
        when: track.late
        text: The outcomes were read after they were due, so they may cover more time than the prediction did.
    reading: The prediction is the average risk that these {{ w.people }} were given when the list was made.
    talk: "{{ w.track.sentence }} That is {{ w.track.readings[track.reading] }} the prediction. {{ w.track.caveat }}"

  track_lists:
    when: track.lists is defined and (campaign.effect is defined or track.lists | length > 1)
    place: appendix
    title: |
      {% if track.lists | length > 1 and not track.lists | rejectattr('reading', 'eq', 'as_predicted') | list %}Every
      list so far has turned out in line with the prediction
      {% else %}The list of {{ track.period }} turned out {{ w.track.readings[track.reading] }} the prediction{% endif %}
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
    reading: A list is in line with the prediction when that lies within the range of the actual share.

  campaign:
    when: campaign.effect is defined
    title: "{{ w.effect.verdict }}: {{ w.effect.rates }}"
    subtitle: Share {{ w.who }} {{ w.happened }}, by random assignment; {{ w.effect.lists }}
    source: |
      Source: {{ run.title }}. Gap: {{ campaign.gap }} points, {{ method.confidence }} range {{ campaign.gap | range }}.
      {% if campaign.contact_missing or campaign.control_missing %}No outcome for {{ w.effect.missing }}.
      {% else %}{% endif %}
    exhibit:
      shape: bars
      direction: horizontal
      rows:
        - label: Left alone
          detail: "{{ campaign.control_rate.rows }} names"
          value: campaign.control_rate
          tone: muted
        - label: "{{ w.acted }}"
          detail: "{{ campaign.contact_rate.rows }} names"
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
      {% if campaign.against_assumed is defined and campaign.against_assumed != 'within' %}**Review the assumption:**
      this month's plan still uses {{ campaign.assumed_save_rate }}, and the measured rate is clearly
      {{ 'higher' if campaign.against_assumed == 'above' else 'lower' }}.
      {% elif campaign.reading == 'inconclusive' %}**The gap could be chance.** Keep holding back a control group: each
      list narrows the range.{% else %}{% endif %}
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
    when: campaign.effect is defined and campaign.count > 1
    place: appendix
    title: |
      {% if campaign.reading == 'inconclusive' %}Taken together, the lists do not yet show an effect
      {% else %}Over {{ campaign.count | spelled }} lists, the {{ w.rate }} of those {{ w.acted }} is
      {{ campaign.gap | unsigned }} points {{ 'lower' if campaign.reading == 'helped' else 'higher' }}{% endif %}
    subtitle: The {{ w.rate }} of those left alone less that of those {{ w.acted }}, in points, with its range
    source: "Source: {{ run.title }}; {{ w.effect.lists }}."
    exhibit:
      shape: ranges
      heading: List
      rows:
        - {each: "campaign.lists[-6:]", when: row.effect is known, label: "{{ row.period }}", value: row.effect, tone: muted}
        - {label: All lists, value: campaign.gap, tone: subject}
      reference: {value: campaign.nothing, label: No effect}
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
            {% else %}**No effect can be given yet:** with {{ campaign.contact_people }} {{ w.acted }} and
            {{ campaign.control_people }} left alone, there are too few to compare.{% endif %}
        not_counted:
          each: "campaign.lists[-1:] if campaign.effect is defined else []"
          when: row.effect is not known
          text: |
            **The list of {{ row.period }} does not count towards the effect:** outcomes are missing unevenly, for
            {{ row.contact_missing }} of the {{ row.contact_people }} {{ w.acted }} and {{ row.control_missing }} of the
            {{ row.control_people }} left alone.
        all_time:
          when: change.open_ended is defined and change.open_ended
          text: |
            **The export keeps everyone {{ w.who }} ever {{ w.happened }},** so the expected {{ w.positives }} and any
            value cover more time than one month.
        trained_on_contacts:
          when: training.kept is defined
          text: |
            **Earlier lists may blur the model.** It learned from {{ training.kept | count(w.person, w.people) }}
            whose outcome we may have changed, with no control group to correct for it.

facts:
  training.left_out: rows left out of training because the person had been {{ w.acted }}
  training.reweighted: rows of earlier control groups, weighted to stand in for those {{ w.acted }}
  training.kept: rows of {{ w.people }} on earlier lists, trained on for want of a control group
  contacts.barred: "{{ w.people }} kept off the list by the do-not-contact file"
  contacts.resting: "{{ w.people }} kept off the list because they were on a recent one"
  contacts.cool_down: the months for which someone who was selected stays off the list

  change.open_ended: whether the rate in the file is that of all time, since old rows can still gain the outcome
  change.mix: the change in the {{ w.rate }} that the change in the {{ w.person }} mix would cause alone
  change.mix_direction: whether the mix moved the {{ w.rate }} up, down or within chance (flat)
  change.mix_share: the share of the change in the {{ w.rate }} that the {{ w.person }} mix accounts for
  change.groups:
    rule: a risk group
    before: its share of all {{ w.people }} in the earlier month
    now: its share of all {{ w.people }} in the latest month
    direction: whether it is up, down or within chance (flat)
  change.profile:
    rule: a risk group or a step of a driver, stored for the next run to count again
    group: whether it is a risk group
    people: how many {{ w.people }} fit it
    events: how many in a risk group {{ w.happened }}
    effect: what it adds to the {{ w.rate }}, beside the others

  pending.period: the month of a list that has no usable outcomes yet
  pending.status: "why not: waiting, repeated, absent or incomplete"
  pending.due: the month in which its outcomes are due
  pending.listed: how many {{ w.people }} were on it
  pending.missing: how many of them have no outcome in this file

  track.period: the month of the latest list whose outcomes are known
  track.listed: how many {{ w.people }} were on that list
  track.known: how many of them have a known outcome
  track.missing: how many of them have no known outcome
  track.everyone: the share of all {{ w.people }} {{ w.who }} {{ w.happened }} in the same time
  track.controls: how many of those with a known outcome were left alone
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
    controls: how many of those with a known outcome were left alone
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
    effect: the {{ w.rate }} of those left alone less that of those {{ w.acted }}; none where outcomes are missing unevenly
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
