# What mana may be spent on, and what spending it does.
- version: 1

- rule: unrestricted-mana
  cites: 106.1
  says: Mana in a pool may be spent on any cost.
  when: [at_hand: {type: $type, origin: $origin}, test: $origin.spend_only == null]
  then: [spendable: {type: $type, origin: $origin}]

- rule: restricted-mana
  cites: 106.6
  says: Mana with a restriction may be spent only as it says.
  when:
    - at_hand: {type: $type, origin: $origin}
    - member: {of: $origin.spend_only, is: $pattern}
    - spending: {event: $purpose}
    - holds: {condition: {fits: $purpose, pattern: $pattern}, in: $origin.context}
  then:
    - spendable: {type: $type, origin: $origin}

- rule: restriction-is-not-met
  cites: 106.6
  says: Restricted mana can't pay for anything else.
  when: [at_hand: {type: $type, origin: $origin}, not: {spendable: {type: $type, origin: $origin}}]
  then: [barred_mana: $origin.source]

- rule: mana-pays-its-own-symbol
  cites: 107.4
  says: Mana pays a symbol of its own type, or one generic mana.
  when: [spendable: {type: $type, origin: $origin}, member: {of: [$type, generic], is: $symbol}]
  then: [pays: {type: $type, origin: $origin, symbol: $symbol}]

- rule: snow-mana
  cites: 107.4h
  says: "{S} is paid with mana of any type from a snow source."
  when: [spendable: {type: $type, origin: $origin}, test: $origin.snow]
  then: [pays: {type: $type, origin: $origin, symbol: S}]

- rule: spent-mana
  cites: 118.3a
  says: Paying mana takes it out of the pool.
  when: [event: {event: {spends: $player, type: $type, origin: $origin, amount: $amount, serial: $serial}}]
  then: [adjusts: {fact: {pool: $player, type: $type, origin: $origin}, by: = 0 - $amount, part: $serial}]

- rule: mana-rider
  cites: [106.6, 106.6a]
  says: Each mana that carries an extra effect has that effect when it is spent.
  when:
    - event: {event: {spends: _, origin: $origin, amount: $amount, for: $purpose}}
    - test: $origin.on_spend and $purpose
  then:
    - follows_up: {instructions: {repeat: $amount, do: $origin.on_spend}, context: "= bind($origin.context, $purpose)"}

# An automatic payment leaves these colors open where it can.
- rule: colors-needed-later
  when:
    - zone: {object: $card, zone: hand}
    - owner: {object: $card, player: $player}
    - mana_cost: {object: $card, mana: $cost}
    - member: {of: = mana_symbols($cost), is: $symbol, place: $place}
  then:
    - symbol_in_hand: {player: $player, symbol: $symbol, card: $card, place: $place}
