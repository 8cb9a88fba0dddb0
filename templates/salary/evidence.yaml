analyses+: [evidence]

stories:
  gap: {appendix+: [tested, inside, second_opinions]}
