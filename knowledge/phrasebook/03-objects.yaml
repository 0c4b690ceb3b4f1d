# Players, objects, zones and counters.
- version: 2

- {sentence: $player is a player, if: [seat: $player]}
- {sentence: "the game is over[ and $player has won]", is: [game_over: {winner: $player}]}
- sentence: $player sits $n places after the active player
  if:
    - seat: {player: $player, place: $seat}
    - turn: {player: $active}
    - seat: {player: $active, place: $first}
    - count: {where: [seat: $each], is: $seats}
    - let: {$n: = ($seat - $first) % $seats}
- {sentence: "$player is the monarch[ since $time]", is: [is_monarch: {player: $player, time: $time}]}
- {sentence: $player controls or else owns $object, if: [held_by: {object: $object, player: $player}]}
- {sentence: $player is or controls $thing, if: [each: {of: {controller_of: $thing}, in: null, is: $player}]}

- {sentence: $object is in $zone, is: [zone: {object: $object, zone: $zone}]}
- {sentence: $object is on <zone>, if: [zone: {object: $object, zone: $zone}]}
- {sentence: $object is in some zone, is: [zone: {object: $object}], means: "It has not gone, nor phased out."}
- sentence: $player has $n cards in <zone>
  if: [seat: $player, count: {of: $card, where: [zone: {object: $card, zone: $zone}, owner: {object: $card, player: $player}], is: $n}]
- {sentence: $object has left $zone, if: [was_in: {object: $object, zone: $zone}]}
- sentence: $object[ later] became $new
  if:
    - $later!: [became: {object: $object, new: $new}]
    - $later?: [each: {of: {later_selves: $object}, in: null, is: $new}]
- sentence: $card is exiled from $zone until $source leaves
  is: [exiled_until: {object: $card, source: $source, from: $zone}]
- sentence: $card is in exile by $reason for $player[ since turn $n]
  if: [set_aside: {object: $card, how: $reason, player: $player, turn: $n}]

- {sentence: $object is a <card_type>, if: [type: {object: $object, type: $card_type}]}
- {sentence: $object is a <subtype>, if: [subtype: {object: $object, subtype: $subtype}]}
- {sentence: $object is a spell, if: [stacked: {object: $object, kind: spell}, zone: {object: $object, zone: stack}]}
- sentence: $player controls a <card_type>
  if:
    - seat: $player
    - exists: [$player controls $object, $object is on the battlefield, type: {object: $object, type: $card_type}]
- {sentence: $object is <supertype>, if: [supertype: {object: $object, supertype: $supertype}]}
- {sentence: $object is <color>, if: [color: {object: $object, color: $color}]}
- {sentence: $object is untapped, if: [zone: {object: $object, zone: battlefield}, not: {tapped: $object}]}
- {sentence: $subtype is a subtype of $card_type, is: [subtype_of: {subtype: $subtype, type: $card_type}]}
- {sentence: $subtype goes with $card_type, if: [each: {of: {types_for: $subtype}, in: null, is: $card_type}]}
- {sentence: "$object has $ability[ as $instance]", if: [ability: {object: $object, ability: $ability, id: $instance}]}
- {sentence: $a has the same name as $b, if: [name: {object: $b, name: $name}, name: {object: $a, name: $name}]}
- sentence: $a is older than $b
  if: [timestamp: {object: $a, time: $earlier}, timestamp: {object: $b, time: $later}, test: $earlier < $later]
- sentence: $object gets a new timestamp
  then: [drops: {fact: {timestamp: $object}}, adds: {fact: {timestamp: $object, time: $the_event.serial}}]
- {sentence: $object is newly arrived, is: [sick: $object], means: Since its controller's turn began.}
- {sentence: $object is marked $mark, is: [marked: {object: $object, mark: $mark}]}
- {sentence: $object is represented by a card, if: [card: $object]}
- sentence: $object is a $layout card[ with the faces $faces]
  if: [card: {object: $object, layout: $layout, faces: $faces}]
- {sentence: $object shows face $n, is: [showing: {object: $object, place: $n}], means: The front is face 0.}
- {sentence: the copiable values of $object are $face, is: [copiable: {object: $object, face: $face}]}
- {sentence: the starting values of $object are $face, is: [face: {object: $object, face: $face}]}
- {sentence: $object entered as a copy of $face, if: [copying: {object: $object, face: $face}]}
- sentence: $object last had $value as its $characteristic
  if: [last_known: {characteristic: $characteristic, object: $object, value: $value}]
- noun: both $left and $right together
  is:
    name: [$left.name, $right.name]
    cost: = mana_sum(($left.cost, $right.cost))
    types: = joined($left.types, $right.types)
    subtypes: = joined($left.subtypes, $right.subtypes)
    abilities: = joined($left.abilities, $right.abilities)
- {noun: a nameless 2/2 creature, is: {types: [Creature], power: 2, toughness: 2}}

- {sentence: "$holder has[ a][ $n] $kind counters[ on it]", is: [counters: {holder: $holder, kind: $kind, amount: $n}]}
- {sentence: the last $kind counter on $holder came at $time, if: [counter_time: {holder: $holder, kind: $kind, time: $time}]}
- {sentence: $kind stands for $power and $toughness, if: [match: {value: = boost_of($kind), is: [$power, $toughness]}]}
- sentence: $n $kind counters are to go from $giver to $taker
  if: [shifts: {from: $giver, to: $taker, kind: $kind, amount: $n, context: $a_context}]

- {sentence: $object could be attached to $host, if: [holds: {condition: {may_attach: $object, to: $host}, in: $any_context}]}
- sentence: $thing has protection from the object $source
  if: [holds: {condition: {protected: $thing, from: $source}, in: $any_context}]
- sentence: $thing is guarded by $ability
  if: [guarded_by: {thing: $thing, ability: $ability}]
  means: A permanent that might be targeted, or a player, has it.
- sentence: $object is paired with $other under $player
  is: [paired: {object: $object, with: $other, player: $player}]
- {sentence: "$object was manifested[ and cloaked]", if: [manifested: {object: $object, cloaked: $cloaked}]}
- {sentence: "$object is to phase out[ with $host]", is: [leaves_phase: {object: $object, with: $host}]}
- sentence: $object is phased out[ under $player][ with $host]
  is: [phased_out: {object: $object, player: $player, with: $host}]
- sentence: $player controls $object, a legendary permanent named $name
  if: [legend: {object: $object, name: $name, player: $player}]
- sentence: $object has the size $power by $toughness
  if: [power_and_toughness: {object: $object, power: $power, toughness: $toughness}]
