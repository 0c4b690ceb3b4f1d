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
    - test: $ability and not within($ability.cost, 'sacrifice') and not within($instructions, 'exile')[0].until_leaves
    - test: not ('dies' in heads($ability.whenever) or 'leaves' in heads($ability.whenever))
    - was_in: {object: $source, zone: battlefield}
  then:
    - a judge would stress "$source has left the battlefield, but its ability is already on the stack and still resolves" about $object

- rule: as-it-last-was
  cites: 608.2h
  says: An effect that needs to know about an object that has gone uses how it last was.
  when:
    - wondering: {now: no}
    - any:
        - [resolves: {object: $object, context: $context}, stacked: {object: $object, instructions: $instructions}]
        - [doing: {instruction: $instructions, context: $context}, let: {$object: $context.stack_object}]
    - member: {of: [power, toughness], is: $characteristic}
    - member: {of: "= within($instructions, $characteristic)", is: $amount}
    # A filter such as "with power 2 or less" has the same word.
    - test: head(subject($amount)) in ('self', 'that', 'enchanted')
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
  cites: [616.1, 614.5]
  says: The affected player picks which of several replacement effects applies first, and each applies at most once.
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
    - wondering: {now: no, thing: $asked}
    - moment: before
    - event: {event: {deals_damage: _, to: $recipient, whole: $event}}
    - test: $asked in (null, $recipient)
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
    - a judge would stress "$source does lose its ability, but only after that has applied in layer $layer, so the effect stands" about $source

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
    - triggered: {source: $aura, ability: $ability, context: $context}
    - $aura is an Aura
    - $aura is attached to $host
    - $other controls $host
    - let: {$player: $context.you}
    - $player is not $other
  then:
    - a judge would stress "$other controls $host, but $player controls $aura, and so its ability" about $ability

- rule: each-lifelinker-is-its-own-gain
  cites: [702.15e, 119.9]
  says: Sources with lifelink that deal damage together each cause a gain of their own.
  when:
    - wondering: {now: no}
    - moment: after
    - event: {event: {gains_life: $player, whole: $event}}
    - triggered: {source: $source, context: {self: _, event: {gains_life: $player}}}
    - count: {where: [event: {event: {gains_life: $player}}], is: $n}
    - exists: [event: {event: {deals_damage: _}}]
    - $n is more than 1
  then:
    - a judge would stress "each source with lifelink causes a gain of life of its own, so $source sees $n gains" about $source

- rule: a-copy-takes-what-is-printed
  cites: 707.2
  says: A copy takes the printed values of the original, and no counters or other effects.
  when:
    - wondering: {now: yes, thing: $object, verb: $verb, word: $word}
    - test: $verb in ('pt', 'is', 'is a', 'has', 'mana value', 'could produce') and $word not in ('tapped', 'untapped')
    - copying: {object: $object, face: $face}
    - called: {object: $object, name: $card}
    - let: {$original: $face.name}
    - $object is on the battlefield
  then:
    - a judge would say "as a copy, $card takes what is printed on $original, and none of its counters or the effects on it" about $object

- rule: a-token-is-as-it-was-made
  says: A token has the characteristics that the effect which made it gave it.
  when:
    - wondering: {now: yes, thing: $object, verb: $verb}
    - test: $verb in ('pt', 'is', 'is a', 'has', 'mana value')
    - token: $object
    - $object is on the battlefield
  then:
    - a judge would point to that about $object

- rule: it-enters-already-changed
  cites: [611.3c, 603.6b]
  says: Continuous effects apply to a permanent from the moment it enters.
  when:
    - wondering: {now: no}
    - moment: after
    - triggered: {source: $source, ability: $ability, context: {self: _, event: {enters: $object}}}
    - member: {of: [power, toughness], is: $characteristic}
    - test: $characteristic in words($ability.whenever)
    - face: {object: $object, face: $face}
    - any: [[test: $characteristic == 'power', $object has power $n], [test: $characteristic == 'toughness', $object has toughness $n]]
    - test: $n != $face[$characteristic]
  then:
    - a judge would stress "$object has $characteristic $n from the moment it enters" about $source

- rule: entering-is-judged-as-it-would-be
  cites: 614.12
  says: How a permanent enters is decided by what it would be on the battlefield.
  when:
    - wondering: {now: no}
    - entering: $new
    - replaces: {event: {moves: $card, becomes: $new}, source: $source, ability: $ability}
    - type: {object: $new, type: $type}
    - not: {type: {object: $card, type: $type}}
    - test: $source != $new and lower($type) in words($ability)
  then:
    - a judge would stress "$source looks at $card as it would be on the battlefield, where it has the type $type" about $new

- rule: cast-face-down
  cites: [708.4, 702.37c]
  says: A spell that is cast face down is judged by what it is face down.
  when:
    - wondering: {now: no, verb: $verb}
    - test: $verb in ('cost', 'can cast')
    - pricing: {event: {cast: $spell}}
    - face_down: $spell
  then:
    - a judge would say "$spell is cast face down, so effects see only a colorless creature spell with no name or mana cost" about $spell

- rule: known-as-it-was-before-the-check
  cites: 704.8
  says: What leaves as state-based actions are performed is last known as it was before any of them.
  when:
    - wondering: {now: no}
    - moment: before
    - event: {event: {counters_removed: $object, kind: $kind}}
    - event: {event: {moves: $object, from: battlefield}}
    - counters: {holder: $object, kind: $kind}
    - test: $kind == '+1/+1'
  then:
    - a judge would stress "$object leaves in the same check that would cancel its counters, so it last had both kinds" about $object

- rule: a-bonus-outlasts-a-change-of-face
  cites: 712.18
  says: A permanent that transforms is the same object, so effects on it go on.
  when:
    - wondering: {now: yes, thing: $object, verb: pt}
    - happened: {word: transforms, event: {transforms: $object}}
    - applied_for_it: {layer: 7c}
  then:
    - a judge would say "$object is the same object after transforming, so the effects on it go on" about $object

- rule: no-longer-indestructible
  cites: 702.12b
  says: Only what has indestructible at that moment can't be destroyed.
  when:
    - wondering: {now: no}
    - moment: before
    - event: {event: {destroyed: $object}}
    - erased: {object: $object, value: indestructible}
  then:
    - a judge would stress "$object has lost indestructible, so it can be destroyed" about $object

- rule: trigger-outlives-the-spell
  cites: [113.7a, 601.2i]
  says: A spell has been cast even if it is countered afterwards.
  when:
    - wondering: {now: no}
    - resolves: {object: $object, context: {self: $source, event: {cast: $spell}}}
    - happened: {word: countered, event: {countered: $spell}}
  then:
    - a judge would stress "$spell was countered, but it was still cast, and the trigger of $source resolves without it" about $object

- rule: one-more-land
  cites: 305.2
  says: Effects can let a player play more than one land a turn.
  when:
    - wondering: {now: yes, verb: can play, answer: yes, player: $player}
    - exists: [happened: {word: played, event: {played: _, player: $player}}]
    - in_force: {source: $source, ability: {extra_lands: _, who: $who, whole: $ability}, context: $context}
    - matches: {thing: $player, filter: $who, in: $context}
  then:
    - a judge would stress "$player has played a land this turn, but $source has $ability" about $ability

- rule: flash-is-any-time
  cites: 702.8a
  says: A card with flash can be cast whenever an instant could.
  when:
    - wondering: {now: no, verb: can cast, answer: yes, player: $player}
    - casting: {spell: $spell}
    - $spell has flash
    - not: {turn: {player: $player}}
  then:
    - a judge would stress "$spell has flash, so it can be cast whenever an instant could" about $spell

- rule: as-though-with-flash
  cites: [601.3b, 702.8a]
  says: An effect may let a spell be cast whenever an instant could.
  when:
    - wondering: {now: no, answer: $answer}
    - test: $answer in ('yes', 'ok')
    - pricing: {event: {cast: $spell, whole: $event}}
    - in_force: {source: $source, ability: {as_though_flash: $pattern}, context: $context}
    - holds: {condition: {fits: $event, pattern: $pattern}, in: "= bind($context, $event)"}
    - $spell is not an instant
  then:
    - a judge would stress "$source lets $spell be cast as though it had flash" about $spell

- rule: a-copy-does-the-same
  cites: 707.10
  says: A copy of a spell has the choices that were made for the original, X included.
  when:
    - wondering: {now: no}
    - resolves: {object: $copy}
    - spell_copy: $copy
    - happened: {word: copied, event: {copied: $copy}}
  then:
    - a judge would say "a copy of $copy resolves too, with every choice and optional cost of the original" about $copy

- rule: the-way-it-was-cast
  says: What a spell does may turn on how it was cast.
  when:
    - wondering: {now: no}
    - resolves: {object: $spell}
    - cast_with: {object: $spell, option: $option}
    - test: is_keyword(listed($option)[0])
  then:
    - a judge would point to that about $spell

- rule: the-legend-rule-is-off
  cites: [704.5j, 101.1]
  says: A card can set the legend rule aside.
  when:
    - wondering: {now: yes, verb: count, thing: $object}
    - in_force: {source: $source, ability: {no_legend_rule: $filter}, context: $context}
    - $object is legendary
    - $object is on the battlefield
    - matches: {thing: $object, filter: $filter, in: $context}
    - exists: [$other has the same name as $object, $other is not $object, $other is on the battlefield]
  then:
    - a judge would stress "because of $source, the legend rule does not apply to $object" about $object

- rule: its-if-is-true
  cites: 603.4
  says: An ability with an "if" triggers when that is true just after its event.
  when:
    - wondering: {now: no}
    - moment: after
    - triggered: {source: $source, ability: {whenever: _, if: $condition}}
    - test: head($condition) in ('number', 'exists')
  then:
    - a judge would say "the condition of $source is met at that moment, since $condition" about $source

- rule: it-may-be-activated
  cites: 602.5
  says: An ability with a restriction can be activated while that is met.
  when:
    - wondering: {now: no}
    - activating: {object: $source, ability: $ability, context: $context}
    - member: {of: $ability.only, is: {if: $condition}}
    - holds: {condition: $condition, in: $context}
  then:
    - a judge would say "$source can be activated, since $condition" about $source

- rule: a-copy-with-exceptions
  cites: 707.9b
  says: A copy effect may make exceptions to what it copies.
  when:
    - wondering: {now: yes, verb: count}
    - copying: {object: $object, face: $face}
    - card: {object: $object, faces: $faces}
    - member: {of: "= within($faces, 'remove_supertypes')", is: {remove_supertypes: Legendary}}
    - $object is on the battlefield
    - $other has the same name as $object
    - $other is legendary
    - called: {object: $object, name: $card}
  then:
    - a judge would stress "$card copies $other except that it isn't legendary, so the legend rule leaves them alone" about $object and "graveyard"

- rule: activated-at-any-time
  cites: [602.5d, 101.1]
  says: An effect may let an ability be activated whenever an instant could be cast.
  when:
    - wondering: {now: no, answer: $answer}
    - test: $answer in ('yes', 'ok')
    - pricing: {event: {activated: $object, whole: $event}}
    - in_force: {source: $source, ability: {as_though_flash: $pattern}, context: $context}
    - holds: {condition: {fits: $event, pattern: $pattern}, in: "= bind($context, $event)"}
  then:
    - a judge would stress "$source lets that ability of $object be activated whenever an instant could be cast" about $object

- rule: the-trigger-is-the-thiefs
  cites: [603.3a, 603.10a]
  says: A trigger on leaving is controlled by whoever controlled its source just before.
  when:
    - wondering: {now: no}
    - moment: before
    - event: {event: {moves: $object, from: battlefield}}
    - triggered: {source: $object, ability: $ability}
    - $player controls $object
    - owner: {object: $object, player: $owner}
    - $player is not $owner
  then:
    - a judge would stress "$object was controlled by $player as it left, and so is its trigger" about $object and $ability

- rule: the-back-has-the-value-of-the-front
  cites: 202.3b
  says: The back of a nonmodal double-faced permanent takes its mana value from the front.
  when:
    - wondering: {now: yes, verb: mana value, thing: $object}
    - back_face_value: $object
    - not: {copying: {object: $object}}
  then:
    - a judge would stress "$object is a back face, so it takes its mana value from the cost on the front" about $object

- rule: the-number-it-waits-on
  cites: 611.3a
  says: An ability that works "as long as" a number is so follows that number at every moment.
  when:
    - wondering: {now: yes, thing: $object, verb: $verb}
    - test: $verb in ('pt', 'is a', 'has')
    - has_ability: {object: $object, ability: {affects: self, while: {number: $number}, whole: $ability}}
    - $object is on the battlefield
    - $player controls $object
    - holds: {condition: $ability.while, in: "= context($object, $player)"}
    - amount: {of: $number, in: "= context($object, $player)", is: $n}
  then:
    - a judge would say "$object has $ability, and that number is now $n" about $object

- rule: what-the-effect-says
  cites: 611.3a
  says: A static ability applies at each moment to whatever its text describes.
  when:
    - wondering: {now: yes, verb: pt, thing: $object}
    - applied_for_it: {source: $source, layer: 7c}
    - in_force: {source: $source, ability: {affects: $things, with: $changes, whole: $ability}}
    - has_ability: {object: $source, ability: $ability}
    - test: "'boost' in heads($changes) and (head($things) == 'each' or 'count' in words($changes))"
  then:
    - a judge would add "$source has $ability" about $object
