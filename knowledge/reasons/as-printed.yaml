# Why an answer is the plain one, when there is no other reason.
- version: 2

- rule: size-is-as-printed
  cites: 208.1
  says: A creature starts from the power and toughness on its card.
  when:
    - wondering: {plain: yes, verb: pt, thing: $object}
    - $object has power $power
    - $object has toughness $toughness
  then:
    - a judge would mention "$object starts with power $power and toughness $toughness, and no effect or counter changes that" about $object

- rule: types-are-as-printed
  cites: 205.1
  says: An object starts from the type line on its card.
  when:
    - wondering: {plain: yes, verb: $verb, thing: $object}
    - test: $verb in ('is a', 'types')
    - face: {object: $object, face: $face}
    - not: {erased: {object: $object}}
    - not:
        - any: [type: {object: $object, type: $word}, subtype: {object: $object, subtype: $word}]
        - test: $word not in joined($face.types, $face.subtypes)
    - let: {$line: "= spaced(joined($face.supertypes, $face.types, '—' if $face.subtypes else null, $face.subtypes))"}
    - $object is in some zone
  then:
    - a judge would mention "the type line of $object reads $line, and no effect changes it" about $object

- rule: ability-is-printed
  cites: 113.1a
  says: An object has the abilities of its text, and those that effects give it.
  when:
    - wondering: {plain: yes, verb: has, thing: $object, word: $word, answer: $answer}
    - $object is in some zone
  cases:
    - when: [test: $answer == 'yes']
      then:
        - a judge would mention "the text of $object gives it $word, and no effect takes that away" about $object
    - then:
        - a judge would mention "neither its text nor any effect gives $object $word" about $object

- rule: life-is-untouched
  cites: 119.1
  says: A life total stays as it began until something changes it.
  when:
    - wondering: {plain: yes, verb: life, thing: $player}
    - not: {commander_game: $player}
    - $player has $life life
  then:
    - a judge would mention "$player started from $life life, and nothing has changed that" about $player

- rule: commander-life-is-untouched
  cites: 903.7
  says: In Commander each player begins with 40 life.
  when:
    - wondering: {plain: yes, verb: life, thing: $player}
    - commander_game: $player
    - $player has $life life
  then:
    - a judge would mention "$player started this game of Commander from $life life, and nothing has changed that" about $player

- rule: colors-are-as-printed
  cites: 202.2
  says: An object has the colors of its mana cost, its color indicator, or the effect that created it.
  when:
    - wondering: {plain: yes, verb: colors, thing: $object, answer: $answer}
    - $object is in some zone
  cases:
    - when: [mana_cost: {object: $object, mana: $cost}]
      then:
        - a judge would mention "the colors of $object are those of its mana cost, $cost, and of any color indicator, and no effect changes them" about $object
    - when: [test: $answer == 'none']
      then:
        - a judge would mention "$object has no mana cost, and nothing else gives it a color" about $object
    - then:
        - a judge would mention "$object has no mana cost, so its colors are those that it was printed or created with" about $object

- rule: control-is-as-it-arrived
  cites: 110.2
  says: A permanent or spell stays with the player under whose control it arrived, until an effect changes that.
  when:
    - wondering: {plain: yes, verb: controller, thing: $object}
    - $player controls $object
  then:
    - a judge would mention "$object came under the control of $player, and no effect changes that" about $object

- rule: no-one-has-won
  cites: 104.1
  says: A game goes on until a player wins or it is a draw.
  when:
    - wondering: {now: yes, verb: winner, answer: none, player: $player, thing: $player}
  then:
    - a judge would mention "more than one player is left, and no effect has said that one wins" about $player
