- version: 1

- rule: reflecting-pool-sees-replacements
  ruling: {card: Reflecting Pool, date: 2004-10-04}
  cites: [106.7, 106.12b]
  says: It goes by what a land would make once replacement effects have had their say.
  explains: [could_produce: {permanent: $it, type: $type}, would_add: {event: {produces: $it, type: [$type]}}]
  when:
    - name: {object: $it, name: Reflecting Pool}
    - reflects: {permanent: $it, from: $land}
    - would_yield: {permanent: $land, given: null, type: $type}
    - not: [would_produce: {object: $land, given: null, event: $event}, test: $type in $event.type]

- rule: reflecting-pool-sees-changed-types
  ruling: {card: Reflecting Pool, date: 2004-10-04}
  cites: [106.7, 305.6]
  says: A land whose type has been changed offers it the mana of the new type.
  explains: [could_produce: {permanent: $it, type: $type}, would_add: {event: {produces: $it, type: [$type]}}]
  when:
    - name: {object: $it, name: Reflecting Pool}
    - reflects: {permanent: $it, from: $land}
    - member: {of: [[Plains, W], [Island, U], [Swamp, B], [Mountain, R], [Forest, G]], is: [$subtype, $type]}
    - subtype: {object: $land, subtype: $subtype}
    - face: {object: $land, face: $face}
    - test: $subtype not in listed($face.subtypes)

- rule: reflecting-pool-colorless-is-a-type
  ruling: {card: Reflecting Pool, date: 2008-05-01}
  cites: 106.1b
  says: Colorless is one of the six types, so it can copy that too.
  explains: [could_produce: {permanent: $it, type: $type}, would_add: {event: {produces: $it, type: [$type]}}]
  when:
    - name: {object: $it, name: Reflecting Pool}
    - test: $type == 'C'

- rule: reflecting-pool-ignores-costs
  ruling: {card: Reflecting Pool, date: 2008-05-01}
  cites: 106.7
  says: A land's mana counts even when that land is tapped or the rest of the cost could not be paid.
  explains: [could_produce: {permanent: $it, type: $type}, would_add: {event: {produces: $it, type: [$type]}}]
  when:
    - name: {object: $it, name: Reflecting Pool}
    - reflects: {permanent: $it, from: $land}
    - would_produce: {object: $land, ability: $ability, given: null, event: $event}
    - test: $type in $event.type
    - any: [tapped: $land, test: len(listed($ability.cost)) > 1]
    - not:
        - reflects: {permanent: $it, from: $other}
        - would_produce: {object: $other, ability: $plain, given: null, event: $made}
        - test: $type in $made.type and len(listed($plain.cost)) == 1
        - not: {tapped: $other}

- rule: reflecting-pool-ignores-riders
  ruling: {card: Reflecting Pool, date: 2008-05-01}
  cites: [106.6, 106.7]
  says: Only the type is copied, without any limit or bonus that the other land attaches to its mana.
  explains: [could_produce: {permanent: $it, type: $type}, would_add: {event: {produces: $it, type: [$type]}}]
  when:
    - name: {object: $it, name: Reflecting Pool}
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

- rule: reflecting-pool-needs-a-real-source
  ruling: {card: Reflecting Pool, date: 2008-05-01}
  cites: [106.5, 106.7]
  says: With only other Pools or lands that make nothing beside it, it can be tapped but adds no mana.
  explains: [produces_nothing: $it, adds_nothing: $it]
  when:
    - name: {object: $it, name: Reflecting Pool}
    - zone: {object: $it, zone: battlefield}
