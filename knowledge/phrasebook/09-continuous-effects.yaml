# Effects that last, and the layers in which they apply.
- version: 2

- sentence: an effect[ of $source for $player][ on $object] starts[ to work once] that says $ability[ until $duration]
  then:
    - proposes:
        event:
          starts: $ability
          until: $duration
          once: $once
          context: = context($source, $player) if $player else $the_context
          player: = $player or $the_context.you
          about: = ($object,) if $object else null
- sentence: $effect was started[ in turn $n][ to last until $duration][ and says $ability]
  if:
    - $ability!: [effect: {with: $effect, until: $duration, turn: $n}]
    - $ability?: [effect: {with: $effect, until: $duration, turn: $n, ability: {like: $ability, whole: $effect_ability}}]
    - let: {$effect_source: $effect_context.self}
  means: By a spell or ability that resolved.
- {sentence: $condition is still so, if: [holds: {condition: {still: $condition}, in: $condition_context}]}
- sentence: $effect lasts for as long as $word holds of $source
  if:
    - effect: {with: $effect, until: {no_longer: $conditions}}
    - test: $effect_context.self == $source
    - member: {of: $conditions, is: {check: self, is: $wanted}}
    - test: $word in heads($wanted)
- sentence: $object waits to start an effect for as long as $word holds of $source
  if:
    - stacked: {object: $object, source: $source, instructions: $steps}
    - zone: $object
    - member: {of: "= within($steps, 'no_longer')", is: {no_longer: $conditions}}
    - member: {of: $conditions, is: {check: self, is: $wanted}}
    # One that taps its own source begins the duration anew.
    - test: $word in heads($wanted) and not ($word == 'tapped' and term('tap', 'self') in within($steps, 'tap'))
- {sentence: $effect works only once, if: [effect: {id: $effect_id, once: yes}]}
- {sentence: $effect is in force as a started effect, then: [in_force: {with: $effect, time: $effect_id}]}
- {sentence: it is the turn that $effect is about, is: [its_turn_has_come: {id: $effect_id}]}
- {sentence: $effect is over, then: [drops: {fact: {effect: $effect_id}}]}
- {event: $effect ends for $player, is: {ends: $effect_id, player: $player}}
- {sentence: $effect moved something to become $object, if: [entry: {of: $effect_context.became, key: _, is: $object}]}
- sentence: with timestamp $time, $object $changes because of $reason
  then:
    - continuous:
        {effect: [$object, $reason], ability: {affects: self, with: = listed($changes)}, context: {self: $object}, time: $time}

- sentence: $part is an ungranted, unconditional ability that defines a characteristic
  if:
    - continuous: {effect: $part, ability: {affects: _, defining: yes, while: null}}
    - test: listed($part[1])[0] != 2
- {sentence: the game is at layer $layer, if: [layer: $layer]}
- {sentence: layer $layer comes in place $n, then: [layer_order: {layer: $layer, place: $n}]}
- sentence: $part applies in layer $layer with timestamp $time and defining $defining
  if: [layer_part: {effect: $part, layer: $layer, time: $time, defining: $defining}]
- {sentence: $part is in group $n of layer $layer, then: [layer_group: {effect: $part, layer: $layer, place: $n}]}
- sentence: within its group $part comes in place $n of layer $layer
  then: [layer_time: {effect: $part, layer: $layer, place: $n}]
- {sentence: $object is being turned face down, if: [event: {event: {sets: {face_down: $object}, whole: $an_event}}]}
- sentence: $object has just entered with others, and makes a $word change to $thing
  if:
    - arrived_together: $object
    - face: {object: $object, face: $face}
    - member: {of: $face.abilities, is: {affects: $things, with: $changes, defining: null}}
    - member: {of: = heads($changes), is: $word}
    - controller: {object: $object, player: $player}
    - each: {of: $things, in: "= context($object, $player)", is: $thing}
- {sentence: applying $other would change $one, if: [would_change: {effect: $one, other: $other}]}
- sentence: $one depends on $other[ perhaps through others]
  if:
    - $others!: [depends_on: {effect: $one, other: $other}]
    - $others?: [hangs_on: {effect: $one, other: $other}]
  then: [depends_on: {effect: $one, other: $other}]
- {sentence: $one waits for another effect, then: [waits: $one]}
- {sentence: an effect of $source on $object depended on another, if: [waited: {object: $object, source: $source}]}
- {sentence: an effect has begun to apply to $object, if: [begun: {objects: $objects}, member: {of: $objects, is: $object}]}

- sentence: an effect changes $object so that it $change
  if:
    - changes:
        {change: {like: $change, whole: $a_change}, effect: $a_layered, object: $object, place: $a_place, context: $a_context,
         time: $a_time}
- sentence: an effect of $source alters $object
  if:
    - alters: {object: $object, effect: $one}
    - changes: {effect: $one, object: $object, context: $its}
    - let: {$source: $its.self}
- {noun: the change, is: $the_change}
- sentence: that sets the $characteristic of $object to $value
  then: [alters: {effect: $the_layered, object: $object, characteristic: $characteristic, how: set, value: $value, place: $the_place}]
- sentence: that changes the $characteristic of $object by $n
  then: [alters: {effect: $the_layered, object: $object, characteristic: $characteristic, how: adjust, value: $n, place: $the_place}]
- sentence: that gives $object the $characteristic $value[ as one of several]
  then:
    - alters:
        effect: $the_layered
        object: $object
        characteristic: $characteristic
        how: add
        value: $value
        place: $the_place
        id: >-
          = joined((2, $the_time, text($the_layered), $the_place), text($value) if $several else null)
          if $characteristic == 'ability' else null
- sentence: that[ first] takes from $object every $characteristic[ that is $filter][ just $value][ of its old land types]
  then:
    - alters:
        effect: $the_layered
        object: $object
        characteristic: $characteristic
        how: = 'sift' if $filter else 'clear'
        value: = $filter or $value
        place: = -1 if $first else $the_place
        id: = 'land type' if $types else null
- sentence: $granted with its choices settled is $ability
  if:
    - any:
        - - test: head($granted) not in ('protection', 'hexproof from', 'landwalk')
          - let: {$ability: "= swapped($granted, 'granter', $the_context.self)"}
        - - test: head($granted) in ('protection', 'hexproof from', 'landwalk')
          - each: {of: {settled_keyword: $granted}, in: $the_context, is: $ability}
- sentence: a copy of $original except $changes has the values $face
  if: [each: {of: {copied_face: $original, except: $changes}, in: $the_context, is: $face}]
- sentence: $changes with the own abilities of $object spelled out are $spelled
  if:
    - collect:
        of: [$place, $order, $change]
        where:
          - member: {of: $changes, is: $written, place: $place}
          - any:
              - [test: "$written not in ('keeps_own_abilities', 'keeps_this_ability')", let: {$change: $written, $order: 0}]
              - - copiable: {object: $object, face: $own}
                - member: {of: $own.abilities, is: $ability, place: $order}
                - test: $written == ('keeps_this_ability' if $ability.enters_as_copy else 'keeps_own_abilities')
                - let: {$change: {gain: $ability}}
        is: $all
    - let: {$spelled: = lasts($all) or null}
  means: For what is about to enter, whose own text can't be read once it is being made a copy.
- sentence: $effect is told apart from any that $object had before it became a copy
  if:
    - collect: {of: $face.name, where: [copying: {object: $object, face: $face}], is: $copied}
    - let: {$next_effect_id: = $effect_id + $copied}
- {sentence: $object has lost what went with its land types, if: [erased: {object: $object, id: land type}]}
- {sentence: an effect has taken abilities from $object, if: [erased: {object: $object, characteristic: ability, id: null}]}

- sentence: by rule the $characteristic of $object is $value
  then: [rule_alters: {object: $object, characteristic: $characteristic, how: set, value: $value}]
- sentence: by rule the $characteristic of $object changes by $n for $reason
  then: [rule_alters: {object: $object, characteristic: $characteristic, how: adjust, value: $n, id: $reason}]
- sentence: by rule $object loses the $characteristic $value
  then: [rule_alters: {object: $object, characteristic: $characteristic, how: clear, value: $value}]
- sentence: by rule $object gains $ability as its intrinsic ability $n
  then: [rule_alters: {object: $object, characteristic: ability, how: add, value: $ability, id: [1, $n]}]
- {noun: the ability to tap for $mana, is: {cost: [tap_symbol], do: [add: $mana]}}
- sentence: $object is the meld card named $name, with the face $face
  if: [card: {layout: meld, object: $object, name: $name, faces: [$face]}, not: {token: $object}]
- noun: $other with the cost and color of $normal
  is: = but($other, 'cost', $normal.cost, 'colors', $normal.colors, 'unflipped', $normal)

- {event: $object comes back into phase, is: {phases_in: $object}}
- {event: $object passes from $former to $player, is: {changes_control: $object, other: $former, player: $player}}
- {sentence: the source keeps the values $face of what was chosen, if: [model: {object: $the_context.self, face: $face}]}
- sentence: $value is allowed by the instruction
  if: [doing: {instruction: {pick: _, which: $wanted}, context: $its}, matches: {thing: $value, filter: $wanted, in: $its}]
- {sentence: $object is on the battlefield again, then: [adds: {fact: {zone: battlefield, object: $object}}]}
- sentence: the effect that puts it there lets it enchant $host
  if:
    - not:
        - member: {of: $the_event.entering, is: {enchant: $wanted}}
        - not: {matches: {thing: $host, filter: "= joined('permanent', $wanted)", in: "= context(null, $the_event.player)"}}
