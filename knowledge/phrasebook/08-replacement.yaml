# Replacement and prevention effects. Once the event is replaced it does not happen, unless a later conclusion says how it does.
- version: 2

- sentence: $effect applies to $event[ seen as $form]
  if: [would_apply: {with: $effect, event: {like: $event, whole: $an_event}}]
  then:
    - would_apply:
        {with: $effect, event: $event, context: "= but(bind($effect_context, $form), 'object', $event.moves or subject($form))"}
- sentence: $effect[ of $source] replaces $event
  if: [replaces: {with: $effect, event: {like: $event, whole: $an_event}}]
  then: [replaces: {with: $effect, event: $event, rank: 4, optional: $effect_ability.optional}]
- sentence: $effect changes how it enters
  then: [replaces: {with: $effect, event: $the_event, rank: 3, becomes: $the_event}]
- sentence: a rule about $source replaces the event[ for $player]
  then:
    - replaces: {event: $the_event, source: $source, id: $rule, rank: 4, context: "= context($source, $player) if $player else null"}
- sentence: a rule about $source changes how it enters[ for $player]
  then:
    - replaces:
        {event: $the_event, source: $source, id: $rule, rank: 3, becomes: $the_event,
         context: "= context($source, $player) if $player else null"}

- {sentence: the event still happens, adds_to: &replacing $effect replaces the event, then: [replaces: {becomes: $the_event}]}
- sentence: instead its <detail> is $value
  adds_to: *replacing
  then: [replaces: {becomes: "= but($so_far or $the_event, $detail, $value)"}]
- sentence: instead <event>
  adds_to: *replacing
  then: [replaces: {becomes: {like: $event, serial: $the_event.serial, player: $the_event.player}}]
- sentence: instead only $n of it happens[ as the work of an effect]
  adds_to: *replacing
  then:
    - $effect!: [replaces: {becomes: "= but($the_event, 'amount', $n, 'spills', null) if $n > 0 else null"}]
    - $effect?:
        - replaces:
            becomes: >-
              = but($the_event, 'amount', $n, 'by_effect', 'yes' if head($the_event) in ('counters_put', 'creates') else null)
              if $n > 0 else null
- sentence: instead $mana is produced
  adds_to: *replacing
  then: [replaces: {becomes: "= but($the_event, 'mana', $mana, 'type', mana_types($mana), 'amount', mana_value($mana))"}]
- sentence: instead it enters with $n more $kind counters
  adds_to: *replacing
  then: [replaces: {becomes: "= but($the_event, 'counters', joined($the_event.counters, (($kind, $n),)))"}]
- sentence: the other $n damage is dealt to $recipient
  adds_to: *replacing
  then: [replaces: {also: "= but($the_event, 'to', $recipient, 'amount', $n, 'spills', null)"}]
- {sentence: the replacement first carries out $instruction, adds_to: *replacing, then: [replaces: {first: $instruction}]}
- sentence: the replacement carries out $instruction[ once for all that happens to $thing]
  adds_to: *replacing
  then: [replaces: {instead: "= joined($so_far, $instruction) if $so_far else $instruction", together: $thing}]
- {sentence: that is optional, adds_to: *replacing, then: [replaces: {optional: yes}]}
- {sentence: that can be avoided by paying $cost, adds_to: *replacing, then: [replaces: {unless: $cost}]}
- {sentence: that applies <rank>, adds_to: *replacing, then: [replaces: {rank: $rank}]}

- sentence: $effect would have it enter tapped, unless $cost is paid
  then:
    - given: [count: {where: [may_enter_untapped: $the_event], is: $rivals}]
    - replaces:
        {with: $effect, event: $the_event, rank: = 4 if $rivals else 3, becomes: "= but($the_event, 'tapped', 'yes')", unless: $cost}
  means: Its order matters only against an effect that would have it enter untapped.
- sentence: that prevents all of the damage, by $name
  adds_to: *replacing
  then:
    - replaces:
        ability: {keyword: $name}
        also: {damage_prevented: $the_event.to, amount: $the_event.amount, shield: [$name, $the_event.to]}

- sentence: $effect can stop $n of $dealt damage
  if:
    - let: {$most: = $effect_ability.amount if $effect_ability.shield == null else $effect_ability.shield}
    - amount: {of: = $dealt if $most == null else $most, in: $effect_context, is: $size}
    - sum: {of: $each, where: [prevented: {id: $effect_id, amount: $each}], is: $used}
    - test: $size > $used
    - let: {$n: "= min($dealt, $size - $used)"}
- sentence: that uses up $n of the shield of $effect
  adds_to: *replacing
  then:
    - replaces:
        first: "= term('make', term('adjusts', term('prevented', $effect_id), 'amount', $n)) if $effect_ability.shield else null"
- sentence: $effect prevents $n of the $dealt damage
  adds_to: *replacing
  then:
    - replaces:
        context: >-
          = but($effect_context, 'amount', $dealt if ($effect_ability.amount, $effect_ability.shield) == (null, null) else $n,
          'prevented', $n)
        also: = term('damage_prevented', $the_event.to, 'amount', $n, 'shield', ($effect_source, $effect_id)) if $n else null
        instead: $effect_ability.then
        # "If a source would deal damage" applies to each source, and "if damage would be dealt" to all at once.
        together: >-
          = null if 'object' in words($effect_ability.then)
          or ('prevented' not in words($effect_ability.then) and $effect_ability.prevent.deals_damage != 'anything')
          else $the_event.to
- {sentence: the damage can't be prevented, is: [unpreventable: {event: $the_event}]}
- {sentence: the damage is dealt with $keyword, if: [dealt_with: {event: $the_event, keyword: $keyword}]}
- sentence: the damage gives $holder $n $kind counters
  then:
    - entails:
        event: {counters_put: $holder, kind: $kind, amount: $n, player: $the_event.player, by_effect: = not $the_event.combat}
        part: $cause
- {sentence: $n of the damage to $object is excess, is: [excess: {event: $the_event, object: $object, amount: $n}]}

- sentence: $permanent would enter[ under $player]
  if: [occurs: {form: {enters: $permanent, player: $player, whole: $an_entering}, event: $an_event}]
- {noun: the entering, is: $the_entering}
- sentence: $permanent, about to enter, fits $filter
  if: [matches: {thing: $permanent, filter: {about_to_enter: $filter}, in: $filter_context}]
- sentence: the permanent is to enter tapped, or an effect would have it do so
  if: [exists: [any: [test: $the_event.tapped, [replaces: {event: $the_event, becomes: $changed}, test: $changed.tapped]]]]
- sentence: a choice is made for an instruction to change zones
  if: [looking: {term: $term}, test: "head($term) in ('move', 'exile', 'discard', 'mill_cards', 'manifest', 'cloak')"]
- {sentence: it brings $n $kind counters as $instance, if: [member: {of: $the_event.counters, is: [$kind, $n], place: $instance}]}

- {sentence: $effect has replaced the event, if: [has_applied: {with: $effect}]}
- {sentence: $effect does not replace the event again, then: [had_its_chance: {with: $effect}]}
- {sentence: $event would be replaced at rank $n, if: [replaces: {event: $event, rank: $n}]}
- {sentence: $event affects $player, if: [affected_player: {event: $event, player: $player}]}
- sentence: $player picks the order of the effects of rank $n that replace $event
  is: [orders_replacements: {event: $event, player: $player, rank: $n}]
- sentence: $effect watches actions and says $ability
  if: [watches_actions: {with: $effect, ability: {like: $ability, whole: $effect_ability}}]
- sentence: $effect has the player $instruction instead
  then: [rewrites: {with: $effect, instruction: {like: $instruction, as: $the_instruction.as, by: $the_instruction.by}}]
- sentence: $quantity comes to $n as $permanent enters under $player
  if: [amount: {of: $quantity, in: "= bind(context($permanent, $player), $the_entering)", is: $n}]
- {event: "$shield prevents[ $n] damage to $recipient", is: {damage_prevented: $recipient, amount: $n, shield: $shield}}
- sentence: $effect is an offer to mill more cards than there are
  if:
    - test: $effect_ability.optional
    - sized_library: $effect_context.you
    - member: {of: $effect_ability.instead, is: {mill: $quantity, by: null}, place: 0}
    - amount: {of: $quantity, in: $effect_context, is: $n}
    - library: {player: $effect_context.you, cards: $cards}
    - test: len($cards) < $n
- {sentence: the effect numbered $id works once, if: [effect: {id: $id, once: yes}]}
