# Why something that might have happened did not.
- version: 2

- rule: damage-falls-short
  cites: [704.3, 704.5g]
  says: Damage destroys a creature only if it is lethal when state-based actions are checked.
  when:
    - wondering: {verb: $verb, now: yes}
    - test: $verb in ('count', 'action')
    - $object has $damage damage marked on it
    - $object is on the battlefield
    - $object is a creature
    - $object has toughness $toughness
    - $damage is less than $toughness
    # Asked of a permanent that was destroyed, it is no reason that another was not.
    - not:
        - wondering: {thing: $other}
        - happened: {word: destroyed, event: {destroyed: $other}}
        - not: {wondering: {thing: $object}}
  then:
    - a judge would stress "$object survives, since when state-based actions are checked its toughness is $toughness and it has only $damage damage" about $object

- rule: saga-without-chapters-stays
  cites: 714.4
  says: Only a Saga that has chapter abilities is sacrificed for its lore counters.
  when:
    - wondering: {verb: count, now: yes}
    - $saga has lore counters
    - $saga is on the battlefield
    - $saga is a Saga
    - not: {final_chapter: {object: $saga, number: $n}}
    - show: [erased: {object: $saga}]
  then:
    - a judge would stress "$saga has no chapter abilities, so it is not sacrificed" about $saga

- rule: its-abilities-are-gone
  says: What has lost an ability does not get the good or the harm of it.
  when:
    - wondering: {thing: $object, verb: $verb}
    - test: $verb not in ('pt', 'is a', 'mana value')
    - erased: {object: $object, characteristic: ability}
  then:
    - a judge would point to that about $object

- rule: an-ability-is-gone
  says: An ability that has been lost does nothing.
  when:
    - wondering: {now: yes}
    - erased: {object: $object, characteristic: ability, value: $ability}
    - $object is in some zone
  then:
    - a judge would point to that about $ability

- rule: condition-is-not-met
  cites: 611.3a
  says: An ability that works "as long as" something is so does nothing otherwise.
  when:
    - wondering: {thing: $object, verb: $verb, now: $now}
    - any:
        - test: $now == 'yes' and $verb in ('pt', 'is', 'is a', 'has')
        - [moment: before, event: {event: {moves: $object, from: battlefield}}]
    - has_ability: {object: $object, ability: $ability}
    - test: $ability.affects and $ability.while
    - $object is on the battlefield
    - $player controls $object
    - not: {holds: {condition: $ability.while, in: "= context($object, $player)"}}
    - show: [amount: {of: $ability.while.number, in: "= context($object, $player)", is: $_n}]
  then:
    - a judge would add "$object has $ability, but that condition is not met at this point" about $object

- rule: effect-leaves-it-out
  cites: 611.3a
  says: A static ability applies only to what its text describes.
  when:
    - wondering: {verb: $verb, word: $word, thing: $object, now: yes}
    - test: $verb in ('pt', 'has')
    - $object is on the battlefield
    - in_force: {source: $source, ability: {affects: {each: _, whole: $things}, with: $changes, whole: $ability}, context: $context}
    - test: "$word in words(within($changes, 'gain')[0].gain) if $verb == 'has' else 'boost' in heads($changes)"
    - not: {each: {of: $things, in: $context, is: $object}}
    - not: {applied_for_it: {source: $source}}
  then:
    - a judge would add "$object is not among what $source affects with $ability" about $object

- rule: event-is-passed-by
  when:
    - wondering: {now: no, thing: $asked}
    - moment: before
    - in_force: {source: $source, ability: $ability, context: $context}
    - member: {of: "= joined($ability.if_would, $ability.prevent)", is: $pattern}
    - occurs: {form: $form}
    - test: head($form) == head($pattern) and $asked in (subject($form), $form.to)
    # These are too far from the event for anyone to expect them to apply.
    - test: "'self' not in (subject($pattern), $pattern.to) and (head($form) != 'moves' or $pattern.to == $form.to)"
    - test: not $pattern.by_effect or $form.by_effect == 'yes'
    # A permanent that is entering was judged as it would be, which this moment does not show.
    - any: [called: $asked, seat: $asked]
    - each: {of: {mismatch: $form, pattern: $pattern}, in: "= bind($context, $form)", is: $why}
    - not:
        - $other has the same name as $source
        - in_force: {source: $other, ability: $another, context: $theirs}
        - member: {of: "= joined($another.if_would, $another.prevent)", is: $its}
        - holds: {condition: {fits: $form, pattern: $its}, in: "= bind($theirs, $form)"}
  then:
    - passed_by: {thing: $asked, source: $source, kind: = head($ability), form: $form, why: $why}

- rule: replacement-passes-it-by
  cites: 614.1a
  says: A replacement effect applies only to the event that it describes.
  when:
    - passed_by: {thing: $thing, source: $source, kind: if_would, form: $form, why: $why}
  then:
    - a judge would say "$source does not apply when $form, since $why" about $thing

- rule: prevention-passes-it-by
  cites: 615.1
  says: A prevention effect stops only the damage that it describes.
  when:
    - passed_by: {thing: $thing, source: $source, kind: prevent, form: $form, why: $why}
  then:
    - a judge would say "$source prevents nothing when $form, since $why" about $thing

- rule: a-cost-is-no-effect
  cites: 614.16
  says: What replaces an effect's putting of counters does not apply to a cost or a result of damage.
  when:
    - wondering: {now: no}
    - moment: before
    - in_force: {source: $source, ability: {if_would: {counters_put: $filter, by_effect: yes}}, context: $context}
    - event: {event: {counters_put: $holder, whole: $event}}
    - test: $event.by_effect != 'yes'
    - called: $holder
    - matches: {thing: $holder, filter: $filter, in: $context}
  then:
    - a judge would stress "$source does not apply when $event, since that is not the work of an effect" about $holder

- rule: cost-change-passes-it-by
  cites: 601.2f
  says: An effect changes only the costs that it describes.
  when:
    - wondering: {now: no, verb: $verb}
    - test: $verb in ('cost', 'can cast', 'can activate', 'max x')
    - pricing: {event: $form}
    - in_force: {source: $source, ability: $ability, context: $context}
    - test: head($ability) in ('costs_more', 'costs_less', 'costs_at_least', 'costs_extra')
    - test: head($form) == head($ability.for) and (subject($ability.for) != 'self' or subject($form) == $source)
    - each: {of: {mismatch: $form, pattern: $ability.for}, in: "= bind($context, $form)", is: $why}
  then:
    - a judge would add "$source does not change this cost, since $why" about $ability

- rule: prohibition-passes-it-by
  cites: 601.3
  says: An effect forbids only what it describes.
  when:
    - wondering: {now: no, verb: $verb, answer: yes}
    - test: $verb in ('can cast', 'can activate')
    - pricing: {event: $form}
    - in_force: {source: $source, ability: {cant: $patterns, whole: $ability}, context: $context}
    - member: {of: $patterns, is: $pattern}
    - test: head($form) == head($pattern) and (subject($pattern) != 'self' or subject($form) == $source)
    - each: {of: {mismatch: $form, pattern: $pattern}, in: "= bind($context, $form)", is: $why}
  then:
    - a judge would stress "$source does not forbid it, since $why" about $ability

- rule: mana-is-restricted
  cites: 106.6
  says: Mana that comes with a restriction can be spent only as that allows.
  when:
    - wondering: {verb: $verb, player: $player, answer: no, now: yes}
    - test: $verb in ('can cast', 'can activate', 'can pay')
    - $player controls $source
    - $source is on the battlefield
    - ability: {object: $source, ability: $ability}
    - test: "within($ability, 'add')[0].spend_only"
  then:
    - a judge would say "the mana of $source can be spent only as $ability allows" about $ability

- rule: it-had-no-such-ability-then
  cites: 603.10a
  says: What triggers on leaving is decided by the abilities that objects had just before.
  when:
    - wondering: {now: no}
    - moment: before
    - erased: {object: $source, characteristic: ability, value: {whenever: $patterns, whole: $ability}}
    - member: {of: $patterns, is: $pattern}
    - seen: {word: = head($pattern), looks: before, form: $form}
    - held_by: {object: $source, player: $player}
    - holds: {condition: {fits: $form, pattern: $pattern}, in: "= context($source, $player)"}
  then:
    - a judge would stress "$source does not trigger when $form, since the game looks back to just before, when it did not have that ability" about $source and $ability

- rule: from-anywhere-does-not-look-back
  cites: 603.6c
  says: An ability that watches for a card reaching a zone from anywhere is not one that looks back.
  when:
    - wondering: {now: no}
    - moment: after
    - event: {event: {moves: $old, from: battlefield, to: $zone, becomes: $card}}
    - last_known: {object: $old, characteristic: ability, value: {whenever: $patterns, whole: $ability}}
    - member: {of: $patterns, is: {moves: self, to: $zone, from: null}}
    - not: {ability: {object: $card, ability: $ability}}
  then:
    - a judge would stress "the ability that $card had as $old watches for a move from anywhere, so it does not look back, and in the $zone the card does not have it" about $card and $old

- rule: source-left-before-it-exiled
  cites: 610.3b
  says: Nothing is exiled "until" something that has already happened.
  when:
    - wondering: {now: no}
    - resolving: {object: $object, context: $context}
    - stacked: {object: $object, source: $source, instructions: $instructions}
    - test: within($instructions, 'exile')[0].until_leaves
    - not: $source is on the battlefield
    - show: [was_in: $source]
    - targeting: {object: $object, target: $target}
  then:
    - a judge would stress "$source has left the battlefield before its ability resolves, so $target is not exiled at all" about $target and $instructions

- rule: target-is-guarded
  cites: 608.2b
  says: Targets are checked again on resolution.
  when:
    - wondering: {now: no}
    - does_nothing: {object: $object}
    - targeting: {object: $object, target: $target}
    - $target is on the battlefield
    - ability: {object: $target, ability: $ability}
    - test: head($ability) in ('protection', 'hexproof', 'shroud')
  then:
    - a judge would say "by then its target, $target, has $ability" about $target and $object

- rule: target-is-gone
  cites: [608.2b, 400.7]
  says: A target that has changed zones is a new object, and no longer the target.
  when:
    - wondering: {now: no}
    - does_nothing: {object: $object}
    - targeting: {object: $object, target: $target}
    - was_in: {object: $target, zone: $zone}
  then:
    - a judge would say "by then its target, $target, has left the $zone" about $target and $object

- rule: one-target-is-gone
  cites: 608.2b
  says: A spell or ability with a legal target left resolves, but does nothing to or with an illegal one.
  when:
    - wondering: {now: no}
    - resolves: {object: $object}
    - targeting: {object: $object, target: $target}
    - was_in: {object: $target, zone: $zone}
    - targeting: {object: $object, target: $other}
    - any: [zone: $other, seat: $other]
  then:
    - a judge would stress "$target has left the $zone, but $object still has a legal target, so it resolves and does what it can without $target" about $object and $other

- rule: a-player-is-guarded
  cites: 702.11c
  says: Opponents can't target a player who has hexproof.
  when:
    - wondering: {now: yes, answer: $answer, player: $asker}
    - test: $answer in ('no', 'illegal')
    - in_force: {source: $source, ability: {player_has: hexproof, who: $who}, context: $context}
    - seat: $player
    - $player is not $asker
    - matches: {thing: $player, filter: $who, in: $context}
  then:
    - a judge would stress "$source gives $player hexproof" about $player

- rule: amount-is-nothing
  cites: 608.2h
  says: An effect works out its numbers as it resolves.
  when:
    - wondering: {now: no}
    - resolves: {object: $object, context: $context}
    - stacked: {object: $object, source: $source, instructions: $instructions}
    - member: {of: $instructions, is: $step, place: 0}
    - member: {of: "= joined($step.count if $step.create or $step.copy_spell else null, $step.draw, $step.gain_life, $step.lose_life, $step.damage)", is: $amount}
    - test: not is_number($amount) and not within($amount, 'that') and head($amount) not in ('power', 'toughness')
    - amount: {of: $amount, in: $context, is: 0}
  then:
    - a judge would say "as $object resolves, there is nothing for it to count" about $source and $object

- rule: a-creature-equips-nothing
  cites: 301.5c
  says: An Equipment that is a creature can't equip one, unless it has reconfigure.
  when:
    - wondering: {now: no}
    - moment: before
    - event: {event: {unattached: $equipment, to: $host}}
    - $equipment is an Equipment
    - $equipment is a creature
    - $equipment does not have reconfigure
  then:
    - a judge would stress "$equipment is a creature, so it can't equip $host" about $host

- rule: a-copy-is-no-commander
  cites: [903.3, 903.10a]
  says: Being a commander belongs to the card, and is not copied.
  when:
    - wondering: {now: no}
    - moment: before
    - event: {event: {deals_damage: $copy, to: $player, combat: yes}}
    - $player is a player
    - not: {commander: $copy}
    - $copy has the same name as $original
    - commander: $original
  then:
    - a judge would say "this $copy only copies a commander and is not one, so it deals no commander damage" about $copy

- rule: nothing-it-waits-for
  cites: 603.2
  says: An ability triggers only on the event that it names.
  when:
    - wondering: {now: yes, plain: yes, verb: $verb, thing: $asked}
    - test: $verb in ('triggers', 'life', 'count', 'counters')
    - ability: {object: $source, ability: {whenever: $patterns, whole: $ability}}
    - any:
        - [$source is on the battlefield, test: "$asked == $source or subject(listed($patterns)[0]) != 'self'"]
        - [test: $verb == 'triggers', happened: {word: leaves, event: {leaves: $source}}]
    - not: [member: {of: $patterns, is: $pattern}, happened: {word: = head($pattern)}]
    - exists: [happened: _]
  then:
    - a judge would add "$source has $ability, but nothing of that kind has happened this turn" about $ability

- rule: it-has-yet-to-resolve
  cites: 608.1
  says: A spell or ability does nothing until it resolves.
  when:
    - wondering: {now: yes, verb: $verb}
    - test: $verb in ('life', 'count', 'counters', 'pt', 'pool')
    - stacked: {object: $object, instructions: $instructions}
    - $object is on the stack
  then:
    - a judge would add "$object is still on the stack, and does nothing until it resolves" about $instructions

- rule: only-colorless-pays-for-colorless
  cites: 107.4c
  says: Only colorless mana pays for {C}.
  when:
    - wondering: {now: no, answer: no}
    - total_cost: $mana
    - test: "'{C}' in $mana"
  then:
    - a judge would say "the {C} in $mana can be paid only with colorless mana" about "add"

- rule: that-cost-is-not-on-offer
  cites: 118.9
  says: An alternative cost can be paid only while its condition holds.
  when:
    - wondering: {now: no, answer: no, player: $player}
    - pricing: {event: {cast: $spell}}
    - ability: {object: $spell, ability: {alternative_cost: _, if: $condition, for: null, whole: $ability}}
    - test: $condition
    - not: {holds: {condition: $condition, in: "= context($spell, $player)"}}
  then:
    - a judge would stress "$spell has $ability, but that condition is not met" about $spell

- rule: it-is-phased-out
  cites: 702.26b
  says: A phased-out permanent is treated as though it does not exist.
  when:
    - wondering: {now: yes, thing: $object}
    - phased_out: $object
  then:
    - a judge would stress "$object is phased out, so it is treated as though it did not exist" about $object

- rule: the-better-mana-is-not-on
  cites: 608.2c
  says: What an ability does "instead" happens only if its condition is met.
  when:
    - wondering: {now: yes, verb: $verb, thing: $object}
    - test: $verb in ('yields', 'could produce')
    - ability: {object: $object, ability: {cost: _, do: $steps}}
    - member: {of: $steps, is: {if: $condition}}
    - test: "'add' in words($steps) and not within($condition, 'that') and not within($condition, 'did')"
    - $player controls $object
    - not: {holds: {condition: $condition, in: "= context($object, $player)"}}
    - show: [erased: {characteristic: subtype, value: $subtype}, test: $subtype in words($condition)]
    - let: {$all: {all_of: = listed($condition)}}
  then:
    - a judge would stress "$object asks that $all, and for its controller that is not so" about $object

- rule: the-trigger-finds-it-guarded
  cites: [702.11b, 702.18a]
  says: A permanent with shroud can't be targeted, nor can one with hexproof by an opponent.
  when:
    - wondering: {now: no, thing: $object}
    - without_targets: $source
    - $object is on the battlefield
    - any: [$object has shroud, [$object has hexproof, held_by: {object: $source, player: $player}, not: $player controls $object]]
    - ability: {object: $object, ability: $keyword}
    - test: $keyword in ('hexproof', 'shroud')
  then:
    - a judge would stress "$object has $keyword, so the trigger of $source can't target it" about $object

- rule: it-skips-its-own-entering
  cites: 614.12
  says: A permanent's effect on how others enter is not at work yet as it enters itself.
  when:
    - wondering: {now: yes, verb: is, word: $word, thing: $object}
    - test: $word in ('tapped', 'untapped')
    - $object is untapped
    - in_force: {source: $object, ability: {enters_tapped: $things, whole: $ability}, context: $context}
    - test: $things != 'self'
    - matches: {thing: $object, filter: $things, in: $context}
  then:
    - a judge would stress "$object has $ability, but an effect on things in general does not apply to its own source as that enters" about $object

- rule: its-duration-never-began
  cites: 611.2b
  says: An effect that would last "for as long as" something is so does nothing if that has stopped already.
  when:
    - wondering: {now: no}
    - resolves: {object: $object, context: $context}
    - stacked: {object: $object, instructions: $instructions}
    - member: {of: $instructions, is: {effect: _, until: {no_longer: $conditions, whole: $until}}}
    - exists: {member: {of: $conditions, is: {check: self}}}
    - not: {holds: {condition: {can_begin: $until}, in: $context}}
    - targeting: {object: $object, target: $target}
  then:
    - a judge would stress "the effect of $object lasts only as long as its condition holds, and that has ended already, so it does nothing to $target" about $target

- rule: too-little-power-for-mana
  cites: 107.1b
  says: Where a result would be negative, zero is used.
  when:
    - wondering: {now: yes, verb: $verb, answer: none, player: $player}
    - test: $verb in ('pool', 'yields')
    - ability: {object: $object, ability: {cost: _, do: $steps}}
    - member: {of: $steps, is: {add: _, times: {power: self}}}
    - $object is on the battlefield
    - $player controls $object
    - $object has power $power
    - $power is less than 1
  then:
    - a judge would stress "$object has power $power, so it adds no mana" about $player and $object

- rule: the-phased-out-are-not-counted
  cites: 702.26b
  says: An effect that counts permanents leaves out those that are phased out.
  when:
    - wondering: {now: no}
    - resolves: {object: $object}
    - stacked: {object: $object, instructions: $instructions}
    - test: "'each' in words($instructions)"
    - phased_out: $absent
  then:
    - a judge would say "$absent is phased out, so $object treats it as though it did not exist" about $object

- rule: half-an-exchange-is-none
  cites: 701.12a
  says: If the whole of an exchange can't be made, none of it is.
  when:
    - wondering: {now: no}
    - resolves: {object: $object}
    - stacked: {object: $object, instructions: $instructions}
    - test: "'exchange_control' in heads($instructions)"
    - targeting: {object: $object, target: $target}
    - was_in: {object: $target}
    - targeting: {object: $object, target: $other}
    - $other is on the battlefield
  then:
    - a judge would stress "$target is gone and an exchange is made whole or not at all, so $other stays where it is" about $other
