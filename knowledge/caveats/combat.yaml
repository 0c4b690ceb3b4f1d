# Corners of combat and of its keywords that the rules in force leave out.
- version: 1

# A phased-out permanent shows its printed values, and not those that it last had.
- rule: phases-out-changed
  when:
    - event: {event: {phases_out: $object}}
    - face: {object: $object, face: $face}
    - any:
        - [power: {object: $object, amount: $n}, test: $n != $face.power]
        - [toughness: {object: $object, amount: $n}, test: $n != $face.toughness]
        - [ability: {object: $object, id: $id}, test: "$id[0] != 0"]
        - [member: {of: $face.abilities, is: $printed}, test: is_keyword(head($printed)), not: {ability: {object: $object, ability: $printed}}]
        - [controller: {object: $object, player: $player}, not: {owner: {object: $object, player: $player}}]
  then:
    - adds: {fact: {changed_as_it_phased_out: $object}}

- rule: phases-out-afresh
  when: [event: {event: {phases_out: $object}}, changed_as_it_phased_out: $object]
  then: [drops: {fact: {changed_as_it_phased_out: $object}}]

- rule: phased-out-permanent-is-asked-about
  when:
    - changed_as_it_phased_out: $object
    - phased_out: $object
    - resolving: $top
    - stacked: {object: $top, source: $source, instructions: $instructions, context: $context}
    - test: $object in ($source, $context.object)
    - member: {of: [damage, fight, power, toughness], is: $word}
    - test: $word in words($instructions)
  then:
    - doubt: {object: $object, part: {unread: corner, text: what it was like as it phased out}}

# "Protection from each color" is kept as one ability, and not as five (702.16h).
- rule: one-of-several-protections-is-lost
  when:
    - affected: {object: $object, changes: $changes}
    - member: {of: $changes, is: {lose: {protection: {color: _}}}}
    - ability: {object: $object, ability: {protection: $quality}}
    - test: "'colorless' in words($quality) or 'colors_of' in words($quality)"
  then:
    - doubt: {object: $object, part: {unread: corner, text: losing protection from one color of several}, aspect: characteristics}

# The controller picks one as a spell or ability resolves (508.5a), but not for what is supposed, or said of each attacker.
- rule: several-could-be-the-defending-player
  when:
    - doing: {instruction: $instruction, context: $context}
    - test: "'defending_player' in words($instruction) and (head($instruction) != 'effect' or head($instruction.effect) == 'affects')"
    - count: {of: $player, where: [each: {of: defending_player, in: $context, is: $player}], is: $n}
    - test: $n > 1
  then:
    - doubt: {object: $context.self, part: {unread: corner, text: which of several is the defending player}}
