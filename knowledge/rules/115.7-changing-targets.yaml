# The game asks about one target at a time. For the targets of a copy there is no instruction.
- version: 2

- rule: target-changes-to-another-legal-one
  cites: 115.7a
  says: A target can be changed only to another legal one. With none it stays, even if it is illegal.
  when:
    - the target something may change under "change the targets of something"
    - the instruction is not optional
    - $thing is a legal target
    - $thing is free to be the new target
  then:
    - $thing may be the new target

- rule: all-targets-change-or-none
  cites: 115.7a
  says: Unless every target is changed to another legal one, none is.
  when:
    - $instruction would change $changed of $all targets
    - $instruction reads "change the targets of something"
    - $instruction is not optional
    - $changed is less than $all
  then:
    - $instruction changes no target

- rule: one-target-changes
  cites: 115.7b
  says: To change "a target" is to change just one, to another legal one.
  when:
    - the target something may change under "change a target of something to something" after 0 changes
    - $thing is a legal target
    - $thing is free to be the new target
  then:
    - $thing may be the new target

- rule: player-picks-which-target-changes
  cites: 115.7b
  says: Of several targets, the player picks the one to change.
  when:
    - the target something may change under "change a target of something to something"
  then:
    - the instruction changes just one target

- rule: final-targets-must-be-legal
  cites: [115.7d, 115.7e, 115.3]
  says: The targets are judged together once all are picked, and a new one can't spoil one that stays.
  when:
    - $thing does not go with the other targets of $object
  then:
    - the rules refuse $object because "$thing can't be a target of $object along with the others"

- rule: new-targets-must-be-legal
  cites: 115.7d
  says: A player who chooses new targets may change any of them to a legal one.
  when:
    - the target something may change under "change the targets of something"
    - the instruction is optional
    - $thing is a legal target
    - $thing is free to be the new target
  then:
    - $thing may be the new target

- rule: old-target-may-stay
  cites: 115.7d
  says: A player who chooses new targets may leave any as it is, even if it is illegal.
  when:
    - the target $old may change under $instruction
    - $instruction is optional
  then:
    - $old may stay the target

- rule: new-target-of-a-copy
  cites: 707.10c
  says: A new target for a copy must be a legal one.
  when:
    - the target something may change under nothing
    - $thing is a legal target
    - $thing is free to be the new target
  then:
    - $thing may be the new target

- rule: old-target-of-a-copy-may-stay
  cites: 707.10c
  says: A copy may keep any target of the original, even one that is illegal.
  when:
    - the target $old may change under nothing with $kept kept so far
    - $old is not among $kept
  then:
    - $old may stay the target

- rule: division-stays
  cites: 115.7f
  says: A new target gets the share that the old one had of whatever is divided.
  when:
    - the target $old may change under something
    - a target is being chosen
    - there is the share of $old
  then:
    - the new target gets the share of $old
