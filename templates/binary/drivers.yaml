words:
  driven: "{{ w.rate }}"
  foretold: which {{ w.people }} {{ w.happen }}
  driver_callout: of {{ w.people }} {{ row.rule | who }} {{ w.happened }}, against {{ row.lower }} of the rest.
  direction_title: |
    Of {{ w.people }} {{ drivers.directions[0].rule | who }}, {{ drivers.directions[0].higher }} {{ w.happened }},
    against {{ drivers.directions[0].lower }} of the rest
  direction_subtitle: Share {{ w.who }} {{ w.happened }}
