- version: 1

- rule: exotic-orchard-no-colorless
  ruling: {card: Exotic Orchard, date: 2009-02-01}
  cites: 106.1a
  says: Colorless is not a color, so an opponent's colorless land gives it nothing.
  explains: [could_produce: $it, would_add: {event: {produces: $it}}, produces_nothing: $it, adds_nothing: $it]
  when:
    - name: {object: $it, name: Exotic Orchard}
    - reflects: {permanent: $it, from: $land}
    - could_produce: {permanent: $land, type: C}

- rule: exotic-orchard-ignores-costs
  ruling: {card: Exotic Orchard, date: 2009-02-01}
  cites: 106.7
  says: An opponent's land counts even when it is tapped or the rest of its cost could not be paid.
  explains: [could_produce: {permanent: $it, type: $type}, would_add: {event: {produces: $it, type: [$type]}}]
  when:
    - name: {object: $it, name: Exotic Orchard}
    - reflects: {permanent: $it, from: $land}
    - would_produce: {object: $land, ability: $ability, given: null, event: $event}
    - test: $type in $event.type
    - any: [tapped: $land, test: len(listed($ability.cost)) > 1]
    - not:
        - reflects: {permanent: $it, from: $other}
        - would_produce: {object: $other, ability: $plain, given: null, event: $made}
        - test: $type in $made.type and len(listed($plain.cost)) == 1
        - not: {tapped: $other}

- rule: exotic-orchard-sees-replacements
  ruling: {card: Exotic Orchard, date: 2009-02-01}
  cites: [106.7, 616.1]
  says: Replacement effects on the opponent's lands count, in every order in which they could apply.
  explains: [could_produce: {permanent: $it, type: $type}, would_add: {event: {produces: $it, type: [$type]}}]
  when:
    - name: {object: $it, name: Exotic Orchard}
    - reflects: {permanent: $it, from: $land}
    - would_yield: {permanent: $land, given: null, type: $type}
    - not: [would_produce: {object: $land, given: null, event: $event}, test: $type in $event.type]

- rule: exotic-orchard-ignores-riders
  ruling: {card: Exotic Orchard, date: 2009-02-01}
  cites: [106.6, 106.7]
  says: Only the color is copied, without any limit or bonus that the opponent's land attaches to its mana.
  explains: [could_produce: {permanent: $it, type: $type}, would_add: {event: {produces: $it, type: [$type]}}]
  when:
    - name: {object: $it, name: Exotic Orchard}
    - reflects: {permanent: $it, from: $land}
    - would_produce: {object: $land, ability: $ability, given: null, event: $event}
    - test: $type in $event.type
    - member: {of: "= within($ability.do, 'add')", is: $add}
    - test: $add.spend_only or $add.on_spend
    - not:
        - reflects: {permanent: $it, from: $other}
        - would_produce: {object: $other, ability: $plain, given: null, event: $made}
        - member: {of: "= within($plain.do, 'add')", is: {add: _, spend_only: null, on_spend: null}}
        - test: $type in $made.type

- rule: exotic-orchard-needs-a-real-source
  ruling: {card: Exotic Orchard, date: 2009-02-01}
  cites: 106.7
  says: Lands that only copy each other make nothing, until one real source feeds the whole chain.
  explains: [could_produce: $it, would_add: {event: {produces: $it}}, produces_nothing: $it, adds_nothing: $it]
  when:
    - name: {object: $it, name: Exotic Orchard}
    - reflects: {permanent: $it, from: $land}
    - reflects: $land
    - not: [reflects: {permanent: $it, from: $other}, would_yield: {permanent: $other, given: null}]
