# The figure that is followed is the adjusted gap, or average pay where there is no group to compare.
words:
  trend:
    measure: "{% if change.measure == 'gap' %}gap among comparable people{% else %}average pay{% endif %}"
