# The gap: as it stands, among comparable people, and in other columns.
pages:
  waterfall:
    when: pay.adjusted_gap is defined
    title: |
      {% if pay.adjusting == 'narrows' %}Comparing like with like narrows the gap from {{ pay.raw_gap | unsigned }} to
      {{ pay.adjusted_gap | unsigned }}
      {% elif pay.adjusting == 'widens' %}Comparing like with like widens the gap from {{ pay.raw_gap | unsigned }} to
      {{ pay.adjusted_gap | unsigned }}
      {% elif pay.adjusting == 'flips' %}Comparing like with like reverses the gap, from {{ w.raw }} pay
      to {{ w.adjusted }}
      {% else %}Comparing like with like leaves the gap at {{ pay.adjusted_gap | unsigned }}{% endif %}
    subtitle: |
      How much less {{ w.group }} earn than {{ w.reference }}, and what accounts for it
      {%- if pay.raw_gap < 0 or pay.adjusted_gap < 0 %}; below zero, they earn more{% else %}{% endif %}
    source: "{{ w.pay_source }}"
    exhibit:
      shape: bars
      heading: Step
      rows:
        raw: {label: Gap in average pay, value: pay.raw_gap, tone: second}
        steps:
          each: pay.steps
          label: |
            {% if row.kind == 'column' %}{{ row.column }}{% elif row.kind == 'others' %}Other factors
            {% else %}Uneven spread of pay{% endif %}
          start: row.start
          value: row.change | signed
          tone: muted
        adjusted: {label: Like-for-like gap, value: pay.adjusted_gap, tone: subject}
    callouts:
      means:
        text: |
          Average pay is about **{{ pay.group.mean }}** for {{ w.group }} and **{{ pay.reference.mean }}** for
          {{ w.reference }}.
      median:
        text: At the median, the middle of each group, {{ w.group }} earn **{{ w.median }}**.
    reading: |
      Start from the gap in average pay. Each grey step is the part that goes with a difference between the groups in
      that respect, and the steps lead to the gap that is left. Any step for the spread of pay is there because a few
      high earners move an average more than they move a like-for-like comparison.
    talk: |
      Start at the top. On average, {{ w.opening }}. That is the figure an outsider would see. The median, which compares
      the middle person of each group and ignores the highest earners, gives {{ w.median }}. Both figures compare people
      in different jobs, and at different stages of their careers. So we compare people who match on {{ w.controls }}.
      {% if pay.steps and pay.steps[0].kind == 'column' %}Each grey bar shows what one of those accounts for, and the
      largest is {{ pay.steps[0].column }}, at {{ pay.steps[0].change | unsigned }} of pay.
      {% else %}Not one of those moves the figure by itself.{% endif %}
      The bottom bar is what is left: {{ w.adjusted }}. Accounted for does not mean fair. If one group reaches the
      better-paid jobs less often, that is a question about hiring and promotion, and raises will not answer it.

  remaining:
    when: pay.adjusted_gap is defined
    title: |
      {% if run.verdict == 'gap' and pay.borderline %}Like for like, {{ w.group }} earn {{ w.adjusted }}, though the range
      only just clears zero
      {% elif run.verdict == 'gap' %}Like for like, {{ w.group }} earn {{ w.adjusted }}, which chance is unlikely to explain
      {% elif run.verdict == 'unclear' %}Like for like, {{ w.group }} could earn anything from {{ w.adjusted_range }}
      {% elif pay.elsewhere and pay.elsewhere[0].gap.low > pay.tolerance %}The like-for-like gap by {{ pay.column }} is
      small; the gap by {{ pay.elsewhere[0].column }} is not
      {% else %}The whole range of the like-for-like gap lies within {{ pay.tolerance }} of equal pay{% endif %}
    subtitle: How much less the first group earns than comparable people in the second
    source: "{{ w.pay_source }} Lines are {{ method.confidence }} ranges."
    exhibit:
      shape: ranges
      heading: Comparison
      rows:
        adjusted:
          label: "{{ w.group }} against {{ w.reference }}"
          value: pay.adjusted_gap
          tone: subject
        without_level:
          when: pay.gap_without_level is defined
          label: The same, ignoring {{ pay.level }}
          value: pay.gap_without_level
          tone: second
        elsewhere:
          each: pay.elsewhere[:3]
          label: "{{ row.lower }} against {{ row.upper }}"
          detail: Clearest gap by {{ row.column }}
          value: row.gap
          tone: muted
      reference: {value: pay.parity, label: Equal pay}
    callouts:
      range:
        text: The likely range for {{ w.group }} is **{{ w.adjusted_range }}**.
      others:
        when: pay.elsewhere
        text: |
          {% if pay.other_gap != 'none' %}Pay also differs by {{ w.other_columns }}. Each difference needs an objective
          reason.
          {% else %}No clear gap remains by {{ pay.elsewhere[:3] | map(attribute='column') | listed }}.{% endif %}
    reading: |
      The dot is the best estimate, and the line is the range that the data supports. A line that crosses zero leaves
      room for no gap at all. Where a gap was picked from several, its range is widened to allow for that.
    talk: |
      How sure are we? The dot is our estimate and the line is the range that the data supports: {{ w.adjusted_range }}.
      {% if run.verdict == 'gap' %}It does not reach zero, so chance is an unlikely explanation.
      {% elif run.verdict == 'unclear' %}It takes in both equal pay and a gap of more than {{ pay.tolerance }}, which is
      why we cannot call it either way.
      {% else %}All of it lies within {{ pay.tolerance }} of equal pay, so we can say that any gap is small, and not
      merely that we failed to find one.{% endif %}
      {% if pay.gap_without_level is defined %}Matching on {{ pay.level }} assumes that levels are awarded fairly. If we
      do not assume that, {{ w.group }} earn {{ pay.gap_without_level | unsigned }}
      {{ 'less' if pay.gap_without_level >= 0 else 'more' }}. We show both, because a review that looks only within levels
      would miss any barrier to reaching them.{% endif %}
      {% if pay.elsewhere %}The grey lines put the same question to
      {{ pay.elsewhere[:3] | map(attribute='column') | listed }}. Market rates can justify a gap between teams or places,
      provided that somebody chose it and can say why.{% else %}{% endif %}

  groups:
    when: pay.groups and pay.groups | length > 1
    title: |
      {% set behind = pay.groups | selectattr('gap.low', 'gt', 0) | list %}
      {% if behind | length > 1 %}Several groups clearly earn less than comparable {{ w.reference }}
      {% elif behind %}One group clearly earns less than comparable {{ w.reference }}
      {% elif pay.adjusted_gap is not defined %}No group can be compared like for like with {{ w.reference }}
      {% else %}No group clearly earns less than comparable {{ w.reference }}{% endif %}
    subtitle: How much less each group earns than {{ w.reference }}; below zero, it earns more
    source: "{{ w.pay_source }}"
    exhibit:
      shape: table
      columns:
        - {heading: "{{ pay.column }}"}
        - {heading: "{{ w.people }}", align: right}
        - {heading: On average, align: right}
        - {heading: Like for like, align: right}
        - {heading: Likely range, align: right}
      rows:
        - each: pay.groups[:24]
          highlight: row.gap.low > 0
          cells:
            - "{{ w.row_group }}"
            - "{{ row.people }}"
            - "{{ row.raw }}"
            - "{{ row.gap }}"
            - "{% if row.gap is known %}{{ row.gap | range }}{% else %}Not comparable{% endif %}"
    reading: |
      The ranges are widened for the number of groups, so that looking at many does not turn up a gap by chance. Groups
      of fewer than {{ pay.min_cell }} people are not shown.
    talk: |
      So far I have spoken about {{ w.group }}. This table sets every group against {{ w.reference }}, first on
      average and then like for like. When you look at many groups, one will stand out by luck, so we widened the ranges
      to allow for that. A wide range usually means a small group: read it as not known, rather than as no gap.

  elsewhere:
    when: pay.elsewhere and (run.verdict != 'no_signal' or pay.other_gap == 'protected')
    title: |
      {% if pay.other_gap != 'none' %}Among comparable people, pay still differs by {{ w.other_columns }}
      {% else %}Among comparable people, pay does not clearly differ by
      {{ pay.elsewhere[:3] | map(attribute='column') | listed }}{% endif %}
    subtitle: How much less the first group earns than the second, at the clearest gap
    source: "{{ w.pay_source }}"
    exhibit:
      shape: bars
      heading: Comparison
      series: [{name: On average, tone: muted}, {name: Like for like, tone: subject}]
      rows:
        - each: pay.elsewhere[:4]
          label: "{{ row.lower }} against {{ row.upper }}"
          detail: "{{ row.column }}"
          values: [row.raw, row.gap]
    callouts:
      cost:
        each: (pay.elsewhere | selectattr('cost', 'known') | list)[:2]
        number: "{{ row.cost | about }}"
        text: would close the {{ row.column }} gap shown, for {{ row.people | count(w.person, w.people) }}.
    reading: |
      Each pair of bars is the comparison in its column with the firmest evidence of a gap, allowing for the number that
      were tried. The costs are rough and overlap, so do not add them up. No raises are proposed for these gaps.
    talk: |
      We also asked whether comparable people are paid differently according to
      {{ pay.elsewhere[:3] | map(attribute='column') | listed }}. Each pair of bars shows the clearest gap in one of those, first
      on average and then like for like, with a rough cost of lifting the lower-paid side. A gap between teams or places
      can have a sound reason, such as local market rates, provided that somebody chose it and can say why. A gap by a
      protected trait has no such defence, and calls for a full review of its own. The costs overlap, since one person can be
      on the lower side of several gaps, so please treat them as a guide to size and not as a budget.
