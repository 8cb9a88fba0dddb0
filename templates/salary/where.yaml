# Where the gap sits, and what closing it costs.
pages:
  cost:
    when: pay.remedy is defined
    title: |
      Raises for {{ pay.remedy.people }} {{ w.raised }} would cost about {{ w.cost }}, or {{ pay.remedy.payroll_share }} of
      payroll
    brief_title: How the cost adds up
    subtitle: |
      {% if pay.per == 'unknown' %}Cost of the raises, for the same period as the pay in the data
      {% else %}Raises for those paid less than comparable colleagues{% endif %}
    source: "{{ w.pay_source }} Before employer's charges."
    exhibit:
      shape: table
      columns:
        - {heading: "{{ 'Category' if pay.category.columns else 'Pay band' }}"}
        - {heading: Raises, align: right}
        - {heading: Cost, align: right}
      rows:
        categories:
          each: pay.remedy.by_category
          when: pay.remedy.by_category | length > 1
          cells:
            - |
              {% if row.band is known %}{{ w.bands[row.band] }}{% elif row.rule is known %}{{ w.category }}
              {% else %}All others{% endif %}
            - "{{ row.people }}"
            - "{{ row.cost }}"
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
      enough to close the gap. The range is the cost if the true gap is at either end of its own range.
    talk: |
      What would it take to close the gap? We do not spread the money evenly, and we cut nobody's pay. It goes to the
      {{ pay.remedy.people }} {{ w.raised }}, out of {{ pay.remedy.members }}, who are furthest below comparable
      colleagues. The typical raise is {{ pay.remedy.typical_raise }}, and the total is about {{ w.cost }}. That is a lasting
      rise in payroll, and employer's charges come on top. It is an estimate, because the gap is one: the cost could be as
      low as {{ pay.remedy.cost.low | about }} or as high as {{ pay.remedy.cost.high | about }}. We applied the raises to
      the data and measured again, and the like-for-like gap comes out at {{ pay.remedy.gap_left | unsigned }}. The gap in
      average pay would be {{ pay.remedy.raw_gap_left | unsigned }}, since raises do not change who holds which job. The
      names are in a separate, confidential list.

  categories:
    when: pay.categories
    kicker: "{% if pay.remedy is defined %}Where to look{% endif %}"
    title: |
      {% if pay.category.flagged > 0 %}Average pay differs by {{ pay.category.trigger }} or more in {{ w.flagged }}
      {% elif pay.category.hidden > 0 %}No category large enough to show has a gap of {{ pay.category.trigger }} or more
      {% else %}No category of worker has a gap of {{ pay.category.trigger }} or more{% endif %}
    subtitle: |
      How much less {{ w.group }} earn on average{% if pay.categories | length > 6 %}; the widest gaps only
      {% else %}, by {{ pay.category.columns | map(attribute='column') | listed }}{% endif %}
    source: "{{ w.pay_source }} Below zero, {{ w.group }} earn more."
    exhibit:
      shape: bars
      heading: Category
      rows:
        - each: pay.categories[:6] | sort(attribute='gap', reverse=true)
          label: "{{ w.category }}"
          detail: "{{ row.rows | count(w.person, w.people) }}"
          value: row.gap
          highlight: row.flagged
      reference: {value: pay.category.trigger, label: "Needs a reason: {{ pay.category.trigger }}"}
    brief_text: |
      {% if pay.remedy is not defined %}
      {% elif pay.category.flagged > 0 %}That concerns {{ pay.category.people | count(w.person, w.people) }}. A gap of
      this size, taken before any matching, needs a written reason or a remedy.
      {% else %}The widest is in {{ w.first_category }}.{% endif %}
    callouts:
      people:
        when: pay.category.flagged > 0
        number: "{{ pay.category.people }}"
        text: "{{ w.people }} work in {{ pay.category.flagged | plural('that category', 'those categories') }}."
      trigger:
        when: pay.group.sex != 'other'
        text: From {{ pay.category.trigger }}, EU directive 2023/970 asks for an objective reason or a remedy.
      hidden:
        when: pay.category.hidden > 0
        text: |
          {{ pay.category.hidden | count('more category is', 'more categories are') }} withheld to protect individuals.
    reading: |
      These gaps are in average pay, with no matching and no test for chance, so a small category can reach the trigger
      by accident. A category is withheld if either group has fewer than {{ pay.min_cell }} people in it, or if its
      figures could be used to work out such a category's.
    talk: |
      An overall figure can hide a local problem, so we also looked inside each category of worker, meaning people who do
      broadly the same work. These are plain gaps in average pay, with no matching.
      {% if pay.category.flagged > 0 %}Of the {{ pay.category.shown }} that we can show, {{ pay.category.flagged }}
      {{ pay.category.flagged | plural('reaches', 'reach') }} {{ pay.category.trigger }}, and {{ w.group }} are the lower
      paid in {{ pay.category.against }}. Reaching that line is not proof of unfair pay: experience may differ, and small
      categories swing by chance. It means that somebody should write down the reason, or put it right.
      {% else %}No category that we can show reaches {{ pay.category.trigger }}, the line at which we would ask for a written
      reason. That is worth checking at every pay round, because a few hires or leavers can move a small category a long
      way.{% endif %}
      The widest gap is {{ pay.categories[0].gap | unsigned }}. Look at the number of people behind each bar before you
      react to its length.
      {% if pay.category.hidden > 0 %}The withheld categories need the same check, in confidence.{% else %}{% endif %}

  bands:
    when: pay.bands and pay.bands | selectattr('share', 'known') | list
    kicker: "{% if pay.remedy is defined %}Where to look{% endif %}"
    title: |
      {% if pay.bands[0].share is known and pay.bands[-1].share is known %}{{ w.group }} make up
      {{ pay.bands[0].share }} of the lowest pay band and {{ pay.bands[-1].share }} of the highest
      {% else %}{{ w.group }} make up {{ pay.group.share }} of staff; some pay bands hold too few to show{% endif %}
    subtitle: Share of {{ w.group }} in each pay band; the bands are of equal size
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
