# The evidence where there is no ranking to offer: too few cases, or none that can be told apart.
words:
  rarer: |
    {% if data.events <= data.non_events %}{{ data.rarer | plural(w.positive, w.positives) }}
    {% else %}{{ data.rarer | plural(w.person, w.people) }} {{ w.who }} {{ w.not_happened }}{% endif %}

arguments:
  blind:
    number: "{{ lift.deciles[0].rate }}"
    headline: The ranking is unproven
    text: |
      In a test, {{ lift.deciles[0].rate }} of the {{ w.riskiest }} tenth {{ w.happened }}, against
      {{ lift.average_rate }} of all {{ w.people }}. The ranking as a whole could be luck.
    evidence: [lift]
  tried:
    number: "{{ data.column_count }}"
    headline: The data says too little
    text: |
      We tried simple and flexible methods on {{ data.column_count | count('column', 'columns') }}. Our best
      model could not be told from chance.
    evidence: [comparison]
  scale:
    number: "{{ data.rate }}"
    headline: The overall rate is known
    text: |
      Of {{ data.rows | count(w.person, w.people) }}, {{ data.events }} {{ w.happened }}. Allowing for chance, the rate
      is between {{ data.rate.low }} and {{ data.rate.high }}.
    evidence: [overall]
  thin:
    number: "{{ data.rarer }}"
    headline: Too few to learn from
    text: |
      The file has {{ data.rarer }} {{ w.rarer }}. A fair test needs at least {{ method.min_rarer }} of each outcome.
    evidence: [cases]
  needed:
    number: "{{ data.rows_needed }}"
    headline: More history would help
    text: |
      At today's {{ w.rate }}, we need {{ data.rows_needed }} {{ w.people }}. Earlier periods count, so the data may
      already exist.
    evidence: [needed]

pages:
  overall:
    title: |
      Of {{ data.rows | count(w.person, w.people) }}, {{ data.events }} {{ w.happened }}, which puts the {{ w.rate }} at
      {{ data.rate }}
    subtitle: "{{ w.people }} by outcome {{ w.within }}"
    exhibit:
      shape: bars
      direction: vertical
      heading: Outcome
      rows:
        events: {label: "{{ w.happened }}", value: data.events}
        others: {label: "{{ w.not_happened }}", value: data.non_events, tone: muted}
    callouts:
      range:
        number: "{{ data.rate | range }}"
        text: is the range to plan with, once chance is allowed for.
      use:
        text: It describes {{ w.people }} as a whole, and singles out none of them.
    reading: The range holds the underlying rates that could plausibly have produced these counts.
    talk: |
      Here is what the file does tell us. Of {{ data.rows | count(w.person, w.people) }}, {{ data.events }}
      {{ w.happened }}, which is {{ data.rate }}. Another set of {{ w.people }} from the same business would give a
      slightly different figure, and allowing for that, the underlying {{ w.rate }} is somewhere from
      {{ data.rate | range }}. That range is sound enough to plan with, and it is the baseline against which to judge
      anything we try. What it does not tell us is which {{ w.people }} they will be.

  cases:
    title: The file has {{ data.rarer }} {{ w.rarer }}, and a fair test needs {{ method.min_rarer }}
    subtitle: Number of {{ w.rarer }}
    exhibit:
      shape: bars
      direction: vertical
      heading: Cases
      rows:
        have: {label: In this file, value: data.rarer}
        need: {label: Needed for a test, value: method.min_rarer, tone: muted}
    callouts:
      why:
        text: With fewer, a model learns the quirks of a few {{ w.people }}, and too few are left to catch it out.
    reading: What a model can learn is set by the rarer outcome, however many of the other there are.
    talk: |
      Why not build a list anyway? A model learns by comparing {{ w.people }} {{ w.who }} {{ w.happened }} with the
      rest, so it is limited by whichever is rarer. We have {{ data.rarer }} {{ w.rarer }}. With so few, some column
      will always seem to set them apart, purely by luck, and we would have too few left over to check it on. The list
      would look convincing and might be worthless. We ask for at least {{ method.min_rarer }} before we try.

  needed:
    title: At today's {{ w.rate }}, a test needs {{ data.rows_needed }} {{ w.people }}; we have {{ data.rows }}
    subtitle: "{{ w.people }} with a known outcome"
    exhibit:
      shape: bars
      direction: vertical
      heading: "{{ w.people }}"
      rows:
        have: {label: In this file, value: data.rows, tone: muted}
        need: {label: Needed for a test, value: data.rows_needed}
    callouts:
      how:
        text: Earlier periods count, so the records may already exist.
    reading: The figure needed assumes that further {{ w.people }} have the same {{ w.rate }} as these.
    talk: |
      How much more do we need? If the {{ w.rate }} stays near {{ data.rate }}, it takes {{ data.rows_needed }}
      {{ w.people }} to reach the minimum, and we have {{ data.rows }}. We need not wait for new ones. Earlier periods
      count just as well, as long as each {{ w.person }} is described as things stood before the outcome was known, so
      the quickest route is probably a longer export from the same system.
