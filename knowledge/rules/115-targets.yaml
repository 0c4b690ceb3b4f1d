- version: 2

- rule: fits-the-target
  cites: [115.1, 115.5]
  says: A target must fit what the text asks for, and a spell or ability can't target itself.
  when:
    - a target is being chosen for $target
    - $target reads "target something"
    - $target names $thing
    - $thing is not the object on the stack
  then:
    - $thing fits the description

- rule: cannot-be-targeted
  cites: 101.2
  says: An effect that says it can't be targeted wins.
  when:
    - a target is being chosen
    - it is prohibited that $thing becomes a target
  then:
    - $thing can't be the target

- rule: legal-target
  cites: 601.2c
  says: What fits the description, and is not shielded from it, may be the target.
  when:
    - $thing fits the description
    - not: $thing can't be the target
  then:
    - $thing is a legal target

- rule: shielded-target
  cites: 601.2c
  says: Every target must be a legal one.
  when:
    - $thing is named as a target of something in vain
    - $thing can't be the target
  then:
    - the rules refuse $thing because "$thing can't be the target of that spell or ability"

- rule: unfit-target
  cites: 601.2c
  says: Every target must be a legal one.
  when:
    - $thing is named as a target of something in vain
    - there is $thing
    - not: $thing can't be the target
  then:
    - the rules refuse $thing because "$thing is not a legal target"

- rule: no-target
  cites: 601.2c
  says: A target must be chosen for each one that the text requires.
  when:
    - nothing is named as a target of $object in vain
    - show: something can't be the target
  then:
    - the rules refuse $object because "there are too few legal targets for $object"

- rule: illegal-modes
  cites: 700.2a
  says: Modes are picked as the text allows, and a mode with no legal targets can't be picked.
  when:
    - the modes of $object don't fit
  then:
    - the rules refuse $object because "those modes of $object can't be chosen"

- rule: illegal-division
  cites: 601.2d
  says: The whole amount is divided, and each target gets at least one.
  when:
    - $object divides $whole as $shares
    - $shares is not empty
    - $total is the total of $share where:
        - $share is among $shares in place $place
    - any:
        - $total is not $whole
        - all:
            - $share is among $shares
            - $share is less than 1
  then:
    - the rules refuse $object because "$object can't be divided that way"

- define: times_targeted
  kind: amount
  cites: 115.9a
  says: A target counts once for each time that it was chosen, legal or not.
  when:
    - $n is the number of ways in which:
        - $value names $object
        - $object chose something for its target $instance
  gives: $n

- define: targeting
  kind: filter
  cites: 115.9b
  says: What $it targets is judged as it is now, and a target that has gone is ignored.
  when:
    - $it still targets $target
    - $target fits $value
    - $target is where $value looks for it
