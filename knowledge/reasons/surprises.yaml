# Why something happened that a player might not expect.
- version: 2

- rule: it-sees-its-own-end
  cites: 603.10a
  says: An ability that triggers on leaving looks back, so it sees what leaves together with its source.
  when:
    - wondering: {now: no}
    - moment: before
    - triggered: {source: $source, context: $context}
    - event: {event: {moves: $source, from: battlefield}}
    - test: subject($context.event) != $source
  then:
    - a judge would stress "$source leaves the battlefield at the same time, but still sees the others go, since the game looks back to just before" about $source

- rule: ability-outlives-its-source
  cites: 113.7a
  says: An ability on the stack does not depend on its source.
  when:
    - wondering: {now: no}
    - resolves: {object: $object}
    - stacked: {object: $object, source: $source, ability: $ability, instructions: $instructions}
    - test: $ability and not within($ability.cost, 'sacrifice') and 'until_leaves' not in words($instructions)
    - test: not ('dies' in heads($ability.whenever) or 'leaves' in heads($ability.whenever))
    - was_in: {object: $source, zone: battlefield}
  then:
    - a judge would stress "$source has left the battlefield, but its ability is already on the stack and still resolves" about $object

- rule: as-it-last-was
  cites: 608.2h
  says: An effect that needs to know about an object that has gone uses how it last was.
  when:
    - wondering: {now: no}
    - resolves: {object: $object, context: $context}
    - stacked: {object: $object, instructions: $instructions}
    - member: {of: [power, toughness], is: $characteristic}
    - member: {of: "= within($instructions, $characteristic)", is: $amount}
    - each: {of: = subject($amount), in: $context, is: $thing}
    - was_in: {object: $thing, zone: battlefield}
    - amount: {of: $amount, in: $context, is: $n}
  then:
    - a judge would stress "$thing is gone, so its $characteristic is taken as it last was on the battlefield, which is $n" about $object

- rule: active-player-resolves-last
  cites: [603.3b, 101.4]
  says: The active player's triggers go on the stack first, and so resolve last.
  when:
    - wondering: {now: no}
    - waiting: {source: $source, context: {self: _, you: $player}}
    - turn: {player: $player}
    - hide: [stacks_triggers: {player: $player}]
    - waiting: {source: $other, context: $theirs}
    - test: $theirs.you != $player
    - let: {$opponent: $theirs.you}
  then:
    - a judge would stress "it is $player's turn, so $player's $source trigger goes on the stack first, and $opponent's $other trigger resolves before it" about $source and $other

- rule: one-of-two-replacements
  cites: 616.1
  says: The affected player picks which of several replacement effects applies first.
  when:
    - wondering: {now: no}
    - orders_replacements: {event: $event, player: $player, rank: $rank}
    - collect: {of: $source, where: [hide: [replaces: {event: $event, rank: $rank}], would_apply: {event: $event, source: $source}], is: $sources}
    - test: len($sources) > 1
    - collect: {of: $ability, where: [would_apply: {event: $event, ability: $ability}], is: $abilities}
    - let: {$names: {all_of: $sources}}
  then:
    - a judge would say "$names would each replace the event, and $player picks which applies first" about $sources and $abilities

- rule: not-replaced-twice
  cites: 614.5
  says: A replacement effect does not apply again to what it has led to.
  when:
    - wondering: {now: no}
    - moment: before
    - in_force: {source: $source, ability: {if_would: $pattern, instead: $instead, optional: null}, context: $context}
    - test: $instead
    - occurs: {form: $form}
    - holds: {condition: {fits: $form, pattern: $pattern}, in: "= bind($context, $form)"}
  then:
    - a judge would say "$source has had its one chance at this event, so it does not apply again when $form" about $source

- rule: prevention-is-off
  cites: 615.12
  says: Prevention effects do not stop damage that can't be prevented.
  when:
    - wondering: {now: no}
    - moment: before
    - event: {event: {deals_damage: _, to: $recipient, whole: $event}}
    - in_force: {source: $source, ability: {unpreventable: $pattern}, context: $context}
    - holds: {condition: {fits: $event, pattern: $pattern}, in: $context}
  then:
    - a judge would stress "because of $source, the damage to $recipient can't be prevented" about $recipient

- rule: sickness-is-only-for-the-tap-symbol
  cites: 302.6
  says: Summoning sickness stops attacking and a creature's own {T} and {Q}, and nothing else.
  when:
    - wondering: {now: no, verb: $verb}
    - test: $verb in ('can cast', 'can activate', 'action')
    - moment: before
    - event: {event: {becomes_tapped: $creature}}
    - $creature is summoning sick
  then:
    - a judge would stress "$creature can be tapped for this though it is summoning sick, which stops only attacking and its own {T} costs" about $creature

- rule: effect-applied-before-it-was-lost
  cites: [613.1f, 613.6]
  says: Abilities are removed in layer 6, when their effects in earlier layers have applied.
  when:
    - wondering: {now: yes}
    - applied_for_it: {source: $source, layer: $layer}
    - test: $layer in ('2', '3', '4', '5')
    - erased: {object: $source, characteristic: ability, value: {affects: _}}
  then:
    - a judge would stress "$source loses that ability only in layer 6, and its effect has already applied in layer $layer" about $source

- rule: mana-value-is-not-what-was-paid
  cites: 202.3
  says: Mana value comes from the mana cost, whatever was paid.
  when:
    - wondering: {now: no}
    - any: [near_miss: {form: {cast: $spell}, reason: $why}, [pricing: {event: {cast: $spell}}, in_force: {ability: {cant: _, whole: $why}}]]
    - test: "'mana_value' in words($why)"
    - mana_value: {object: $spell, amount: $n}
  then:
    - a judge would point to that about $spell

- rule: land-types-do-not-make-it-basic
  cites: [205.4c, 305.8]
  says: A land is basic only if it has that supertype.
  when:
    - wondering: {now: no}
    - resolves: {object: $object}
    - stacked: {object: $object, instructions: $instructions}
    - test: within($instructions, 'not') and 'basic' in words(within($instructions, 'not'))
    - $land is a Plains, Island, Swamp, Mountain or Forest
    - $land is on the battlefield
    - $land is not basic
  then:
    - a judge would say "$land has a basic land type, but is still nonbasic" about $object

- rule: aura-has-its-own-controller
  cites: [303.4e, 603.3a]
  says: An Aura's controller is not changed by who controls what it enchants, and its abilities are that player's.
  when:
    - wondering: {now: no}
    - triggered: {source: $aura, context: $context}
    - $aura is an Aura
    - $aura is attached to $host
    - $other controls $host
    - let: {$player: $context.you}
    - $player is not $other
  then:
    - a judge would stress "$other controls $host, but $player controls $aura, and so its ability" about $aura and $context
