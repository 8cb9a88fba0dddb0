# What the result rests on, and what to do next.
words:
  # The first action is the policy and the third its measurement. This is the most pressing of the others.
  second_step: |
    {% if run.verdict in ('act', 'pilot') and (fairness.concerns or fairness.proxies) %}fairness
    {%- elif w.declining_instead %}declining{% elif groups.count %}terms{% else %}files{% endif %}

pages:
  limits:
    title: |
      {% if run.verdict == 'too_few' %}With so few cases, any pattern in this file could be luck
      {% elif run.verdict == 'no_signal' %}This is a verdict on these columns, not on whether defaults can be foreseen
      {% elif policy.priced %}The result rests on assumed prices, and on applicants staying much the same
      {% else %}The test covers loans that were approved, and puts no price on a review{% endif %}
    exhibit:
      shape: bullets
      items:
        approved:
          text: |
            **Only approved loans are observed.**
            {% if policy.share is defined %}The score can tighten today's policy, but says nothing about those it refuses.
            {% else %}Today's policy may already screen out the applicants who are easy to spot.{% endif %}
        prices:
          when: policy.priced and value.net is defined
          text: |
            **The prices are assumed.**
            {% if run.verdict == 'stop' %}A different price could turn the answer round.
            {% else %}
            If {{ w.low_case }}, we {{ 'gain' if benefit.low_case >= 0 else 'lose' }} about
            {{ benefit.low_case | unsigned | about }} per {{ policy.per }}.
            {% endif %}
            {% if policy.action == 'review' %}Good applicants who tire of waiting are not counted.{% else %}{% endif %}
        unpriced:
          when: policy.share is defined and not policy.priced
          text: |
            **The reviews are not priced.** We know whom they would reach, but not whether they would pay.
        cycle:
          when: policy.share is defined
          text: |
            {% if validation.applicants_shifted %}**Today's applicants score differently** from past borrowers, so the
            test may not describe them.
            {% else %}**The past may not hold.** A downturn or a new kind of applicant would move the default rate.
            {% endif %}
        sample:
          when: policy.share is defined and (assumed.true_rate is defined or data.rate > 0.25)
          text: |
            {% if assumed.true_rate is defined %}
            **The file's default rate is {{ data.rate }}.** Bands, counts and money are weighted to
            {{ assumed.true_rate }}; groups and drivers are not.
            {% else %}
            **A default rate of {{ data.rate }} is high.** If the file oversamples defaults, these figures overstate the
            risk.
            {% endif %}
        unsized:
          when: stakes.unsized
          text: "**{{ stakes.unsized | count('loan has', 'loans have') }} no amount,** so the median stands in."
    body:
      reviews:
        when: policy.share is defined and w.review_keys
        text: To price reviews, set {{ w.review_keys }} under assumptions.
      refusals:
        when: policy.share is defined and w.decline_keys
        text: To price refusals, set {{ w.decline_keys }} under assumptions.
      sample:
        when: policy.share is defined and assumed.true_rate is undefined and data.rate > 0.25
        text: If the loan book defaults less often than this file, give its rate as assumptions.true_rate.
    talk: |
      Before the decision, here is what could make this wrong. We only see loans that were approved.
      {% if run.verdict == 'too_few' %}
      And we trained no model, so we are not saying that defaults cannot be predicted, only that we cannot yet check. The
      number of loans I quoted is a floor: it allows a fair test, and the test may still come back empty.
      {% elif run.verdict == 'no_signal' %}
      If today's policy already turns away the obvious risks, what is left will be hard to tell apart. A faint pattern can
      also hide in a test of this size, and we could only try the columns in this file. What we can say is that a cut-off
      drawn from it today could not be trusted.
      {% else %}
      So the score is a second filter after today's policy, and it is no argument for approving anyone we now refuse.
      {% if policy.priced %}Next, the prices are assumptions, and the ranges I showed cover luck in the test but
      not a wrong price. If {{ w.low_case }}, the result becomes about {{ benefit.low_case | about }} per {{ policy.per }}.
      {% else %}Next, we know whom a review would reach, but not how many of those defaults it would stop, nor how many good
      applicants would tire of waiting and go elsewhere. That is why you have seen no net gain today.{% endif %}
      Finally, a score ages. If the economy turns or the applicants change, the cut-off has to be looked at again, so we
      should rerun this as each month's loans mature.
      {% endif %}

  next_steps:
    kicker: Decision
    title: |
      {% if run.verdict == 'too_few' %}Keep today's policy, and gather enough history for a fair test
      {% elif run.verdict == 'no_signal' %}Keep today's policy, and put the effort into better data on applicants
      {% elif run.verdict == 'stop' %}Do not start {{ w.flagging }}, and check the prices before trying again
      {% elif run.verdict == 'pilot' %}Agree to a pilot, and let a control group settle whether {{ w.flagging }} is worth it
      {% elif policy.action == 'decline' and policy.share > 0.5 %}Confirm the prices, and only then decline {{ w.slice }}
      {% elif policy.priced %}Agree to {{ w.flag }} {{ w.slice }}, and measure the result
      {% else %}Agree to review {{ w.slice }}, and put a price on the result{% endif %}
    brief_title: What happens next
    exhibit:
      shape: table
      columns: [{heading: Action}, {heading: Reach}, {heading: Owner}]
      rows:
        policy:
          when: run.verdict in ('act', 'pilot')
          cells:
            - text: |
                {% if applicants.listed %}{{ w.flag }} the applicants on the list
                {% elif run.verdict == 'pilot' %}{{ w.flag }} a random part of the flagged applications
                {% else %}{{ w.flag }} flagged applications as they arrive{% endif %}
              detail: |
                {% if applicants.listed %}Each has reasons; about {{ applicants.defaults }} would default
                {%- if applicants.control %}; {{ applicants.control }} more
                {{ applicants.control | plural('is a control', 'are controls') }}{% else %}{% endif %}
                {% elif applicants.control %}Everyone flagged so far fell in the control group
                {% elif applicants.count is defined %}Of the {{ applicants.count }} now waiting, nobody is flagged
                {% else %}{{ w.cut_off }}{% endif %}
            - |
              {% if applicants.listed %}{{ applicants.listed }} of {{ applicants.count }}
              {% else %}{{ 'Up to' if run.verdict == 'pilot' else '' }} {{ policy.flagged }} per {{ policy.per }}{% endif %}
            - "{{ w.review_owner }}"
        redesign:
          when: run.verdict == 'stop'
          cells:
            - text: |
                {% if policy.action == 'decline' %}Try a lighter step than refusal
                {% elif even.review_cost > 0 %}Design a check that costs under {{ even.review_cost }}
                {% else %}Design a check that can stop a default{% endif %}
              detail: |
                {% if policy.action == 'decline' %}A review, a lower limit or a higher price keeps the good loans
                {% else %}Today's review costs {{ assumed.review_cost }}{% endif %}
            - "{{ policy.flagged }} per {{ policy.per }}"
            - "{{ w.review_owner }}"
        fairness:
          when: w.second_step == 'fairness'
          cells:
            - text: Clear the fairness point before going live
              detail: |
                {% if fairness.concerns %}Applicants {{ fairness.concerns[0].group | who }} are flagged more
                often{% else %}{{ fairness.proxies[0].input }} can stand in for {{ fairness.proxies[0].column }}{% endif %}
            - |
              {% if fairness.concerns %}{{ fairness.concerns[0].share }} of applicants
              {% else %}All applicants{% endif %}
            - "{{ w.owners.fairness }}"
        declining:
          when: w.second_step == 'declining'
          cells:
            - text: Weigh declining outright instead
              detail: It gains about {{ declining.net | about }} and refuses {{ declining.good_flagged }} good applicants per {{ policy.per }}
            - "{{ declining.share }} of applications"
            - "{{ w.owners.policy }}"
        terms:
          when: w.second_step == 'terms'
          cells:
            - text: Revisit the terms for the riskiest profile
              detail: "{{ groups.found[0].rule }}: {{ groups.found[0].rate }} defaulted"
            - "{{ groups.found[0].share }} of loans"
            - "{{ w.owners.policy }}"
        signals:
          when: run.verdict in ('no_signal', 'too_few')
          cells:
            - text: |
                {% if run.verdict == 'too_few' %}Export a longer history, and run this again
                {% else %}Add data that could give warning, and run this again{% endif %}
              detail: |
                {% if run.verdict == 'too_few' %}Include repaid loans as well as defaults
                {% else %}{{ w.more_data }}{% endif %}
            - |
              {% if run.verdict == 'too_few' %}At least {{ data.rows_needed }} loans{% else %}All loans{% endif %}
            - "{{ w.owners.data }}"
        files:
          when: w.second_step == 'files'
          cells:
            - text: Read the files of recent defaults
              detail: Look for warning signs that the data does not record
            - A sample
            - "{{ w.owners.reviews }}"
        measure:
          when: run.verdict in ('act', 'pilot') and policy.priced
          cells:
            - text: Approve a random few of the flagged, and compare
              detail: |
                {% if policy.action == 'review' %}Over time, that shows how many defaults a review stops
                {% else %}A refusal has no outcome, so nothing else can test the cut-off{% endif %}
            - "{% if applicants.control %}{{ applicants.control | count('applicant', 'applicants') }}{% else %}A control group{% endif %}"
            - "{{ w.owners.measure }}"
        prices:
          when: run.verdict == 'stop' or run.verdict == 'act' and not policy.priced
          cells:
            - text: "{{ 'Check the prices' if policy.priced else 'Supply the prices' }}, and run this again"
              detail: |
                {% if policy.priced %}The verdict rests on a default losing {{ w.loss }}
                {% else %}{{ w.missing_prices }}{% endif %}
            - The whole policy
            - "{{ w.loss_owner }}"
        watch:
          when: run.verdict in ('no_signal', 'too_few')
          cells:
            - text: Track the default rate month by month
              detail: It is {{ data.rate }} in this file
            - All loans
            - "{{ w.owners.measure }}"
    body:
      list:
        when: run.verdict in ('act', 'pilot') and applicants.count is undefined
        text: |
          There is no list, because every loan in the file has ended. Give a file of waiting applicants as data.score to
          get one, with reasons for each.
          {% if policy.list_settings %}Until then, control and contacts.carry have nothing to act on.{% else %}{% endif %}
      control:
        when: applicants.listed and not applicants.control
        text: |
          This list has no control group. Set control to the share to let through, and run again before the list goes out.
      batch:
        when: applicants.net is defined and applicants.listed
        text: |
          The list holds {{ applicants.listed }} of the {{ applicants.count }} now waiting. Going by their
          predicted risks, {{ w.flagging }} them is worth about {{ applicants.net | about }}.
    talk: |
      That brings me to the decision. First,
      {% if run.verdict in ('no_signal', 'too_few') %}
      we {{ 'gather more history' if run.verdict == 'too_few' else 'widen the data' }}, with {{ w.more_data }}.
      {% elif run.verdict == 'stop' %}
      we look for a cheaper way to act on the score, because it is the step that costs too much.
      {% elif applicants.listed %}
      {{ w.review_owner }} takes the list of {{ applicants.listed | count('applicant', 'applicants') }}, each with the
      reasons for their score.
      {% else %}
      {{ w.review_owner }} starts to {{ w.flag }} {{ 'a random part of' if run.verdict == 'pilot' else '' }} the flagged
      applications as they arrive.
      {% endif %}
      Second,
      {% if w.second_step == 'fairness' %}
      before any applicant is affected, {{ w.owners.fairness }} looks at the fairness point.
      {% elif w.second_step == 'declining' %}
      {{ w.owners.policy }} weighs declining outright, which gains more on these prices but refuses good customers.
      {% elif w.second_step == 'terms' %}
      {{ w.owners.policy }} asks whether our terms are right for borrowers {{ groups.found[0].rule | who }}.
      {% else %}
      {{ w.owners.reviews }} reads the files of recent defaults, which may show what the data does not.
      {% endif %}
      Third,
      {% if run.verdict in ('no_signal', 'too_few') %}we watch the default rate, so that a change does not surprise us.
      {% elif run.verdict == 'stop' or not policy.priced %}
      {{ w.loss_owner }} {{ 'checks' if policy.priced else 'supplies' }} the prices, and we come back with the cut-off
      that they imply.
      {% else %}
      we let a random few of the flagged through as usual. It costs a little, and it is the only way to learn what the
      policy really saves.
      {% endif %}
      {% if run.verdict in ('act', 'pilot') %}This is easy to undo: the cut-off is one setting, and it can be moved
      or withdrawn at the next review.{% else %}Until then, nothing changes for any applicant.{% endif %}
      Can we agree on that today?
