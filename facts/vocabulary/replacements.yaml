# What counters, replacement effects and state-based actions keep track of.
- version: 1

# A change to the event of entering, settled beforehand. The object is the spell, or the permanent that it will be.
- fact: entry_note
  fields: [object, key, value, serial]
  says: "$object is to enter with this $key: $value"
  told:
    key=counters: $object is to enter with extra counters
    key=tapped, value=yes: $object is to enter tapped
    key=player: $object is to enter under $value's control
    otherwise: a choice is made for how $object enters
  on_leaving: ends
- fact: devoured
  fields: [object, amount]
  says: $object devoured $amount permanents
  told: $object devoured $amount <amount:permanent|permanents>
  on_leaving: remembered
- fact: commander_damage
  fields: [player, owner, name, amount]
  says: $player has been dealt $amount combat damage by $name, the commander of $owner
  told: $player has been dealt $amount combat damage by $owner's commander, $name
- {fact: final_chapter, fields: [object, number], says: the final chapter of $object is number $number}
- {fact: legend, fields: [object, name, player], says: $player controls a legendary permanent named $name, quiet: yes}
- {fact: shifts, fields: [from, to, kind, amount, context], says: $amount $kind counters go from $from to $to, quiet: yes}
# Concluded for an Aura that comes off, and is not put into the graveyard, when it is not legally attached.
- {fact: outlives_its_host, fields: [object], says: $object stays on the battlefield unattached}
- {fact: kept_off, fields: [object], says: $object may not be on what it is attached to}
- {fact: watches_actions, fields: [source, id, ability, context], says: "$source: $ability", quiet: yes}
- fact: rewrites
  fields: [source, id, ability, instruction]
  says: "$source replaces the action"
  told: $source changes what the player does
- {fact: dealt_with, fields: [event, keyword], says: the damage is dealt with $keyword}
- {fact: excess, fields: [event, object, amount], says: $amount of the damage to $object is more than is lethal}
- {fact: last_excess, fields: [object, amount], says: $object was dealt $amount excess damage, on_leaving: remembered}
