# Making, keeping and spending mana.
- version: 2

- {noun: the mana value in $mana, is: = mana_value($mana)}
- {noun: the mana types of $mana, is: = mana_types($mana)}
- {noun: the colors in $mana, is: = mana_colors($mana)}
- {noun: the generic part of $mana, is: = mana_value($mana) - len(mana_symbols($mana))}
- {noun: the amount of $type in $mana, is: "= mana_showing($mana, ($type,))"}
- {noun: $mana with X at $x, is: "= mana_with_x($mana, $x)"}
- {noun: $n generic mana, is: = mana_generic($n)}
- {noun: $n lots of $mana, is: "= mana_times($mana, $n)"}
- {noun: $mana together with $more, is: "= mana_sum(($mana, $more))"}
- {sentence: $cost has an X in it, if: [exists: [member: {of: = words($cost), is: $word}, test: "$word == 'X' or '{X}' in $word"]]}
- sentence: $mana has a hybrid or Phyrexian symbol of $color
  if: [member: {of: = mana_symbols($mana), is: $symbol}, test: "'/' in $symbol and $color in $symbol"]
- sentence: $symbol is the Phyrexian symbol of $color
  if: [test: "$symbol[1:] == '/P'", let: {$color: "= $symbol[0]"}]

- event: $source produces $mana[ by being tapped]
  is: {produces: $source, mana: $mana, tapped: $tapped}
- event: $player spends $n[ $type] mana from $origin[ so that $event]
  is: {spends: $player, type: $type, origin: $origin, amount: $n, for: $event}
- {noun: this tapping for mana, is: "= recast($the_event, 'tapped_for_mana', subject($the_event))"}
- {event: "the pool of $player empties[ at the end of $step]", is: {pool_empties: $player, step: $step}}

- {sentence: $instruction is to add mana, if: [adding: {instruction: $instruction, context: $a_context}]}
- {sentence: $instruction offers $event, if: [each: {of: {productions_of: $instruction}, in: $the_context, is: $event}]}
- sentence: following $instruction would mean that $event
  is: [would_add: {event: $event, instruction: $instruction, context: $the_context}]
- sentence: $source would add[ just $type] mana[ for $player][ as $event]
  if:
    - $type!: [would_add: {event: {produces: $source, player: $player, whole: $event}}]
    - $type?: [would_add: {event: {produces: $source, player: $player, type: [$type], whole: $event}}]
- {sentence: $instructions could add mana, if: [holds: {condition: {adds_mana: $instructions}, in: null}]}
- sentence: $effect[ of $source] is a mana ability[ of $player]
  if: [mana_ability: {with: $effect, player: $player}]
  then: [mana_ability: {with: $effect, player: $effect_context.you}]
- {sentence: activating $effect is tapping it for mana, is: [taps_for_mana: {with: $effect}]}
- {sentence: $player may activate $effect to pay, then: [mana_source: {with: $effect, player: $player}]}
- sentence: $effect turns $mana into $made
  if:
    - any:
        - [test: $effect_ability.type == null, let: {$typed: = $effect_ability.exactly or $mana}]
        - - each: {of: $effect_ability.type, in: $effect_context, is: $new}
          - let: {$typed: "= mana_times(mana_of($new), mana_value($effect_ability.exactly or $mana))"}
    - let: {$made: "= mana_times($typed, $effect_ability.times or 1)"}
- noun: $mana with its colored part turned to $color
  if:
    - collect:
        of: [$at, "= mana_of($symbol if $symbol == 'C' else $color)"]
        where: [member: {of: = mana_symbols($mana), is: $symbol, place: $at}]
        is: $each
  is: = mana_sum(lasts($each))

- {sentence: $permanent could produce no mana, is: [produces_nothing: $permanent]}
- sentence: $ability of $permanent looks at what $other could produce
  is: [reflects: {permanent: $permanent, ability: $ability, from: $other}]
- sentence: $ability of $permanent would make $type[ by itself][ if it saw $seen]
  if:
    - $itself?: [would_yield: {permanent: $permanent, ability: $ability, given: null, type: $type}]
    - $itself!: [would_yield: {permanent: $permanent, ability: $ability, given: $seen, type: $type}]
  means: After replacement effects. By itself, it copies no type from another permanent.
- sentence: $ability of $permanent says to add[ $n mana with] $type[ by itself]
  if:
    - $itself?: [would_produce: {object: $permanent, ability: $ability, given: null, event: $made}]
    - $itself!: [would_produce: {object: $permanent, ability: $ability, event: $made}]
    - test: $type in $made.type
    - $n?: [let: {$n: $made.amount}]
  means: Before replacement effects.

- sentence: $player has $n unspent[ $type] mana[ from $origin]
  is: [pool: {player: $player, type: $type, origin: $origin, amount: $n}]
- sentence: $n $type mana from $origin <direction> the pool of $player
  then: [adjusts: {fact: {pool: $player, type: $type, origin: $origin}, by: = $direction * $n, part: $cause}]
- {sentence: $player keeps the $type mana from $origin, is: [mana_stays: {player: $player, type: $type, origin: $origin}]}
- sentence: $player would lose $n $type mana from $origin
  if: [mana_lost: {player: $player, type: $type, origin: $origin, amount: $n}]
- {sentence: the mana that $player would lose turns into $type, if: [kept_as: {player: $player, type: $type}]}
- {sentence: $player is spending mana so that $event, if: [spending: {player: $player, event: $event}]}
- {sentence: there is $type mana from $origin to spend, if: [at_hand: {type: $type, origin: $origin}]}
- {sentence: the $type mana from $origin may be spent, is: [spendable: {type: $type, origin: $origin}]}
- {sentence: the spell takes no $type mana from $origin, is: [wrong_source: {type: $type, origin: $origin}]}
- {sentence: the $type mana from $origin pays for $symbol, is: [pays: {type: $type, origin: $origin, symbol: $symbol}]}
- sentence: $limit on $origin allows $event
  if: [holds: {condition: {allows: $limit, purpose: $event}, in: $origin.context}]
- sentence: the extra effect of $origin happens $n times for $event
  then: [follows_up: {instructions: {repeat: $n, do: $origin.on_spend}, context: "= bind($origin.context, $event)"}]
- sentence: $n $type mana from $origin was spent to cast $spell
  is: [mana_paid: {object: $spell, type: $type, origin: $origin, amount: $n}]
- sentence: by $keyword $player may $instruction to pay for $spell with $object in place of $symbols
  then:
    - stands_in:
        {object: $object, how: $keyword, symbols: = listed($symbols), instruction: $instruction,
         context: "= context($spell, $player)"}
- sentence: $ability could add mana, and has no target, loyalty cost or move to or from a library
  if: [holds: {condition: {is_mana_ability: $ability}, in: null}]
- {quote: it is activated for $instruction, of: ability, is: {cost: $instruction}}
- sentence: the text of $ability shows a symbol of $color
  if:
    - member: {of: "= joined(within($ability, 'mana'), within($ability, 'add'))", is: $part}
    - test: mana_of($color) in text(subject($part))

- sentence: $source is or last was on the battlefield
  if: [any: [zone: {object: $source, zone: battlefield}, was_in: {object: $source, zone: battlefield}]]
