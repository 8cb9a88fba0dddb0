# What other cut-offs would have done.
pages:
  trade_off:
    when: policy.options is defined and not policy.priced
    title: |
      {% if policy.options[-1].chosen or not policy.options[-1].good_per_default > policy.good_per_default %}
      The cut-off sets how many good applicants wait for each default reached
      {% else %}Reviewing more reaches more defaults, but delays more good applicants for each one{% endif %}
    subtitle: What each cut-off would have done, {{ w.per }}
    source: "{{ w.backtest_source }}"
    exhibit:
      shape: table
      columns:
        - {heading: Share reviewed}
        - {heading: Defaults reached, align: right}
        - {heading: Good applicants delayed, align: right}
        - {heading: Delayed per default, align: right}
      rows:
        options:
          each: policy.options
          highlight: row.chosen
          cells: ["{{ row.share }}", "{{ row.caught }}", "{{ row.good_flagged }}", "{{ row.good_per_default | digits(2) }}"]
    callouts:
      losses:
        when: stakes.losses is defined
        number: "{{ stakes.losses | about }}"
        text: is what defaults cost {{ w.per }}.
      unpriced:
        when: stakes.losses is undefined and stakes.lent is undefined
        number: "{{ stakes.defaults }}"
        text: loans in {{ policy.per }} default. We were not told what each loses.
      lent:
        when: stakes.lent is defined and stakes.losses is undefined
        number: "{{ stakes.lent | about }}"
        text: is lent to borrowers who default, {{ w.per }}.
      reviews:
        text: "{{ w.break_even }}"
    reading: |
      The last column is also the break-even for declining: refusing that share gains money if a default loses more than
      this multiple of the profit on a good loan.
    talk: |
      Why {{ policy.share }}? That figure is an assumption about how much the team can take on, so here are the
      alternatives. Each row reviews a larger share. Read across for the defaults it reaches and the good applicants it
      delays. At {{ policy.options[-1].share }} we would reach {{ policy.options[-1].capture }} of all defaults, but hold
      up {{ policy.options[-1].good_flagged }} good applicants in every {{ policy.per }}. Which row is best depends on
      prices that we were not given, and we have not invented them. What we can give you is the hurdle.
      {{ w.break_even }} The last column gives the same hurdle for declining outright: it is how many good loans we would
      give up for each default avoided. If you know roughly what a default loses and what a good loan earns, you can find
      your row now.

  cut_offs:
    when: policy.priced and policy.options is defined and policy.passed > 0
    place: appendix
    title: |
      {{ w.flagging }} {{ policy.share }} reaches {{ policy.capture }} of defaults, and leaves a default rate of
      {{ policy.passed_rate }} among the rest
    subtitle: What each cut-off would have done, {{ w.per }}
    source: "{{ w.backtest_source }}"
    exhibit:
      shape: table
      columns:
        - {heading: "Share {{ w.flagged }}"}
        - {heading: Defaults reached, align: right}
        - {heading: "Good applicants {{ w.affected }}", align: right}
        - {heading: Default rate of the rest, align: right}
        - {heading: Net gain, align: right}
      rows:
        options:
          each: policy.options
          highlight: row.chosen
          cells: ["{{ row.share }}", "{{ row.caught }}", "{{ row.good_flagged }}", "{{ row.passed_rate }}", "{{ row.net }}"]
    reading: |
      The marked row was fixed from the assumptions before the test. Another row can come out ahead by luck, or because it
      exceeds capacity, and picking it afterwards would overstate the gain.

  capture_curve:
    when: policy.curve is defined and not policy.priced
    place: appendix
    title: Reviewing {{ policy.share }} of applications reaches {{ policy.capture }} of defaults
    subtitle: Share of all defaults reached, from reviewing none to reviewing all
    source: "{{ w.backtest_source }}"
    exhibit:
      shape: lines
      x_title: Share of applications reviewed, riskiest first
      series:
        curve: {name: Using the score, tone: subject, points: [{each: policy.curve, x: row.share, y: row.capture}]}
        random: {name: At random, tone: muted, style: dashed, points: [{each: policy.curve, x: row.share, y: row.share}]}
      markers:
        chosen: {x: policy.share, y: policy.capture, tone: subject, label: "Review {{ policy.share }}"}
    reading: The further the curve bows above the dashed line, the fewer reviews it takes to reach the same defaults.
