# Casting, activating, paying, resolving and combat.
- version: 1

- {fact: acting, fields: [player], says: $player acts, quiet: yes}
- {fact: using_priority, fields: [player], says: $player needs priority, quiet: yes}
- fact: forbidden
  fields: [subject, reason]
  says: "$subject: $reason"
  told:
    # These reasons can't name their subject: a ruling quotes them, or their rule has no variable for it.
    reason=it can be cast only when a sorcery could: $subject can be cast only when a sorcery could
    reason=a land can't be played now: $subject can't be played, since it is not the time to play a land
    reason=no land play is left this turn: $subject can't be played, since no land play is left this turn
    reason=it can't have counters put on it: $subject can't have counters put on it
    reason=it has too few loyalty counters: $subject has too few loyalty counters
    reason=it must be tapped to pay {Q}: $subject must be tapped to pay {Q}
    reason=it is not a permanent that they control: $subject is not a permanent that the player controls
    otherwise: $reason:refusal
# What a player is trying to do, in the shape of the event that it would be.
- {fact: attempts, fields: [form], says: $form, quiet: yes}
- fact: prohibited
  fields: [form, source]
  says: because of $source it can't happen that $form
  told: because of $source, $form:cant
- {fact: sorcery_moment, fields: [player], says: it is a main phase of $player's turn and the stack is empty}

# The way is cast or play. This is asked before the card moves.
- {fact: intends, fields: [card, player, way, options, face, instructed], says: $player means to $way $card, quiet: yes}
- {fact: as_spell, fields: [object, x], says: $object is judged as the spell that it would be, quiet: yes}
- {fact: castable_face, fields: [place], says: that face can be cast, quiet: yes}
- {fact: needs_a_half, fields: [card], says: one half of $card must be named, quiet: yes}
- {fact: casts_with, fields: [card, ability, place], says: $card has $ability as it is cast, quiet: yes}
- {fact: spelling, fields: [word, option], says: $word is a name for $option, quiet: yes}
# A way to cast a card, taken when the player names the option.
#   alternative: replaces the mana cost    additional: adds to it    repeats: it may be paid any number of times
#   from: the one zone that it works in, and permits                 only: restrictions on it
#   first: choices that are made as it is announced                  notes: more keys for the spell's context
#   looks: the face by which it is judged before it moves            move: more keys for the move to the stack
- fact: offers
  fields: [card, option, alternative, additional, from, only, repeats, first, notes, looks, move, place]
  says: "$card may be cast with $option[, paying $alternative][, also paying $additional]"
  told:
    option=free: $card may be cast without paying its mana cost
    option=alternative, alternative: $card may be cast for $alternative:cost instead of its mana cost
    option=additional, additional: $card may be cast with the additional cost $additional:cost
    otherwise: $card may be cast $option:option[ for $alternative:cost][ for an additional $additional:cost]
# A permission may come with an option of its own. `by` names one that is used up.
- fact: permitted
  fields: [card, by, option, alternative, additional, only, move]
  says: "$card may be played from where it is[ with $option]"
  told: $card may be played from where it is[, $option:option]
- fact: uses
  fields: [option, alternative, additional, times, only, move, from, place]
  says: it is cast with $option
  quiet: yes
- {fact: grants_play, fields: [card, source, id, ability], says: $source lets $card be played, quiet: yes}
- {fact: unknown_option, fields: [option], says: $option is asked for, quiet: yes}
- fact: not_on_offer
  fields: [card, option]
  says: nothing lets $card be cast with $option in that way
  told: nothing lets $card be cast $option:option in that way
- {fact: unread_option, fields: [object, part], says: an unread part of $object may offer it, aside: yes}
- {fact: choices_matter, fields: [source], says: $source makes the modes or targets bear on the cost or timing, quiet: yes}
- {fact: unpayable, fields: [spell, reason], says: "$spell can't be paid for: $reason"}
- {fact: has_x, fields: [object], says: a cost of $object has an X, quiet: yes}
- {fact: defined_x, fields: [object, amount], says: the text of $object makes X $amount}
- {fact: x_matters, fields: [object], says: more than the cost of $object hangs on X, quiet: yes}
- {fact: open_x, fields: [object, x], says: X was left open for $object and $x is the least that would do, quiet: yes}
- {fact: x_is_picked, fields: [object, x], says: X may be $x for $object}
- {fact: shaped, fields: [object, face], says: $object was cast with other values, quiet: yes, on_leaving: carried}
- {fact: bestowed, fields: [object], says: $object is bestowed}
- fact: set_aside
  fields: [object, how, player, turn]
  says: $object is in exile by $how
  told: $object is in exile because of its $how
  on_leaving: remembered
- fact: commander_casts
  fields: [player, name, amount]
  says: $player has cast $name from the command zone $amount times
  told: $player has cast $name from the command zone <amount:once|$amount times>
- fact: commander_away
  fields: [object]
  says: the commander $object has just been put there
  told: $object, a commander, has just changed zones
  on_leaving: ends
- {fact: goes_on_stack, fields: [event], says: $event, quiet: yes}
- {fact: casting, fields: [spell, card, player, context, instructed, permit], says: $player is casting $spell, quiet: yes}
- {fact: instant_timing, fields: [spell], says: $spell may be cast whenever an instant could}
- fact: land_plays
  fields: [player, allowed, used]
  says: $player has played $used of $allowed lands this turn
  told: $player has played $used <used:land|lands> this turn, and may play $allowed in all
- {fact: spell_text, fields: [instructions, place], says: $instructions, quiet: yes}

- {fact: activated_ability, fields: [object, id, ability], says: "$object has \"$ability\"", quiet: yes}
- {fact: mana_ability, fields: [object, id, ability, player], says: "\"$ability\" is a mana ability of $object"}
- fact: taps_for_mana
  fields: [object, id, ability]
  says: activating it is tapping $object for mana
  told: that ability taps $object for mana
- {fact: activating, fields: [object, id, ability, player, context], says: $player is activating $object, quiet: yes}
- {fact: special_action, fields: [object, id, ability], says: $object allows a special action, quiet: yes}
- {fact: taking_action, fields: [object, id, ability, player, context], says: $player takes a special action, quiet: yes}
- fact: other_activation_cost
  fields: [source, cost]
  says: $source lets it be activated for $cost
  told: $source lets it be activated for $cost:cost
- {fact: paying_instead, fields: [cost], says: $cost is paid in place of the activation cost, quiet: yes}
- {fact: lacks_ability, fields: [object], says: $object has no such ability, quiet: yes}
- {fact: restricted, fields: [subject, restriction, id, context], says: only $restriction, quiet: yes}

- {fact: seeking, fields: [term, context], says: $term is needed, quiet: yes}
- {fact: may_be_target, fields: [thing], says: $thing fits the description, quiet: yes}
- fact: untargetable
  fields: [thing]
  says: $thing can't be the target
  told: $thing can't be the target
- fact: legal_target
  fields: [thing]
  says: $thing is a legal target
  told: $thing is a legal target
- {fact: lacks_target, fields: [object, thing], says: $object lacks a target, quiet: yes}
- {fact: bad_modes, fields: [object], says: the modes of $object don't fit, quiet: yes}
- fact: dividing
  fields: [object, whole, shares]
  says: $whole is divided as $shares
  told: $whole is divided into $shares:list

- {fact: pricing, fields: [event, context], says: $event, quiet: yes}
- {fact: stated_cost, fields: [instruction, place], says: the cost includes $instruction, quiet: yes}
- {fact: cost_branch, fields: [place, number, cost, is_mana], says: $cost is one way to pay, quiet: yes}
- {fact: branch_taken, fields: [place, number], says: that way to pay is taken, quiet: yes}
- {fact: cost_part, fields: [instruction, place], says: the cost includes $instruction, quiet: yes}
- {fact: base_cost, fields: [mana], says: the cost starts at $mana}
- {fact: announces, fields: [mana, phyrexian], says: it is to be paid as $mana, quiet: yes}
# `how` is more, less or at least.
- fact: cost_change
  fields: [source, id, how, mana, floor, spills]
  says: "$source makes it cost $mana ($how)"
  told:
    how=more|less: $source makes it cost $mana $how
    otherwise: $source makes it cost $how $mana
- {fact: reductions, fields: [mana, left], says: the cost is $mana so far, quiet: yes}
# `terms` are the reduction's floor, whether it may spill into generic mana, and the reductions that are still to come.
- {fact: reducing, fields: [mana, symbols, generic, terms], says: the cost is $mana so far, quiet: yes}
- {fact: reduced_by, fields: [symbol], says: "the cost is reduced by {$symbol}", quiet: yes}
- fact: reduces_as
  fields: [symbol, other]
  says: "a reduction by {$symbol} is one by {$other}"
  told: a reduction by {$symbol} counts as one by {$other}
- {fact: comes_off_generic, fields: [symbol], says: "a reduction by {$symbol} with nothing to cancel takes off {1}"}
- {fact: total_cost, fields: [mana], says: the total mana cost is $mana}
- {fact: other_cost, fields: [instruction, place, late], says: the cost includes $instruction, quiet: yes}
- {fact: too_few, fields: [term, player], says: $player lacks $term, quiet: yes}
- {fact: short_of, fields: [player, mana], says: $player can't make $mana, quiet: yes}
- {fact: spending, fields: [player, event], says: $player is spending mana, quiet: yes}

- {fact: resolving, fields: [object, context], says: $object is on top of the stack, quiet: yes}
- fact: does_nothing
  fields: [object, reason]
  says: "$object does nothing: $reason"
  told: $object does nothing, since $reason
- fact: resolves
  fields: [object, context]
  says: $object resolves
  told: $object resolves
- {fact: finishing, fields: [object, context, resolved], says: $object is finished, quiet: yes}
- fact: finishes_in
  fields: [object, zone]
  says: $object goes to the $zone zone when it is done
  told: $object goes to $zone:zone when it is done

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

# A part of a spell's text, or all of it, whose modes and targets are about to be announced.
- {fact: announcing, fields: [part, context], says: $part, quiet: yes}
- {fact: reads_as, fields: [part], says: "the text reads: $part"}
- {fact: takes_every_mode, fields: [spell], says: $spell has all of its modes}
- {fact: stands_for_each, fields: [things], says: it affects $things}

# `taken` can't be the new target, `among` must hold it, `kept` are the copy's targets so far, and `changed` counts changes.
- {fact: retargeting, fields: [instruction, old, taken, among, kept, changed], says: the target $old may change, quiet: yes}
- {fact: new_target, fields: [thing], says: $thing may be the new target}
- {fact: one_target_changes, fields: [instruction], says: $instruction changes just one target, quiet: yes}
- {fact: targets_clash, fields: [object, thing], says: $thing does not go with the other targets of $object, quiet: yes}
- {fact: may_stay, fields: [thing], says: $thing may stay the target}
- {fact: keeps_share, fields: [amount], says: the new target gets $amount}

- {fact: lacks_card, fields: [player, name, way], says: $player has no $name, quiet: yes}
- {fact: kept_off_the_stack, fields: [card], says: $card did not reach the stack, quiet: yes}
- {fact: given_an_x, fields: [spell], says: a value of X is named for $spell, quiet: yes}
- {fact: left_uncast, fields: [source], says: the spell that $source asks for was not cast, quiet: yes}
