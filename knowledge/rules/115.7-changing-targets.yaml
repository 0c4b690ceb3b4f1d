# The game asks about one target at a time. For the targets of a copy there is no instruction.
- version: 1

- rule: target-changes-to-another-legal-one
  cites: 115.7a
  says: A target can be changed only to another legal one. With none it stays, even if it is illegal.
  when:
    - retargeting: {instruction: {retarget: _, optional: null}, taken: $taken}
    - legal_target: $thing
    - test: $thing not in $taken
  then:
    - new_target: $thing

- rule: one-target-changes
  cites: 115.7b
  says: To change "a target" is to change just one, to another legal one.
  when:
    - retargeting: {instruction: {aim: _}, taken: $taken, among: $among, changed: 0}
    - legal_target: $thing
    - test: $thing in $among and $thing not in $taken
  then:
    - new_target: $thing

- rule: new-targets-must-be-legal
  cites: 115.7d
  says: A player who chooses new targets may change any of them to a legal one.
  when:
    - retargeting: {instruction: {retarget: _, optional: yes}, taken: $taken}
    - legal_target: $thing
    - test: $thing not in $taken
  then:
    - new_target: $thing

- rule: old-target-may-stay
  cites: 115.7d
  says: A player who chooses new targets may leave any as it is, even if it is illegal.
  when: [retargeting: {instruction: $instruction, old: $old}, test: $instruction.optional]
  then: [may_stay: $old]

- rule: new-target-of-a-copy
  cites: 707.10c
  says: A new target for a copy must be a legal one.
  when: [retargeting: {instruction: null, taken: $taken}, legal_target: $thing, test: $thing not in $taken]
  then: [new_target: $thing]

- rule: old-target-of-a-copy-may-stay
  cites: 707.10c
  says: A copy may keep any target of the original, even one that is illegal.
  when: [retargeting: {instruction: null, old: $old, kept: $kept}, test: $old not in $kept]
  then: [may_stay: $old]

- rule: division-stays
  cites: 115.7f
  says: A new target gets the share that the old one had of whatever is divided.
  when:
    - retargeting: {old: $old}
    - seeking: {context: $context}
    - entry: {of: $context.shares, key: $old, is: $amount}
  then:
    - keeps_share: $amount
