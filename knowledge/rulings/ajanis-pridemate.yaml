- version: 1

- rule: pridemate-once-for-each-gain
  ruling: {card: Ajani's Pridemate, date: 2021-03-19}
  cites: [119.9, 603.2c]
  says: It triggers once for each gain of life, whatever the amount.
  explains: [triggered: {source: $it, context: $context}]
  when:
    - name: {object: $it, name: Ajani's Pridemate}
    - match: {value: $context.event, is: {gains_life: _, amount: $amount}}
    - test: $amount > 1

- rule: pridemate-too-late-to-save-it
  ruling: {card: Ajani's Pridemate, date: 2021-03-19}
  cites: [704.3, 704.5g]
  says: Lethal damage dealt as the life is gained kills it before its counter arrives.
  explains: [triggered: {source: $it, context: $context}]
  when:
    - name: {object: $it, name: Ajani's Pridemate}
    - test: head($context.event) == 'gains_life'
    - event: {event: {deals_damage: _, to: $it}}
    - damage: {object: $it, amount: $damage}
    - toughness: {object: $it, amount: $toughness}
    - test: $damage >= $toughness

- rule: pridemate-each-lifelinker
  ruling: {card: Ajani's Pridemate, date: 2021-03-19}
  cites: [702.15e, 510.2]
  says: Each lifelink creature in combat is a separate gain, but one that damages several things is only one.
  explains: [triggered: {source: $it, context: $context}]
  when:
    - name: {object: $it, name: Ajani's Pridemate}
    - match: {value: $context.event, is: {gains_life: $player}}
    - count:
        where:
          - event: {event: {deals_damage: $source, combat: yes, player: $player}}
          - ability: {object: $source, ability: lifelink}
        is: $n
    - test: $n > 1

- rule: pridemate-for-each-is-one-gain
  ruling: {card: Ajani's Pridemate, date: 2021-03-19}
  cites: [119.9, 608.2h]
  says: Life gained "for each" of something comes as one gain, so it triggers once.
  explains: [triggered: {source: $it, context: $context}]
  when:
    - name: {object: $it, name: Ajani's Pridemate}
    - stacked: {object: $top, source: $context.event.source, instructions: $instructions}
    - zone: {object: $top, zone: stack}
    - member: {of: "= within($instructions, 'gain_life')", is: {gain_life: $amount}}
    - test: "'count' in words($amount)"
