words:
  driven: average {{ w.outcome }}
  foretold: "{{ w.outcome }}"
  driver_callout: on average for {{ w.people }} {{ row.rule | who }}, against {{ row.lower }} for the rest.
  direction_title: |
    {{ w.outcome }} averages {{ drivers.directions[0].higher }} for {{ w.people }}
    {{ drivers.directions[0].rule | who }}, against {{ drivers.directions[0].lower }} for the rest
  direction_subtitle: Average {{ w.outcome }}
