# Whether the score tells risky from safe.
facts:
  grades.count: the bands of predicted risk
  grades.off: the bands whose actual default rate is further from the predicted one than chance explains
  grades.worse: the bands whose actual default rate is above the predicted one by more than chance explains
  grades.bands:
    floor: the lowest predicted risk in the band
    ceiling: the predicted risk at which the next band starts
    rows: the loans of the test in the band
    events: the defaults in the band
    share: the band's share of applications
    capture: the band's share of all defaults
    predicted: the default rate that the model predicted for the band
    actual: the default rate that the band had
    fit: whether the actual rate is above, below or within chance of the predicted one

words:
  band: |
    {% if row.floor is known and row.ceiling is known %}{{ row.floor }} to {{ row.ceiling }}
    {% elif row.floor is known %}{{ row.floor }} or more{% elif row.ceiling is known %}under {{ row.ceiling }}
    {% else %}all{% endif %}
  fits: {within: In line, above: Worse than predicted, below: Better than predicted}
  test_result: |
    {% if policy.share <= 0.75 %}
    In a test, {{ policy.flagged_rate }} of the loans we flagged defaulted, {{ list.lift }} times the average. Of the
    rest, {{ policy.passed_rate }} did.
    {% else %}
    In a test, {{ grades.bands[-1].actual }} of the riskiest band defaulted, against {{ grades.bands[0].actual }} of the
    safest. So many are flagged that they default at {{ list.lift }} times the average.
    {% endif %}

arguments:
  sort:
    # A policy that flags nearly everyone has little lift however good the score is, so the bands speak for it.
    number: |
      {% if policy.share <= 0.75 %}{{ list.lift }}×{% else %}{{ grades.bands[-1].actual }}{% endif %}
    headline: |
      {% if grades.bands[-1].actual.low > grades.bands[0].actual.high %}We can tell risky from safe
      {% else %}The score beats chance{% endif %}
    text: "{{ w.test_result }}"
    evidence: [grades, comparison]

pages:
  grades:
    when: grades.bands is defined
    title: |
      {% if grades.count > 1 %}
      In the riskiest band {{ grades.bands[-1].actual }} of loans defaulted, against {{ grades.bands[0].actual }} in the
      safest
      {% else %}The scores lie too close together to form risk bands{% endif %}
    subtitle: Share of loans that defaulted, by band of predicted risk
    source: "{{ w.backtest_source }}"
    exhibit:
      shape: bars
      direction: vertical
      heading: Predicted risk
      series:
        predicted: {name: Predicted, tone: muted}
        actual: {name: Actual, tone: subject}
      rows:
        bands:
          each: grades.bands
          label: "{{ w.band }}"
          detail: "{{ row.share }} of loans"
          values: [row.predicted, row.actual]
    callouts:
      top:
        when: grades.count > 1
        number: "{{ grades.bands[-1].capture }}"
        text: of defaults came from the riskiest band, which is {{ grades.bands[-1].share }} of loans.
      fit:
        text: |
          {% if grades.off == 0 %}No band is further from its prediction than chance allows.
          {% elif grades.worse == 0 %}No band did clearly worse than predicted, and {{ grades.off | spelled }} did better.
          {% else %}Of the {{ grades.count | spelled }} bands, {{ grades.worse | spelled }} did clearly worse than
          predicted.{% endif %}
    reading: |
      Risk rises from left to right. Where the bars of a pair are level, the predicted risk can be taken at face value.
    talk: |
      First, can we tell risky from safe? Everything else depends on that, because a score that cannot would only add cost
      and delay. We scored {{ model.evaluated_rows | count('loan', 'loans') }} without letting
      the model see how they ended, put them into risk bands, and only then looked. That is the position we would be in with a new
      application, so it is a fair rehearsal. In each pair, one bar is what we predicted and
      the other is what happened. On the left, {{ grades.bands[0].actual }} of the safest band defaulted. On the right it
      is {{ grades.bands[-1].actual }}, and that band alone holds {{ grades.bands[-1].capture }} of all defaults.
      {% if grades.off == 0 %}
      The pairs are also level, within chance. That matters, because a cut-off is only as good as the percentages behind it.
      {% else %}
      Not every pair is level, so treat any one predicted risk as approximate. The figures per
      {{ policy.per }} come from actual defaults, and do not depend on it.
      {% endif %}
      Remember that these are odds and not verdicts: any band can hold a borrower who repays and one who does not.
