colours:
  ink: "#14213D"        # text
  paper: "#FFFFFF"
  soft: "#5B6678"       # secondary text
  rule: "#DDE1E7"       # hairlines and grids
  subject: "#0B6E8A"    # what the reader should look at
  muted: "#B8C0CC"      # its context
  second: "#14213D"
  third: "#6FB7C9"
  assumed: "#B45309"
font: Inter
paper: A4
deck_font: Arial        # every PowerPoint has it
