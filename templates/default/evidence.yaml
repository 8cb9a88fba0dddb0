analyses+: [evidence, evidence.policy_cutoff]

words:
  ranked_people: applicants
  cut_off_in_use: "{{ w.short_slice }}"
  above_cut_off: "{{ w.flagged }}"
  below_cut_off: Passed
  weighting_note: |
    {% if assumed.true_rate is defined %}These are the file's own loans, not weighted to the true default rate, so
    precision differs from the policy's.{% endif %}
  earnings_note: Every model flags the same share, and the amounts are gains over approving all.

chapters:
  tested:
    intro: |
      Every figure here comes from loans scored without sight of their outcome.
      {% if assumed.true_rate is defined %}Only the money is weighted to the true default rate: rates and chances are
      those of the file.{% endif %}
