# Its fact type, rule, filter and phrase each have a name that the packaged knowledge took after version 1.
- version: 1

- {fact: departed, fields: [object], says: $object has gone to rest}

- rule: card-is-out-of-sight
  cites: 999.1
  says: A tapped permanent has gone to rest.
  when: [tapped: $object]
  then: [departed: $object]

- {words: filter, are: {status: resting}}
- {define: status, kind: filter, when: [exists: [departed: $it]]}

- {phrase: foe, reads: {the resting: status}}
- {phrase: action, reads: {fell <foe>: {destroy: {each: [creature, $foe]}}}}

- {card: Old Oak, cost: "{2}{G}", type_line: Creature — Treefolk, power: 2, toughness: 5}
- {card: Fell the Weary, cost: "{B}", type_line: Sorcery, text: Fell the resting.}
