# Where the event is concentrated.
facts:
  groups.count: the groups that were found and then held up on other {{ w.people }}
  groups.tested_rows: the {{ w.people }} kept out of the search, on whom the groups were measured
  groups.tested_events: the {{ w.positives }} among those kept out of the search
  groups.average_rate: the {{ w.rate }} of all those kept out of the search
  groups.share: the share of {{ w.people }} in any of the groups
  groups.capture: the share of {{ w.positives }} in any of the groups
  groups.events: the {{ w.positives }} in any of the groups
  groups.rate: the {{ w.rate }} of the groups together
  groups.rest_rate: the {{ w.rate }} outside the groups
  groups.rest_rows: the {{ w.people }} outside the groups
  groups.reach: the current {{ w.people }} in any of the groups
  groups.found:
    rule: what puts a {{ w.person }} in the group
    rows: the {{ w.people }} in the group, among those kept out of the search
    events: those in the group {{ w.who }} {{ w.happened }}
    rate: the group's {{ w.rate }}
    share: the group's share of {{ w.people }}
    reach: the current {{ w.people }} in the group

words:
  concentrated: "{{ w.positives }} cluster"
  the_groups: |
    {% if groups.count == 1 %}one group{% else %}{{ groups.count | spelled }} groups{% endif %}
  group_shares: |
    {{ w.the_groups }} {{ groups.count | plural('makes', 'make') }} up {{ groups.share }} of {{ w.people }} but
    {{ groups.capture }} of {{ w.positives }}

arguments:
  where:
    number: |
      {% if groups.count > 0 %}{{ groups.capture }}{% else %}{{ lift.deciles[4].capture }}{% endif %}
    headline: |
      {% if groups.count == 0 and lift.deciles[4].capture < 0.75 %}{{ w.risk }} is spread out
      {% elif groups.count == 0 %}No simple rule will do
      {% elif groups.count == 1 %}One group stands out
      {% else %}{{ w.concentrated }}{% endif %}
    text: |
      {% if groups.count > 0 %}
      {% if groups.count > 1 %}{{ w.group_shares }}. The {{ w.riskiest }} are those {{ groups.found[0].rule | who }}.
      {% else %}{{ w.people }} {{ groups.found[0].rule | who }} are {{ groups.share }} of the total but
      {{ groups.capture }} of {{ w.positives }}.{% endif %}
      {% else %}
      No simple group stands out. The {{ w.riskiest }} {{ lift.deciles[4].share | fraction }} of {{ w.people }} holds
      {{ lift.deciles[4].capture }} of {{ w.positives }}.
      {% endif %}
    evidence: [groups, spread, drivers, driver_direction]

pages:
  groups:
    when: groups.count is defined and groups.count > 0
    title: "{{ w.group_shares }}"
    subtitle: |
      Share {{ w.who }} {{ w.happened }} {{ w.within }}, by group
      {%- if groups.count > 1 %}; each {{ w.person }} counts once{% else %}{% endif %}
    source: |
      Source: {{ run.title }}, {{ run.period }}; {{ groups.tested_rows | count(w.person, w.people) }} kept out of the
      search for groups. {{ w.stand_ins }}
    exhibit:
      shape: bars
      heading: Group
      rows:
        groups:
          each: groups.found
          label: "{{ row.rule }}"
          detail: "{{ row.events }} of {{ row.rows | count(w.person, w.people) }}"
          value: row.rate
        rest:
          label: All others
          detail: "{{ groups.rest_rows | count(w.person, w.people) }}"
          value: groups.rest_rate
          tone: muted
      reference: {value: groups.average_rate, label: "All {{ w.people }}: {{ groups.average_rate }}"}
    callouts:
      events:
        number: "{{ groups.events }} of {{ groups.tested_events }}"
        text: "{{ w.positives }} in the test were in {{ groups.count | plural('this group', 'these groups') }}."
      caution:
        text: A group shows where to look. It does not explain why.
    reading: |
      A {{ w.person }} {{ w.who }} fits several groups counts in the first. The search ran on one set of {{ w.people }}
      and these figures come from another, so that a lucky find does not flatter them.
    body:
      each_group:
        each: groups.found
        text: |
          Of the {{ row.rows }} {% if loop.first %}{{ w.people }}{% else %}others{% endif %} {{ row.rule | who }},
          {{ row.events }} {{ w.happened }}: {{ row.rate }}
          ({{ method.confidence }} range: {{ row.rate | range }}).
    talk: |
      Next, where are the {{ w.positives }}? We searched the data for short descriptions that anyone could check, and
      kept only those that held up on {{ w.people }} the search had not seen.
      {% for row in groups.found %}
      {% if loop.first %}{{ groups.count | plural('Just one did', 'At the top') }}: {{ w.people }}
      {% else %}Then come those{% endif %}
      {{ row.rule | who }}. There were {{ row.rows }} of them in the test, and {{ row.rate }} {{ w.happened }}.
      {% endfor %}
      For all the others the figure is {{ groups.rest_rate }}. In short, {{ w.group_shares }}, which gives us somewhere
      specific to look. One caution: this is a pattern, not a cause. Those who work with these {{ w.people }} are best
      placed to say what lies behind it.

  spread:
    when: groups.count is defined and groups.count == 0
    title: |
      {% if lift.deciles[4].capture < 0.75 %}{{ w.risk }} is spread out: it takes the {{ w.riskiest }}
      {{ lift.deciles[4].share | fraction }} to reach
      {% else %}No simple group stands out, but the {{ w.riskiest }} {{ lift.deciles[4].share | fraction }} holds{% endif %}
      {{ lift.deciles[4].capture }} of {{ w.positives }}
    subtitle: Share of all {{ w.positives }} reached, going down the ranking
    source: "{{ w.tested_source }}"
    exhibit:
      shape: lines
      x_title: Share of {{ w.people }}, {{ w.riskiest }} first
      series:
        ranked: {name: Ranked, points: [{each: lift.deciles, x: row.share, y: row.capture}]}
        random: {name: At random, style: dashed, points: [{each: lift.deciles, x: row.share, y: row.share}]}
      markers:
        middle: {x: "lift.deciles[4].share", y: "lift.deciles[4].capture", label: "{{ lift.deciles[4].capture }}"}
    callouts:
      none:
        text: No simple group of {{ w.people }} stood clearly apart when we checked.
    reading: |
      The further the ranked line bows above the dashed one, the more the {{ w.positives }} are gathered at the top of
      the ranking.
    talk: |
      Next, where are the {{ w.positives }}? We searched for a short description, something anyone could check, of
      {{ w.people }} {{ w.who }} {{ w.happen }} far more often than the rest. We found none that held up on
      {{ groups.tested_rows | count(w.person, w.people) }} that the search had not seen. So on this data, there
      is no one segment to single out. The chart shows what the ranking does instead. Going down it,
      the first tenth reaches {{ lift.deciles[0].capture }} of the {{ w.positives }}, and the first
      {{ lift.deciles[4].share | fraction }} reaches {{ lift.deciles[4].capture }}. So we should go by each
      {{ w.person }}'s own score and not by a rule of thumb.
