# Whether the policy falls unevenly on a protected group.
facts:
  fairness.checked: the protected groups large enough to compare
  fairness.concern_count: the protected groups that are flagged materially more often than others
  fairness.suppressed: the protected groups too small to show, or whose rest is
  fairness.min_group: the fewest people for whom rates are shown
  fairness.rows: the loans in the fairness check, each scored without its outcome
  fairness.flag_rate: the share of all those loans that the policy flags
  fairness.tolerance: the ratio between flag rates, or pass rates, under which a gap counts as material
  fairness.proxy_link: the link from which an input is said to stand in for a trait
  fairness.traits:
    column: a column that holds a protected trait
    used: whether the model uses it
  fairness.groups:
    group: a protected group
    column: the column that defines the group
    rows: the loans in the group
    share: the group's share of all loans
    flag_rate: the share of the group that the policy flags
    rest_flag_rate: the share of everyone else that the policy flags
    default_rate: the group's default rate
    rest_default_rate: the default rate of everyone else
    good_flag_rate: the share flagged of those in the group who repaid
    rest_good_flag_rate: the share flagged of everyone else who repaid
    concern: whether the group is flagged materially more often, beyond chance
    gap_among_good: whether those in the group who repaid are flagged more often, beyond chance
    riskier: whether the group defaults more often, beyond chance
    featured: whether the group is on the slide, which has room for only some
  fairness.concerns:
    group: a protected group that is flagged materially more often than others
    column: the column that defines the group
    rows: the loans in the group
    share: the group's share of all loans
    flag_rate: the share of the group that the policy flags
    rest_flag_rate: the share of everyone else that the policy flags
    default_rate: the group's default rate
    rest_default_rate: the default rate of everyone else
    good_flag_rate: the share flagged of those in the group who repaid
    rest_good_flag_rate: the share flagged of everyone else who repaid
    concern: whether the group is flagged materially more often, beyond chance
    gap_among_good: whether those in the group who repaid are flagged more often, beyond chance
    riskier: whether the group defaults more often, beyond chance
  fairness.proxies:
    input: an input of the model that is closely linked to a protected trait
    column: the column that holds the trait
    link: the strongest correlation between the input's bands and the trait's groups

words:
  traits: "{{ fairness.traits | map(attribute='column') | listed }}"
  traits_checked: We checked {{ w.traits }}, and found no other trait in the file.
  traits_in_model: |
    {% set used = fairness.traits | selectattr('used') | map(attribute='column') | list %}
    {% if used | length > 0 %}The model itself uses {{ used | listed }}.
    {% else %}The model uses no protected trait.{% endif %}
  stand_in: |
    {% if fairness.proxies %}
    One input, {{ fairness.proxies[0].input }}, can stand in for {{ fairness.proxies[0].column }}
    {{- '; the report lists other such links' if fairness.proxies | length > 1 else '' }}.
    {% else %}No single input stands in for a protected trait.{% endif %}
  worst_gap: |
    {% set gap = fairness.concerns[0] %}
    Applicants {{ gap.group | who }} are flagged more often: {{ gap.flag_rate }}, against {{ gap.rest_flag_rate }} of others
  gap_explained: |
    {% set gap = fairness.concerns[0] %}
    {% if gap.riskier %}They also default more often ({{ gap.default_rate }} against {{ gap.rest_default_rate }})
    {%- else %}They do not clearly default more often ({{ gap.default_rate }} against {{ gap.rest_default_rate }})
    {%- endif %}
    {%- if gap.gap_among_good %}, {{ 'but' if gap.riskier else 'and' }} the gap remains among those who repaid.
    {% else %}; among those who repaid the gap could be chance.{% endif %}
    {% if fairness.concern_count > 1 %}In all, {{ fairness.concern_count | spelled }} groups show such a gap.
    {% else %}{% endif %}
  unchecked: |
    {% if not fairness.traits %}
    We found no column for sex, age, marital status, race, religion or nationality.
    {% else %}The groups by {{ w.traits }} are too small or too uniform to compare.{% endif %}

pages:
  fairness:
    when: fairness.checked is defined
    kicker: Fairness
    title: |
      {% if not fairness.traits %}Fairness could not be checked: we found no protected trait in the file
      {% elif fairness.checked == 0 %}Fairness could not be checked: the protected groups are too small to compare
      {% elif fairness.concerns %}{{ w.worst_gap }}
      {% elif fairness.proxies %}
      No group is singled out, but one input, {{ fairness.proxies[0].input }}, can stand in for
      {{ fairness.proxies[0].column }}
      {% else %}By {{ w.traits }}, no group is flagged markedly more often than the rest{% endif %}
    brief_title: |
      {% if fairness.checked == 0 %}Fairness could not be checked
      {% elif fairness.concerns or fairness.proxies %}There is a fairness point to clear
      {% else %}Fairness: no group is singled out{% endif %}
    brief_text: |
      {% if fairness.checked == 0 %}{{ w.unchecked }} An input could still stand in for one.
      {% elif fairness.concerns %}{{ w.worst_gap }}. {{ w.gap_explained }} {{ w.traits_in_model }} {{ w.stand_in }}
      {% else %}{{ w.traits_checked }} No group is flagged markedly more often than the rest.
      {{ w.traits_in_model }} {{ w.stand_in }}{% endif %}
    subtitle: |
      {% if fairness.checked > 0 %}Share of each group that would be {{ w.flagged }}, with its {{ method.confidence }} range
      {% else %}{% endif %}
    exhibit:
      shape: ranges
      heading: Group
      rows:
        leading:
          each: fairness.groups
          when: row.featured
          label: "{{ row.group }}"
          value: row.flag_rate
          highlight: row.concern or not fairness.concerns
      reference: {value: fairness.flag_rate, label: "All: {{ fairness.flag_rate }}"}
    callouts:
      gap:
        when: fairness.concerns
        text: "{{ w.gap_explained }}"
      inputs:
        when: fairness.checked
        text: "{{ w.traits_checked }} {{ w.traits_in_model }}"
      proxy:
        when: fairness.checked
        text: "{{ w.stand_in }}"
    reading: |
      {% if fairness.checked > 0 %}
      A dot to the right of the dashed line is a group flagged more often than average. A gap counts when it is beyond
      chance and the lower rate is under {{ fairness.tolerance }} of the higher. This is a screen, not a legal opinion.
      {% else %}A trait that is in the file under another name can be named in credit.traits.{% endif %}
    body:
      unchecked:
        when: fairness.checked == 0
        text: "**What is missing.** {{ w.unchecked }}"
      risk:
        when: fairness.checked == 0
        text: |
          **Why it matters.** Leaving a trait out does not make a score neutral. Inputs such as job, income or place can
          stand in for it, and this file cannot show whether they do.
      remedy:
        when: fairness.checked == 0
        text: |
          **What to do.** Add the traits to the export, where they are kept out of the model and used only to compare who
          is flagged.
    talk: |
      A policy can be profitable and still be unfair, so before the trade-off, who would it fall on?
      {% if fairness.checked == 0 %}
      I cannot tell you, and I would rather say so than imply that all is well. {{ w.unchecked }} That does not make the score
      neutral, because ordinary inputs such as job or income can carry the same information. If we add those traits to the
      export, they stay out of the model, and we can compare who gets flagged before this goes live. We would look for any
      group that is flagged markedly more often than the rest, ask whether that holds even among those who repaid, and test
      whether any input stands in for a trait. Until then, please treat the question as open.
      {% else %}
      {{ w.traits_in_model }} Other inputs can carry the same information, so we checked who would actually be flagged.
      Each dot is a group, and its line is the margin for chance.
      {% if fairness.concerns %}{{ w.worst_gap }}. {{ w.gap_explained }}
      {% else %}No group is singled out: any gap is small, or could be chance. Had there been
      one, we would have asked whether it held even among those who repaid.{% endif %}
      We also asked, input by input, whether one could guess a protected trait from it. {{ w.stand_in }} Please take this
      as a screen and not as a legal opinion. It covers only the traits in the file, one at a time, and the judgement
      belongs to {{ w.owners.fairness }}.
      {% endif %}

  fairness_groups:
    when: fairness.checked
    place: appendix
    kicker: Fairness
    title: |
      {% if fairness.concerns %}
      Of {{ fairness.checked | spelled }} protected groups, {{ fairness.concern_count | spelled }}
      {{ fairness.concern_count | plural('is', 'are') }} flagged markedly more often than the rest
      {% else %}No gap between protected groups is both large and beyond chance{% endif %}
    subtitle: "{{ fairness.rows | count('loan', 'loans') }}, each scored without its outcome"
    exhibit:
      shape: table
      columns:
        - {heading: Group}
        - {heading: Loans, align: right}
        - {heading: Defaulted, align: right}
        - {heading: Flagged, align: right}
        - {heading: "{{ method.confidence }} range", align: right}
        - {heading: Flagged of those who repaid, align: right}
      rows:
        groups:
          each: fairness.groups
          highlight: row.concern
          cells:
            - "{{ row.group }}"
            - "{{ row.rows }}"
            - "{{ row.default_rate }}"
            - "{{ row.flag_rate }}"
            - "{{ row.flag_rate | range }}"
            - "{{ row.good_flag_rate }}"
    reading: |
      A group that defaults more will be flagged more by any accurate score. The last column shows whether its good
      applicants bear that cost.
    body:
      small:
        when: fairness.suppressed > 0
        text: |
          {{ fairness.suppressed | count('group is', 'groups are') }} not shown: a comparison needs {{ fairness.min_group }}
          people on each side.
      proxies:
        each: fairness.proxies
        text: |
          {{ row.input }} is linked to {{ row.column }} with a correlation of {{ row.link }}; from
          {{ fairness.proxy_link }} an input is taken to stand in for a trait.
