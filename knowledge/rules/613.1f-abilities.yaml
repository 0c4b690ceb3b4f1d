# Layer 6: gaining and losing abilities.
- version: 2

- rule: gain-an-ability
  cites: 613.1f
  says: Abilities are gained and lost in layer 6.
  when:
    - an effect changes $object so that it "has $granted"
    - $granted with its choices settled is $ability
  then:
    - that gives $object the ability $ability

- rule: gain-activated-abilities
  cites: [613.1f, 113.3b]
  says: An object that has the activated abilities of others has those that keywords stand for, too.
  when:
    - changes:
        change: {gain_activated: $things, only: $only, triggered: $triggered}
        effect: $effect
        object: $object
        place: $place
        time: $time
        context: $context
    - each: {of: $things, in: $context, is: $other}
    - has_ability: {object: $other, ability: $ability, id: $id}
    - test: >-
        head($ability) == 'cost' or $ability.unread == 'activated'
        or ($triggered and (head($ability) in ('whenever', 'when') or $ability.unread in ('trigger', 'keyword')))
    - test: not $only or 'loyalty' in heads($ability.cost) or $ability.unread
    - holds: {condition: $ability.while, in: "= but($context, 'self', $other)"}
  then:
    - alters:
        effect: $effect
        object: $object
        characteristic: ability
        how: add
        value: = but($ability, 'while', null)
        id: [2, $time, = text($effect), $place, = len($other), $other, = text($id)]
        place: $place

- rule: gain-keywords-of-others
  cites: [613.1f, 702.1c]
  says: An object may have each of some keywords that other objects have.
  when:
    - an effect changes $object so that it "has each of $keywords that $things has"
    - $things names $other
    - $other has $ability
    - $keyword is among $keywords
    - $ability fits "an instance of $keyword"
  then:
    - that gives $object the ability $ability as one of several

- rule: lose-an-ability
  cites: [613.1f, 113.10b]
  says: Losing an ability loses every instance of it.
  when:
    - an effect changes $object so that it "loses $ability"
  then:
    - that takes from $object every ability that is "an instance of $ability"

- rule: lose-every-kind
  cites: 613.1f
  says: Losing all the abilities of one keyword loses each variety of it.
  when:
    - an effect changes $object so that it "loses every kind of $word"
  then:
    - that takes from $object every ability that is "an instance of $word"

- rule: cannot-have-an-ability
  cites: 113.11
  says: An object that can't have an ability does not gain it, from a later effect or from a counter.
  when:
    - an effect changes $object so that it "can't have or gain $ability"
  then:
    - that takes from $object every ability that is "an instance of $ability"

- rule: lose-all-but-mana-abilities
  cites: [613.1f, 605.1]
  says: An effect may take every ability that is not a mana ability.
  when:
    - an effect changes $object so that it "loses all abilities except mana abilities"
  then:
    - that first takes from $object every ability that is "not making mana"

- rule: lose-all-abilities
  cites: 613.1f
  says: Losing all abilities takes those that it has so far; later grants still work.
  when:
    - an effect changes $object so that it "loses all abilities"
  then:
    - that first takes from $object every ability

- rule: the-later-effect-prevails
  cites: 613.9
  says: When one effect grants an ability and another removes it, the one that applies last prevails.
  explains:
    - erased: {object: $object, characteristic: ability, value: $ability}
  when:
    - face: {object: $object, face: $face}
    - test: is_keyword(head($ability)) and $ability not in listed($face.abilities)
