# What an object is. A `characteristic` is one that the layers alter and last known information keeps.
- version: 1

- {fact: copiable, fields: [object, face], says: the copiable values of $object, quiet: yes, characteristic: yes}
- {fact: name, fields: [object, name], says: $object is named $name, quiet: yes, characteristic: yes}
- {fact: mana_cost, fields: [object, mana], says: $object has the mana cost $mana, characteristic: yes}
- {fact: controller, fields: [object, player], says: $player controls $object, characteristic: yes}
- fact: supertype
  fields: [object, supertype]
  says: $object is $supertype
  told: $object is $supertype:type
  characteristic: yes
- fact: type
  fields: [object, type]
  says: $object has the type $type
  told: $object is $type:type
  characteristic: yes
- fact: subtype
  fields: [object, subtype]
  says: $object has the subtype $subtype
  told: $object is $subtype:type
  characteristic: yes
- fact: color
  fields: [object, color]
  says: $object has the color $color
  told: $object is $color:color
  characteristic: yes
- fact: ability
  fields: [object, ability, id]
  says: "$object has \"$ability\""
  told: $object has $ability:ability
  characteristic: yes
- {fact: power, fields: [object, amount], says: $object has power $amount, characteristic: yes}
- {fact: toughness, fields: [object, amount], says: $object has toughness $amount, characteristic: yes}

- {fact: face, fields: [object, face], says: the starting values of $object, quiet: yes}
- {fact: mana_value, fields: [object, amount], says: $object has mana value $amount}
- {fact: held_by, fields: [object, player], says: $object is $player's, quiet: yes}
- {fact: back_face_value, fields: [object, amount], says: the front of $object has mana value $amount}
- {fact: subtype_of, fields: [subtype, type], says: $subtype is a subtype of $type, quiet: yes}
- {fact: summoning_sick, fields: [object], says: $object is summoning sick}

# An ability's id is a list: 0 and its place if printed, 1 if intrinsic, 2 and a timestamp if granted.
- {fact: keyword, fields: [ability], says: something has $ability, quiet: yes}
- fact: means
  fields: [keyword, ability, place]
  says: "$keyword means \"$ability\""
  told:
    ability=special: $keyword:ability allows a special action
    otherwise: $keyword:ability means "$ability"
- {fact: has_ability, fields: [object, ability, id], says: "$object has \"$ability\"", quiet: yes}
- {fact: idle, fields: [ability], says: $ability changes nothing in the game, quiet: yes}
- {fact: goes_off_in, fields: [ability, zone], says: it can trigger from the $zone zone, quiet: yes}
- {fact: functions, fields: [object, ability, id], says: it works where $object is, quiet: yes}
# The id of an effect that a resolution started is a number.
- {fact: in_force, fields: [source, id, ability, context, time], says: "$source: $ability", quiet: yes}

- {fact: duration_over, fields: [object], says: the duration that $object sets is over, on_leaving: ends}

# The layers. `how` is add, set, adjust, clear or sift. Clearing with no value clears every value,
# and sifting takes out the values that pass a filter.
- {fact: undecided, fields: [effect, pick], says: the effect calls for a choice, quiet: yes}
- fact: erased
  fields: [object, characteristic, value, id]
  says: $object has lost the $characteristic $value
  told:
    characteristic=ability: $object has lost $value:ability
    characteristic=color: $object is no longer $value:color
    characteristic=type|subtype|supertype: $object is no longer $value:type
- {fact: waited, fields: [object, source, other], says: the effect of $source depends on that of $other}
- {fact: layer, fields: [layer], says: layer $layer, quiet: yes}
- {fact: layer_order, fields: [layer, place], says: layer $layer has its turn, quiet: yes}
- {fact: layer_group, fields: [effect, layer, place], says: the effect has its place in layer $layer, quiet: yes}
- {fact: layer_time, fields: [effect, layer, place], says: the effect has timestamp $place, quiet: yes}
- {fact: arrived_together, fields: [object], says: $object entered along with others, quiet: yes}
- fact: to_be_stamped
  fields: [object, player, place]
  says: $player stamps $object in round $place
  told: $object gets its timestamp when $player comes in turn order
- {fact: would_change, fields: [effect, other], says: the other effect would change this one, quiet: yes}
- {fact: depends_on, fields: [effect, other], says: one effect depends on another, quiet: yes}
- {fact: hangs_on, fields: [effect, other], says: one effect depends on another through others, quiet: yes}
- {fact: waits, fields: [effect], says: the effect waits for another, quiet: yes}
- {fact: layer_of, fields: [word, layer], says: $word applies in layer $layer, quiet: yes}
- {fact: continuous, fields: [effect, ability, context, time], says: $ability, quiet: yes}
- {fact: characteristic_defining, fields: [part], says: $part comes from a characteristic-defining ability, quiet: yes}
- {fact: layer_part, fields: [effect, layer, ability, context, time, defining], says: $ability, quiet: yes}
# Within a layer, effects go by `group` and then by `place`.
- {fact: layer_effect, fields: [effect, layer, ability, context, time, defining, group, place], says: $ability, quiet: yes}
- fact: applying
  fields: [effect, layer, ability, context, time, defining, group, place]
  says: "in layer $layer: $ability"
  told:
    layer=can't have: $ability:effect applies
    otherwise: $ability:effect applies in layer $layer
- {fact: applies_to, fields: [effect, object], says: it applies to $object, quiet: yes}
- {fact: changes, fields: [effect, object, change, place, context, time], says: $object $change, quiet: yes}
- {fact: begins, fields: [effect, ability, context, time, objects], says: it began to apply, quiet: yes}
- {fact: begun, fields: [effect, ability, context, time, objects], says: it began to apply, quiet: yes}
- fact: alters
  fields: [effect, object, characteristic, how, value, id, place]
  says: an effect alters the $characteristic of $object
  quiet: yes
- fact: rule_alters
  fields: [object, characteristic, how, value, id]
  says: a rule alters the $characteristic of $object
  quiet: yes
- {fact: condition_holds, fields: [object, ability, player], says: the condition on an ability of $object holds, quiet: yes}
