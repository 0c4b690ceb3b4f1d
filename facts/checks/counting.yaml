# Facts are a set, so two equal conclusions are one. This says where that loses something.
- version: 2

# The conclusions that add up or happen, and what keeps two of them apart: `apart` for two solutions of one rule, with
# CAUSE for the variable in which they differ, and `rules` for two rules. `if` is a field and what it must be or have.
- counts: [adjusts]
  apart: "Add 'part: CAUSE'"
  rules: "Add the rule's name to its part, as in 'part: [RULE, $serial]'"
- counts: [entails]
  if: {event: amount}
  apart: "Add 'part: CAUSE' beside 'event'"
  rules: "Add the rule's name to the part beside 'event', as in 'part: [RULE, $serial]'"
- counts: [proposes, state_based]
  if: {event: amount}
  apart: "Add 'part: CAUSE' to the event"
  rules: "Add 'part: RULE' to the event"
- counts: [follows_up]
  apart: "Put the cause in the context, as in context: \"= but($context, 'part', CAUSE)\""
  rules: "Put the rule's name in the context, as in context: \"= but($context, 'part', 'RULE')\""
- counts: [expands]
  apart: "Put the cause in the context, as in context: \"= but($context, 'part', CAUSE)\""
  rules: "Give each its own 'place', such as 'place: 1'"
- counts: [triggered]
  apart: "Add 'again: [CAUSE]'"
  rules: "Add 'again: [RULE]'"
- counts: [cost_change]
  apart: "Add 'id: [CAUSE]'"
  rules: "Add 'id: [RULE]'"
- counts: [stated_cost]
  apart: "Add 'place: [10, CAUSE]'"
  rules: "Add 'place: [10, RULE]'"
- counts: [means]
  apart: "Give each its own number as 'place'"
  rules: "Give each its own 'place', such as 'place: 1'"
- counts: [alters, rule_alters]
  if: {how: adjust}
  apart: "Add 'id: CAUSE'"
  rules: "Add 'id: RULE'"

# The fields that settle the rest of a fact: an object is in one zone. A type that is not listed needs all of its fields.
- one_for:
    object:
      [zone, controller, owner, held_by, name, called, card, copiable, face, power, toughness, mana_value, mana_cost,
       timestamp, attached, attacking, attacking_with, stacked, damage, became, was_in, x_value, cast_from, exiled_with,
       default_controller, paired, haunts, phased_out, set_aside, deals_now, devoured, showing, shaped]
    player: [life, seat, library, speed, tempted, bears_ring]
    holder kind: [counters]
    source id: [in_force, watches_actions]
    object id: [ability, has_ability, functions, activated_ability, mana_ability]
    id: [effect, prevented]
    effect object place: [changes]
    effect: [applying, begun]
    card place: [casts_with]
    source id form: [would_trigger, may_trigger, noticed, triggers_once, occasioned]

# The game deals with one of these at a time, or there is only one.
- one_at_a_time:
    [turn, moment, layer, doing, casting, intends, activating, pricing, resolving, finishing, declaring, nearing, stacking,
     taking_action, supposed, keyword, is_monarch, daytime, game_over, regular_turn, last_player, agenda, acting]

# An ability in force is a cause of its own, though no variable may name it.
- causes: {in_force: "Bind its 'source: $source'"}

# Events that come alone in their batch, and those that happen at most once in it to the same subject and listed keys.
- alone:
    [step, step_ends, reaches, moves_on, cast, activated, played, before_untapping, about_to_untap, declares_attack, dawns,
     day_turns, ceases]
- once_each:
    [moves, dies, enters, leaves, destroyed, sacrificed, discarded, milled, cycled, countered, attacks, blocks, unblocked,
     becomes_blocked, becomes_tapped, becomes_untapped, draws, draws_cards, loses_game, wins_game, pool_empties, shuffles,
     scries, surveils, searches, transforms, turned_face_up, regenerates, changes_control, dealt_damage,
     deals_total_damage, attached, unattached, phases_out, copied, produces, tapped_for_mana, sets, unsets,
     deals_damage to, blocks_creature other, blocked_by other, targeted source]
