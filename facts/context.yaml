# The context is what an ability knows as it works: a term, with these keys. Rules read it as `$context` or `$in`.
# An instruction named with `as: NAME` adds the keys NAME, "NAME amount" and "did NAME", and a target adds "target N".
- version: 1

# Whose it is.
- {context: self, holds: object, says: the source of the ability}
- {context: you, holds: player, says: its controller}
- {context: actor, holds: player, says: who follows the instruction in hand}
- {context: asker, holds: player, says: who was acting when another was asked to decide}
- {context: decider, holds: player, says: who decided}
- {context: question, holds: text, says: what a player who has to choose is asked}
- {context: stack_object, holds: object, says: the spell or ability on the stack}

# The event that it answers.
- {context: event, holds: event, says: the event itself}
- {context: object, holds: things, says: what the event is about}
- {context: player, holds: player, says: the player of the event}
- {context: amount, holds: number, says: how much}
- {context: source, holds: object, says: the source of the event}
- {context: to, holds: things, says: what it went to}
- {context: other, holds: things, says: the other party to it}
- {context: occasion, holds: things, says: what a reflexive trigger is for}
- {context: entering, holds: object, says: the permanent that is about to enter}
- {context: barren, holds: number, says: how many effects keep counters off it}
- {context: prevented, holds: number, says: how much damage was prevented}
- {context: dealer, holds: object, says: the source of damage that is being measured}

# How it was cast or activated.
- {context: x, holds: number, says: the value of X}
- {context: modes, holds: number, says: how many modes were chosen}
- {context: mode_costs, holds: instructions, says: the costs of those modes}
- {context: all_modes, holds: flag, says: it was entwined}
- {context: cleaved, holds: flag, says: it was cleaved}
- {context: untargeted, holds: flag, says: it was overloaded}
- {context: spliced, holds: things, says: the cards spliced onto it}
- {context: choice, holds: things, says: what was picked for a cost as it was announced}
- {context: offer, holds: ability_id, says: the effect whose alternative cost was taken}
- {context: named, holds: flag, says: the command named its targets}
- {context: shares, holds: shares, says: each target's part of what is divided}
- {context: enchanting, holds: things, says: the target of an Aura spell}

# Paying and making mana.
- {context: paying, holds: text, says: a payment is under way as a cost or during an effect}
- {context: paid_for, holds: event, says: what is being paid for}
- {context: while_paying, holds: flag, says: it was activated in the middle of a payment}
- {context: tapped_for_mana, holds: flag, says: its source was tapped for mana}
- {context: wanted, holds: mana, says: the mana that the command asked for}
- {context: seen, holds: mana_type, says: the type that another permanent is supposed to make}
- {context: counted, holds: text, says: the kind of counter that is supposed to have been put}

# As instructions are followed.
- {context: each, holds: things, says: the thing that this round is for}
- {context: found_already, holds: things, says: the cards that searches of earlier rounds found}
- {context: candidate, holds: things, says: the thing that is being tested or measured}
- {context: became, holds: moves, says: the new object for each that has moved}
- {context: doubled, holds: flag, says: replacements have already multiplied this action}
- {context: flip, holds: text, says: how the coin fell}
- {context: end, holds: text, says: the end of a library that was picked}
- {context: gained, holds: ability, says: the ability that was picked}
- {context: another, holds: text, says: whether one more counter is to be picked}
- {context: way, holds: text, says: the cost that was picked to turn a permanent face up}
- {context: door, holds: text, says: the door that was picked}
- {context: dungeon, holds: text, says: the dungeon that was picked}
- {context: room, holds: text, says: the room that was picked}
- {context: size, holds: text, says: the size that was picked}
- {context: table, holds: instructions, says: the roll and table that may be repeated}
