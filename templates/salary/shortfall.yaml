# What is said where the data cannot give the whole answer.
pages:
  what_to_add:
    when: pay.raw_gap is defined and not pay.controls
    title: The data says nothing about people's jobs, so nobody can be compared like for like
    exhibit:
      shape: bullets
      items:
        job: {text: Add the job level and the department., detail: They say who does similar work.}
        person: {text: Add experience and performance., detail: They are the usual reasons for differences within a job.}
        time: {text: Add contracted hours., detail: "Without them, part-time pay looks like low pay."}
    talk: |
      A review of equal pay compares people who do similar work, and this data does not say what work anybody does. The HR
      system will hold what is missing: the job level and department, experience and performance, and contracted hours.
      With those in the next export, the same analysis will say how much of the gap they account for, and what closing
      the rest would cost.

  unmatched:
    when: pay.raw_gap is defined and pay.adjusted_gap is not defined
    title: "{{ w.group }} earn {{ w.raw }} on average and {{ w.median }} at the median, whatever their jobs"
    subtitle: How much less {{ w.group }} earn than {{ w.reference }}, with no matching
    source: "{{ w.pay_source }}"
    exhibit:
      shape: bars
      heading: Measure
      rows:
        - {label: Gap in average pay, value: pay.raw_gap, tone: subject}
        - {label: Gap in median pay, value: pay.median_gap, tone: muted}
    callouts:
      - text: |
          {% if not pay.controls %}The data does not describe people's jobs,
          {% elif pay.confounder is defined %}The groups never share the same {{ pay.confounder }},
          {% else %}Too few people from the groups share a kind of job,{% endif %}
          so a gap between groups cannot be told from a gap between jobs.
    reading: Both bars compare everybody in one group with everybody in the other. The median is the middle of each group.
    talk: |
      On average, {{ w.opening }}. The median, which compares the middle person of each group, gives {{ w.median }}. The
      next step would be to compare people in the same kind of job, and with this data that cannot be done. No statistical
      method can say whether the difference belongs to the job or to the group. So quote these figures as the overall pay
      gap, and never as a finding about equal pay for equal work.

  withheld:
    when: |
      pay.raw_gap is defined and pay.remedy is not defined and not pay.categories and pay.bands[-1].share is not known
    title: No category of worker can be shown, so check them in confidence
    source: "{{ w.pay_source }}"
    exhibit:
      shape: figures
      items:
        group: {number: "{{ pay.group.people }}", headline: "{{ w.group }}", text: Compared only as a whole.}
        reference: {number: "{{ pay.reference.people }}", headline: "{{ w.reference }}", text: Compared only as a whole.}
        least:
          number: "{{ pay.min_cell }}"
          headline: Needed on each side
          text: A figure for fewer people could give somebody's pay away.
    talk: |
      We would normally look inside each category of worker, because an overall figure can hide a local problem. Here we
      have none with at least {{ pay.min_cell }} people on each side that is safe to show. Somebody with access to the
      records should make that check, role by role.

  unexplained:
    when: pay.other_gap == 'none'
    title: |
      {% if effects.explained < 0.5 %}The data leaves most differences in pay unexplained
      {% else %}The data accounts for {{ effects.explained }} of the differences in pay, and leaves the rest unexplained{% endif %}
    source: "{{ w.pay_source }}"
    exhibit:
      shape: figures
      items:
        explained:
          number: "{{ effects.explained }}"
          headline: Accounted for
          text: This share of the variation in pay goes with the recorded facts about each person and job.
        miss:
          number: "{{ model.mae }}"
          headline: The usual distance
          text: On average, a person's pay is this far from the estimate for somebody like them.
    reading: The first figure is the regression's R², on log pay. The second is the chosen model's held-out error.
    talk: |
      Finally, how much of pay have we explained? The recorded facts account for {{ effects.explained }} of the variation,
      and a person's pay is on average {{ model.mae }} from the estimate for somebody like them. What is left is not
      necessarily unfair. It holds scarce skills, negotiation, history and managers' judgement, none of which the data
      records. But it is where unfairness would sit, so the larger it is, the more it matters that pay decisions are
      written down with their reasons. It is also why we would not use these estimates to set any one person's pay.

  what_to_collect:
    title: |
      {% if run.verdict == 'too_few' %}At this size, a careful review by hand does more than a model could
      {% else %}An answer needs better information, not a better model{% endif %}
    exhibit:
      items:
        rows:
          text: Compare people in similar roles.
          detail: Write down the reason for each difference. Add any staff whom this data leaves out.
    talk: |
      There are several ways forward. The first needs no statistics: put people in similar roles side by side, and write
      down the reason for each difference in pay. The second is to ask managers what they look at when they set pay, and
      to start recording it. The last is a check on the figure itself. If some rows are monthly and others yearly, or
      part-time pay is mixed with full-time, that alone can bury a real pattern.

  actions:
    title: Review pay role by role, and record what sets it
    exhibit:
      rows:
        hold:
          cells:
            - {text: Make no claim of equal pay, detail: This data neither shows nor rules out unfair pay}
            - All staff
            - "{{ w.owner_of_decision }}"
        collect:
          cells:
            - {text: Review pay role by role, detail: Record the reason for each difference}
            - All staff
            - "{{ w.owner_of_reward }}"
    talk: |
      Here is what we suggest. First, say nothing in public about equal pay on the strength of this data. Second, have the
      reward team go through the roles and record the reason for each difference. Third, run this same analysis when the
      data is fuller. What I need from you today is a name against each line.
