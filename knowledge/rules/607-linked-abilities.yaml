# Abilities that an object acquires together are linked to each other, and to no others.
- version: 2

- rule: exiled-by-an-acquired-ability
  cites: 607.5
  says: What a gained or copied ability exiles is known only to the abilities that came with it.
  when:
    - something moves to exile, becoming $card because of $source
    - there is $source
    - the ability that $source is using came with $grant
  then:
    - from now on $card was exiled by an ability that came with $grant

- rule: chosen-by-an-acquired-ability
  cites: [607.5, 607.5a]
  says: A choice is known only to the abilities that came with the one that made it.
  when:
    - something is chosen for $object
    - the ability that $object is using came with $grant
  then:
    - from now on the choice for $object was made by an ability that came with $grant

- rule: earlier-choice-is-forgotten
  cites: 607.2d
  says: A new choice takes the place of the last, whichever ability made that.
  when:
    - something is chosen for $object
    - the choice for $object was made by an ability that came with $grant
  then:
    - it is no longer so that the choice for $object was made by an ability that came with $grant

- rule: several-exiled-cards
  cites: 607.3
  says: Where several cards were exiled, an ability about "the exiled card" is about each of them.
  explains:
    - $card was exiled with $source
  when:
    - $other was exiled with $source
    - $other is not $card
    - $source has $ability
    - test: "within($ability, 'exiled_with') and not within($ability, 'choose') and not within($ability, 'target')"
