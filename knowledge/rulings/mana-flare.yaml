- version: 1

- rule: mana-flare-same-type-only
  ruling: {card: Mana Flare, date: 2004-10-04}
  cites: 106.12a
  says: With a land that has a choice of colors, the extra mana is of the color that was actually made.
  explains: [would_add: {event: {produces: $it}}]
  when:
    - name: {object: $it, name: Mana Flare}
    - adding: {context: $context}
    - match: {value: $context.event, is: {tapped_for_mana: $land, whole: $tapping}}
    - count:
        of: $add
        where: [ability: {object: $land, ability: $ability}, member: {of: "= within($ability.do, 'add')", is: $add}]
        is: $ways
    - any:
        - test: $ways > 1
        - [ability: {object: $land, ability: $choice}, test: "within($choice.do, 'one_of') or within($choice.do, 'one_type')"]

- rule: mana-flare-only-for-mana
  ruling: {card: Mana Flare, date: 2004-10-04}
  cites: 106.12
  says: A land that is tapped for any other reason gives no extra mana.
  explains: [event: {event: {becomes_tapped: $land}}]
  when:
    - name: {object: $it, name: Mana Flare}
    - zone: {object: $it, zone: battlefield}
    - type: {object: $land, type: Land}
    - zone: {object: $top, zone: stack}
    - targeting: {object: $top, target: $land}
    - not:
        - zone: {object: $later, zone: stack}
        - timestamp: {object: $later, time: $then}
        - timestamp: {object: $top, time: $first}
        - test: $then > $first

- rule: mana-flare-choice-of-type
  ruling: {card: Mana Flare, date: 2004-10-04}
  cites: 106.12a
  says: When the land made several types at once, its controller picks which one to add.
  explains: [would_add: {event: {produces: $it}}]
  when:
    - name: {object: $it, name: Mana Flare}
    - adding: {context: $context}
    - match: {value: $context.event, is: {tapped_for_mana: $land, whole: $tapping}}
    - test: len($tapping.type) > 1

- rule: mana-flare-is-a-mana-ability
  ruling: {card: Mana Flare, date: 2004-10-04}
  cites: [605.1b, 605.4a]
  says: Its trigger is a mana ability, so the mana arrives at once without using the stack.
  explains: [triggered: {source: $it, mana_ability: yes}]
  when:
    - name: {object: $it, name: Mana Flare}

- rule: mana-flare-after-changes
  ruling: {card: Mana Flare, date: 2004-10-04}
  cites: [106.12a, 305.7]
  says: It matches what the land really made, after any effect that changed its type or its mana.
  explains: [would_add: {event: {produces: $it}}]
  when:
    - name: {object: $it, name: Mana Flare}
    - adding: {context: $context}
    - match: {value: $context.event, is: {tapped_for_mana: $land, whole: $tapping}}
    - any:
        - [in_force: {ability: {if_produces: _, whole: $effect}}, test: $effect.type or $effect.exactly]
        - - subtype: {object: $land, subtype: $subtype}
          - face: {object: $land, face: $face}
          - test: $subtype not in listed($face.subtypes)

- rule: mana-flare-no-restrictions
  ruling: {card: Mana Flare, date: 2007-09-16}
  cites: 106.6
  says: The extra mana is free of any limit on the land's own mana.
  explains: [would_add: {event: {produces: $it}}]
  when:
    - name: {object: $it, name: Mana Flare}
    - adding: {context: $context}
    - match: {value: $context.event, is: {tapped_for_mana: $land, whole: $tapping}}
    - test: $tapping.origin.spend_only

- rule: mana-flare-just-one-more
  ruling: {card: Mana Flare, date: 2007-09-16}
  cites: 106.12a
  says: It adds one mana, however many the land made.
  explains: [would_add: {event: {produces: $it}}]
  when:
    - name: {object: $it, name: Mana Flare}
    - adding: {context: $context}
    - match: {value: $context.event, is: {tapped_for_mana: $land, whole: $tapping}}
    - test: $tapping.amount > 1
