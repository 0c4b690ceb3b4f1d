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
    - wondering: {plain: yes, verb: is a, thing: $object}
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
    - $player has $life life
  then:
    - a judge would mention "$player started from $life life, and nothing has changed that" about $player
