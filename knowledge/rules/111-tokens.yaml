- version: 2

- rule: create-tokens
  cites: [111.2, 701.7a]
  says: The player who creates tokens owns them, and they enter under that player's control.
  when:
    - $player is told to "create $count $token"
    - $count comes to $n times
    - $n is more than 0
    - each: {of: {token_face: $token}, in: $the_context, is: $described}
    - let: {$more: $the_instruction.having, $kind: $the_instruction.counters}
    - let: {$face: "= but($described, 'abilities', joined($described.abilities, $more)) if $more else $described"}
    - $hosts is the list of each $host where:
        - $host is one of the host of the instruction
    - any:
        - $host is among $hosts
        - - the instruction does not have a host
          - $host is nothing
    - the amount of the instruction comes to $counters times
    - collect: {of: $foe, where: [each: {of: $the_instruction.attacking, in: $the_context, is: $foe}], is: $foes}
    - collect: {of: $foe, where: [each: {of: $the_instruction.blocking, in: $the_context, is: $foe}], is: $blocked}
  then:
    - proposes:
        event:
          creates: $face
          amount: $n
          player: $player
          tapped: $the_instruction.tapped
          attacking: = $foes or null
          blocking: = $blocked or null
          attached_to: $host
          counters: = (($kind, $counters),) if $kind and $counters else null
          by_effect: yes
          for: $the_context.each
          source: $the_context.self

# knowledge/cards/tokens.yaml spells these out.
- {define: token_face, kind: things, cites: ["111.10", 111.10a], when: ['$value is the predefined token "Treasure"'], gives: $value,
   says: "A Treasure is an artifact that is tapped and sacrificed for one mana of any color."}
- {define: token_face, kind: things, cites: ["111.10", 111.10b], when: ['$value is the predefined token "Food"'], gives: $value,
   says: "A Food is an artifact that is given up for 3 life."}
- {define: token_face, kind: things, cites: ["111.10", 111.10c], when: ['$value is the predefined token "Gold"'], gives: $value,
   says: "A Gold is an artifact that is sacrificed for one mana of any color, without tapping."}
- {define: token_face, kind: things, cites: ["111.10", 111.10d], when: ['$value is the predefined token "Walker"'], gives: $value,
   says: "A Walker is a black 2/2 Zombie."}
- {define: token_face, kind: things, cites: ["111.10", 111.10e], when: ['$value is the predefined token "Shard"'], gives: $value,
   says: "A Shard is an enchantment that is given up to scry and draw."}
- {define: token_face, kind: things, cites: ["111.10", 111.10f], when: ['$value is the predefined token "Clue"'], gives: $value,
   says: "A Clue is an artifact that is given up for a card."}
- {define: token_face, kind: things, cites: ["111.10", 111.10g], when: ['$value is the predefined token "Blood"'], gives: $value,
   says: "A Blood is an artifact that is given up with a discard for a card."}
- {define: token_face, kind: things, cites: ["111.10", 111.10h], when: ['$value is the predefined token "Powerstone"'], gives: $value,
   says: "A Powerstone is an artifact whose mana casts only artifact spells but pays any other cost."}
- {define: token_face, kind: things, cites: ["111.10", 111.10i], when: ['$value is the predefined token "Incubator"'], gives: $value,
   says: "An Incubator is an artifact that transforms into a 0/0 Phyrexian."}
- {define: token_face, kind: things, cites: ["111.10", 111.10j], when: ['$value is the predefined token "Cursed Role"'], gives: $value,
   says: "A Cursed Role makes its creature a 1/1."}
- {define: token_face, kind: things, cites: ["111.10", 111.10k], when: ['$value is the predefined token "Monster Role"'], gives: $value,
   says: "A Monster Role gives +1/+1 and trample."}
- {define: token_face, kind: things, cites: ["111.10", 111.10m], when: ['$value is the predefined token "Royal Role"'], gives: $value,
   says: "A Royal Role gives +1/+1 and ward."}
- {define: token_face, kind: things, cites: ["111.10", 111.10n], when: ['$value is the predefined token "Sorcerer Role"'], gives: $value,
   says: "A Sorcerer Role gives +1/+1 and a scry on attacking."}
- {define: token_face, kind: things, cites: ["111.10", 111.10p], when: ['$value is the predefined token "Virtuous Role"'], gives: $value,
   says: "A Virtuous Role gives +1/+1 for each of its controller's enchantments."}
- {define: token_face, kind: things, cites: ["111.10", 111.10q], when: ['$value is the predefined token "Wicked Role"'], gives: $value,
   says: "A Wicked Role gives +1/+1 and costs each opponent 1 life as it goes to the graveyard."}
- {define: token_face, kind: things, cites: ["111.10", 111.10r], when: ['$value is the predefined token "Young Hero Role"'], gives: $value,
   says: "A Young Hero Role makes a small creature grow as it attacks."}
- {define: token_face, kind: things, cites: ["111.10", 111.10s], when: ['$value is the predefined token "Map"'], gives: $value,
   says: "A Map is an artifact that is given up to have a creature explore."}
- {define: token_face, kind: things, cites: ["111.10", 111.10t], when: ['$value is the predefined token "Junk"'], gives: $value,
   says: "A Junk is an artifact that is given up to play the top card of the library this turn."}
- {define: token_face, kind: things, cites: ["111.10", 111.10u], when: ['$value is the predefined token "Lander"'], gives: $value,
   says: "A Lander is an artifact that is given up to fetch a basic land."}
- {define: token_face, kind: things, cites: ["111.10", 111.10v], when: ['$value is the predefined token "Mutagen"'], gives: $value,
   says: "A Mutagen is an artifact that is given up for a +1/+1 counter."}
- {define: token_face, kind: things, cites: ["111.10", 111.10w], when: ['$value is the predefined token "Vibranium"'], gives: $value,
   says: "A Vibranium is an indestructible artifact that makes mana as a Powerstone does."}

- define: token_face
  kind: things
  cites: "111.11"
  says: A token that is named for a card has that card's characteristics.
  when: [match: {value: $value, is: {named_card: $name}}]
  gives: {predefined: $name, card: yes}

- rule: barred-token-is-not-created
  cites: 111.5
  says: A token is not created at all if a permanent like it can't enter.
  when:
    - event: {event: {creates: $token, whole: $event}}
    - in_force: {ability: {cant: $patterns}, context: $context}
    - member: {of: $patterns, is: {enters: $filter, whole: $pattern}}
    - test: $pattern == term('enters', $filter)
    - matches: {thing: $token, filter: $filter, in: $context}
  then:
    - $event can't happen
