# Why an effect does not reach an object, or no longer does, and why a permanent had to go.
- version: 2

- rule: it-came-too-late
  cites: 611.2c
  says: An effect from a spell or ability changes only the objects that were there as it began.
  when:
    - wondering: {now: yes, verb: $verb, thing: $object}
    - test: $verb in ('pt', 'has', 'is', 'is a')
    - effect: {id: $time, ability: {affects: $affected}, context: {self: $source, whole: $context}}
    - timestamp: {object: $object, time: $arrival}
    - test: $arrival > $time and $object not in words($affected)
    - ability: {object: $source, ability: $text}
    - member: {of: "= within($text, 'affects')", is: {affects: {each: _, whole: $things}}}
    - each: {of: $things, in: $context, is: $object}
  then:
    - a judge would stress "$source affects only what was there as it resolved, and $object came later" about $object

- rule: it-is-a-new-object
  cites: 400.7
  says: What changes zones is a new object, with no memory of what it was.
  when:
    - wondering: {now: yes, verb: $verb, thing: $object}
    - test: $verb in ('pt', 'has', 'is', 'is a', 'counters', 'can activate')
    - $object is on the battlefield
    - became: {new: $object, object: $between}
    - any: [became: {new: $between, object: $old}, [became: {new: $between, object: $card}, became: {new: $card, object: $old}]]
    - was_in: {object: $old, zone: battlefield}
  then:
    - a judge would say "$object left the battlefield and came back as a new object, with nothing that the old one had gained or done" about $object

- table: changes-that-bear-on-a-question
  says: The end of an effect is a reason for one of these questions only if the effect has one of its words.
  sentence: the end of an effect matters to $question if it has one of $words
  columns: [question, words]
  rows:
    - [controller, [control]]
    - [colors, [set_colors, add_colors, copy]]
    - [pt, [boost, base_power, base_toughness, switch_pt, lose_abilities, copy, add_types, set_types, remove_types]]
    - [has, [gain, lose, lose_abilities, lose_every, lose_nonmana_abilities, cant_have, gain_keywords, gain_one_of, copy,
             set_subtypes]]
    - [types, [add_types, set_types, remove_types, add_subtypes, set_subtypes, remove_subtypes, lose_subtypes,
               all_creature_types, add_supertypes, remove_supertypes, copy]]

- rule: it-wore-off
  cites: 514.2
  says: Effects that last until end of turn end in the cleanup step.
  when:
    - wondering: {now: no, thing: $object, verb: $verb}
    - test: $verb != 'action'
    - moment: before
    - event: {event: {step: cleanup}}
    - effect: {until: end_of_turn, ability: {affects: $affected, whole: $ability}, context: {self: $source}}
    - test: $object in words($affected)
    - not:
        - the end of an effect matters to $verb if it has one of $words
        - not: [member: {of: $words, is: $word}, test: $word in words($ability)]
  then:
    - a judge would say "the effect of $source on $object lasts only until end of turn, and ends in the cleanup step" about $object

- rule: its-condition-ended
  cites: 611.2b
  says: An effect that lasts "for as long as" something is so ends when that stops.
  when:
    - wondering: {now: no, thing: $object}
    - moment: before
    - event: {event: {ends: $id}}
    - effect: {id: $id, until: {no_longer: _}, ability: {affects: $affected}, context: {self: $source}}
    - test: $object in words($affected)
    - show: [was_in: $source]
  then:
    - a judge would stress "the effect of $source on $object lasts only as long as its condition holds, and that has ended" about $object

- rule: damage-wore-off
  cites: 514.2
  says: Damage is removed from permanents in the cleanup step.
  when:
    - wondering: {now: no, thing: $object, verb: count}
    - moment: before
    - event: {event: {step: cleanup}}
    - $object has $damage damage marked on it
    - $object is on the battlefield
  then:
    - a judge would stress "the $damage damage on $object is removed in the cleanup step, at the same moment as effects of the turn end" about $object

- rule: its-source-has-left
  cites: 611.3b
  says: A static ability applies only while its source is on the battlefield.
  when:
    - wondering: {thing: $object, verb: $verb, now: $now}
    - any:
        - test: $now == 'yes' and $verb in ('pt', 'has', 'is a')
        - [moment: before, event: {event: {moves: $object, from: battlefield}}]
    - last_known: {object: $source, characteristic: ability, value: {affects: {each: _, whole: $things}}}
    - was_in: {object: $source, zone: battlefield}
    - last_known: {object: $source, characteristic: controller, value: $player}
    - each: {of: $things, in: "= context($source, $player)", is: $object}
  then:
    - a judge would say "$source has left the battlefield, so its effect no longer applies to $object" about $object

- rule: what-changed-it-has-left
  cites: 611.3b
  says: What a static ability did to an object ends as its source leaves the battlefield.
  when:
    - wondering: {now: no, thing: $object, verb: $verb}
    - the end of an effect matters to $verb if it has one of $words
    - moment: before
    - event: {event: {moves: $source, from: battlefield}}
    - $source is not $object
    - ability: {object: $source, ability: {affects: $things, whole: $ability}}
    - exists: [member: {of: $words, is: $word}, test: $word in words($ability)]
    - $player controls $source
    - each: {of: $things, in: "= context($source, $player)", is: $object}
  then:
    - a judge would say "$source has left the battlefield, so its effect no longer applies to $object" about $object

- rule: what-changed-it-left-the-game
  cites: 800.4a
  says: What a player owns leaves the game with them, and its static abilities stop applying.
  when:
    - wondering: {now: no, thing: $object, verb: $verb}
    - the end of an effect matters to $verb if it has one of $words
    - moment: before
    - event: {event: {ceases: $source, part: departure, player: $owner}}
    - $source is on the battlefield
    - ability: {object: $source, ability: {affects: $things, whole: $ability}}
    - exists: [member: {of: $words, is: $word}, test: $word in words($ability)]
    - $player controls $source
    - each: {of: $things, in: "= context($source, $player)", is: $object}
  then:
    - a judge would stress "$source left the game with $owner, so its effect no longer applies to $object" about $object

- rule: its-controller-left-the-game
  cites: 800.4a
  says: An effect that gives a player control of an object ends when that player leaves the game.
  when:
    - wondering: {now: no, thing: $object, verb: controller}
    - moment: before
    - event: {event: {ends: $id, player: $player}}
    - any: [departed: $player, lost: $player]
    - effect: {id: $id, ability: {affects: $affected, whole: $ability}, context: {self: $source}}
    - test: $object in words($affected) and 'control' in words($ability)
  then:
    - a judge would stress "$player has left the game, which ends the control of $object that $source gave them" about $object

- rule: damage-stays-marked
  cites: 120.6
  says: Damage stays marked until the cleanup step, and is lethal as soon as the toughness is no greater.
  when:
    - wondering: {now: no, thing: $object}
    - moment: before
    - event: {event: {destroyed: $object, by_effect: null}}
    - $object has $damage damage marked on it
    - $object has toughness $toughness
    - $damage is at least $toughness
    - max: {of: $time, where: [happened: {word: deals_damage, event: {deals_damage: _, to: $object, serial: $time}}], is: $dealt}
    - exists: [happened: {word: $word, event: $event}, test: "$word in ('cast', 'activated') and $event.serial > $dealt"]
  then:
    - a judge would stress "the $damage damage dealt to $object earlier is still marked on it, and that is lethal with its toughness now $toughness" about $object

- rule: protection-sheds-attachments
  cites: [702.16c, 702.16d]
  says: A permanent can't be enchanted or equipped by what it has protection from.
  when:
    - wondering: {now: no}
    - moment: before
    - any: [event: {event: {moves: $object, from: battlefield}}, event: {event: {unattached: $object}}]
    - $object is attached to $host
    - $host has protection from the object $object
    - ability: {object: $host, ability: {protection: _, whole: $ability}}
  then:
    - a judge would stress "$host has $ability, so $object can't stay attached to it" about $object and $host

- rule: its-host-is-gone
  cites: 303.4c
  says: An Aura is illegally attached once what it enchanted has gone.
  when:
    - wondering: {now: no, thing: $aura}
    - moment: before
    - event: {event: {moves: $aura, from: battlefield, to: graveyard}}
    - $aura is an Aura
    - $aura is attached to $host
    - was_in: {object: $host, zone: $zone}
  then:
    - a judge would stress "$host, which $aura enchanted, has left the $zone" about $aura

- rule: bestow-falls-back-to-a-creature
  cites: 702.103f
  says: A bestowed Aura that becomes unattached stays on the battlefield as a creature.
  when:
    - wondering: {now: no, thing: $aura}
    - moment: before
    - event: {event: {unattached: $aura}}
    - cast_with: {object: $aura, option: bestow}
  then:
    - a judge would stress "$aura was bestowed, so once unattached it stays on the battlefield as a creature" about $aura

- rule: no-regeneration
  cites: 701.19c
  says: A shield does nothing against destruction that allows no regeneration.
  when:
    - wondering: {now: no}
    - moment: before
    - event: {event: {destroyed: $object, no_regeneration: yes, source: $source}}
    - effect: {ability: {regeneration_shield: $shielded}}
    - test: $object in words($shielded)
  then:
    - a judge would stress "$source says that $object can't be regenerated, so its shield is not applied" about $object

- rule: indestructible-is-no-help
  cites: 702.12b
  says: Indestructible stops only destruction.
  when:
    - wondering: {now: no, thing: $object}
    - moment: before
    - event: {event: {moves: $object, from: battlefield}}
    - $object has indestructible
  then:
    - a judge would add "indestructible does not save $object, since this is not destruction" about $object

- rule: it-is-not-targeted
  cites: 115.10a
  says: What affects an object does not target it, unless it says "target".
  when:
    - wondering: {now: no, thing: $object}
    - moment: before
    - any: [event: {event: {destroyed: $object, source: $source}}, event: {event: {sacrificed: $object, source: $source}}]
    - ability: {object: $object, ability: $ability}
    - hide: {called: $source}
    - test: head($ability) in ('hexproof', 'shroud', 'protection')
    - not: {targeting: {target: $object}}
  then:
    - a judge would stress "$object has $ability, which is no help, since $source neither targets it nor deals it damage" about $object

- rule: it-goes-to-its-owner
  cites: 400.3
  says: A card goes to its owner's hand, graveyard or library, whoever controlled it.
  when:
    - wondering: {now: no, verb: count}
    - moment: before
    - event: {event: {moves: $object, from: battlefield, to: $zone}}
    - test: $zone in ('graveyard', 'hand', 'library')
    - $player controls $object
    - owner: {object: $object, player: $owner}
    - $player is not $owner
  then:
    - a judge would stress "$player controls $object, but it goes to its owner's $zone, which is $owner's" about $object

- rule: its-host-no-longer-fits
  cites: [303.4c, 702.5a]
  says: An Aura can stay only on what its enchant ability allows.
  when:
    - wondering: {now: no, thing: $aura}
    - moment: before
    - event: {event: {moves: $aura, from: battlefield, to: graveyard}}
    - $aura is attached to $host
    - $host is on the battlefield
    - ability: {object: $aura, ability: {enchant: $filter, whole: $ability}}
    - $player controls $aura
    - not: {matches: {thing: $host, filter: $filter, in: "= context($aura, $player)"}}
  then:
    - a judge would stress "$aura has $ability, which $host no longer fits" about $aura

- rule: nothing-raises-its-toughness
  cites: 208.1
  says: A creature that is printed with toughness 0 needs something to raise it.
  when:
    - wondering: {now: no, thing: $object}
    - moment: before
    - event: {event: {moves: $object, from: battlefield}}
    - face: {object: $object, face: $face}
    - test: $face.toughness == 0
    - $object is a creature
    - $object has toughness 0
    - not: {counters: {holder: $object}}
    - not: {copying: $object}
  then:
    - a judge would add "$object is printed with toughness 0, and it is no copy and has no counters to change that" about $object

- rule: it-was-two-cards
  cites: 712.21
  says: A melded permanent that leaves the battlefield is two cards again.
  when:
    - wondering: {now: no, verb: count}
    - moment: before
    - $object parts into the cards $one and $other
  then:
    - a judge would stress "$object leaves the battlefield as one permanent, and arrives as two cards, $one and $other" about $object
