- version: 1

- rule: fits-the-target
  cites: [115.1, 115.5]
  says: A target must fit what the text asks for, and a spell or ability can't target itself.
  when:
    - seeking: {term: {target: _, whole: $term}, context: $context}
    - each: {of: $term, in: $context, is: $thing}
    - test: $thing != $context.stack_object
  then:
    - may_be_target: $thing

- rule: would-be-targeted
  when: [seeking: {context: $context}, may_be_target: $thing]
  then: [attempts: {form: {targeted: $thing, source: $context.self, player: $context.you}}]

- rule: cannot-be-targeted
  cites: 101.2
  says: An effect that says it can't be targeted wins.
  when: [seeking: _, prohibited: {form: {targeted: $thing}}]
  then: [untargetable: $thing]

- rule: legal-target
  cites: 601.2c
  says: What fits the description, and is not shielded from it, may be the target.
  when: [may_be_target: $thing, not: {untargetable: $thing}]
  then: [legal_target: $thing]

- rule: shielded-target
  cites: 601.2c
  says: Every target must be a legal one.
  when: [lacks_target: {thing: $thing}, untargetable: $thing]
  then: [forbidden: {subject: $thing, reason: it can't be targeted by this}]

- rule: unfit-target
  cites: 601.2c
  says: Every target must be a legal one.
  when: [lacks_target: {thing: $thing}, test: $thing, not: {untargetable: $thing}]
  then: [forbidden: {subject: $thing, reason: it is not a legal target}]

- rule: no-target
  cites: 601.2c
  says: A target must be chosen for each one that the text requires.
  when:
    - lacks_target: {object: $object, thing: null}
    - collect: {of: $thing, where: [untargetable: $thing], is: $_shielded}
  then:
    - forbidden: {subject: $object, reason: there are too few legal targets}

- rule: illegal-modes
  cites: 700.2a
  says: Modes are picked as the text allows, and a mode with no legal targets can't be picked.
  when: [bad_modes: $object]
  then: [forbidden: {subject: $object, reason: those modes can't be chosen}]

- rule: illegal-division
  cites: 601.2d
  says: The whole amount is divided, and each target gets at least one.
  when:
    - dividing: {object: $object, whole: $whole, shares: $shares}
    - test: $shares
    - sum: {of: $share, where: [member: {of: $shares, is: $share, place: $place}], is: $total}
    - test: $total != $whole or min($shares) < 1
  then:
    - forbidden: {subject: $object, reason: it can't be divided that way}
