facts:
  data.synthetic: whether the data is a synthetic example
chapters:
  data: {title: The data, pages: []}
