# When a conclusion tells in the game.
- version: 2

# Only the game gives these, so to conclude one changes nothing. The `kept` ones are the base facts of a situation, which
# `adds`, `drops` and `adjusts` change. Any type with `on_leaving` is kept too.
- kept:
    [agenda, blessed, commander_casts, commander_damage, covers, daytime, dealt, declared, effect, ever_cast, extra_turn, game_over,
     happened, happened_before, is_monarch, last_player, library, life, lost, phased_out, pool, prevented, regular_turn,
     seat, shelf, shuffled, speed, struck_first, tempted, took_turn, turn, waiting]
- given:
    [acting, activating, adding, announces, announcing, applying, as_spell, asked_about, asked_for_each, asked_of_several,
     asks, assigning, at_hand, attacking_with, begun, blocking_with, casting, declaring, doing, entering, erased, event,
     examined, finishing, has_applied, intends, layer, moment, nearing, on_offer, resolving, retargeting, seeking,
     spending, stacking, stranded, supposed, taking_action, taking_modes, uses, would_change, bad_modes, branch_taken, comparing, could_obey_more,
     dividing, given_an_x, goes_round, kept_off_the_stack, lacks_ability, lacks_card, lacks_target, left_uncast, looked_back,
     looking, not_offered, paying_instead, served_first, short_of, too_few, unknown_option, without_targets,
     asks_for, asks_whether_it_fits, looping, minding, tallying, tries_every_way, unhindered]

# The game never gives an event together with one of these.
- never_with_an_event: [doing, casting, activating, resolving, intends, declaring, attacking_with, blocking_with, layer]

# An object has one of each, which it gets from its face. To conclude another gives it two.
- single: [power, toughness, controller, mana_cost]

# What to write in place of concluding one.
- instead:
    life: "For the starting life, write '- settings: {starting_life: 40}'. To change a life total, conclude the event
      'gains_life' or 'loses_life'."
    lost: "Write 'state_based: {event: {loses_game: $player}}'."
    game_over: "Write 'state_based: {event: {wins_game: $player}}'."
    tapped: "Conclude the event '{becomes_tapped: $object}', with 'state_based', 'entails' or 'proposes'."
    zone: "Conclude the event '{moves: $object, to: graveyard}', with 'state_based', 'entails' or 'proposes'."
    counters: Conclude the event 'counters_put' or 'counters_removed', with 'entails' or 'proposes'.
    damage: Conclude the event 'deals_damage', with 'entails' or 'proposes'.
    commander_damage: "For how much of it loses the game, write '- settings: {commander_damage: 21}'."
    effect: "For an ability that is always at work, conclude 'in_force'."
    pool: "Have a player follow the instruction 'add', with 'follows_up' or 'expands'."
    event: To make an event happen, conclude 'proposes', 'entails' or 'state_based'.
    doing: To have an instruction followed, conclude 'follows_up' or 'expands'.

- instead_in_sentences:
    life: "Write '$player gains $n life' or '$player loses $n life'. For the starting life, there is 'settings'."
    lost: Write '$player loses the game'.
    game_over: Write '$player wins the game'.
    tapped: Write '$object becomes tapped'.
    zone: Write a move, such as '$object moves to the graveyard'.
    counters: Write '$n $kind counters are put on $holder'.
    damage: Write '$source deals $n damage to $recipient'.

# The game asks for a conclusion only while it gives one of `during`, or never while it gives one of `never_during`,
# and for an event only at the moments in `at`. It can do nothing with one that lacks a field of `needs`.
- conclusions: [proposes]
  during: [doing, nearing, intends, stacking, finishing, declaring, attacking_with, blocking_with, assigning, looping,
    stranded, taking_modes]
  lacking: no instruction is in hand
  advice: Start with a 'doing' condition. For what follows from an event conclude 'entails', and for what happens whenever
    something is so, 'state_based'.
  needs: [event]
- conclusions: [expands]
  during: [doing, supposed]
  lacking: no instruction is in hand
  advice: Start with a 'doing' condition. For what is done after an event, conclude 'follows_up'.
  needs: [context]
- conclusions: [entails]
  during: [event]
  at: [proposed]
  lacking: no event is in hand
  advice: Start with an 'event' condition. For an instruction conclude 'proposes', and for what happens whenever something
    is so, 'state_based'.
  needs: [event]
- conclusions: [impossible]
  during: [event]
  at: [proposed]
  lacking: no event is in hand
  advice: "Start with 'event: {event: {WORD: $thing, whole: $event}}', and conclude 'impossible: $event'."
  needs: [event]
  in_hand: event
- conclusions: [replaces]
  during: [event]
  at: [proposed]
  lacking: no event is in hand
  advice: "Start with 'event: {event: {WORD: $thing, whole: $event}}', and conclude 'replaces' with 'event: $event'."
  needs: [event, rank]
  in_hand: event
- conclusions: [adds, drops, adjusts]
  during: [event]
  at: [before]
  lacking: no event is in hand
  advice: Facts change only as an event happens, so start with an 'event' condition.
  needs: [fact, by]
- conclusions: [follows_up]
  during: [event]
  at: [after]
  lacking: no event is in hand
  advice: Start with an 'event' condition. For the steps of an instruction, conclude 'expands'.
  needs: [instructions, context]
- conclusions: [triggered]
  during: [event, doing]
  at: [before, after]
  lacking: no event is in hand
  advice: Start with an 'event' or 'occurs' condition.
  needs: [ability, context]
- conclusions: [alters]
  during: [applying]
  lacking: no effect is being applied
  advice: "Start with a 'changes' condition. For a change that a rule makes, conclude 'rule_alters'."
  needs: [effect, object, characteristic, how]
- conclusions: [rule_alters]
  during: [layer]
  lacking: it names no layer
  advice: "Start with the layer in which it applies, as in 'layer: 7c'."
  needs: [object, characteristic, how]
- conclusions: [state_based, state_based_choice]
  never_during: [event, doing, casting, activating, resolving, intends, declaring, attacking_with, blocking_with]
  advice: State-based actions look only at how things stand. For what follows from an event conclude 'entails', and for an
    instruction, 'proposes'.
  needs: [event, instruction, context]
- conclusions: [forbidden]
  never_during: [event]
  advice: Only an action can be forbidden. To stop an event, conclude 'impossible'.
- conclusions: [cost_change]
  never_during: [event]
  advice: Start with a 'pricing' condition.
  needs: [how, mana]
- {conclusions: [means], needs: [keyword, ability]}
- {conclusions: [offers], needs: [card, option]}
- {conclusions: [in_force], needs: [ability, context]}
- {conclusions: [stated_cost], needs: [instruction]}
