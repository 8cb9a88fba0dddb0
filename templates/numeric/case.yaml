# Any amount or quantity: what it depends on, and by how much.
extends: base
task: numeric
analyses: [overview, performance, drivers, effects, quoted, explanation, monthly.change, monthly.drift, monthly.reviews]
verdicts: [explain, no_signal, too_few]
