words:
  person: borrower
  people: borrowers
  who: who
  positive: default
  positives: defaults
  would_be: would-be default
  would_bes: would-be defaults
  happen: default
  happened: defaulted
  not_happened: repaid
  rate: default rate
  risk: risk
  riskiest: riskiest
  safest: safest
  topic: Credit risk
  question: |
    {% if policy.action == 'decline' %}Which applications to decline{% else %}Which applications to review{% endif -%}
    {% if policy.priced %}, and what it is worth{% else %}, and what it would catch{% endif %}
  more_data: bureau records, arrears history and affordability at the time of applying
  owners:
    policy: Credit policy
    reviews: Underwriting
    money: Finance
    measure: Risk analytics
    fairness: Compliance
    data: Data team

  # What happens to a flagged application.
  flag: "{{ 'decline' if policy.action == 'decline' else 'review' }}"
  flagging: "{{ 'declining' if policy.action == 'decline' else 'reviewing' }}"
  flagged: "{{ 'declined' if policy.action == 'decline' else 'reviewed' }}"
  flags: "{{ 'refusals' if policy.action == 'decline' else 'reviews' }}"
  affected: "{{ 'refused' if policy.action == 'decline' else 'delayed' }}"
  acted: "{{ w.flagged }}"
  actions: "{{ w.flags }}"
  per: per {{ policy.per }} applications
  short_slice: |
    {% if policy.share >= 1 %}every application
    {% elif not policy.by_size %}the riskiest {{ policy.share }}
    {% elif policy.action == 'decline' %}the least profitable {{ policy.share }}
    {% else %}the {{ policy.share }} with the most money at risk{% endif %}
  slice: |
    {% if policy.share >= 1 or policy.by_size and policy.action == 'review' %}{{ w.short_slice }}
    {% else %}{{ w.short_slice }} of applications{% endif %}
  cut_off: |
    {% if policy.share >= 1 %}whatever its predicted risk
    {% elif policy.by_size and policy.action == 'decline' %}weighing each one's expected loss against its profit
    {% elif policy.by_size %}those with an expected loss of about {{ policy.cut_off | about }} or more
    {% elif policy.capped %}those with a predicted risk of about {{ policy.cut_off }} or more
    {% else %}those with a predicted risk above {{ policy.cut_off }}{% endif %}
  backtest_source: |
    Source: {{ run.title }}, {{ run.period }}; {{ model.evaluated_rows | count('loan', 'loans') }} scored without their
    outcome
    {%- if assumed.true_rate is defined %}, weighted to a default rate of {{ assumed.true_rate }}{% endif %}.

  # The assumptions in a sentence. Each is empty where it is not set.
  loss: |
    {% if assumed.loss_per_default is defined %}{{ assumed.loss_per_default }}
    {% elif assumed.loss_per_default_share is defined %}{{ assumed.loss_per_default_share }} of the loan{% endif %}
  profit: |
    {% if assumed.profit_per_good_loan is defined %}{{ assumed.profit_per_good_loan }}
    {% elif assumed.profit_per_good_loan_share is defined %}{{ assumed.profit_per_good_loan_share }} of the loan{% endif %}
  assumptions: |
    {{ ['a default loses ' ~ w.loss if stakes.losses is defined else '',
        'a good loan earns ' ~ w.profit if stakes.profits is defined else '',
        'a review costs ' ~ assumed.review_cost if assumed.review_cost is defined and policy.action == 'review' else '',
        'reviews stop ' ~ assumed.review_catch_rate ~ ' of the defaults they see'
          if assumed.review_catch_rate is defined and policy.action == 'review' else '',
        'we can review ' ~ policy.capacity ~ ' of applications' if policy.capped and policy.action == 'review' else '',
        'the true default rate is ' ~ assumed.true_rate if assumed.true_rate is defined else ''] | listed }}
  missing_prices: |
    {{ ['what a default loses' if stakes.losses is undefined else '',
        'what a review costs' if assumed.review_cost is undefined else '',
        'how often a review stops a default' if assumed.review_catch_rate is undefined else ''] | listed }}
  review_keys: |
    {{ ['loss_per_default' if stakes.losses is undefined else '',
        'review_cost' if assumed.review_cost is undefined else '',
        'review_catch_rate' if assumed.review_catch_rate is undefined else ''] | listed }}
  decline_keys: |
    {{ ['loss_per_default' if stakes.losses is undefined else '',
        'profit_per_good_loan' if stakes.profits is undefined else ''] | listed }}
  low_case: |
    {% if policy.action == 'review' %}reviews stop only {{ benefit.low_case_share | fraction }} as many defaults
    {% else %}a default loses only {{ benefit.low_case_share | fraction }} as much{% endif %}
  loss_owner: "{{ owner.loss_per_default if owner.loss_per_default is defined else w.owners.money }}"
  review_owner: |
    {% if policy.action == 'decline' %}{{ w.owners.policy }}
    {% elif owner.review_cost is defined %}{{ owner.review_cost }}
    {% else %}{{ w.owners.reviews }}{% endif %}
