# Casting, activating, paying, resolving and combat.
- version: 1

- {fact: acting, fields: [player], says: $player acts, quiet: yes}
- {fact: forbidden, fields: [subject, reason], says: "$subject: $reason"}
# What a player is trying to do, in the shape of the event that it would be.
- {fact: attempts, fields: [form], says: $form, quiet: yes}
- {fact: prohibited, fields: [form, source], says: because of $source it can't happen that $form}
- {fact: sorcery_moment, fields: [player], says: it is a main phase of $player's turn and the stack is empty}

# The way is cast or play. This is asked before the card moves.
- {fact: intends, fields: [card, player, way, options, face, instructed], says: $player means to $way $card, quiet: yes}
- {fact: permitted, fields: [card, free], says: $card may be played from where it is}
# A way to cast a card. `alternative` replaces the mana cost, `additional` adds to it, and `from` permits a zone.
- fact: offers
  fields: [card, option, alternative, additional, from, face_down]
  says: "$card may be cast with $option[, paying $alternative][, also paying $additional]"
- {fact: uses, fields: [option, alternative, additional, face_down], says: it is cast with $option, staged: yes, quiet: yes}
- {fact: unknown_option, fields: [option], says: $option is not understood}
- {fact: goes_on_stack, fields: [event], says: $event, quiet: yes}
- {fact: casting, fields: [spell, card, player, context, instructed], says: $player is casting $spell, quiet: yes}
- {fact: instant_timing, fields: [spell], says: $spell may be cast whenever an instant could}
- {fact: land_plays, fields: [player, allowed, used], says: $player has played $used of $allowed lands this turn}
- {fact: spell_text, fields: [instructions, place], says: $instructions, quiet: yes}

- {fact: activated_ability, fields: [object, id, ability], says: "$object has \"$ability\"", quiet: yes}
- {fact: mana_ability, fields: [object, id, ability, player], says: "\"$ability\" is a mana ability of $object"}
- {fact: taps_for_mana, fields: [object, id, ability], says: activating it is tapping $object for mana}
- {fact: activating, fields: [object, id, ability, player, context], says: $player is activating $object, quiet: yes}
- {fact: lacks_ability, fields: [object], says: $object has no such ability, quiet: yes}
- {fact: restricted, fields: [subject, restriction, id, context], says: only $restriction, quiet: yes}

- {fact: seeking, fields: [term, context], says: $term is needed, quiet: yes}
- {fact: may_be_target, fields: [thing], says: $thing fits the description, quiet: yes}
- {fact: untargetable, fields: [thing], says: $thing can't be the target}
- {fact: legal_target, fields: [thing], says: $thing is a legal target}
- {fact: lacks_target, fields: [object, thing], says: $object lacks a target, quiet: yes}
- {fact: bad_modes, fields: [object], says: the modes of $object don't fit, quiet: yes}
- {fact: dividing, fields: [object, whole, shares], says: $whole is divided as $shares}

- {fact: pricing, fields: [event, context], says: $event, quiet: yes}
- {fact: cost_part, fields: [instruction, place], says: the cost includes $instruction, quiet: yes}
- {fact: base_cost, fields: [mana], says: the cost starts at $mana}
- {fact: announces, fields: [mana, phyrexian], says: it is to be paid as $mana, quiet: yes}
# `how` is more, less or at least.
- {fact: cost_change, fields: [source, id, how, mana, floor, spills], says: "$source makes it cost $mana ($how)"}
- {fact: reductions, fields: [mana, left], says: the cost is $mana so far, quiet: yes}
- {fact: total_cost, fields: [mana], says: the total mana cost is $mana}
- {fact: other_cost, fields: [instruction, place, late], says: the cost includes $instruction, quiet: yes}
- {fact: too_few, fields: [term, player], says: $player lacks $term, quiet: yes}
- {fact: short_of, fields: [player, mana], says: $player can't make $mana, quiet: yes}
- {fact: spending, fields: [player, event], says: $player is spending mana, quiet: yes}
- {fact: usable, fields: [type, origin, amount], says: $amount $type mana may be spent on it}

- {fact: resolving, fields: [object, context], says: $object is on top of the stack, quiet: yes}
- {fact: does_nothing, fields: [object, reason], says: "$object does nothing: $reason"}
- {fact: resolves, fields: [object, context], says: $object resolves}
- {fact: finishing, fields: [object, context, resolved], says: $object is finished, quiet: yes}
- {fact: finishes_in, fields: [object, zone], says: $object goes to the $zone zone when it is done}

- {fact: declaring, fields: [step, player], says: $step are declared, quiet: yes}
- {fact: attacking_with, fields: [object, defender], says: $object is declared as attacking $defender}
- {fact: blocking_with, fields: [object, attacker], says: $object is declared as blocking $attacker}
- {fact: assigning, fields: [now], says: combat damage is assigned, quiet: yes}
- {fact: in_combat, fields: [object], says: $object is in combat, quiet: yes}
- {fact: strikes_first, fields: [object], says: $object deals damage in the first combat damage step}
- {fact: deals_now, fields: [object, amount], says: $object assigns $amount combat damage}
- {fact: lethal, fields: [source, object, amount, time], says: $amount damage from $source is lethal to $object}
- {fact: assigns, fields: [source, to, amount], says: $source assigns $amount damage to $to}
- {fact: guarded_by, fields: [thing, ability], says: $thing has $ability, quiet: yes}
