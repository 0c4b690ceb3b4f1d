# What the next spell that a player casts is to have (611.2f).
- version: 2

- phrase: next_caster
  reads:
    you: you
    (they|that player): {is: {ref: player}}

- phrase: clause
  reads:
    the next <kind> <next_caster> cast(s) this turn has <abilities>: {effect: {next_spell: $kind, who: $next_caster, gains: $abilities}, until: end_of_turn}
    the next <kind> and the next <kind2> you cast this turn each have <abilities>:
      - {effect: {next_spell: $kind, who: you, gains: $abilities}, until: end_of_turn}
      - {effect: {next_spell: $kind2, who: you, gains: $abilities}, until: end_of_turn}
    the next <kind> you cast this turn can't be countered: {effect: {next_spell: $kind, who: you, uncounterable: yes}, until: end_of_turn}
    the next <kind> you cast this turn can be cast as though it had flash: {effect: {as_though_flash: {cast: $kind, player: you}}, until: end_of_turn, once: yes}
