# The fixed words of the page layouts. They are plain text, with no Jinja.
words:
  furniture:
    contents: Contents
    appendix: Appendix
    summary: Summary
    reading: "How to read it:"
    data: The numbers behind this chart
    tracing: Point at a number, tap it or tab to it to see where it comes from.
    skip: Skip to the contents
    continued: continued
    continues: Continued on the next slide
    continues_in_appendix: Continued in the appendix
