- version: 1

- rule: fellwar-stone-tapped-lands-count
  ruling: {card: Fellwar Stone, date: 2004-10-04}
  cites: 106.7
  says: An opponent's land need not be untapped or usable now for its colors to count.
  explains: [could_produce: {permanent: $it, type: $type}, would_add: {event: {produces: $it, type: [$type]}}]
  when:
    - name: {object: $it, name: Fellwar Stone}
    - reflects: {permanent: $it, from: $land}
    - tapped: $land
    - could_produce: {permanent: $land, type: $type}
    - not: [reflects: {permanent: $it, from: $other}, could_produce: {permanent: $other, type: $type}, not: {tapped: $other}]

- rule: fellwar-stone-may-add-nothing
  ruling: {card: Fellwar Stone, date: 2004-10-04}
  cites: 106.5
  says: When no opponent's land makes mana it can still be tapped, and adds none.
  explains: [produces_nothing: $it, adds_nothing: $it]
  when:
    - name: {object: $it, name: Fellwar Stone}
    - zone: {object: $it, zone: battlefield}
    - not: [reflects: {permanent: $it, from: $land}, could_produce: $land]

- rule: fellwar-stone-adds-just-one
  ruling: {card: Fellwar Stone, date: 2004-10-04}
  cites: 106.7
  says: It adds a single mana, however much the opponent's land would make.
  explains: [would_add: {event: {produces: $it, type: [$type]}}]
  when:
    - name: {object: $it, name: Fellwar Stone}
    - reflects: {permanent: $it, from: $land}
    - would_produce: {object: $land, event: $event}
    - test: $type in $event.type and $event.amount > 1

- rule: fellwar-stone-no-colorless
  ruling: {card: Fellwar Stone, date: 2009-10-01}
  cites: 106.1a
  says: Colorless is not a color, so an opponent's colorless land gives it nothing.
  explains: [could_produce: $it, would_add: {event: {produces: $it}}, produces_nothing: $it, adds_nothing: $it]
  when:
    - name: {object: $it, name: Fellwar Stone}
    - reflects: {permanent: $it, from: $land}
    - could_produce: {permanent: $land, type: C}

- rule: fellwar-stone-ignores-costs
  ruling: {card: Fellwar Stone, date: 2009-10-01}
  cites: 106.7
  says: What else the land's ability costs is no matter, even if it could not be paid.
  explains: [could_produce: {permanent: $it, type: $type}, would_add: {event: {produces: $it, type: [$type]}}]
  when:
    - name: {object: $it, name: Fellwar Stone}
    - reflects: {permanent: $it, from: $land}
    - would_produce: {object: $land, ability: $ability, given: null, event: $event}
    - test: $type in $event.type
    - test: len(listed($ability.cost)) > 1
    - not:
        - reflects: {permanent: $it, from: $other}
        - would_produce: {object: $other, ability: $plain, given: null, event: $made}
        - test: $type in $made.type and len(listed($plain.cost)) == 1
        - not: {tapped: $other}

- rule: fellwar-stone-sees-replacements
  ruling: {card: Fellwar Stone, date: 2009-10-01}
  cites: [106.7, 616.1]
  says: Replacement effects on the opponent's lands count, in every order in which they could apply.
  explains: [could_produce: {permanent: $it, type: $type}, would_add: {event: {produces: $it, type: [$type]}}]
  when:
    - name: {object: $it, name: Fellwar Stone}
    - reflects: {permanent: $it, from: $land}
    - would_yield: {permanent: $land, given: null, type: $type}
    - not: [would_produce: {object: $land, given: null, event: $event}, test: $type in $event.type]

- rule: fellwar-stone-ignores-riders
  ruling: {card: Fellwar Stone, date: 2009-10-01}
  cites: [106.6, 106.7]
  says: Only the color is copied, without any limit or bonus that the opponent's land attaches to its mana.
  explains: [could_produce: {permanent: $it, type: $type}, would_add: {event: {produces: $it, type: [$type]}}]
  when:
    - name: {object: $it, name: Fellwar Stone}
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
