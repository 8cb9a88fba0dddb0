facts:
  data.rows: the {{ w.people }} with a known outcome that were analysed
  data.target: the column that holds the outcome
  data.column_count: the columns that the models could use
  data.events: the {{ w.people }} with the event
  data.non_events: the {{ w.people }} without the event
  data.rate: the share of {{ w.people }} with the event
  data.rarer: the {{ w.people }} with the rarer outcome
  data.mean: the mean of {{ data.target }}
  data.median: the median of {{ data.target }}
  data.rows_needed: the {{ w.people }} needed before a model can be tested, at the present mix of outcomes
  method.confidence: how often a range made this way holds the true value
  method.min_rows: the fewest rows on which a model is trained
  method.min_rarer: the fewest cases of the rarer outcome on which a model is trained
