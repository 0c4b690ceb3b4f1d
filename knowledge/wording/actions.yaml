# Keyword actions with rules of their own (701), chance, and other deeds that few words say.
- version: 1

- phrase: action
  reads:
    manifest(s) dread: manifest_dread
    learn: learn
    choose(s) an opponent at random: {pick: opponent, at_random: yes}
    choose up to <number> <filter>: {note: {choose: $filter, count: $number, up_to: yes}}
    (put|return|returns) <known> (into|to) the command zone: {move: $known, to: command}
    (put|puts) (a|an) <kind> from your hand or graveyard <destination>: {move: {choose: $kind, in: [hand, graveyard], of: actor}, and: $destination}
    cloak(s) <top_cards>: {cloak: $top_cards}
    manifest(s) a card from (your|their) hand: {manifest: {choose: card, in: hand, of: actor}}
    detain <things>: {detain: $things}
    suspect <things>: {suspect: $things}
    incubate(s) <number>: {incubate: $number}
    incubate(s) <number> <times>: {repeat: $times, do: [{incubate: $number}]}
    populate: populate
    adapt <number>: {adapt: $number}
    monstrosity <number>: {monstrosity: $number}
    bolster <number>: {bolster: $number}
    support <number>: {support: {target: [creature, {not: self}], count: $number, up_to: yes}}
    amass <creature_type> <number>: {amass: $number, type: $creature_type}
    harness ~: {harness: self}
    roll(s) a <die>: {roll: $die}
    exchange control of <target> and <target2>: {exchange_control: [$target, $target2]}
    exchange control of ~ and <target>: {exchange_control: [self, $target]}
    exchange control of two target <filter>: {exchange_control: {target: $filter, count: 2}}
    exchange life totals with <one_player>: {exchange_life: [you, $one_player]}
    remove <thing> from combat: {remove_from_combat: $thing}
    unattach all <filter> from <thing>: {subject: $thing, does: {unattach: {each: [$filter, {attached_to: {is: SUBJECT}}]}}}
    unattach <thing>: {unattach: $thing}
    turn <target> face up: {turn_face_up: $target}
    turn (~|<target>) face down: {turn_face_down: {first_of: [$target, self]}}
    change (a|the) target of <target> to ~: {aim: $target, to: self}
    cast <known>: {cast: $known}
    cast <target>: {cast: $target}
    choose(s) (a|an) <filter> (they|you) control: {note: {choose: $filter, of: actor}}
    choose (a|an) <filter> in your graveyard: {note: {choose: $filter, in: graveyard, of: you}}
    choose (a|an) <filter> at random in your graveyard: {note: {choose: $filter, in: graveyard, of: you, at_random: yes}}
    (return|returns) (a|an) <filter> at random from your graveyard <destination>: {move: {choose: $filter, in: graveyard, of: you, at_random: yes}, and: $destination}
    exile(s) (a|an) <filter> at random from your graveyard: {exile: {choose: $filter, in: graveyard, of: you, at_random: yes}}
    reveal(s) a card at random from (your|their) hand: {reveal: {choose: card, in: hand, of: actor, at_random: yes}}
    discard(s) all <filter>: {discard: {each: $filter, in: hand, of: actor}}
    exile all (cards from all)? opponents ' graveyards: {exile: {each: card, in: graveyard, of: {each: opponent}}}
    exile any number of target players ' graveyards: {exile: {each: card, in: graveyard, of: {target: player, count: any}}}
    get(s) an amount of {E} equal to <amount>: {put_counters: energy, on: actor, amount: $amount}
    draw(s) up to <fixed> cards: {repeat: $fixed, do: [{may: [{draw: 1}]}]}
    shuffle ~ and your graveyard into their owner's library: {move: [self, {each: card, in: graveyard, of: you}], to: library, position: shuffled}
    shuffle ~ into your library from your graveyard: {move: self, to: library, position: shuffled}
    earthbend <number>: {earthbend: {target: [land, {controller: you}]}, amount: $number}

- phrase: deed
  reads:
    behold (a|an) <kind>: {behold: $kind}
    blight <number>: {blight: $number}
    forage: forage

- phrase: die
  reads: {d4: 4, d6: 6, d8: 8, d10: 10, d12: 12, d20: 20, six-sided die: 6}

- phrase: measure
  reads:
    the result: {ref: outcome, of: roll}
    the damage already dealt to <one_player> this turn: {total: {dealt_damage: {is: $one_player}}}

- phrase: counted
  reads:
    <filter> (you)? created this turn: {occurrences: {created: $filter, player: you}}

- phrase: how_many
  reads:
    that amount of: {ref: amount}

- phrase: predicate
  reads:
    endures <number>: {endure: SUBJECT, amount: $number}
    fight each other: {fight_each_other: SUBJECT}
    gain(s) your choice of <keyword> (, <keyword2>)? (, <keyword3>)? ,? or <keyword4> <duration>: {gain_one_of: [$keyword, $keyword2, $keyword3, $keyword4], on: SUBJECT, until: $duration}
    becomes the basic land type of your choice in addition to its other types <duration>: [{pick: basic land type, as: type}, {effect: {affects: SUBJECT, with: [{add_subtypes: {that: type}}]}, until: $duration}]

- phrase: clause
  reads:
    two target players exchange life totals: {exchange_life: {target: player, count: 2}}
    the owner of <target> puts it on their choice of the top or bottom of their library: {subject: $target, does: {top_or_bottom: SUBJECT}}
    <target>'s owner puts it on (their choice of)? the top or bottom of their library: {subject: $target, does: {top_or_bottom: SUBJECT}}
    an opponent &<third_person> <acts>: [{pick: opponent, as: rival}, {player: {that: rival}, does: $acts}]

- phrase: effect
  reads:
    for each <several>, <clauses>: {for_each: $several, do: [$clauses]}
    for each of them, <clauses>: {for_each: {ref: them}, do: [$clauses]}
    for each of those <noun>, <clauses>: {for_each: {ref: those, noun: $noun}, do: [$clauses]}
    when you cast your next <filter> this turn, <effect>: {effect: {whenever: {cast: $filter, player: you}, do: [$effect]}, until: end_of_turn, once: yes}
    when <target> dies this turn, <effect>: [{note: $target}, {effect: {whenever: {dies: {is: {ref: it}}}, do: [$effect]}, until: end_of_turn, once: yes}]

- phrase: sentence
  reads:
    each <one_who> does <acts>: {if_done: {player: {ref: player}, does: $acts}, among: $one_who}
    each <one_who> (doesn't|can't) <acts>: {if_not_done: {player: {ref: player}, does: $acts}, among: $one_who}
    for each <one_who> does, <effect>: {if_done: $effect, among: $one_who}
    for each <one_who> (doesn't|can't), <effect>: {if_not_done: $effect, among: $one_who}

- phrase: one_who
  reads:
    opponent who: opponent
    player who: player

- phrase: qualifier
  reads:
    with that name: {named: {ref: outcome, of: pick}}
    of that type: {subtype: {ref: outcome, of: pick}}

- phrase: passage
  reads:
    choose up to <number> <filter>. destroy the rest: [{note: {choose: $filter, count: $number, up_to: yes}, as: spared}, {destroy: {except: {that: spared}, from: {each: $filter}}}]
    <one_player> reveals their hand. you may choose (a|an) <filter> from it. if you do, that player discards that card: {subject: $one_player, does: [{reveal: {each: card, in: hand, of: SUBJECT}, by: SUBJECT}, {note: {choose: $filter, in: hand, of: SUBJECT, up_to: yes}, as: taken}, {discard: {that: taken}, by: SUBJECT}]}
    an opponent separates those cards into two piles. put one pile into your hand and the other into your graveyard: {split_and_take: {ref: pile}}
    repeat the following process <number> times. <effect>: {repeat: $number, do: [$effect]}
    <later>, pay <payment>. if you don't, <effect>: {effect: {whenever: $later, do: [{pay: [$payment], else: [$effect]}]}, once: yes}
    pay <energy>. if you can't, <effect>: {if: {number: {counters: energy, of: you}, is: {at_least: $energy}}, then: [{remove_counters: energy, from: you, amount: $energy}], else: [$effect]}
    clash with an opponent. if you win, <effect> (. otherwise, <effect2>)?: [{clash: yes, as: clash}, {if: {did: clash}, then: [$effect], else: $effect2}]
    populate. the token enters tapped and attacking: populate_attacking
