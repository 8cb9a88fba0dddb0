# Any yes-or-no outcome. The story of a ranked list is written once, here, over the vocabulary of words.yaml.
extends: base
task: binary
analyses:
  [overview, performance, groups, drivers, shortlist, lift,
   monthly.change, monthly.drift, monthly.track, monthly.campaign, monthly.reviews]
verdicts: [act, pilot, stop, no_signal, too_few]
