# The pyramids for any amount or quantity.
words:
  owner_of_data: Data owner
  owner_of_analysis: Analytics
  owner_of_decision: Business lead
  topic: Analysis

stories:
  all:
    cover:
      kicker: "{{ run.title }}"
      title: What drives {{ w.outcome }}, and by how much
      subtitle: "{{ run.period }} · {{ data.rows | count(w.person, w.people) }}"
      talk: |
        We were asked what lies behind {{ w.outcome }}: why it is high for some {{ w.people }} and low for others. We
        looked at {{ data.rows | count(w.person, w.people) }} and
        {{ data.column_count | count('column', 'columns') }} that describe them. I will give you the answer first, then
        the evidence for it, and finish with what we suggest doing and what this data cannot tell us. The method is in
        the appendix for anyone who wants to check it.
    kicker: The answer
    closing: [history, actions, limits]
    appendix: [effect_details, models, tested, inside, second_opinions, data]
    brief: {kicker: "{{ w.topic }} brief · {{ run.period }}"}

  explain:
    key_message: |
      {% if drivers.ranked %}{{ w.outcome }} depends most on {{ w.main_drivers }}, and we can estimate it to
      within {{ model.mae }} on average
      {% else %}We can estimate {{ w.outcome }} to within {{ model.mae }} on average, though no single factor stands out
      {% endif %}
    decision: |
      **Decision needed:**
      {% if effects.main %}name an owner to check the amounts below against the rules or rates in force, then use them
      for planning.
      {% else %}agree to use the model as a check on {{ w.outcome }}, without putting an amount on any one factor.
      {% endif %}
    talk: |
      Here is the whole story on one slide. On the left is what matters for {{ w.outcome }}. In the middle is how much it
      matters, with everything else held equal. On the right is how far to trust this: on {{ w.people }} that the model
      had never seen, its estimates missed by {{ model.mae }} on average, where the average {{ w.outcome }} is
      {{ data.mean }}. Please keep one caution in mind throughout. These are patterns in the data as it stands. They tell
      us what goes together, and they do not promise that changing one thing would move another. The next slides take
      each point in turn.
    arguments: [what_matters, how_much, how_well]
    brief: {front: [effects], back: [change, accuracy, driver_direction, actions, limits]}

  no_signal:
    key_message: |
      Do not estimate {{ w.outcome }} from this data: no model clearly does better than a flat guess
    decision: |
      **Decision needed:** keep planning on the overall average, and name an owner to find the information that this
      data lacks.
    talk: |
      The answer is short, and it is worth having before anyone builds on this data. We tried simple and complex models,
      and tested each on {{ w.people }} that it had not seen. Not one was clearly closer to the true {{ w.outcome }} than a
      guess that gives every {{ w.person }} the same figure. So we will show no drivers and no amounts: any that we
      printed would be chance dressed up as insight. What we can stand behind is the overall level, an average of
      {{ data.mean }}. And we can say what to do next, which is to look for better information rather than for a better
      model. This does not mean that {{ w.outcome }} is random. It means that what moves it is not in these columns, or
      is too faint to see in this many {{ w.people }}.
    arguments: [no_pattern, overall_level, missing_information]
    appendix: [models, tested, inside, second_opinions, data]
    brief: {front: [accuracy], back: [change, typical, what_to_collect, actions, limits]}

  too_few:
    key_message: |
      With {{ data.rows | count(w.person, w.people) }} it is too early to explain {{ w.outcome }}: we need at least
      {{ data.rows_needed }}
    decision: |
      **Decision needed:** take no decision on the strength of this data, and name an owner to gather more of it.
    talk: |
      We cannot answer the question yet, and I would rather tell you that than show you a pattern that is not there. The
      data holds {{ data.rows | count(w.person, w.people) }}. We need at least {{ data.rows_needed }} before we can
      build a model on some of them and test it on the rest. With fewer, a single unusual {{ w.person }} can create or
      erase a finding. So today I will show how far short we are, what little can safely be said, and what to gather so
      that the next run gives a real answer.
    arguments: [too_small, overall_level, more_rows]
    appendix: [data]
    brief: {front: [sample_size], back: [typical, what_to_collect, actions, limits]}

chapters:
  effect_details:
    title: The regression
    intro: Every effect that was estimated, with its range.
    pages: [regression]

arguments:
  what_matters:
    number: |
      {% if drivers.ranked %}{{ drivers.ranked[0].importance }}{% else %}{{ data.column_count }}{% endif %}
    headline: |
      {% if drivers.count > 1 and not drivers.ranked[0].importance.low > drivers.ranked[1].importance %}
      Several factors matter
      {% elif drivers.ranked %}{{ drivers.ranked[0].column }} matters most{% else %}No factor stands out{% endif %}
    text: |
      {% if drivers.count > 1 %}{{ drivers.ranked[0].column }} accounts for {{ drivers.ranked[0].importance }} of what we
      can explain, and {{ drivers.ranked[1].column }} for {{ drivers.ranked[1].importance }}.
      {% elif drivers.ranked %}Nothing else clearly helps to estimate {{ w.outcome }}.
      {% else %}The factors help together, and none does clearly on its own.{% endif %}
    evidence: [drivers, driver_direction]
  how_much:
    number: |
      {% if effects.main %}{{ effects.quoted[0].amount | unsigned }}{% else %}{{ effects.clear }} of {{ effects.tested }}{% endif %}
    headline: |
      {% if effects.main %}We can put amounts on it{% else %}No steady amounts{% endif %}
    text: |
      {% if effects.main %}All else equal, {{ w.quoted_effects }}.
      {% else %}No single effect stands out from chance once the others are held equal.{% endif %}
    evidence: [effects]
  how_well:
    number: "{{ model.mae }}"
    headline: |
      {% if model.r2.low >= 0.8 %}The estimates are close{% elif model.r2.low >= 0.4 %}The estimates are a fair guide
      {% else %}The estimates are rough{% endif %}
    text: |
      In a test they missed by {{ model.mae }} on average, against {{ model.baseline_mae }} for a flat guess.
    evidence: [accuracy, comparison]
  no_pattern:
    number: "{{ model.mae }}"
    headline: The models find no pattern
    text: In a test they missed by {{ model.mae }} on average, against {{ model.baseline_mae }} for a flat guess.
    evidence: [accuracy, comparison]
  overall_level:
    number: "{{ data.mean }}"
    headline: |
      {% if data.mean is known %}Only the average is known{% else %}No figure can be shown{% endif %}
    text: |
      {% if data.mean is known %}The average {{ w.outcome }} is likely to lie in the range {{ data.mean | range }}.
      {% else %}An average of so few {{ w.people }} would give each one away.{% endif %}
    evidence: [typical]
  missing_information:
    number: "{{ data.column_count }}"
    headline: The answer lies elsewhere
    text: |
      The {{ data.column_count | count('factor', 'factors') }} that we tried
      {{ data.column_count | plural('says', 'say') }} too little about {{ w.outcome }}. New information is the way forward.
    evidence: [what_to_collect]
  too_small:
    number: "{{ data.rows }}"
    headline: There is too little to test
    text: With so few {{ w.people }}, chance alone makes patterns that look real.
    evidence: [sample_size]
  more_rows:
    number: "{{ data.rows_needed }}"
    headline: A test needs more data
    text: A first test needs {{ data.rows_needed }} {{ w.people }}. Small differences need far more.
    evidence: [what_to_collect]

pages:
  typical:
    title: |
      {% if data.mean is not known %}There are too few {{ w.people }} to show even an average
      {% else %}The average {{ w.outcome }} is {{ data.mean }}, and the typical one is about {{ data.median }}{% endif %}
    subtitle: "{{ w.outcome }} across {{ data.rows | count(w.person, w.people) }}"
    exhibit:
      shape: figures
      items:
        mean:
          when: data.mean is known
          number: "{{ data.mean }}"
          headline: The average
          text: Use it for totals and budgets. Its likely range is {{ data.mean | range }}.
        median:
          when: data.mean is known
          number: "{{ data.median }}"
          headline: The typical figure
          text: About as many {{ w.people }} lie above it as below it.
    body:
      - when: data.mean is not known
        text: An average of so few {{ w.people }} would let a reader work out the figure for each, so none is shown.
    reading: The average is the mean, and the typical figure is the median. Extreme values move only the first.
    talk: |
      {% if data.mean is known %}For a sense of scale, the average {{ w.outcome }} is {{ data.mean }}, and the typical
      one, with as many above it as below, is about {{ data.median }}. Use the average when you are adding up a total or
      setting a budget. Use the typical figure when you want to know what to expect of a single {{ w.person }}, because
      a few extreme values can drag an average a long way. Keep these figures in mind as the yardstick for every other
      amount that you hear today. A difference that sounds large may be slight beside them, and a small amount per step
      can add up to a great deal across a long scale.
      {% else %}Normally I would show the average here. With so few {{ w.people }} it would give away the figure for
      each of them, so we leave it out.{% endif %}

  sample_size:
    title: The data holds {{ data.rows | count(w.person, w.people) }}, and a first test needs {{ data.rows_needed }}
    subtitle: "{{ w.people }} whose {{ w.outcome }} is known"
    exhibit:
      shape: bars
      heading: "{{ w.people }}"
      rows:
        - {label: In the data, value: data.rows, tone: subject}
        - {label: Needed at the least, value: data.rows_needed, tone: muted}
    reading: The lower bar is the smallest table on which this report trains and tests a model.
    talk: |
      The top bar is what we have, and the lower bar is the least that we need. An honest test builds a model on some
      {{ w.people }} and checks it on others, and at this size neither part is large enough. Reaching the lower bar lets
      us begin. It will reveal only large differences; the smaller the difference that you care about, the more
      {{ w.people }} it takes to see it.

  what_to_collect:
    title: |
      {% if run.verdict == 'too_few' %}More {{ w.people }}, recorded the same way, would allow an answer
      {% else %}An answer needs better information, not a better model{% endif %}
    exhibit:
      shape: bullets
      items:
        rows:
          text: Gather more {{ w.people }}.
          detail: Add other sites or units, with the same columns. A faint pattern shows only in a larger table.
        columns:
          text: Record what sets {{ w.outcome }} in practice.
          detail: Ask the people closest to it what they look at, and add those facts as columns.
        quality:
          text: Use one definition of {{ w.outcome }}.
          detail: Check that every row uses the same unit and period, and is matched to the right {{ w.person }}.
    talk: |
      There are several ways forward, and none is expensive. The first is simply more {{ w.people }}, recorded the same
      way. The second is usually the better investment: ask the people who deal with {{ w.outcome }} every day what they
      believe sets it, and check whether those things are in the data at all. The last is a check on the figure itself.
      If some rows use another unit or period, or were matched to the wrong {{ w.person }} when files were joined, that
      alone can bury a real pattern.

  actions:
    kicker: Decision
    title: |
      {% if run.verdict != 'explain' %}Hold off on estimates, and improve the data first
      {% elif effects.main %}Check the amounts against what is intended, then put them to use
      {% else %}Use the model as a check, and look for what it is missing{% endif %}
    brief_title: What to do
    exhibit:
      shape: table
      columns: [{heading: Action}, {heading: What it covers}, {heading: Suggested owner}]
      rows:
        check:
          when: run.verdict == 'explain'
          cells:
            - text: |
                {% if effects.main %}Check the amounts against the rules{% else %}Look for combinations{% endif %}
              detail: |
                {% if effects.main %}Start with {{ effects.quoted[0].column }}
                {% else %}Ask which factors matter only together{% endif %}
            - "{{ data.rows | count(w.person, w.people) }}"
            - "{{ w.owner_of_decision }}"
        misses:
          when: run.verdict == 'explain'
          cells:
            - {text: Review the largest misses, detail: "Look for errors and missing factors"}
            - "{{ model.evaluated_rows | count(w.person, w.people) }} tested"
            - "{{ w.owner_of_data }}"
        trial:
          when: run.verdict == 'explain'
          cells:
            - {text: Try a change on a small scale first, detail: A pattern is no proof of cause}
            - Any planned change
            - "{{ w.owner_of_analysis }}"
        hold:
          when: run.verdict != 'explain'
          cells:
            - {text: Base no estimate on this data, detail: Any pattern drawn from it could be chance}
            - "{{ data.rows | count(w.person, w.people) }}"
            - "{{ w.owner_of_decision }}"
        collect:
          when: run.verdict != 'explain'
          cells:
            - {text: Gather what is missing, detail: "More {{ w.people }}, and the facts that set {{ w.outcome }}"}
            - The next export
            - "{{ w.owner_of_data }}"
        repeat:
          when: run.verdict != 'explain'
          cells:
            - {text: Run this analysis again, detail: The same test will show whether the new data helps}
            - The next report
            - "{{ w.owner_of_analysis }}"
    talk: |
      {% if run.verdict == 'explain' %}Here is what we suggest. First, have the owner of {{ w.outcome }} set these
      findings beside the rules or rates that are meant to apply. Where they agree, we have a working figure for
      planning. Where they do not, either the data or the practice has drifted, and both are worth knowing. Second, look
      at the {{ w.people }} where the estimate was furthest from the truth. The analyst has that file. Each is a
      recording error, a real exception, or a sign of something that we do not yet measure. Third, if anyone wants to
      change something on the strength of this, try it on a small scale first and measure what happens. What I need from
      you today is a name against each line.
      {% else %}Here is what we suggest. First, make no decision that leans on these columns to tell one {{ w.person }}
      from another. Second, give somebody the job of gathering what is missing. Third, run this same analysis when that
      data arrives. It takes moments, and it applies the same test, so we will know at once whether the effort has
      helped. What I need from you today is a name against each line.{% endif %}

  limits:
    kicker: Limits
    title: |
      {% if run.verdict == 'explain' %}These are patterns in today's data, not proof of cause
      {% else %}Finding no answer here does not mean that there is none{% endif %}
    brief_title: What could change this
    exhibit:
      shape: bullets
      items:
        cause:
          when: run.verdict == 'explain'
          text: Changing a factor may not move {{ w.outcome }} by the amount shown, since something unrecorded could drive both.
        average:
          when: run.verdict == 'explain'
          text: The amounts are averages. A single estimate can miss by far more than {{ model.mae }}.
        faint:
          when: run.verdict != 'explain'
          text: A real pattern can be too faint to show in {{ data.rows | count(w.person, w.people) }}.
        unseen:
          when: run.verdict != 'explain'
          text: Nothing here speaks for information that the data does not hold.
        scope:
          text: The findings hold for {{ w.people }} like these, under today's rules and conditions.
    talk: |
      Before questions, the limits.
      {% if run.verdict == 'explain' %}We observed what goes together; we ran no experiment. Something that is not in the
      data could be moving both a column and {{ w.outcome }}. The amounts are averages, and the miss that I quoted is an
      average too, so some single estimates will be much further out.
      {% else %}We have not shown that nothing explains {{ w.outcome }}, only that this data cannot. A faint pattern, or
      one in information that we lack, would look just the same.{% endif %}
      And all of it describes {{ w.people }} like these, as things stand now. If the rules or the mix change, the
      analysis should be run again before anyone relies on it. Be just as careful at the edges: the data says little
      about values far outside those that it holds, and an amount that fits the middle of a scale may not fit its ends.
      With that, I am glad to take questions.
