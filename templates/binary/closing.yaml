# What the result rests on, and what to do next.
words:
  list_owner: |
    {{ owner.capacity or owner.save_rate or w.owners.list }}
  cost_owner: |
    {{ owner.offer_cost or owner.contact_cost or w.owners.list }}
  value_owner: |
    {{ owner.customer_value or w.owners.money }}
  kept_off: |
    {% if contacts.barred or contacts.resting %}, less
    {{ [contacts.barred ~ ' on the do-not-contact file' if contacts.barred else '',
        contacts.resting ~ ' listed recently' if contacts.resting else ''] | listed }}
    {% else %}{% endif %}
  drawn_from:
    score: the {{ list.population }} in the file of current {{ w.people }}
    blank: the {{ list.population }} {{ w.people }} with no outcome yet
    latest: the {{ list.population }} {{ w.people }} in the latest period
    stayed: the {{ list.population }} {{ w.people }} {{ w.who }} {{ w.not_happened }}

pages:
  limits:
    kicker: Limits
    title: |
      {% if run.verdict == 'too_few' %}With so few cases, any pattern in this file could be luck
      {% elif run.verdict == 'no_signal' %}This is a verdict on the data we have, not on what could be known
      {% elif run.verdict == 'stop' %}The verdict rests on assumed figures, and better ones could change it
      {% elif value.net is defined %}The result rests on an assumed {{ w.save_rate }}, and on past patterns lasting
      {% else %}The data shows where to aim, not what {{ w.an_action }} will achieve{% endif %}
    brief_title: What could change this
    exhibit:
      shape: bullets
      items:
        save_rate:
          when: list.limit is defined
          text: |
            {% if campaign.save_rate is defined %}**The {{ w.save_rate }} is still uncertain.**
            {{ w.measured_save_rate }}
            {% if assumed.save_rate is defined %}The sums use the assumed {{ assumed.save_rate }}.{% endif %}
            {% elif run.verdict == 'stop' %}**The {{ w.save_rate }} has not been measured.**
            {% if value.break_even <= 1 %}The list would cover its cost at {{ value.break_even }}.
            {% else %}At this cost and value, no rate would cover the cost of the list.{% endif %}
            {% else %}
            {% if assumed.save_rate is defined %}**The {{ assumed.save_rate }} {{ w.save_rate }} is an assumption.**
            {% else %}**The {{ w.save_rate }} is unknown.**{% endif %}
            The {{ w.riskiest }} may not be the easiest to sway.
            {% if value.net is defined %}At {{ value.low_save_rate }}, and with fewer {{ w.would_bes }}, the net value is
            {{ value.low_case | about }}.{% else %}Only a control group can tell.{% endif %}
            {% endif %}
        population:
          when: list.limit is defined
          text: |
            **We chose from {{ w.drawn_from[data.population] }}{{ w.kept_off }}.**
            {% if data.population != 'stayed' %}We assume they behave like earlier ones.
            {% elif list.risk < lift.top_rate.low and not list.by_value %}That leaves out many of the {{ w.riskiest }}.
            If the same odds hold next time, {{ list.risk }} of the list will {{ w.happen }}, not the test's
            {{ lift.top_rate }}.
            {% else %}We assume they face the same odds next time.{% endif %}
        capacity:
          when: list.limit == 'capacity' and not list.capacity_given
          text: |
            **The team's capacity is a guess.** We assumed it can {{ w.act }} {{ w.capacity }}.
        cause:
          when: list.limit is defined
          text: |
            **The patterns are links, not causes.** They may not last if conditions change.
        weak_signal:
          when: run.verdict == 'no_signal'
          text: |
            **A weak pattern could be hiding.** The test had {{ model.evaluated_events | count(w.positive, w.positives) }};
            more history might bring it out.
        other_data:
          when: run.verdict == 'no_signal'
          text: |
            **We could test only {{ data.column_count | count('column', 'columns') }}.** Other information may do better.
        untested:
          when: run.verdict == 'too_few'
          text: |
            **No model was trained.** Nothing here says which {{ w.people }} will {{ w.happen }}, or why.
        floor:
          when: run.verdict == 'too_few'
          text: |
            **The minimum only allows a test.** It does not promise a useful ranking, and more is better.
        snapshot:
          when: run.verdict in ('no_signal', 'too_few')
          text: |
            **The {{ w.rate }} describes this file.** If the file leaves some {{ w.people }} out, the whole may differ.
    talk: |
      Before the decision, here is what could make this wrong.
      {% if run.verdict == 'too_few' %}
      We trained no model, so we are not saying that the {{ w.positives }} cannot be predicted, only that we cannot yet
      check. The amount of data I quoted is a floor: it allows a fair test, and the test may still come back empty.
      {% elif run.verdict == 'no_signal' %}
      Finding nothing is not the same as there being nothing. A faint pattern can hide in a test of this size, and we
      could only try the columns in this file. What we can say is that a list made from it today could not be trusted.
      {% else %}
      The weakest link is the {{ w.save_rate }}. The file tells us which {{ w.people }} {{ w.happened }}; it cannot tell
      us what {{ w.an_action }} would have changed, and the {{ w.riskiest }} are not always the easiest to influence.
      {{ w.backfire }} Next, we scored {{ w.drawn_from[data.population] }}, and we take it that the coming period will resemble the last one.
      If conditions shift, the ranking will age, which is why it should be refreshed with each new export. Finally,
      everything you have seen is a link in the data. It tells us where to look, and it does not prove a cause. The
      ranges I quoted allow for luck in the data; they do not allow for a wrong assumption. That is why the next slide
      comes back to the assumptions.
      {% endif %}

  actions:
    kicker: Decision
    title: |
      {% if run.verdict == 'too_few' %}Gather more history, and learn from the few cases we have
      {% elif run.verdict == 'no_signal' %}Put the effort into better data before spending on a targeted list
      {% elif run.verdict == 'stop' %}Hold the budget, and redesign the {{ w.campaign }} before trying again
      {% elif drift.undermines %}Check the data, and only then release the list
      {% elif run.verdict == 'pilot' %}Approve up to {{ value.cost }} for a pilot, and let a control group settle it
      {% elif value.cost %}Approve {{ value.cost }} for the {{ w.actions }}, and measure what they achieve
      {% else %}Start on the list, and measure what the {{ w.actions }} achieve{% endif %}
    brief_title: What happens next
    exhibit:
      shape: table
      columns: [{heading: Action}, {heading: Reach}, {heading: Owner}]
      rows:
        check:
          when: drift.undermines and run.verdict in ('act', 'pilot')
          cells:
            - text: First, find out why the data on {{ drift.columns[0].column }} has changed
              detail: If the export is at fault, mend it and run this again
            - The whole file
            - "{{ w.owners.data }}"
        list:
          when: run.verdict in ('act', 'pilot')
          cells:
            - text: "{{ w.act }} the {{ w.people }} on the list"
              detail: Start at the top; each entry says why it is there
            - "{{ list.size | count(w.person, w.people) }}"
            - "{{ w.list_owner }}"
        cheaper:
          when: run.verdict == 'stop'
          cells:
            - text: |
                {% if value.break_even_cost > 0 %}Design {{ w.an_action }} that costs under about {{ value.break_even_cost | about }}
                {% else %}Design {{ w.an_action }} that can change the outcome{% endif %}
              detail: The present one costs {{ value.unit_cost }}
            - "{{ list.size | count(w.person, w.people) }}"
            - "{{ w.cost_owner }}"
        signals:
          when: run.verdict == 'no_signal'
          cells:
            - text: Add early signs to the data, and run this again
              detail: "{{ w.more_data }}"
            - All {{ data.rows }} {{ w.people }}
            - "{{ w.owners.data }}"
        history:
          when: run.verdict == 'too_few'
          cells:
            - text: Export a longer history, and run this again
              detail: Include both those {{ w.who }} {{ w.happened }} and the rest
            - At least {{ data.rows_needed }} {{ w.people }}
            - "{{ w.owners.data }}"
        group:
          when: groups.count and not (drift.undermines and run.verdict != 'stop')
          cells:
            - text: Look for the cause in {{ groups.count | plural('this group', 'the ' ~ w.the_groups) }}
              detail: "{{ groups.count | plural('', 'First:') }} {{ groups.found[0].rule }}"
            - "{{ groups.reach | count(w.person, w.people) }}"
            - "{{ w.owners.groups }}"
        enquiry:
          when: not groups.count and not (drift.undermines and run.verdict in ('act', 'pilot'))
          cells:
            - text: "{{ w.enquiry }}"
              detail: Look for reasons that the data does not record
            - |
              {% if data.events > 50 %}Some of the{% else %}{% endif %} {{ data.events | count(w.positive, w.positives) }}
            - "{{ w.owners.groups }}"
        control:
          when: run.verdict in ('act', 'pilot')
          cells:
            - text: |
                {% if list.control > 0 %}Leave the control group alone, then compare
                {% elif run.verdict == 'pilot' %}Hold back a random control group, then compare
                {% else %}Hold back a control group from the next list{% endif %}
              detail: "{{ w.control_plan or 'The difference measures the real ' ~ w.save_rate }}"
            - |
              {% if list.control > 0 %}{{ list.control | count(w.person, w.people) }}
              {% else %}{{ trial.share | default('Part') }} of the list{% endif %}
            - "{{ w.owners.measure }}"
        assumptions:
          when: run.verdict == 'stop'
          cells:
            - text: Check the {{ w.worth }} and the {{ w.save_rate }}
              detail: We used {{ sum.worth }} and {{ assumed.save_rate }}
            - The whole list
            - "{{ w.value_owner }}"
        trial:
          when: run.verdict == 'no_signal'
          cells:
            - text: Try any {{ w.campaign }} on a random sample first
              detail: A control group shows whether it works, with no model
            - A random sample
            - "{{ w.owners.list }}"
        record:
          when: run.verdict == 'too_few'
          cells:
            - text: Start recording early signs
              detail: "{{ w.more_data }}"
            - All {{ w.people }}
            - "{{ w.owners.list }}"
    body:
      control:
        when: run.verdict in ('act', 'pilot') and list.control == 0
        text: |
          This list has no control group. The analyst adds one by setting “control” to the share to hold back; the draw is
          made at random and kept on record. If this list has not gone out yet, running it again with that setting
          draws one.
    talk: |
      That brings me to the decision, and to who does what.
      {% if run.verdict in ('act', 'pilot') %}
      First, the list of {{ list.size | count(w.person, w.people) }} is ready to hand over today. It is in order, so
      if time runs short the top still gets done, and each entry says why it is there, which gives whoever picks it up
      somewhere to start.
      {% elif run.verdict == 'stop' %}
      First, we go back to the design. A list of this length brings in about {{ value.break_even_cost | about }} a head, so that
      is the ceiling for any new version.
      {% elif run.verdict == 'too_few' %}
      First, we ask for a longer export, with at least {{ data.rows_needed }} {{ w.people }}, and run this again.
      {% else %}
      First, we widen the data with {{ w.more_data }}, and run this again.
      {% endif %}
      {% if drift.undermines and run.verdict in ('act', 'pilot') %}
      But the list must wait until we know why the data on {{ drift.columns[0].column }} has changed.
      {% elif groups.count %}
      Second, we look for the cause in the {{ groups.count | plural('group', 'groups') }} you saw, which
      {{ groups.count | plural('holds', 'hold') }} {{ groups.reach | count(w.person, w.people) }} today. A list has to be
      worked afresh each time, whereas a cause only has to be understood once.
      {% else %}
      Second, we go to the cases themselves, because they may show what the data does not.
      {% endif %}
      {% if run.verdict in ('act', 'pilot') %}
      Last, we measure. If a random part of the list is left alone, the gap between that part and the rest is the effect
      of the {{ w.actions }}, which is how a guess at the {{ w.save_rate }} becomes a measurement. {{ w.control_plan }}
      {% elif run.verdict == 'stop' %}
      Third, we check the assumptions, since a higher {{ w.worth }} or {{ w.save_rate }} could turn the answer round.
      {% elif run.verdict == 'too_few' %}
      Third, we start to record {{ w.more_data }}, so that the longer history has more to say.
      {% else %}
      Third, until then, anything we try goes to a random sample, so that we learn whether it works.
      {% endif %}
      Can we agree on that today?
