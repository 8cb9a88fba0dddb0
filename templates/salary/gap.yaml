# The gap: as it stands, among comparable people, and in other columns.
pages:
  waterfall:
    when: pay.adjusted_gap is defined
    title: |
      {% if pay.adjusting == 'narrows' %}Comparing like with like narrows the gap from {{ pay.raw_gap | unsigned }} to
      {{ pay.adjusted_gap | unsigned }}
      {% elif pay.adjusting == 'widens' %}Comparing like with like widens the gap from {{ pay.raw_gap | unsigned }} to
      {{ pay.adjusted_gap | unsigned }}
      {% elif pay.adjusting == 'flips' %}Comparing like with like turns {{ w.raw }} pay into {{ w.adjusted }}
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
        when: pay.group.mean is defined
        text: |
          Average pay is **{{ pay.group.mean }}** for {{ w.group }} and **{{ pay.reference.mean }}** for
          {{ w.reference }}.
      median:
        number: "{{ pay.median_gap | unsigned }}"
        text: "{{ 'less' if pay.median_gap >= 0 else 'more' }} for {{ w.group }} at the median, the middle of each group."
    reading: |
      Start from the gap in average pay. Each grey step is the part that goes with a difference between the groups in
      that respect, and the steps lead to the gap that is left. Any step for the spread of pay is there because a few
      high earners move an average more than they move a like-for-like comparison.
    talk: |
      Start at the top. On average, {{ w.group }} earn {{ w.raw }} than {{ w.reference }}. That is the figure an outsider
      would see. The median, which compares the middle person of each group and ignores the highest earners, gives
      {{ pay.median_gap | unsigned }} {{ 'less' if pay.median_gap >= 0 else 'more' }}. Both figures compare people in
      different jobs, and at different stages of their careers. So we compare people who match on {{ w.controls }}.
      {% if pay.steps and pay.steps[0].kind == 'column' %}Each grey bar shows what one of those accounts for, and the
      largest is {{ pay.steps[0].column }}, at {{ pay.steps[0].change | unsigned }} of pay.
      {% else %}None of those moves the figure by itself.{% endif %}
      {% if pay.adjusting == 'widens' %}Notice that the gap gets wider: the average was hiding part of it.
      {% elif pay.adjusting == 'flips' %}Notice that the gap changes sides: the average and the like-for-like figure
      point in opposite directions.{% else %}{% endif %}
      The bottom bar is what is left: {{ w.adjusted }}. Accounted for does not mean fair. If one group reaches the
      better-paid jobs less often, that is a question about hiring and promotion, and raises will not answer it.

  remaining:
    when: pay.adjusted_gap is defined
    title: |
      {% if run.verdict == 'gap' and (0 < pay.adjusted_gap.low < 0.005 or -0.005 < pay.adjusted_gap.high < 0) %}
      Like for like, {{ w.group }} earn {{ w.adjusted }}, though the range only just clears zero
      {% elif run.verdict == 'gap' %}Like for like, {{ w.group }} earn {{ w.adjusted }}, which chance is unlikely to explain
      {% elif run.verdict == 'unclear' %}Like for like, {{ w.group }} could earn anything from {{ w.adjusted_range }}
      {% elif pay.elsewhere and pay.elsewhere | selectattr('gap.low', 'gt', pay.tolerance) | list %}
      The like-for-like gap by {{ pay.column }} is small; the gap by
      {{ (pay.elsewhere | selectattr('gap.low', 'gt', pay.tolerance) | first).column }} is not
      {% else %}The whole range of the like-for-like gap lies within {{ pay.tolerance }} of equal pay{% endif %}
    subtitle: How much less the first group earns than comparable people in the second
    source: "{{ w.pay_source }} Lines are {{ method.confidence }} ranges."
    exhibit:
      shape: ranges
      heading: Comparison
      rows:
        adjusted:
          label: "{{ w.group_label }} against {{ w.reference_label }}"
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
    callouts:
      range:
        text: The likely range for {{ w.group }} is **{{ w.adjusted_range }}**.
      others:
        when: pay.elsewhere
        text: |
          {% set clear = pay.elsewhere | selectattr('gap.low', 'gt', 0) | list %}
          {% if clear %}Pay also differs by {{ clear[:3] | map(attribute='column') | listed }}. Check that each
          difference has an objective reason.
          {% else %}No clear gap remains by {{ pay.elsewhere[:3] | map(attribute='column') | listed }}.{% endif %}
    reading: |
      The dot is the best estimate, and the line is the range that the data supports. A line that crosses zero leaves
      room for no gap at all. Where a gap was picked from several, its range is widened to allow for that.
    talk: |
      How sure are we? The dot is our estimate and the line is the range that the data supports: {{ w.adjusted_range }}.
      {% if run.verdict == 'gap' %}It stays clear of zero, so chance is an unlikely explanation.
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

  confounded:
    when: pay.raw_gap is defined and pay.adjusted_gap is not defined
    title: The groups have too little in common for a like-for-like comparison
    subtitle: How much less {{ w.group }} earn than {{ w.reference }}, before any matching
    source: "{{ w.pay_source }}"
    exhibit:
      shape: bars
      heading: Measure
      rows:
        - {label: Gap in average pay, value: pay.raw_gap, tone: subject}
        - {label: Gap in median pay, value: pay.median_gap, tone: muted}
    callouts:
      - text: |
          {% if pay.confounder is defined %}The groups never share the same {{ pay.confounder }},
          {% else %}The groups never share the same kind of job,{% endif %}
          so a gap between groups cannot be told from a gap between jobs.
    reading: Both bars compare everybody in one group with everybody in the other, whatever their jobs.
    talk: |
      On average, {{ w.group }} earn {{ w.raw }} than {{ w.reference }}. The next step would be to compare people in the
      same kind of job, and here that cannot be done, because the groups do not overlap. No statistical method can say
      whether the difference belongs to the job or to the group. That separation is a finding in itself. The way forward
      is to grade jobs by their value, on skill, effort, responsibility and conditions, and to compare within grades.

  bands:
    when: pay.bands and pay.bands | selectattr('share', 'known') | list
    title: |
      {% if pay.bands[0].share is known and pay.bands[-1].share is known %}{{ w.group }} are {{ pay.bands[0].share }} of
      the lowest pay band and {{ pay.bands[-1].share }} of the highest
      {% else %}{{ w.group }} are {{ pay.group.share }} of staff; some pay bands hold too few to show{% endif %}
    subtitle: Share of each pay band that is made up of {{ w.group }}; the bands are of equal size
    source: "{{ w.pay_source }}"
    exhibit:
      shape: bars
      heading: Pay band
      rows:
        - each: pay.bands | reverse | list
          label: "{{ w.bands[row.band] }}"
          detail: "{% if row.own is known %}{{ row.own }} of {{ row.rows }}{% else %}Withheld{% endif %}"
          value: row.share
          highlight: loop.first or loop.last
      reference: {value: pay.group.share, label: "All staff: {{ pay.group.share }}"}
    reading: |
      Staff are ranked by pay and cut into equal bands. If pay had nothing to do with {{ pay.column }}, every bar would
      end near the dashed line. A band is withheld where it would single out fewer than {{ pay.min_cell }} people.
    talk: |
      Here everybody is ranked by pay and cut into equal bands. If pay had nothing to do with {{ pay.column }}, each bar
      would end near the dashed line, at {{ pay.group.share }}. This says who holds the better-paid jobs. It does not say
      whether people in the same job are paid the same. If the mix changes as you move up, the remedy lies in who is
      hired, promoted and kept, and it works over years rather than in one pay round.

  groups:
    when: pay.groups and pay.groups | length > 1
    title: |
      {% set behind = pay.groups | selectattr('gap.low', 'gt', 0) | list %}
      {% if behind | length > 1 %}More than one group clearly earns less than comparable {{ w.reference_alone }}
      {% elif behind %}One group clearly earns less than comparable {{ w.reference_alone }}
      {% else %}No group clearly earns less than comparable {{ w.reference_alone }}{% endif %}
    subtitle: How much less each group earns than {{ w.reference_alone }}; below zero, it earns more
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
            - "{{ w.row_label }}"
            - "{{ row.people }}"
            - "{{ row.raw }}"
            - "{{ row.gap }}"
            - "{% if row.gap is known %}{{ row.gap | range }}{% else %}No overlap{% endif %}"
    reading: |
      The ranges are widened for the number of groups, so that looking at many does not turn up a gap by chance. Groups
      of fewer than {{ pay.min_cell }} people are not shown.
    talk: |
      So far I have spoken about {{ w.group }}. This table sets every group against {{ w.reference_alone }}, first on
      average and then like for like. When you look at many groups, one will stand out by luck, so we widened the ranges
      to allow for that. A wide range usually means a small group: read it as not known, rather than as no gap.

  elsewhere:
    when: pay.elsewhere
    title: |
      {% set clear = pay.elsewhere | selectattr('gap.low', 'gt', 0) | list %}
      {% if clear %}Among comparable people, pay still differs by {{ clear[:3] | map(attribute='column') | listed }}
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
        text: would close the gap by {{ row.column }}, for {{ row.people | count(w.person, w.people) }}.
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

  matching:
    when: pay.people is defined
    place: appendix
    title: |
      {% if pay.controls %}Comparable means alike in the columns below, and in nothing else
      {% else %}The data holds no column on which to match people{% endif %}
    exhibit:
      shape: bullets
      items:
        controls: {when: pay.controls, text: Matched on, detail: "{{ w.controls }}."}
        left_out:
          when: pay.left_out
          text: Not matched on
          detail: |
            {% for item in pay.left_out[:5] %}{{ item.column }}: {{ w.left_out[item.reason] }}{{ '.' if loop.last else ';' }}
            {% endfor %}
        unpaid:
          when: pay.unpaid > 0
          text: Left out
          detail: "{{ pay.unpaid | count(w.person, w.people) }} with no pay or working time above zero."
        strays:
          when: effects.strays > 0
          text: Read as blank
          detail: "{{ effects.strays | count('value', 'values') }} far outside the rest of the column."
        method:
          text: Method
          detail: |
            One regression of log pay on these columns{% if pay.raw_gap is defined %} and {{ pay.column }}{% endif %},
            with robust errors. No figure is shown for fewer than {{ pay.min_cell }} people.

  regression:
    when: effects.all or pay.adjusted_gap is defined
    title: The regression accounts for {{ effects.explained }} of the variation in log pay
    exhibit:
      columns:
        - {heading: Difference}
        - {heading: Coefficient, align: right}
        - {heading: Error, align: right}
        - {heading: p-value, align: right}
        - {heading: In money, align: right}
      rows:
        effects:
          cells: ["{{ w.effect_label }}", "{{ row.coefficient }}", "{{ row.error }}", "{{ w.p_value }}", "{{ row.amount }}"]
        groups:
          each: (pay.groups or [])[:8]
          when: row.gap is known
          highlight: row.gap is known
          cells:
            - "{{ w.row_label }} vs {{ w.reference_label }}"
            - "{{ row.coefficient }}"
            - "{{ row.error }}"
            - "{{ w.p_value }}"
            - ""
    reading: |
      A coefficient is a difference in log pay, and so roughly a share of pay. The money figure applies that share to the
      average pay of the level compared with. Job levels are compared with the one below. No coefficient is shown for
      blanks, for a level of fewer than {{ pay.min_cell }} people, or for columns that cannot be told apart.
