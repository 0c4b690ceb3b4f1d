- version: 2

- rule: intervening-if-fails
  cites: [608.2a, 603.4]
  says: A trigger whose "if" is no longer true does nothing.
  when:
    - $object is resolving
    - $trigger is on the stack as $object
    - not: the condition of $trigger holds
  then:
    - $object does nothing because "its condition is no longer true"

- rule: already-done-this-turn
  cites: 603.2h
  says: What may be done only once each turn is not done again, though it had triggered already.
  when:
    - $object is resolving
    - $trigger is on the stack as $object
    - what $trigger offers once a turn has been done
  then:
    - $object does nothing because "that has been done this turn"

- rule: every-target-is-illegal
  cites: 608.2b
  says: A spell or ability whose targets have all become illegal does not resolve.
  when:
    - $object is resolving
    - $object targets something
    - $object was put on the stack by something to $instructions
    - not: $instructions mentions "this ability resolves even with no legal target"
    - not: $object still has a legal target
  then:
    - $object does nothing because "all of its targets are illegal"

- rule: resolves
  cites: [608.1, 113.7a]
  says: The top object of the stack resolves, whatever has become of its source.
  when:
    - $object is resolving
    - not: $object does nothing because something
  then:
    - $object resolves

- rule: ability-is-done
  cites: 608.2n
  says: An ability ceases to exist once it is done.
  when:
    - $object is finished with the outcome $resolved
    - $object is not represented by a card
  then:
    - next, $object ceases to exist with the outcome $resolved

- rule: spell-is-done
  cites: 608.2n
  says: An instant or sorcery, or a spell that did not resolve, goes to its owner's graveyard.
  when:
    - $spell is finished with the outcome $resolved
    - $spell is represented by a card
    - not:
        - there is $resolved
        - $spell fits "permanent card"
    - $zones is the list of each $zone where:
        - $spell goes to the $zone zone when it is done
  then:
    - next, $spell moves to the first of $zones or else the graveyard with the outcome $resolved

- rule: permanent-spell-resolves
  cites: [608.3a, 608.3c]
  says: A permanent spell enters under its controller's control, an Aura attached to its target.
  when:
    - $spell is finished with the outcome "yes"
    - $spell fits "permanent card"
  then:
    - next, $spell moves to the battlefield attached to the first of the Aura's targets by the controller

- rule: permanent-spell-lost-its-target
  cites: 608.3b
  says: A permanent spell whose target has become illegal goes to the graveyard, unless it is bestowed.
  explains:
    - $object does nothing because something
  when:
    - $object fits "permanent card"
    - $object is represented by a card

- rule: permanent-spell-cannot-enter
  cites: 608.3e
  says: A permanent spell that can't be put onto the battlefield goes to its owner's graveyard.
  when:
    - $spell has resolved and could not leave the stack
    - $player owns $spell
  then:
    - next, $spell moves to the graveyard by $player

- rule: sacrifice-must-be-possible
  cites: [608.2d, 101.2]
  says: A player who is to sacrifice a permanent can't choose one that can't be sacrificed.
  when:
    - looking: {term: {sacrifice: $things}, context: $asked}
    - an effect says "it can't happen that $patterns"
    - $pattern is among $patterns
    - test: head($pattern) == 'sacrificed'
    - each: {of: $things, in: $asked, is: $object}
    - let: {$form: {sacrificed: $object, player: $asked.actor, source: $asked.self, during: $asked.stack_object}}
    - $form matches $pattern
  then:
    - $object can't be chosen to go elsewhere
