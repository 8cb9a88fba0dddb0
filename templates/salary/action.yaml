# What to do, and what the analysis cannot say.
pages:
  pay_actions:
    kicker: Decision
    title: |
      {% if run.verdict == 'gap' and not pay.protected %}Justify the gap by {{ pay.column }}, or set aside about
      {{ w.cost }} to close it
      {% elif run.verdict == 'gap' %}Set aside about {{ w.cost }}, review each raise, and stop the gap from reopening
      {% elif pay.remedy is defined %}Decide whether to close the small gap in the next pay round, and keep watching
      {% elif run.verdict == 'no_gap' %}No general correction is needed: check the exceptions, and keep watching
      {% elif run.verdict == 'unclear' %}Neither claim equal pay nor budget for raises until the evidence is firmer
      {% else %}Check these findings against pay policy, and prepare for an equal pay review{% endif %}
    brief_title: What to do
    exhibit:
      shape: table
      columns: [{heading: Action}, {heading: Who it reaches}, {heading: Suggested owner}]
      rows:
        # One action that answers the verdict.
        raises:
          when: pay.remedy is defined
          cells:
            - text: |
                {% if run.verdict == 'no_gap' %}Decide on the optional raises
                {% elif pay.protected %}Review and make the raises{% else %}Justify the gap, or make the raises{% endif %}
              detail: Check each name on the confidential list
            - "{{ pay.remedy.people }} {{ w.raised }}"
            - "{{ w.owner_of_reward }}"
        share:
          when: run.verdict == 'no_gap' and pay.remedy is not defined
          cells:
            - {text: Share the result with staff, detail: Say what people were matched on}
            - All staff
            - "{{ w.owner_of_decision }}"
        evidence:
          when: run.verdict == 'unclear'
          cells:
            - text: |
                {% if pay.controls and pay.adjusted_gap is not defined %}Grade jobs by their value
                {% else %}Record what sets pay{% endif %}
              detail: |
                {% if pay.controls and pay.adjusted_gap is not defined %}Shared grades make the groups comparable
                {% else %}Fill any gaps on role, experience and hours{% endif %}
            - All staff
            - "{{ w.owner_of_analysis }}"
        policy:
          when: run.verdict == 'explain'
          cells:
            - {text: Compare the findings with pay policy, detail: Confirm that we mean to reward each difference}
            - All staff
            - "{{ w.owner_of_reward }}"
        # One closer look, at the first that applies: a protected trait, flagged categories, a team or place, the rest.
        elsewhere:
          when: pay.other_gap == 'protected' or (pay.other_gap == 'unit' and not pay.category.flagged)
          cells:
            - text: |
                {% if pay.other_gap == 'protected' %}Review the gap by {{ pay.elsewhere[0].column }} in full
                {% else %}Record why pay differs by {{ pay.elsewhere[0].column }}{% endif %}
              detail: "{{ w.other_gap }}"
            - "{{ pay.elsewhere[0].people | count(w.person, w.people) }}"
            - "{{ w.owner_of_review }}"
        categories:
          when: pay.other_gap != 'protected' and pay.category.flagged
          cells:
            - text: Explain or correct each gap of {{ pay.category.trigger }} or more
              detail: Start with {{ w.first_category }}
            - "{{ pay.category.people | count(w.person, w.people) }}"
            - "{{ w.owner_of_review }}"
        roles:
          when: pay.other_gap == 'none' and not pay.category.flagged
          cells:
            - {text: "Check pay role by role, in confidence", detail: An average can hide unfair single cases}
            - All staff
            - "{{ w.owner_of_review }}"
        # One for next time.
        promotion:
          when: pay.gap_without_level and pay.gap_without_level.low > pay.adjusted_gap > 0
          cells:
            - text: Review hiring and promotion
              detail: Ignoring {{ pay.level }}, the gap is {{ pay.gap_without_level }}
            - All staff
            - "{{ w.owner_of_decision }}"
        prevent:
          when: pay.raw_gap is defined and not (pay.gap_without_level and pay.gap_without_level.low > pay.adjusted_gap > 0)
          cells:
            - {text: Check each pay round in advance, detail: Repeat this analysis before the round is final}
            - All staff
            - "{{ w.owner_of_decision }}"
        prepare:
          when: run.verdict == 'explain'
          cells:
            - text: |
                {% if pay.column is defined %}Compare broader groups{% else %}Add gender to the data{% endif %}
              detail: |
                {% if pay.column is defined %}Those by {{ pay.column }} are too small to compare
                {% else %}Without it, no gender pay gap can be measured{% endif %}
            - All staff
            - "{{ w.owner_of_data }}"
    talk: |
      Here is what we ask of you.
      {% if run.verdict == 'gap' %}First, have the reward team go through the list name by name. The model does not know
      everything about a person, so each raise is a proposal until somebody has checked it.
      {% elif pay.remedy is defined %}First, decide whether to close the small gap. It is no emergency, and the ordinary pay
      round is the natural place to do it. The list of names is ready, and each is a proposal until somebody has checked it.
      {% elif run.verdict == 'no_gap' %}First, tell staff what we found, and say what people were matched on, so that the
      result is not taken for more than it is.
      {% elif run.verdict == 'unclear' %}First, firm up the evidence. Until then, please do not say in public that pay is
      equal, and do not budget for a general correction either. Running the same file again next month will not help,
      because the same people bring no new evidence. What helps is a better record of the work that each person does.
      {% else %}First, have the reward team set these findings beside the pay policy. Where they differ, either the policy
      or the practice should change. Pay particular attention to anything that we reward without having decided to.
      {% endif %}
      Second, an overall figure clears nobody, so have HR and legal take the closer look on the second line, and keep a
      written reason for any difference that stays.
      {% if pay.raw_gap is defined %}Last, gaps open one offer and one promotion at a time. A starting offer that is a
      little low is carried forward by every raise that follows. So look at who is hired and promoted, and run this check
      before each pay round is final, when a correction is cheapest.
      {% else %}Last, make sure that the next export lets us compare women and men.{% endif %}
      What I need today is a name against each line, and a date on which we look at these figures again.

  limits:
    title: |
      {% if run.verdict in ('too_few', 'no_signal') %}Finding no answer here does not show that pay is fair
      {% else %}This measures differences in pay; it does not show their cause or settle the law{% endif %}
    exhibit:
      items:
        cause:
          when: run.verdict == 'explain' or pay.adjusted_gap is defined
          text: People are matched on {{ w.controls }}. Other factors could change a gap.
        unmatched:
          when: pay.raw_gap is defined and pay.adjusted_gap is not defined
          text: The gap may come from who does which work, from unequal pay for the same work, or from both.
        average:
        few:
          when: pay.raw_gap is defined and (pay.group.people < 100 or pay.reference.people < 100)
          text: |
            The comparison rests on {{ pay.group.people }} {{ w.group }} and {{ pay.reference.people }}
            {{ w.reference }}, so a few people can move it.
        faint: {when: "run.verdict in ('too_few', 'no_signal')"}
        unseen: {when: "run.verdict in ('too_few', 'no_signal')"}
        scope:
          text: |
            Only {{ data.target }} is analysed{% if pay.fte is defined %}, scaled to full time by {{ pay.fte }}.
            {% else %}, as recorded: it is not scaled for part-time work.{% endif %}
        far_out:
          when: pay.far_out is defined and pay.far_out > 0
          text: |
            Pay for {{ pay.far_out | count(w.person, w.people) }} is far out of line, and may be recorded wrongly.
            {% if pay.gap_if_corrected is defined %}If so, the like-for-like gap is
            {{ pay.gap_if_corrected | unsigned }} in favour of {{ w.reference if pay.gap_if_corrected >= 0 else w.group }}.
            {% endif %}
        law:
          text: This is not a legal finding, nor a judgement on any one person's pay.
    talk: |
      Before questions, the limits.
      {% if run.verdict in ('too_few', 'no_signal') %}Nothing here shows that pay is fair, or that it is not. A real
      pattern could be too faint for this data, or lie in something that it does not record.
      {% else %}We can allow only for what the data records. Something that it leaves out could account for a gap, or
      could be hiding one, and what it does record may carry bias of its own. These are also averages: they clear nobody
      and accuse nobody.{% endif %}
      We looked at one measure of pay, so other rewards could tell a different story. And this is evidence for a
      decision, not a legal finding. Please take advice before anything is published.
