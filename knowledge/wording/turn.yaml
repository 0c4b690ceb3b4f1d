# Extra turns, phases and steps, skipping them, and controlling a player.
- version: 2

# Every main phase after the first is a postcombat one, but only one of them is the second (CR 505.1b).
- phrase: moment
  prefer: yes
  reads:
    the beginning of (each of)? <whose> second main phase(s): {step: main 2, player: $whose, nth: {equals: 1}}

- phrase: passage
  reads:
    take an extra turn after this one. (during that turn, <rule>.)? at the beginning of that turn's end step, <effect>:
      extra_turn_for: you
      then: [{effect: $rule, until: end_of_turn}, {effect: {whenever: {step: end}, do: [$effect]}, until: end_of_turn, once: yes}]
    take an extra turn after this one. during that turn, <rule>: {extra_turn_for: you, then: [{effect: $rule, until: end_of_turn}]}
    <controlling>. after that turn, that player takes an extra turn:
      {subject: $controlling, does: {effect: {controls_player: SUBJECT, then_extra_turn: yes}, until: {next_turn_of: SUBJECT}}}
    after the second main phase this turn, there's an additional combat phase followed by an additional main phase. at the beginning of that combat, <effect>:
      {after_second_main: [combat, main 2], then: [$effect]}

- phrase: controlling
  reads:
    you (control|gain control of) <target> during (that player's|their) next turn: $target

- phrase: clause
  reads:
    <controlling>: {subject: $controlling, does: {effect: {controls_player: SUBJECT}, until: {next_turn_of: SUBJECT}}}
    <one_player> skips all combat phases of their next turn:
      {subject: $one_player, does: {effect: {skips: combat, who: {is: SUBJECT}}, until: {next_turn_of: SUBJECT}}}
    you get (an|<how_many>) additional upkeep step(s) after this phase:
      {if: {turn_of: you}, then: [{repeat: {first_of: [$how_many, 1]}, do: [{extra_phases: [upkeep]}]}]}
    you get an additional upkeep step after this step: {if: {turn_of: you}, then: [{extra_step: upkeep}]}

- phrase: action
  reads:
    take(s) an extra turn after this one <per>: {repeat: $per, do: [extra_turn]}
    skip(s) their next x turns: {repeat: X, do: [{effect: {skips_turn: {is: {ref: actor}}}, once: yes}]}
    skip your draw step this turn: {effect: {skips: draw, who: you}, until: end_of_turn}

- phrase: fact
  reads:
    it's the first combat phase of your turn: [{turn_of: you}, {number: {occurrences: {step: combat}}, is: {at_most: 1}}]
    it's the first end step of the turn: {number: {occurrences: {step: end}}, is: {at_most: 1}}

- phrase: time
  reads:
    during extra turns: in_extra_turn

- phrase: moment
  reads:
    the end of the first combat phase on your turn: {step: end of combat, player: you, nth: {equals: 1}}

- phrase: static
  reads:
    players skip their upkeep steps: {skips: upkeep, who: player}
    each player skips their untap step: {skips: untap, who: player}
    you control your opponents while they're searching their libraries: {controls_searchers: opponent}
    if you would begin your turn while <condition>, you may skip that turn instead. if you do, <effect>: {may_skip: turn, then: [$effect], while: $condition}
    if you would begin your draw step, you may skip that step instead. if you do, <effect>: {may_skip: draw, then: [$effect]}
