# Casting spells, activating abilities, their targets and costs, and resolving them.
- version: 2

- {sentence: the rules refuse $subject because $reason, is: [forbidden: {subject: $subject, reason: $reason}]}
- {sentence: $spell can't be paid for because $reason, then: [unpayable: {spell: $spell, reason: $reason}]}
- {sentence: $player could cast a sorcery now, is: [sorcery_moment: $player]}
- sentence: $subject is allowed only $restriction[ for its ability $place]
  if: [restricted: {subject: $subject, restriction: $restriction, id: $place, context: $a_context}]
  then: [restricted: {subject: $subject, restriction: $restriction, id: $place, context: $the_context}]

- sentence: $player means to $way $card[ with face $n][ with the options $options][ as an effect instructed]
  if: [intends: {card: $card, player: $player, way: $way, options: $options, face: $n, instructed: $instructed}]
- {sentence: $player has no $name to $way, if: [lacks_card: {player: $player, name: $name, way: $way}]}
- {sentence: face $n can be cast, is: [castable_face: $n]}
- sentence: $card may be played from where it is[ with $option for $cost]
  is: [permitted: {card: $card, option: $option, alternative: $cost}]
- {sentence: $effect lets $card be played, then: [grants_play: {with: $effect, card: $card}]}
- {noun: the permission of $effect, is: [$effect_source, $effect_id], means: "How an event names its permission or offer."}
- sentence: $card, as it would be cast, has $ability
  if: [casts_with: {card: $card, ability: {like: $ability, whole: $an_ability}, place: $a_place}]
  means: The card has the ability, or gets it on the stack.
- sentence: $effect gives $card $ability as it is cast
  then: [casts_with: {card: $card, ability: $ability, place: [2, $effect_source, $effect_id]}]
- sentence: $card may be cast with $option[ from $zone][ for $cost][ also paying $extra][ any number of times][ only if $condition]
  if: [offers: {card: $card, option: $option, from: $zone}]
  then:
    - offers:
        card: $card
        option: $option
        from: $zone
        alternative: = null if $cost == null else listed($cost)
        additional: = null if $extra == null else listed($extra)
        repeats: $times
        only: = (term('if', $condition),) if $condition else null
        place: $any_place
  means: A way to cast it, which a player takes by naming the option. The cost after "for" replaces the mana cost.
- {sentence: that way <manner>, adds_to: $card may be cast with $option, then: [offers: {notes: "= term($manner, 'yes')"}]}
- sentence: that way it is judged as $face[ and is face down][ and shows its reverse]
  adds_to: $card may be cast with $option
  then: [offers: {looks: $face, move: "= term('face_down', 'yes') if $down else term('face', 1) if $reverse else null"}]
- sentence: as that is announced the player picks $things as $name
  adds_to: $card may be cast with $option
  then: [offers: {first: "= joined($so_far, term('note', but($things, 'as', $name)))"}]
- sentence: that is the offer of $effect
  adds_to: $card may be cast with $option
  then:
    - offers:
        notes: "= term($effect_source, 'paid') if $effect_ability.for_paying else term('offer', ($effect_source, $effect_id))"
        place: [2, $effect_source]
- {sentence: the offer of $effect was taken, if: [test: "$the_context[$effect_source]"]}
- sentence: the caster chose $option[ from $zone][ for $cost][ also paying $extra][ $n times][ only $restrictions][ as $instance]
  if:
    - uses: {option: $option, from: $zone, alternative: $cost, additional: $extra, times: $n, only: $restrictions, place: $instance}
- {sentence: an alternative cost is used, if: [uses: {alternative: $cost}, test: $cost != null]}
- {sentence: the option used turns up face $n, if: [uses: {move: {face: $n}}]}

- sentence: $player is casting $spell[ from the card $card][ under $permit]
  if: [casting: {spell: $spell, card: $card, player: $player, context: $a_context, permit: $permit}]
- {sentence: an effect has told the player to cast it, if: [casting: {instructed: yes}]}
- sentence: $spell is still being cast
  if: [zone: {object: $spell, zone: stack}, cast_from: $spell, not: {happened: {word: cast, event: {cast: $spell}}}]
- {sentence: $spell was cast with $option, is: [cast_with: {object: $spell, option: $option}]}
- sentence: $spell was cast paying $cost for $option[ and choosing $choice]
  if:
    - $choice!: [cast_with: {object: $spell, option: [$option, _, $cost, _]}]
    - $choice?: [cast_with: {object: $spell, option: [$option, _, $cost, [$choice]]}]
- {sentence: $spell was cast from $zone, if: [cast_from: {object: $spell, zone: $zone}]}
- {sentence: $spell was cast with the values $face, if: [shaped: {object: $spell, face: $face}]}
- {sentence: $object is judged as a spell with X at $x, if: [as_spell: {object: $object, x: $x}]}
- {sentence: $instructions are part of the text at $place, then: [spell_text: {instructions: = listed($instructions), place: = listed($place)}]}
- {sentence: the text being announced is $wording, if: [announcing: {part: $wording, context: $a_context}]}
- event: $spell is cast[ from $zone][ under $permit][ using $offer]
  is: {cast: $spell, from: $zone, permit: $permit, offer: $offer}
- {event: $player casts $spell, is: {cast: $spell, player: $player}}
- {event: "$card is played[ from $zone][ under $permit]", is: {played: $card, from: $zone, permit: $permit}, watched: yes}

- sentence: $player is activating $effect of $source
  if: [activating: {with: $effect, player: $player, context: $a_context}]
- sentence: $player takes $effect of $source as a special action
  if: [taking_action: {with: $effect, player: $player, context: $a_context}]
- sentence: $event is the activation of $effect by $player
  if:
    - count: {where: [mana_ability: {object: $effect_source, id: $effect_id}], is: $mana}
    - let:
        $event:
          {activated: $effect_source, id: $effect_id, player: $player, mana_ability: = $mana > 0,
           loyalty: = 'loyalty' in heads($effect_ability.cost), keyword: $effect_ability.keyword, other: $the_context.stack_object,
           cost_words: = words($effect_ability.cost)}
- event: a[ loyalty][ mana] ability[ number $place] of $object is activated[ as $stacked]
  is: {activated: $object, id: $place, loyalty: $loyalty, mana_ability: $mana, other: $stacked}
- event: $player takes the special action $effect
  is: {takes_action: $effect_source, keyword: $effect_ability.keyword, player: $player}
- {sentence: it may be activated $n more times, then: [uses_left: $n]}

- {sentence: "a target is being chosen[ for $target]", if: [seeking: {term: $target, context: $a_context}]}
- sentence: $object chose $thing for its target $instance
  if:
    - stacked: {object: $object, targets: $targets, context: $theirs}
    - member: {of: $targets, is: [$instance, _]}
    - member: {of: "= $theirs[$instance]", is: $thing}
- sentence: $object still targets $thing
  if: [targeting: {object: $object, target: $thing}, hide: {any: [zone: $thing, [seat: $thing, not: {lost: $thing}]]}]
# A bare "creature" is one on the battlefield (CR 109.2).
- sentence: $thing is where $filter looks for it
  if:
    - hide:
        exists:
          - any:
              - zone: {object: $thing, zone: battlefield}
              - seat: $thing
              - - member: {of: = words($filter), is: $word}
                - test: $word in ('spell', 'card', 'permanent_card', 'ability', 'activated_ability', 'triggered_ability', 'anything', 'self', 'enchanted', 'in', 'that')
                # "A creature other than this" is still one on the battlefield.
                - not:
                    - test: "$word in ('self', 'enchanted', 'that') or $word not in heads($filter)"
                    - member: {of: [creature, permanent, artifact, enchantment, land, planeswalker], is: $noun}
                    - test: $noun in listed($filter)
- {sentence: $thing is named as a target of $object in vain, if: [lacks_target: {object: $object, thing: $thing}]}
- {sentence: $object divides $whole as $shares, if: [dividing: {object: $object, whole: $whole, shares: $shares}]}
- sentence: the target $old may change under $instruction[ with $kept kept so far][ after $n changes]
  if: [retargeting: {instruction: {like: $instruction, whole: $an_instruction}, old: $old, kept: $kept, changed: $n}]
  means: The targets of a copy change under nothing.
- sentence: $thing is free to be the new target
  if: [hide: [retargeting: {taken: $taken, among: $among}, test: $thing not in $taken and ($thing in $among or not $the_instruction.to)]]
- {noun: the share of $target, is: "= $the_context.shares[$target]"}

- sentence: the cost is worked out for $event
  if: [pricing: {event: $event, context: $a_context}]
  then: [pricing: {event: $event, context: $the_context}]
- sentence: $quantity comes to $n as a bonus
  if: [amount: {of: {bonus: $quantity}, in: $quantity_context, is: $n}]
  means: As in "+X/+X", where a negative X counts as 0.
- {noun: the payment of $mana, is: {mana: $mana}}
- {noun: the price of $ability, is: = $ability.cost or subject($ability), means: The cost that is printed with a keyword.}
- sentence: $cost is <addition>[ $n times][ for $which]
  then:
    - given:
        - member: {of: $cost, is: $part, place: $at}
        - $n?: [member: {of: "= numbers(1, $n)", is: $time}]
        - $n!: [let: {$time: 0}]
    - stated_cost: {instruction: $part, place: [$addition, "= text($which) if $which and not is_number($which) else $which or 0", $time, $at]}
  means: It joins the total cost.
- {sentence: "$cost is one of the costs[ in place $place]", if: [cost_part: {instruction: $cost, place: $place}]}
- sentence: the mana in the costs adds up to $mana with each X announced
  if:
    - collect:
        of: [$at, "= mana_times(mana_with_x($part, $the_context.x), $n)"]
        where:
          - cost_part: {instruction: {mana: $part, times: $times}, place: $at}
          - amount: {of: {natural: $times}, in: $the_context, is: $n}
        is: $parts
    - let: {$mana: = mana_sum(lasts($parts))}
- sentence: $effect[ of $source] makes it cost $mana <how>
  if: [cost_change: {with: $effect, how: $how, mana: $mana}]
  then:
    - cost_change:
        {with: $effect, how: $how, mana: $mana, floor: $effect_ability.floor, spills: = 'no' if $effect_ability.only_colored else null}
- {sentence: an effect of $source changes the cost, if: [cost_change: {source: $source}]}
- {sentence: a rule about $spell takes $mana off the cost, then: [cost_change: {source: $spell, id: $rule, how: less, mana: $mana}]}
- {sentence: the cost after increases and reductions is $mana, if: [reductions: {mana: $mana, left: []}]}
- {sentence: what is left of a reduction by $symbol comes off the generic mana, then: [comes_off_generic: $symbol]}
- {sentence: $n Phyrexian symbols are to be paid with life, if: [announces: {phyrexian: $n}]}
- sentence: $cost is paid[ last] in place $place
  then: [other_cost: {instruction: $cost, place: = listed($place), late: = $last or 'no'}]
- sentence: $player means to turn $object face up
  if: [supposed: {verb: turn up, things: [$object], context: $a_context}, let: {$player: $a_context.you}]
- sentence: $object is turned face up for $cost
  then:
    - suits: turn up
    - expands: {instructions: [must_pay: $cost, make: {turned_face_up: $object}], context: "= but($the_context, 'self', $object)"}

- sentence: $effect[ of $source] is on the stack as $object
  if:
    - stacked: {with: $effect, object: $object}
    - $the_context?: [let: {$next_effect_context: $the_context}]
- sentence: $object was put on the stack by $source to $instructions
  if: [stacked: {object: $object, source: $source, instructions: $instructions}]
- {sentence: $object is resolving, if: [resolving: {object: $object, context: $a_context}]}
- sentence: $object still has a legal target
  if: [stacked: {object: $object, targets: $targets}, member: {of: $targets, is: [$name, _]}, test: "$the_context[$name]"]
- {sentence: $object does nothing because $reason, is: [does_nothing: {object: $object, reason: $reason}]}
- sentence: $object resolves
  if: [resolves: {object: $object, context: $a_context}]
  then: [resolves: {object: $object, context: $the_context}]
- sentence: $object is finished with the outcome $resolved
  if: [finishing: {object: $object, resolved: $resolved, context: $a_context}]
- {sentence: a player may choose to $instruction, if: [on_offer: {instruction: $instruction}]}
- sentence: this cleanup step has seen more than its own actions
  if:
    - max: {of: $at, where: [any: [let: {$at: 0}, happened: {word: step, event: {step: cleanup, serial: $at}}]], is: $began}
    - happened: {word: $word, event: $event}
    - test: $event.serial > $began and $event.from != 'hand'
    - test: $word not in ('discarded', 'ends', 'sets', 'unsets', 'changes_control')
- sentence: $player has fewer than $n cards in their library
  if: [sized_library: $player, amount: {of: {count: {top: $n, of: $player}}, in: $the_context, is: $held}, test: $held < $n]
- sentence: the ability is about a permanent that was cast with an X and enters as a copy
  if:
    - test: $the_context.x == null and $the_context.event.enters == $the_context.self
    - x_value: $the_context.self
    - card: {object: $the_context.self, faces: $faces}
    - not: [member: {of: $faces, is: $face}, name: {object: $the_context.self, name: $face.name}]
- sentence: the ability was left behind by a spell whose X was $n
  if: [test: $the_context.x and $the_context.event, was_in: {object: $the_context.self, zone: stack}, let: {$n: $the_context.x}]

- {quote: copy the spell $things, of: instruction, is: {copy_spell: $things}}
- {sentence: $values stands for $value, if: [each: {of: $values, in: null, is: $value}]}
- sentence: $filter describes a permanent of the kind $kind
  if: [let: {$filter: "= ('permanent', 'artifact' if lower($kind) == 'artifact' else term('subtype', $kind))"}]
- {sentence: $share is the lesser of $n and the generic mana in $mana, if: [let: {$share: "= min($n, mana_generic_part($mana))"}]}
- sentence: paying for $n symbols of $color in another way leaves $left of $mana
  if:
    - member: {of: "= numbers(1, mana_showing($mana, listed($color)))", is: $n}
    - let: {$left: "= mana_less($mana, mana_times(text('{', $color, '}'), $n))"}
- sentence: $mana becomes $owed once what is left of X needs one of $colors
  if:
    - base_cost: $base
    - sum: {of: = mana_generic_part($more), where: [cost_change: {how: more, source: $_source, id: $_id, mana: $more}], is: $added}
    - let: {$saved: "= max(mana_generic_part($base) + $added - mana_generic_part($mana), 0)"}
    # Past this many, only a loop could pay, and `max x` asks about sizes that no mana could be written in.
    - let: {$n: "= min(max(($the_context.x or 0) - $saved, 0), 500)"}
    - let: {$symbol: "= text('{', $colors[0], '/', $colors[1], '}') if len($colors) > 1 else text('{', $colors[0], '}')"}
    - let: {$owed: "= mana_sum((mana_less($mana, mana_generic($n)), mana_times($symbol, $n)))"}
- sentence: the ability $place of $object takes only mana of $types
  if:
    - has_ability: {object: $object, id: $place, ability: {cost: _, only: $only}}
    - member: {of: $only, is: {paid_with: $values}}
    - collect: {of: $type, where: [each: {of: $values, in: "= context($object, null)", is: $type}], is: $types}
- sentence: the permission of $effect has been used as often as it may be
  if:
    - test: $effect_ability.uses
    - count: {where: [permission_used: {permit: [$effect_source, $effect_id], card: $_card}], is: $used}
    - test: $used >= $effect_ability.uses
- {sentence: the terms $terms allow flash, if: [test: $terms.flash]}
- {sentence: the terms $terms take $mana off, if: [let: {$mana: $terms.costs_less}, test: $mana]}
- {sentence: $effect allows just one use, if: [test: $effect_ability.uses == 1]}
- {sentence: $cost is a payment of the mana $mana, if: [match: {value: $cost, is: {mana: $mana}}]}
- {sentence: $cost is stated as a cost, if: [stated_cost: {instruction: $cost}]}
- sentence: as it is paid for, $spell gets the mark $mark
  then: [other_cost: {instruction: {make: {sets: {marked: $spell, mark: $mark}}}, place: [8], late: no}]
- sentence: for $player, $object is to be sacrificed as the next cleanup step begins
  then:
    - follows_up:
        instructions: {effect: {whenever: {step: cleanup}, do: [{sacrifice: self, by: {controller_of: self}}]}, once: yes}
        context: = context($object, $player)
- sentence: $cost asks for the mana $mana
  if: [each: {of: {as_mana: $cost}, in: $the_context, is: $mana}]
