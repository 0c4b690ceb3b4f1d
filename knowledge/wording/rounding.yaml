# "Round down each time" is said once, after the halves that it applies to.
- version: 1

- {rewrite: '\b(half X)(?=[^.]*\. Round (up|down) each time\.)', to: '\1, rounded \2,'}
# So it is after parts of a life total, a library, a hand or some permanents.
- rewrite: '\b((?:half|a third of) (?:their life|the (?:number of )?cards in their (?:hand|library)|the \w+ they control of their choice))(?=[^.]*\. Round (up|down) each time\.)'
  to: '\1, rounded \2'
- {rewrite: '(, rounded (?:up|down)[^.]*\.) Round (?:up|down) each time\.', to: '\1'}

- phrase: how_many
  reads:
    half x, rounded down,: {half: X, round: down}
    half x, rounded up,: {half: X, round: up}

# A part of WHOLE.
- phrase: fraction
  reads:
    half: {half: WHOLE}
    a third of: {third: WHOLE}

- phrase: life
  reads:
    a third of (your|their) life <rounded>: {third: {life: actor}, round: $rounded}

- phrase: cards
  reads:
    half (your|their) library <rounded>: {half: {count: {each: card, in: library, of: actor}}, round: $rounded}

- phrase: top_cards
  reads:
    the top half of (your|their) library <rounded>: {top: {half: {count: {each: card, in: library, of: actor}}, round: $rounded}, of: actor}

- phrase: hand_cards
  reads:
    <fraction> the cards in (your|their) hand <rounded>:
      {choose: card, in: hand, of: actor, count: {+: {fill: $fraction, WHOLE: {count: {each: card, in: hand, of: actor}}}, round: $rounded}}

- phrase: own
  reads:
    <fraction> the <kind> they control of their choice <rounded>:
      {choose: $kind, of: actor, count: {+: {fill: $fraction, WHOLE: {count: {each: $kind, of: actor}}}, round: $rounded}}

- phrase: action
  reads:
    return half the <kind> they control <destination> <rounded>:
      {move: {choose: $kind, of: {ref: player}, count: {half: {count: {each: $kind, of: {ref: player}}}, round: $rounded}}, and: $destination}

- phrase: fixed
  reads:
    one hundred: 100
