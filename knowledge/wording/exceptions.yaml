# Static abilities that make an exception to a rule of the game (101.1).
- version: 2

- phrase: loyal
  reads:
    the? loyalty abilities of ~: self
    (her|his|its) loyalty abilities: self
    the? loyalty abilities of <filter>: $filter

- phrase: made_to
  reads:
    sacrifice <filter>: {sacrificed: $filter, player: you, source: {controller: opponent}}
    discard cards: {discarded: card, player: you, source: {controller: opponent}}

- phrase: rule
  reads:
    you may activate <loyal> (on any player's turn)? any time you could cast an instant: {as_though_flash: {activated: $loyal, loyalty: yes, player: you}}
    you may activate <loyal> twice each turn rather than only once: {uses_a_turn: 2, for: {activated: $loyal, loyalty: yes, player: you}}
    <filter> can boast twice during each of your turns rather than once: {uses_a_turn: 2, for: {activated: $filter, keyword: boast, provided: {turn_of: you}}}
    spells and abilities your opponents control can't cause you to <made_to> (or <made_to2>)?: {cant: [$made_to, $made_to2]}
    triggered abilities you control can't cause you to sacrifice or exile <filter>:
      cant:
        - {sacrificed: $filter, player: you, provided: {caused_by_trigger: you}}
        - {moves: $filter, from: battlefield, to: exile, provided: {caused_by_trigger: you}}
    your devotion to each color and each combination of colors is increased by <fixed>: {more_devotion: $fixed}
    lethal damage dealt to <filter> is determined by their power rather than their toughness: {dies_by_power: $filter}
    you draw a card during <whose> draw step: {draws_in_step: $whose}
    untap all <filter> during each opponent's untap step: {untaps_for_others: $filter}
    damage isn't removed from (~|<filter>) during cleanup steps: {keeps_damage: {first_of: [$filter, self]}}

- phrase: static
  reads:
    <filter> can be the targets of spells and abilities as though they didn't have hexproof. ward abilities of those creatures don't trigger:
      [{ignores_hexproof: $filter, who: player}, {without_ward: $filter}]
    if there are exactly two permanents named ~ on the battlefield, the legend rule doesn't apply to them:
      {no_legend_rule: {named: "~"}, while: {number: {count: {each: [permanent, {named: "~"}]}}, is: {equals: 2}}}

- phrase: static
  reads:
    if (a|an) <filter> would explore, instead it explores, then it explores again: {explores_twice: $filter}
    if (a|an) <filter> would connive, instead you draw a card, then that creature connives: {draws_to_connive: $filter}
