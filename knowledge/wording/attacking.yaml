# Who attacks whom, what has attacked, and what must or may attack.
- version: 2

- phrase: one_player
  reads:
    (the|that)? attacking player: active_player
    the last chosen player: chosen

# Both verbs are said of both players.
- phrase: clause
  prefer: yes
  reads:
    you and <one_player> each <action> and &<second_deed> <action2>: {player: [you, $one_player], does: [$action, $action2]}

- phrase: clause
  reads:
    that attacking player creates a tapped <token> that's attacking that opponent:
      {player: active_player, does: {create: $token, tapped: yes, attacking: {that: to}}}

- phrase: second_deed
  reads:
    (lose|gain|draw|discard|mill|create|sacrifice): yes

- phrase: attacked
  reads:
    another one of your opponents: opponent

- phrase: your_side
  reads:
    you (or|and/or) (a planeswalker|planeswalkers) you control: {any: [you, [planeswalker, {controller: you}]]}
    you or permanents you control: {any: [you, [permanent, {controller: you}]]}

- phrase: under_fire
  reads:
    you: you
    <your_side>: $your_side
    a player: player
    (that player|that opponent): {is: {ref: player}}
    the last? chosen player: {is: chosen}
    target opponent: {is: {target: opponent}}
    <enchanted>'s controller: {is: {controller_of: enchanted}}
    your opponents (and|and/or) planeswalkers (they|your opponents) control: {any: [opponent, [planeswalker, {controller: opponent}]]}

- phrase: standing
  reads:
    has more life than that player: {number: {life: WHO}, is: {at_least: {plus: [{life: {ref: player}}, 1]}}}
    control(s) more <filter> than (the)? attacking player: {number: {count: {each: $filter, of: WHO}}, is: {at_least: {plus: [{count: {each: $filter, of: active_player}}, 1]}}}
    (is|are|'re) attacking <under_fire>: {check: WHO, is: {on_the_attack: $under_fire}}
    (isn't|aren't) attacking <under_fire>: {check: WHO, is: {not: {on_the_attack: $under_fire}}}
    attacked you during their last turn: {check: WHO, is: {attacked_last_turn: you}}
    attacked <your_side>: {this_combat: {declares_attack_on: {is: WHO}, to: $your_side}}

- phrase: player
  reads:
    each opponent attacking that player: {each: [opponent, {on_the_attack: {is: {that: to}}}]}

- phrase: passage
  reads:
    you? <orders>. each opponent attacking that player does the same:
      [$orders, {player: {each: [opponent, {on_the_attack: {is: {that: to}}}]}, does: $orders}]

- phrase: fact
  reads:
    <known> had to attack this combat: {check: $known, is: had_to_attack}
    it isn't being declared as an attacker: {not: tapped_to_attack}
    <known> attacked during (your|its controller's) last turn: {check: $known, is: was_attacker_last_turn}
    <known> came under your control this turn: {check: $known, is: [newly_controlled, {controller: you}]}
    <known> didn't attack or come under your control this turn: [{not: {happened: {attacks: {is: $known}}}}, {check: $known, is: {not: newly_controlled}}]
    (a|an) <kind> crewed (it|~) this turn: {happened: {crews: $kind, other: self}}
    (a|an) <kind> is attacking: {exists: {each: [$kind, attacking]}}
    (a|an) <kind> and (a|an) <kind2> attacked this combat: [{this_combat: {attacks: $kind}}, {this_combat: {attacks: $kind2}}]
    none of those creatures attacked you: {not: {this_combat: {attacks: creature, to: you}}}
    no other creatures are attacking that player: {not: {exists: {each: [creature, {not: {is: {that: object}}}, {attacking_at: {is: {ref: player}}}]}}}
    there's another <kind> on the battlefield: {exists: {each: [another, $kind]}}

- phrase: qualifier
  reads:
    (that's|that are)? attacking (that player|that opponent|them): {attacking_at: {is: {ref: player}}}
    attacking the last? chosen player: {attacking_at: {is: chosen}}
    attacking your opponents and/or planeswalkers they control: {attacking_at: {any: [opponent, [planeswalker, {controller: opponent}]]}}
    that's attacking alone: [attacking, {such_that: {number: {count: {each: attacking}}, is: {equals: 1}}}]
    that attacked or blocked this turn: {such_that: {any: [{happened: {attacks: {is: {that: candidate}}}}, {happened: {blocks: {is: {that: candidate}}}}]}}
    that crewed (it|~) this turn: {such_that: {happened: {crews: {is: {that: candidate}}, other: self}}}
    that saddled (it|~) this turn: {such_that: {happened: {saddles: {is: {that: candidate}}, other: self}}}
    that didn't enter this turn: {not: {such_that: {happened: {enters: {is: {that: candidate}}}}}}
    that didn't attack or enter this turn: [{not: {such_that: {happened: {attacks: {is: {that: candidate}}}}}}, {not: {such_that: {happened: {enters: {is: {that: candidate}}}}}}]
    that attacked during their controller's last turn: was_attacker_last_turn
    the active player has controlled continuously since the beginning of the turn: [{controller: {is: active_player}}, {not: newly_controlled}]

- phrase: counted
  reads:
    player(s) being attacked: {count: {each: [player, under_attack]}}
    opponent(s) you attacked this turn: {count: {each: [opponent, {such_that: {happened: {declares_attack_on: you, to: {is: {that: candidate}}}}}]}}
    player(s) you attacked this combat: {count: {each: [player, {such_that: {this_combat: {declares_attack_on: you, to: {is: {that: candidate}}}}}]}}

- phrase: forbidden
  reads:
    attack you or permanents you control: {attacks: {is: SUBJECT}, to: {any: [you, [permanent, {controller: you}]]}}
    attack its owner or planeswalkers its owner controls:
      {attacks: {is: SUBJECT}, to: {any: [{is: {owner_of: SUBJECT}}, [planeswalker, {controller: {is: {owner_of: SUBJECT}}}]]}}
    be attacked: {attacks: creature, to: {is: SUBJECT}}

- phrase: grant
  reads:
    attack(s) <under_fire> each combat if able: {must: {attacks: {is: SUBJECT}, to: $under_fire}}
    can attack players who attacked you during their last turn as though it didn't have defender:
      {may_attack: {attacks: {is: SUBJECT}, to: {attacked_last_turn: you}}, despite: defender}
    can attack <under_fire> as though (it|they|those creatures) had haste: {may_attack: {attacks: {is: SUBJECT}, to: $under_fire}, despite: summoning sickness}

- phrase: predicate
  reads:
    attack(s) (that player|that opponent) <duration> if able: {effect: {must: {attacks: {is: SUBJECT}, to: {is: {ref: player}}}}, until: $duration}
    attack(s) target opponent <duration> if able: {effect: {must: {attacks: {is: SUBJECT}, to: {is: {target: opponent}}}}, until: $duration}

- phrase: static
  reads:
    <known> can't attack unless you control more <filter> than defending player:
      cant:
        attacks: {is: $known}
        to:
          fill: {any: [UNFIT, [permanent, {controller: UNFIT}]]}
          UNFIT: [player, {such_that: {number: {count: {each: $filter, of: {that: candidate}}}, is: {at_least: {count: {each: $filter, of: you}}}}}]
    <known> can't attack unless a creature with greater power also attacks:
      {cant: {attacks: {is: $known}, provided: {not: {exists: {each: [being_declared, {power: {not: {at_most: {power: $known}}}}]}}}}}
    <known> can't block unless a creature with greater power also blocks:
      {cant: {blocks: {is: $known}, provided: {not: {exists: {each: [being_declared, {power: {not: {at_most: {power: $known}}}}]}}}}}
    if a creature an opponent controls attacks, all creatures that opponent controls attack if able:
      {must: {attacks: [creature, {controller: opponent}], provided: {exists: {each: being_declared}}}}
    if <one> attacks, <subject> also? attack(s) if able: {must: {attacks: {is: $subject}, provided: {exists: {each: [$one, being_declared]}}}}

- phrase: rule
  reads:
    each opponent must attack <your_side>? with at least one creature each combat if able:
      {must: {declares_attack_on: opponent, to: {first_of: [$your_side, anything]}}}
    each opponent who cast a spell this turn can't attack with creatures:
      {cant: {attacks: [creature, {controller: opponent}], provided: {happened: {cast: spell, player: {is: {that: player}}}}}}
    <player_test> can't attack <under_fire>: {cant: {attacks: [creature, {controller: $player_test}], to: $under_fire}}
    <group> can't attack planeswalkers you control unless their controller pays <fixed_mana> for each creature they control that's attacking a planeswalker you control:
      {attack_tax: [{mana: $fixed_mana}], for: {attacks: {is: $group}, to: [planeswalker, {controller: you}]}}
    <group> can't attack unless their controller pays {X} for each attacking creature they control:
      {attack_tax: [{mana: "{1}", times: X}], for: {attacks: {is: $group}}}
    <color> creatures can't attack unless their controller sacrifices (a|an) <kind> of their choice for each <color2> creature they control that's attacking:
      {attack_tax: [{sacrifice: {choose: $kind, of: actor}}], for: {attacks: [{color: $color}, creature]}}
    each player may attack only the nearest opponent in the last? chosen direction and planeswalkers controlled by that opponent:
      {cant: {attacks: creature, provided: {not: {next_in_line: {controller_of: {that: to}}, after: {that: player}, toward: chosen}}}}
    you choose which creatures attack: {directs_attacks: you}

- phrase: reselected
  reads:
    player: player
    player or (permanent|planeswalker): anything

- phrase: action
  reads:
    choose left or right: {keep_choice: {choose: {one_among: [left, right]}}}
    reselect which <reselected> <thing> is attacking: {reselect: $thing, among: $reselected}

- phrase: sentence
  reads:
    the token enters tapped and attacking <foe>: {amend: create, set: {tapped: yes, attacking: $foe}}

- phrase: arrival
  reads:
    attacking: {attacking: yes}

- phrase: token_state
  reads:
    and that ('s|are) tapped and attacking: {tapped: yes, attacking: yes}
    and that's blocking <known>: {blocking: $known}

- phrase: own
  reads:
    (a|an) <filter> of their choice <qualifier>: {choose: [$filter, $qualifier], of: actor}

- phrase: effect
  reads:
    when you next attack this turn, <effect>: {effect: {whenever: {declares_attack: you}, do: [$effect]}, until: end_of_turn, once: yes}
    at the beginning of each combat this turn, <effect>: {effect: {whenever: {step: combat}, do: [$effect]}, until: end_of_turn}
    at the beginning of the next combat phase this turn, <effect>: {effect: {whenever: {step: combat}, do: [$effect]}, until: end_of_turn, once: yes}

- phrase: clause
  reads:
    during <target>'s next turn, each creature that player controls attacks if able:
      {subject: $target, does: {effect: {must: {attacks: [creature, {controller: {is: SUBJECT}}]}}, until: {next_turn_of: SUBJECT}}}

# Each counts the others, and not itself.
- phrase: clause
  prefer: yes
  reads:
    attacking creatures you control get <signed>/<signed2> <duration> for each other attacking creature:
      effect:
        affects: {each: [attacking, creature], of: you}
        with: [{boost: [{times: [$signed, &others {count: {each: [attacking, creature, {not: {is: {that: candidate}}}]}}]}, {times: [$signed2, *others]}]}]
      until: $duration

- phrase: ability_rule
  reads:
    you can't activate this ability during combat: {if: {not: {during: [combat, attackers, blockers, damage, end of combat]}}}
