# The appendix on how pay was compared.
pages:
  effects:
    when: pay.controls

  accuracy:
    when: pay.controls

  all_categories:
    when: pay.categories and pay.categories | length > 6
    place: appendix
    title: |
      {% if pay.category.flagged > 0 %}Of the categories that reach {{ pay.category.trigger }}, {{ w.group }} are the lower
      paid in {{ pay.category.against | spelled if pay.category.against > 0 else 'none' }}
      {% else %}Every category shown is within {{ pay.category.trigger }} of equal average pay{% endif %}
    subtitle: |
      How much less {{ w.group }} earn on average, widest first
      {%- if pay.categories | length > 60 %}; the full table is in facts.json{% else %}{% endif %}
    source: "{{ w.pay_source }}"
    exhibit:
      shape: table
      columns:
        - {heading: Category}
        - {heading: "{{ w.group }}", align: right}
        - {heading: "{{ w.reference }}", align: right}
        - {heading: Gap, align: right}
      rows:
        - each: pay.categories[:60]
          highlight: row.flagged
          cells: ["{{ w.category }}", "{{ row.own }}", "{{ row.other }}", "{{ row.gap }}"]
    reading: The middle columns count people. Highlighted rows reach the trigger, in either direction.

  matching:
    when: pay.controls
    place: appendix
    title: Comparable means alike in the columns below, and in nothing else
    exhibit:
      shape: bullets
      items:
        controls: {text: Matched on, detail: "{{ w.controls }}."}
        left_out:
          when: pay.left_out
          text: Not matched on
          detail: |
            {% for item in pay.left_out[:5] %}{{ item.column }} ({{ w.left_out[item.reason] }}){{ '.' if loop.last else ',' }}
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
            - "{{ w.row_group }} vs {{ w.reference }}"
            - "{{ row.coefficient }}"
            - "{{ row.error }}"
            - "{{ w.p_value }}"
            - ""
    reading: |
      A coefficient is a difference in log pay, and so roughly a share of pay. The money figure applies that share to the
      average pay of the level compared with. Job levels are compared with the one below. No coefficient is shown for
      blanks, for a level of fewer than {{ pay.min_cell }} people, or for columns that cannot be told apart.
