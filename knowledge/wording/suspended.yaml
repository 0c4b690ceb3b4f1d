# Suspended cards (702.62b), cards that gain suspend, and time travel (701.56).
- version: 2

- phrase: suspended_card
  reads:
    suspended card(s): [card, {has: suspend}, {has_counter: time}, {in: exile}]

- phrase: kind
  reads:
    <suspended_card>: $suspended_card

- phrase: keyword_name
  reads: {suspend: suspend, fading: fading, vanishing: vanishing}

- phrase: target
  reads:
    target permanent <qualifier>* or <suspended_card> <qualifier2>*:
      {target: {any: [[permanent, $qualifier], [$suspended_card, $qualifier2]]}, in: [battlefield, exile]}

- phrase: action
  reads:
    time travel: time_travel
    time travel <times>: {repeat: $times, do: [time_travel]}

# It is the card in exile that has suspend or lacks it, and not the permanent that it was.
- phrase: sentence
  reads:
    if (it|that card) doesn't have suspend, it gains suspend:
      {effect: {affects: {those: {present: {ref: it}}, which: {not: {has: suspend}}}, with: [{gain: {suspend: 0, cost: []}}]}}
