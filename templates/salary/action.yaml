# Where the gap sits, what closing it costs, what to do and what the analysis cannot say.
pages:
  categories:
    when: pay.raw_gap is defined
    title: |
      {% if not pay.categories %}No category of worker can be shown, so none could be checked
      {% elif pay.category.flagged > 0 %}{{ w.flagged }} of worker
      {% if pay.category.hidden > 0 %}that we can show{% else %}{% endif %} {{ pay.category.flagged | plural('has', 'have') }}
      a gap of {{ pay.category.trigger }} or more to explain
      {% elif pay.category.hidden > 0 %}No category large enough to show has a gap of {{ pay.category.trigger }} or more
      {% else %}No category of worker has a gap of {{ pay.category.trigger }} or more{% endif %}
    subtitle: |
      {% if pay.categories | length > 6 %}How much less {{ w.group }} earn on average; the categories with the widest gaps
      {% elif pay.categories %}How much less {{ w.group }} earn on average, by
      {{ pay.category.columns | map(attribute='column') | listed }}{% else %}{% endif %}
    source: "{{ w.pay_source }} Below zero, {{ w.group }} earn more."
    exhibit:
      shape: bars
      heading: Category
      rows:
        - each: (pay.categories or [])[:6] | sort(attribute='gap', reverse=true)
          label: "{{ w.category }}"
          detail: "{{ row.rows | count(w.person, w.people) }}"
          value: row.gap
          highlight: row.flagged
      reference: {value: pay.category.trigger, label: "Needs a reason: {{ pay.category.trigger }}"}
    brief_text: |
      {% if pay.remedy is not defined or not pay.categories %}
      {% elif pay.category.flagged > 0 %}These are gaps in average pay, before any matching, and they cover
      {{ pay.category.people | count(w.person, w.people) }}.
      {% else %}The widest is in {{ w.first_category }}.{% endif %}
    callouts:
      people:
        when: pay.category.flagged > 0
        number: "{{ pay.category.people }}"
        text: "{{ w.people }} work in {{ pay.category.flagged | plural('that category', 'those categories') }}."
      trigger:
        when: pay.categories and pay.group.sex != 'other'
        text: From {{ pay.category.trigger }}, EU directive 2023/970 asks for an objective reason or a remedy.
      hidden:
        when: pay.categories and pay.category.hidden > 0
        text: |
          {{ pay.category.hidden | spelled }} more {{ pay.category.hidden | plural('is', 'are') }} withheld to protect
          individuals.
    body:
      - when: not pay.categories
        text: |
          {% if pay.category.columns %}Every category holds fewer than {{ pay.min_cell }} people from one of the
          groups, or would give such a category away. Broader categories would allow the check.
          {% else %}The data has no job level or department by which to sort people into categories of worker. Adding
          one would show where any gap sits.{% endif %}
    reading: |
      These gaps are in average pay, with no matching and no test for chance, so a small category can reach the trigger
      by accident. A category is withheld if either group has fewer than {{ pay.min_cell }} people in it, or if its
      figures could be used to work out such a category's.
    talk: |
      {% if pay.categories %}An overall figure can hide a local problem, so we also looked inside each category of
      worker, meaning people who do broadly the same work. These are plain gaps in average pay, with no matching.
      {% if pay.category.flagged > 0 %}Of the {{ pay.category.shown }} that we can show, {{ pay.category.flagged }}
      {{ pay.category.flagged | plural('reaches', 'reach') }} {{ pay.category.trigger }}, and {{ w.group }} are the lower
      paid in {{ pay.category.against }}. The widest is {{ pay.categories[0].gap | unsigned }}. Reaching that line is not
      proof of unfair pay: experience may differ, and small categories swing by chance. It means that somebody should
      write down the reason, or put it right.
      {% else %}None that we can show reaches {{ pay.category.trigger }}, the line at which we would ask for a written
      reason. The widest is {{ pay.categories[0].gap | unsigned }}. That is worth checking at every pay round, because a
      few hires or leavers can move a small category a long way.{% endif %}
      Look at the number of people behind each bar before you react to its length.
      {% if pay.category.hidden > 0 %}The withheld categories need the same check, in confidence.{% else %}{% endif %}
      {% else %}We would normally look inside each category of worker, because an overall figure can hide a local
      problem. With this data we cannot show any, so that check is still to be done.{% endif %}

  cost:
    when: pay.remedy is defined
    title: |
      {% if run.verdict == 'gap' %}Raises for {{ pay.remedy.people }} {{ w.raised }} would cost about {{ w.cost }},
      {% else %}Closing even this small gap would cost about {{ w.cost }},{% endif %}
      or {{ pay.remedy.payroll_share }} of payroll
    brief_title: How the cost adds up
    subtitle: |
      Raises for {{ w.raised }} paid less than comparable colleagues
    source: |
      {{ w.pay_source }} Before employer's charges
      {%- if pay.per == 'unknown' %}, for the same period as the pay in the data.{% else %}.{% endif %}
    exhibit:
      shape: table
      columns: [{heading: Category}, {heading: Raises, align: right}, {heading: Cost, align: right}]
      rows:
        categories:
          each: pay.remedy.by_category
          when: pay.remedy.by_category | length > 1
          cells: ["{{ w.category }}", "{{ row.people }}", "{{ row.cost }}"]
        total:
          total: "true"
          cells:
            - Total (likely range {{ pay.remedy.cost.low | about }} to {{ pay.remedy.cost.high | about }})
            - "{{ pay.remedy.people }}"
            - "{{ pay.remedy.cost }}"
    callouts:
      left:
        number: "{{ pay.remedy.gap_left | unsigned }}"
        text: is the like-for-like gap when measured again after the raises.
      typical:
        number: "{{ pay.remedy.typical_raise }}"
        text: is the typical raise. Nobody's pay is cut.
    reading: |
      Each person below the pay of comparable colleagues makes up the same part of the distance, and that part is just
      enough to close the gap. If the true gap is at either end of its range, the cost is about
      {{ pay.remedy.cost.low | about }} or {{ pay.remedy.cost.high | about }}.
    talk: |
      What would it take to close the gap? We do not spread the money evenly, and we cut nobody's pay. It goes to the
      {{ pay.remedy.people }} {{ w.raised }}, out of {{ pay.remedy.members }}, who are furthest below comparable
      colleagues. The typical raise is {{ pay.remedy.typical_raise }}, and the total is about {{ w.cost }}. It recurs with
      every payroll, and employer's charges come on top. It is an estimate, because the gap is one: at the ends of the
      gap's range, the cost would be about {{ pay.remedy.cost.low | about }} or {{ pay.remedy.cost.high | about }}. We then applied those raises to the data and measured again: the
      like-for-like gap comes out at {{ pay.remedy.gap_left | unsigned }}. The gap in average pay would be
      {{ pay.remedy.raw_gap_left | unsigned }}, since raises do not change who holds which job.
      {% if run.verdict == 'gap' %}The names are in a separate, confidential list.
      {% else %}As the gap is small, we give this as an option and propose no list of names. If you take it, we
      will draw one up.{% endif %}

  pay_actions:
    kicker: Decision
    title: |
      {% if run.verdict == 'gap' and pay.remedy is defined and not pay.protected %}Justify the gap by {{ pay.column }}, or
      set aside about {{ w.cost }} to close it
      {% elif run.verdict == 'gap' and pay.remedy is defined %}Set aside about {{ w.cost }}, review each raise, and
      stop the gap from reopening
      {% elif run.verdict == 'gap' %}Review the pay of those furthest behind, and stop the gap from reopening
      {% elif run.verdict == 'no_gap' and pay.remedy is defined %}Settle the small gap in the next pay round, and keep
      watching
      {% elif run.verdict == 'no_gap' %}No general correction is needed: check the exceptions, and keep watching
      {% elif run.verdict == 'unclear' %}Neither claim equal pay nor budget for raises until the evidence is firmer
      {% else %}Check these amounts against pay policy, and prepare for an equal pay review{% endif %}
    brief_title: What to do
    exhibit:
      shape: table
      columns: [{heading: Action}, {heading: Who it reaches}, {heading: Suggested owner}]
      rows:
        raises:
          when: run.verdict == 'gap'
          cells:
            - text: "{{ 'Review and make the proposed raises' if pay.protected else 'Justify the gap, or make the raises' }}"
              detail: Check each name on the confidential list first
            - |
              {% if pay.remedy is defined %}{{ pay.remedy.people }} {{ w.raised }}{% else %}Those listed{% endif %}
            - "{{ w.owner_of_reward }}"
        option:
          when: run.verdict == 'no_gap' and pay.remedy is defined
          cells:
            - {text: Decide whether to close the small gap, detail: "It would take about {{ w.cost }}"}
            - "{{ pay.remedy.people }} {{ w.raised }}"
            - "{{ w.owner_of_decision }}"
        evidence:
          when: run.verdict == 'unclear'
          cells:
            - text: |
                {% if pay.adjusted_gap is defined %}Narrow the range{% else %}Grade jobs by their value{% endif %}
              detail: |
                {% if pay.adjusted_gap is defined %}Add what else sets pay, such as role and hours
                {% else %}Shared grades make the groups comparable{% endif %}
            - "{{ pay.people | count(w.person, w.people) }}"
            - "{{ w.owner_of_analysis }}"
        policy:
          when: run.verdict == 'explain'
          cells:
            - {text: Compare the amounts with pay policy, detail: Confirm that each is a difference we mean to reward}
            - "{{ pay.people | count(w.person, w.people) }}"
            - "{{ w.owner_of_reward }}"
        categories:
          when: |
            pay.raw_gap is defined and (run.verdict != 'no_gap' or pay.remedy is not defined or pay.category.flagged > 0)
          cells:
            - text: |
                {% if pay.category.flagged > 0 %}Explain or correct the flagged categories
                {% elif pay.category.hidden > 0 %}Check the withheld categories in confidence
                {% elif pay.categories %}Confirm the categories of worker{% else %}Define categories of worker{% endif %}
              detail: |
                {% if pay.category.flagged > 0 %}Start with {{ w.first_category }}
                {% elif pay.category.hidden > 0 %}They are too small to show here
                {% else %}Each should hold work of equal value{% endif %}
            - |
              {% if pay.category.flagged > 0 %}{{ pay.category.people | count(w.person, w.people) }}
              {% elif pay.category.hidden > 0 %}{{ pay.category.hidden | count('category', 'categories') }}
              {% else %}All staff{% endif %}
            - "{{ w.owner_of_review }}"
        elsewhere:
          when: |
            run.verdict == 'explain' or (run.verdict == 'no_gap' and (pay.remedy is not defined or pay.category.flagged == 0))
          cells:
            - text: |
                {% set clear = pay.elsewhere | selectattr('gap.low', 'gt', 0) | list %}
                {% if clear and clear[0].protected %}Review the gap by {{ clear[0].column }} in full
                {% elif clear %}Record why pay differs by {{ clear[:2] | map(attribute='column') | listed }}
                {% else %}Review pay that is far from the estimate{% endif %}
              detail: |
                {% set clear = pay.elsewhere | selectattr('gap.low', 'gt', 0) | list %}
                {% if clear %}Like for like, {{ clear[0].lower }} is {{ clear[0].gap }} below {{ clear[0].upper }}
                {% else %}A sound average can hide unfair single cases{% endif %}
            - |
              {% set clear = pay.elsewhere | selectattr('gap.low', 'gt', 0) | list %}
              {% if clear %}{{ clear[0].people | count(w.person, w.people) }}{% else %}All staff{% endif %}
            - "{{ w.owner_of_reward }}"
        prevent:
          when: pay.raw_gap is defined
          cells:
            - text: |
                {% if pay.gap_without_level and pay.gap_without_level.low > pay.adjusted_gap > 0 %}Review hiring and promotion
                {% else %}Check offers and pay rounds in advance{% endif %}
              detail: |
                {% if pay.gap_without_level and pay.gap_without_level.low > pay.adjusted_gap > 0 %}Ignoring {{ pay.level }}, the gap is
                {{ pay.gap_without_level }}
                {% else %}Repeat this analysis before each round is final{% endif %}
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
      {% if run.verdict == 'gap' %}First, set the money aside and have the reward team go through the list name by name.
      The model does not know everything about a person, so each raise is a proposal until somebody has checked it.
      {% elif run.verdict == 'unclear' %}First, firm up the evidence. Until then, please do not say in public that pay is
      equal, and do not budget for a general correction either.
      {% if pay.adjusted_gap is defined %}The range is wide because people who look alike in our data are paid quite
      differently, or because one group is small. We can do something about the first. Recording the role, the hours and
      whatever else managers use to set pay would take out some of that noise. Running the same file again next month
      will not help, because the same people bring no new evidence.
      {% else %}A job evaluation would put different jobs of equal value in the same grade. That gives each person
      somebody in the other group to be compared with, and it is the step that would turn today's open question into an
      answer. It takes time, so it is worth starting now.{% endif %}
      {% elif run.verdict == 'explain' %}First, have the reward team set these amounts beside the pay policy. Where they
      differ, either the policy or the practice should change. Pay particular attention to anything
      that we reward without having decided to, since that is the hardest kind of difference to defend when somebody asks.
      {% elif pay.remedy is defined %}First, decide whether to close the small gap. It is no emergency, and the ordinary pay
      round is the cheapest place to do it.
      {% else %}There is no case for a general correction, so the work is in the exceptions.{% endif %}
      {% if pay.raw_gap is defined and (run.verdict != 'no_gap' or pay.remedy is not defined or pay.category.flagged > 0) %}
      Have HR and legal go through the categories of worker, and keep a written reason for any gap that stays.
      {% else %}{% endif %}
      {% if run.verdict == 'explain' or (run.verdict == 'no_gap' and (pay.remedy is not defined or pay.category.flagged == 0)) %}
      Ask the reward team to look at the other differences between
      comparable people, and to confirm that each is intended.{% else %}{% endif %}
      {% if pay.raw_gap is defined %}Last, gaps open one offer and one promotion at a time, so run this check before each
      pay round is final, when a correction is cheapest.
      {% if pay.gap_without_level and pay.gap_without_level.low > pay.adjusted_gap > 0 %}And look at who gets hired and
      promoted into each level. Once we stop matching on {{ pay.level }}, the gap is {{ pay.gap_without_level }}, and no
      round of raises will reach that part of it.
      {% else %}A starting offer that is a little low is carried forward by every percentage raise that follows, so the
      moment of hiring deserves as much care as the pay round.{% endif %}
      {% else %}Last, make sure that the next export lets us compare women and men.{% endif %}
      None of this should wait for perfect data. What I need today is a name against each line, and a date on which we
      look at these figures again.

  limits:
    title: |
      {% if run.verdict in ('too_few', 'no_signal') %}Finding no answer here does not show that pay is fair
      {% else %}This measures differences in pay; it does not show their cause or settle the law{% endif %}
    exhibit:
      items:
        cause:
          when: run.verdict == 'explain' or pay.adjusted_gap is defined
          text: People are matched on {{ w.controls }}. Other factors could change a gap.
        average:
        few:
          when: pay.raw_gap is defined and (pay.group.people < 100 or pay.reference.people < 100)
          text: |
            The comparison rests on {{ pay.group.people }} {{ w.group }} and {{ pay.reference.people }}
            {{ w.reference_alone }}, so a few people can move it.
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
        law:
          text: This is not a legal finding, nor a judgement on any one person's pay.
    talk: |
      Before questions, the limits.
      {% if run.verdict in ('too_few', 'no_signal') %}Nothing here shows that pay is fair, or that it is not. A real
      pattern could be too faint for this data, or lie in something that it does not record.
      {% else %}We matched people only on what the data records. Something that it leaves out could account for a gap, or
      could be hiding one, and the things that we did match on may carry bias of their own. These are also averages: they
      clear nobody and accuse nobody.{% endif %}
      We looked at one measure of pay, so other rewards could tell a different story. And this is evidence for a
      decision, not a legal finding. Please take advice before anything is published.
