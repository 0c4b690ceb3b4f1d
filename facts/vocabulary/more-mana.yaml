# Mana that is to be had by more than mana abilities.
- version: 1

- {fact: seeks_more_mana, fields: [player], says: $player looks for more mana, quiet: yes}
# `verb` is what the player does with the object: activate, cast or play.
- {fact: at_disposal, fields: [object, id, ability, steps, verb], says: $object could be used, quiet: yes, aside: yes}
# `how` is fetch, untap or ritual.
- fact: may_give_more_mana
  fields: [object, id, ability, verb, how]
  says: $object may give more mana
  quiet: yes
  aside: yes
- {fact: worth_untapping, fields: [object, player], says: $player can tap $object for mana, quiet: yes, aside: yes}
- {fact: might_find, fields: [object, face], says: $object might find a land, quiet: yes, aside: yes}
