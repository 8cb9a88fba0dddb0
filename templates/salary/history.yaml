# The figure that is followed is the adjusted gap, or average pay where there is no group to compare.
words:
  trend:
    measure: "{% if change.measure == 'gap' %}like-for-like gap{% else %}average {{ data.target }}{% endif %}"
