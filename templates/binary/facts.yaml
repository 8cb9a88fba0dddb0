# The facts about the list and its value.
facts:
  assumed.capacity: how many {{ w.people }} the team can {{ w.act }}
  assumed.capacity_share: the share of {{ w.people }} that the team can {{ w.act }}
  assumed.save_rate: the share of {{ w.would_bes }} that {{ w.an_action }} {{ w.keeps }}
  assumed.customer_value: what one {{ w.win }} is worth
  assumed.customer_value_column: the column that holds each {{ w.person }}'s value
  assumed.contact_cost: what one {{ w.action }} costs
  assumed.offer_cost: what the offer costs for each {{ w.person }} {{ w.acted }}
  owner.capacity: who stands behind the capacity
  owner.save_rate: who stands behind the {{ w.save_rate }}
  owner.customer_value: who stands behind the {{ w.worth }}
  owner.contact_cost: who stands behind the cost of {{ w.an_action }}
  owner.offer_cost: who stands behind the cost of the offer

  list.population: the {{ w.people }} that the list is drawn from
  list.eligible: the {{ w.people }} {{ w.who }} may be {{ w.acted }}
  list.capacity: the longest list that the team can take
  list.capacity_given: whether the config sets the capacity
  list.limit: what sets the length of the list
  list.by_value: whether the list is ranked by {{ w.at_stake }}
  list.share: the list's share of those that may be {{ w.acted }}
  list.selected: the {{ w.people }} selected, with any control group
  list.size: the {{ w.people }} to {{ w.act }}
  list.control: the {{ w.people }} selected but left alone, as a control group
  list.events: the {{ w.would_bes }} on the list, as the sum of each {{ w.person }}'s chance
  list.risk: the average chance that a {{ w.person }} on the list will {{ w.happen }}
  list.capture: the list's share of all {{ w.would_bes }}
  list.all_events: the {{ w.would_bes }} among all that may be {{ w.acted }}
  list.random_events: the {{ w.would_bes }} on a random list of the same length
  list.per_event: the {{ w.actions }} it takes to reach one {{ w.would_be }} with the list
  list.random_per_event: the {{ w.actions }} it takes to reach one {{ w.would_be }} at random
  list.options:
    option: a way to choose
    contacts: the {{ w.people }} {{ w.acted }} under this option
    events: the {{ w.would_bes }} that this option reaches
    rate: the share of this option's {{ w.actions }} that reach a {{ w.would_be }}
    net: what this option is worth after costs

  value.blank_values: the {{ w.people }} with no value on record, given the median
  value.best_case: whether the {{ w.save_rate }} is taken at its highest, because none is assumed and none would do
  value.unit_cost: the whole cost for each {{ w.person }} {{ w.acted }}
  value.cost: what the {{ w.actions }} cost in all
  value.at_stake: the value of the {{ w.would_bes }} on the list
  value.kept: the {{ w.wins }} to expect at the assumed {{ w.save_rate }}
  value.random_kept: the {{ w.wins }} to expect from a random list of the same length
  value.contacts_per_kept: the {{ w.actions }} needed for each {{ w.win }}
  value.cost_per_kept: the spending for each {{ w.win }}
  value.gross: the value of the {{ w.wins }}, before costs
  value.net: the value of the {{ w.wins }} less all costs, with the assumptions taken as given
  value.random_net: what a random list of the same length is worth after costs
  value.rule_net: what working through the groups is worth after costs
  value.everyone_net: what {{ w.acting }} everyone is worth after costs
  value.everyone_dwarfs: whether that is too large to draw beside the other options
  value.nothing: what doing nothing is worth
  value.break_even: the {{ w.save_rate }} at which the {{ w.actions }} just cover their cost
  value.break_even_cost: the cost for each {{ w.person }} at which the list just covers its cost
  value.low_save_rate: the {{ w.save_rate }} of the low case
  value.low_case: the net value at a lower {{ w.save_rate }} and the low end of the range of {{ w.would_bes }}
  value.best_size: the most valuable length of list, were there no limit on capacity
  value.best_net: the net value of the most valuable list
  value.held_back: whether a longer list would be worth materially more
  value.forgone: the net value that the limit on capacity gives up
  value.best_contact: what the single best {{ w.action }} is expected to bring in
  value.trials:
    save_rate: a {{ w.save_rate }} to try out
    kept: the {{ w.wins }} at this {{ w.save_rate }}
    random_kept: the {{ w.wins }} from a random list at this {{ w.save_rate }}
    contacts_per_kept: the {{ w.actions }} needed for each {{ w.win }} at this {{ w.save_rate }}
    cost_per_kept: the spending for each {{ w.win }} at this {{ w.save_rate }}
    gross: the value of the {{ w.wins }} at this {{ w.save_rate }}, before costs
    break_even_cost: the cost for each {{ w.person }} at which the list just covers its cost at this {{ w.save_rate }}
    net: the list's net value at this {{ w.save_rate }}
    random_net: a random list's net value at this {{ w.save_rate }}
  value.by_save_rate:
    save_rate: a {{ w.save_rate }} to try out
    net: the list's net value at this {{ w.save_rate }}
    random_net: a random list's net value at this {{ w.save_rate }}
  value.curve:
    contacts: a length of list
    net: the net value of a ranked list of this length
    random_net: the net value of a random list of this length

  sum.events: the {{ w.would_bes }} on the list, as the sum of each {{ w.person }}'s chance
  sum.kept: the {{ w.would_bes }} on the list times the {{ w.save_rate }}
  sum.worth: what one {{ w.win }} is worth
  sum.contact_cost: the {{ w.people }} {{ w.acted }} times the cost of {{ w.an_action }}
  sum.offer_cost: the {{ w.people }} {{ w.acted }} times the cost of the offer
