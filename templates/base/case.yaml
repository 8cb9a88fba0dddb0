# What every case shares. It is not a case that can be run.
pages:
  # Cases and analyses each add their own items.
  limits:
    title: What could change this
    exhibit: {shape: bullets, items: {}}
