# Keywords that let something else stand in for mana, once the total cost is known.
- version: 1

- rule: convoke
  cites: [702.51a, 702.51b]
  says: With convoke, tapping a creature pays for one generic mana, or one mana of its color.
  when:
    - spending: {player: $player, event: {cast: $spell}}
    - has_ability: {object: $spell, ability: convoke}
    - each: {of: {each: [creature, untapped], of: you}, in: "= context($spell, $player)", is: $creature}
    - collect: {of: $color, where: [color: {object: $creature, color: $color}], is: $colors}
  then:
    - stands_in:
        object: $creature
        how: convoke
        symbols: = joined($colors, 'generic')
        instruction: {tap: $creature}
        context: = context($spell, $player)

- rule: spell-has-delve
  when: [spending: {player: $player, event: {cast: $spell}}, has_ability: {object: $spell, ability: delve}]
  then: [delving: {spell: $spell, player: $player}]

- rule: delve
  cites: [702.66a, 702.66b]
  says: With delve, exiling a card from your graveyard pays for one generic mana.
  when:
    - delving: {spell: $spell, player: $player}
    - each: {of: {each: card, in: graveyard, of: you}, in: "= context($spell, $player)", is: $card}
  then:
    - stands_in:
        object: $card
        how: delve
        symbols: [generic]
        instruction: {exile: $card}
        context: = context($spell, $player)

- rule: improvise
  cites: [702.126a, 702.126b]
  says: With improvise, tapping an artifact pays for one generic mana.
  when:
    - spending: {player: $player, event: {cast: $spell}}
    - has_ability: {object: $spell, ability: improvise}
    - each: {of: {each: [artifact, untapped], of: you}, in: "= context($spell, $player)", is: $artifact}
  then:
    - stands_in:
        object: $artifact
        how: improvise
        symbols: [generic]
        instruction: {tap: $artifact}
        context: = context($spell, $player)
