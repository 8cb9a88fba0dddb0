# The evidence that every task shares. Each task adds its own pages to `tested`, and the words that differ.
facts:
  fit.band_count: the equal bands into which held-out {{ w.people }} were split by their prediction
  fit.matched: the bands whose predicted {{ w.driven }} lies within the range of the actual one
  fit.widest_gap: the largest difference between the predicted and the actual {{ w.driven }} in any band
  fit.bias: the actual {{ w.driven }} less the predicted one, over all held-out {{ w.people }}
  fit.bands:
    predicted: the {{ w.driven }} that the model predicted for this band
    actual: the actual {{ w.driven }} in this band
  segments.tested:
    rule: what the segment's {{ w.people }} have in common
    rows: the held-out {{ w.people }} in this segment
    actual: the actual {{ w.driven }} in this segment
    predicted: the {{ w.driven }} that the model predicted for this segment
    score: the model's {{ w.measure }} within this segment
  tree.depth: the depth that cross-validation chose for the small tree, among those allowed
  tree.best_depth: the least depth at which a single tree is as good as at any, in cross-validation
  tree.first_column: the column on which the small tree first splits
  tree.leaf_count: the leaves of the small tree
  tree.unplaced: the held-out {{ w.people }} under none of the rules shown
  tree.depths:
    depth: how many questions the tree may ask in a row
    training: the tree's {{ w.measure }} on rows that it learned from
    validation: the tree's {{ w.measure }} in cross-validation
  tree.leaves:
    rule: the answers that lead to this leaf
    rows: the tested {{ w.people }} under this rule
    actual: the {{ w.driven }} of the tested {{ w.people }} under this rule
  gradients.bands:
    column: a main driver
    rule: a band of this driver
    share: this band's share of {{ w.people }}
    actual: the {{ w.driven }} in this band
  blanks.tested: the columns with enough blanks to compare
  blanks.telling: the columns whose blanks differ in {{ w.driven }} by more than chance
  blanks.columns:
    column: a column with blanks
    share: the share of {{ w.people }} with a blank in this column
    blank: the {{ w.driven }} where this column is blank
    filled: the {{ w.driven }} where this column is filled in
    telling: whether the difference is more than chance, allowing for the columns tried

words:
  described_note: ""

chapters:
  tested:
    title: How the model did in the test
    intro: Every figure here comes from {{ w.people }} scored without sight of their outcome.
    pages: [segments]
  inside:
    title: What the prediction rests on
    intro: The columns that matter, how sure that is, and the simplest model that can be read as rules.
    pages: [driver_spread, driver_bands, blanks, tree_rules, tree_depth]

pages:
  segments:
    when: segments.tested is defined and segments.tested | selectattr('score', 'known') | list | length > 1
    place: report
    title: "{{ w.segments_title }}"
    subtitle: Held-out {{ w.people }}, split by one column at a time
    source: "{{ w.tested_source }}"
    exhibit:
      shape: table
      columns:
        - {heading: Segment}
        - {heading: Tested, align: right}
        - {heading: Actual, align: right}
        - {heading: Predicted, align: right}
        - {heading: "{{ w.measure }}", align: right}
        - {heading: "{{ method.confidence }} range", align: right}
      rows:
        segments:
          each: segments.tested
          cells:
            - "{{ row.rule }}"
            - "{{ row.rows }}"
            - "{{ row.actual }}"
            - "{{ row.predicted }}"
            - "{{ row.score }}"
            - "{% if row.score is known %}{{ row.score | range }}{% else %}Too few{% endif %}"
    reading: |
      Actual and predicted give the {{ w.driven }}, and should be close. {{ w.segments_reading }} {{ w.described_note }}

  driver_spread:
    when: drivers.count is defined and drivers.count > 0
    place: report
    title: |
      {% if drivers.count == 1 %}Only {{ drivers.ranked[0].column }} stands clear of noise
      {% elif drivers.ranked[0].rise.low > drivers.ranked[1].rise.high %}
      {{ drivers.count | spelled }} columns stand clear of noise, and {{ drivers.ranked[0].column }} is clearly first
      {% else %}{{ drivers.count | spelled }} columns stand clear of noise, with no clear first among them{% endif %}
    subtitle: |
      Rise in {{ w.loss_measure }} when one column is shuffled, with its {{ method.confidence }} range
      {{- '; weaker ones are left out' if drivers.count > 8 else '' }}
    source: |
      Source: {{ run.title }}, {{ run.period }}; {{ drivers.tested_rows | count(w.person, w.people) }}, each scored
      without sight of their outcome.
    exhibit:
      shape: ranges
      heading: Column
      axis_title: Rise in {{ w.loss_measure }}
      rows:
        columns:
          each: drivers.ranked[:8]
          label: "{{ row.column }}"
          detail: "Noise floor: {{ row.floor }}"
          value: row.rise
    reading: |
      Each line shows how far luck could move a column's importance. Its noise floor is what a useless column could
      reach, given how many were tried; columns under their floor are not named.

  driver_bands:
    when: gradients.bands is defined and gradients.bands | length > 1
    place: report
    title: |
      {% set own = gradients.bands | selectattr('column', 'eq', gradients.bands[0].column) | sort(attribute='actual') %}
      {% if own[0].actual.high < own[-1].actual.low %}
      The {{ w.driven }} runs from {{ own[0].actual }} to {{ own[-1].actual }} across the bands of {{ own[0].column }}
      {% else %}The {{ w.driven }} does not differ clearly across the bands of {{ own[0].column }}{% endif %}
    subtitle: "{{ w.driven }} by band of each main driver, with the band's share of {{ w.people }}"
    exhibit:
      shape: bars
      heading: Band
      rows:
        bands:
          each: gradients.bands
          label: "{{ row.rule }} ({{ row.share }})"
          value: row.actual
          tone: |
            {% if row.column == drivers.ranked[0].column %}subject{% elif row.column == drivers.ranked[1].column %}muted
            {% else %}second{% endif %}
    reading: |
      Each colour is one driver, which splits the same {{ w.people }} afresh. Nothing else is held equal.
      {{ w.described_note }}
    body:
      blanks:
        when: blanks.tested == 0
        text: No column has enough blanks to say whether a blank is itself a signal.

  blanks:
    when: blanks.tested is defined and blanks.tested > 0
    place: report
    title: |
      {% if blanks.telling > 0 %}A blank in {{ blanks.columns[0].column }} is itself a signal: the {{ w.driven }} is
      {{ blanks.columns[0].blank }}, against {{ blanks.columns[0].filled }}
      {% else %}Blanks carry no clear signal about {{ w.foretold }}{% endif %}
    subtitle: "{{ w.driven }} where a column is blank, and where it is filled in"
    exhibit:
      shape: table
      columns:
        - {heading: Column}
        - {heading: Share blank, align: right}
        - {heading: Where blank, align: right}
        - {heading: Where filled in, align: right}
        - {heading: Difference}
      rows:
        columns:
          each: blanks.columns
          highlight: row.telling
          cells:
            - "{{ row.column }}"
            - "{{ row.share }}"
            - "{{ row.blank }}"
            - "{{ row.filled }}"
            - "{{ 'More than chance' if row.telling else 'Could be chance' }}"
    reading: |
      The models can use the fact that a value is blank. The test allows for the number of columns compared.
      {% if blanks.telling > 0 %}Check that these blanks were already there before the outcome was known.
      {% else %}{% endif %}

  tree_rules:
    when: tree.leaves is defined and tree.leaves | length > 1
    place: report
    title: |
      The small tree asks about {{ tree.first_column }} first, and comes down to {{ tree.leaf_count | spelled }} rules
    subtitle: Rules learned and ordered on training rows, with rounded thresholds and the {{ w.driven }} in the test
    source: "{{ w.tested_source }}"
    exhibit:
      shape: table
      columns:
        - {heading: Rule}
        - {heading: Tested, align: right}
        - {heading: "{{ w.driven }}", align: right}
        - {heading: "{{ method.confidence }} range", align: right}
      rows:
        leaves:
          each: tree.leaves
          cells: ["{{ row.rule }}", "{{ row.rows }}", "{{ row.actual }}", "{{ row.actual | range }}"]
    reading: |
      No {{ w.person }} meets more than one rule. Other training rows would give another tree, above all in its last questions.
      {% if model.design == 'nested' %}This one learned from some of these rows, which flatters its extremes.{% else %}{% endif %}
      {% if tree.unplaced > 0 %}The table leaves out {{ tree.unplaced | count(w.person, w.people) }} with a blank that a
      rule asks about, or under a rule too small to show.{% else %}{% endif %}
      {{ w.described_note }}

  tree_depth:
    when: tree.depths is defined
    place: report
    title: |
      {% if tree.best_depth < tree.depths[-1].depth %}
      A single tree gains next to nothing beyond a depth of {{ tree.best_depth | spelled }}
      {% else %}A single tree still gains at a depth of {{ tree.best_depth | spelled }}, long after it stops being readable
      {% endif %}
    subtitle: "{{ w.measure }} of a single tree by its depth, in training and in cross-validation"
    source: |
      Source: {{ run.title }}, {{ run.period }}; training rows only.
    exhibit:
      shape: lines
      zero: false
      x_title: Depth, in questions asked
      y_title: "{{ w.measure_axis }}"
      series:
        validation: {name: Cross-validation, style: marked, points: [{each: tree.depths, x: row.depth, y: row.validation}]}
        training: {name: Training, style: dashed, points: [{each: tree.depths, x: row.depth, y: row.training}]}
    reading: |
      Where training pulls ahead, the tree is memorising its rows; a small gap either way is luck. The small tree is kept short enough to read, and has a
      depth of {{ tree.depth | spelled }}.
