# The keyword actions that are mostly met as costs.
- version: 2

- rule: behold
  cites: [701.4a, 701.4b]
  says: To behold is to show such a card from one's hand, or to choose such a permanent that one controls.
  when:
    - $player is told to "behold $filter"
    - $name is the label of the instruction
  then:
    - $player does this:
        - {reveal: {choose: $filter, in: [battlefield, hand], of: actor}, as: $name}

- rule: forage
  cites: 701.61a
  says: To forage is to exile three cards from one's graveyard, or to sacrifice a Food.
  when:
    - $player is told to "forage"
    - $name is the label of the instruction
  then:
    - $player does this:
        - either:
            - {exile: {choose: card, count: 3, in: graveyard, of: actor}, as: $name}
            - {sacrifice: {choose: {subtype: Food}, of: actor}, as: $name}

- rule: blight
  cites: [701.68a, 701.68b, 701.68c]
  says: To blight is to put -1/-1 counters on a creature that one controls, and a player who can't do so can't choose to.
  when:
    - $player is told to "blight $amount"
    - $name is the label of the instruction
  then:
    - $player does this:
        - {put_counters: -1/-1, on: {choose: creature, of: actor}, amount: $amount, as: $name}
