# A card that set-up only described, such as `2/2 creature` or `land card`, has nothing more than was said of it.
# These rules say so when an ability or the question could ask for more.
- version: 1

- rule: something-unstated-may-matter
  when:
    - minding: {verb: $verb, word: $asked, object: $subject, words: $typed}
    - vague: $object
    - card: {object: $object, layout: $layout, faces: $faces}
    - called: {object: $object, name: $name}
    - any: [zone: {object: $object, zone: $zone}, [happened: {word: cast, event: {cast: $object}}, let: {$zone: cast}]]
    - member:
        of:
          - [colors, color, [colors], [color, colorless, multicolored, monocolored, colors_of, fear, intimidate]]
          - [cost, mana cost, [mana value], [mana_value, devotion, costing, x_in_cost]]
          - [subtypes, subtype, [types, is a], [subtype, creature_types_of, kin, party]]
          - [supertypes, supertype, [], [basic, legendary, snow, historic]]
          - [power, power or toughness, [pt, power, toughness], [power, toughness]]
          - [abilities, ability, [has], [has]]
          - [types, card type, [types, is a], [creature, land, artifact, enchantment, instant, sorcery, permanent_card, card_types_of]]
        is: [$key, $what, $verbs, $words]
    - test: "$faces[0][$key] in (null, ())"
    - any:
        - test: $subject == $object and ($verb in $verbs or ($verb == 'is' and $key == 'colors' and $asked in ('white', 'blue', 'black', 'red', 'green', 'colorless')))
        - - any:
              - let: {$text: $typed, $held: null}
              - [in_force: {ability: $held}, test: head($held) != 'cost', let: {$text: "= joined(words($held), words($held.do))"}]
              - [stacked: {object: $waiting, instructions: $held}, zone: $waiting, let: {$text: = words($held)}]
          - count: {where: [member: {of: "= within($held, 'cast')", is: $cast}, test: $cast.nth], is: $nth}
          - member: {of: $words, is: $word}
          - test: $word in $text
          - test: >-
              $zone == 'battlefield' or ($zone in $text and $zone != 'cast')
              or ($zone == 'cast' and 'cast' in $text and ($nth or 'happened' in $text or 'occurrences' in $text))
    - let: {$who: "= 'each spell that set-up counted as cast' if $zone == 'cast' else $name"}
  then:
    - assumes: {text: "= $who + ' has no ' + $what + ', since none was stated'"}
