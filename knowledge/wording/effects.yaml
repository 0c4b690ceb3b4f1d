# One-shot effects. An `action` is done by a player, `actor`; a `predicate` is said of an object, SUBJECT.
- version: 1

- phrase: action
  reads:
    draw(s) <cards>: {draw: $cards}
    gain(s) <life>: {gain_life: $life}
    lose(s) <life>: {lose_life: $life}
    pay(s) <life>: {pay_life: $life}
    <deed>: $deed
    (scry|scries) <number>: {scry: $number}
    surveil(s) <number>: {surveil: $number}
    destroy(s) <object>: {destroy: $object}
    exile(s) <object> until ~ leaves the battlefield: {exile: $object, until_leaves: self}
    exile(s) <object> face down: {exile: $object, face_down: yes}
    exile(s) (all cards from)? <whose> <zone>: {exile: {each: [card, {in: $zone}, {owner: $whose}]}}
    exile(s) all graveyards: {exile: {each: card, in: graveyard}}
    counter <things>: {counter: $things}
    regenerate <things>: {regenerate: $things}
    (transform|convert) <things>: {transform: $things}
    tap or untap <target>: {subject: $target, does: {may: [{tap: SUBJECT}], else: [{untap: SUBJECT}]}}
    attach <object> to <object2>: {attach: $object, to: $object2}
    (copy|copies) <spell_to_copy> <times>?: {copy_spell: $spell_to_copy, count: $times}
    cast <object> without paying its mana cost: {cast: $object, free: yes}
    get(s) <energy> <per>?: {put_counters: energy, on: actor, amount: {times: [$energy, $per]}}
    get(s) <how_many> <counter_kind> counter(s): {put_counters: $counter_kind, on: actor, amount: $how_many}
    get(s) an emblem with <quotation> (and <quotation2>)?: {emblem: [$quotation, $quotation2]}
    put(s) <how_many> <counter_kind> counter(s) and <how_many2> <counter_kind2> counter(s) on <thing>: {subject: $thing, does: [{put_counters: $counter_kind, on: SUBJECT, amount: $how_many}, {put_counters: $counter_kind2, on: SUBJECT, amount: $how_many2, together: yes}]}
    put(s) a number of <counter_kind> counters on <object> equal to <amount>: {put_counters: $counter_kind, on: $object, amount: $amount}
    put(s) (another|an additional) <counter_kind> counter on <object>: {put_counters: $counter_kind, on: $object, amount: 1}
    distribute <number> <counter_kind> counters among <target>: {put_counters: $counter_kind, on: $target, amount: $number, divided: yes}
    double the number of <counter_kind> counters on <thing>: {for_each: $thing, do: [{put_counters: $counter_kind, on: {that: each}, amount: {counters: $counter_kind, of: {that: each}}}]}
    gain(s) control of <things> <duration>?: {effect: {affects: $things, with: [{control: {ref: actor}}]}, until: {first_of: [$duration, forever]}}
    untap <thing> and gain control of it <duration>: {subject: $thing, does: [{untap: SUBJECT}, {effect: {affects: SUBJECT, with: [{control: you}]}, until: $duration}]}
    switch <its> power and toughness <duration>: {effect: {affects: $its, with: [switch_pt]}, until: $duration}
    choose(s) <pickable>: {pick: $pickable}
    choose <target>: {note: $target}
    win(s) the game: win
    lose(s) the game: lose
    take(s) an extra turn after this one: extra_turn
    become(s) the monarch: become_monarch
    take(s) the initiative: take_initiative
    venture(s) into the dungeon: venture
    goad <things>: {goad: $things}
    discover <number>: {discover: $number}
    manifest(s) <top_cards>: {manifest: $top_cards}
    put(s) <how_many> <counter_kind> counter(s) on <thing> and <how_many2> <counter_kind2> counter(s) on <thing2>: [{put_counters: $counter_kind, on: $thing, amount: $how_many}, {put_counters: $counter_kind2, on: $thing2, amount: $how_many2}]
    put(s) a number of <counter_kind> counters equal to <amount> on <object>: {put_counters: $counter_kind, amount: {ahead: $amount}, on: $object}
    choose <target> and <target2>: [{note: $target}, {note: $target2}]
    change the target of <target>: {retarget: $target}
    choose new targets for <target>: {retarget: $target, optional: yes}
    end the turn: end_turn
    (copy|copies) <spell_to_copy> <times>? and you? may choose (new targets|a new target) for (the|that) (copy|copies): {copy_spell: $spell_to_copy, count: $times, new_targets: yes}
    pay(s) <energy>: {remove_counters: energy, from: actor, amount: $energy}
    choose up to one <filter>: {note: {choose: $filter, up_to: yes}}

- phrase: spell_to_copy
  reads:
    <target>: $target
    that (spell|ability|spell or ability): {ref: that, noun: [spell, ability]}
    it: {ref: that, noun: [spell, ability]}
    "~": self
    the spell: {ref: that, noun: spell}
    all <filter>: {each: $filter}

- phrase: times
  reads:
    twice: 2
    <number> times: $number
    <per>: $per

- phrase: pickable
  reads:
    a color: color
    a creature type: creature type
    a basic land type: basic land type
    a card type: card type
    a card name: card name
    a number: number
    a player: player
    an opponent: opponent

- phrase: damaged
  reads:
    each creature and each player: {each: {any: [creature, player]}}
    each opponent and each <kind> they control: {each: {any: [opponent, [$kind, {controller: opponent}]]}}
    each player and each <kind> they control: {each: {any: [player, [$kind]]}}
    <things>: $things
    each other opponent: {each: [opponent, {not: {is: {ref: player}}}]}
    the player or planeswalker ~ is attacking: {attacked_by: self}
    the player or planeswalker it's attacking: {attacked_by: {ref: it}}
    the player or planeswalker that creature is attacking: {attacked_by: {ref: that, noun: creature}}

- phrase: damage
  reads:
    <how_many> damage to <damaged> <per>?: {damage: {times: [$how_many, $per]}, to: $damaged, from: SUBJECT}
    damage equal to its power to <damaged>: {damage: {power: SUBJECT}, to: $damaged, from: SUBJECT}
    damage to itself equal to its power: {for_each: SUBJECT, do: [{damage: {power: {that: each}}, to: {that: each}, from: {that: each}}]}
    damage equal to <amount> to <damaged>: {damage: {ahead: $amount}, to: $damaged, from: SUBJECT}
    damage to <damaged> equal to <amount>: {damage: $amount, to: $damaged, from: SUBJECT}
    <how_many> damage divided as you choose among <target>: {damage: $how_many, to: $target, from: SUBJECT, divided: yes}

- phrase: predicate
  reads:
    deal(s) <damage> (, <damage2>)? (,? and <damage3>)?: [$damage, {+: $damage2, together: yes}, {+: $damage3, together: yes}]
    fight(s) <thing>: {fight: SUBJECT, with: $thing}
    phase(s) out: {phase_out: SUBJECT}
    (doesn't|don't) untap during (its controller's|their controller's|their controllers ') next untap step(s): {effect: {cant: {becomes_untapped: {is: SUBJECT}, in_untap_step: yes}}, until: {next_untap: {controller_of: SUBJECT}}}
    (doesn't|don't) untap during your next untap step: {effect: {cant: {becomes_untapped: {is: SUBJECT}, in_untap_step: yes, player: you}}, until: {next_untap: you}}
    <grants> <duration>: {effect: $grants, until: $duration}
    <lasting_grants>: {effect: $lasting_grants, until: forever}
    (attacks|attack) this turn if able: {effect: {must: {attacks: {is: SUBJECT}}}, until: end_of_turn}
    (blocks|block) this turn if able: {effect: {must: {blocks: {is: SUBJECT}}}, until: end_of_turn}
    can't be blocked this turn except by <filter>: {effect: {cant: {blocked_by: {is: SUBJECT}, other: {not: $filter}}}, until: end_of_turn}
    get(s) <signed>/<signed2> <duration> <per>: {effect: {affects: SUBJECT, with: [{boost: [{times: [$signed, $per]}, {times: [$signed2, $per]}]}]}, until: $duration}
    enters with (an|<how_many>) additional <counter_kind> counter(s) on it <per>?: {will_enter_with: $counter_kind, on: SUBJECT, amount: {times: [$how_many, $per]}}

# Without a duration, only these verbs start an effect: it lasts for the rest of the game.
- phrase: lasting_grants
  reads:
    "&<lasting_verb> <grants>": $grants

- phrase: lasting_verb
  reads:
    (gain|gains|become|becomes|lose|loses): yes
    can't be countered: yes

- phrase: clause
  reads:
    <duration>, <subject> each? <grants>: {subject: $subject, does: {effect: $grants, until: $duration}}
    <duration>, <rule>: {effect: $rule, until: $duration}
    <rule> this turn: {effect: $rule, until: end_of_turn}
    your life total becomes <amount>: {set_life: $amount}
    <player>'s life total becomes <amount>: {set_life: $amount, by: $player}
    the ring tempts you: ring_tempts
    <target> fights <target2>: {fight: $target, with: $target2}
    if <known> would die this turn, exile it instead: {subject: $known, does: {effect: {if_would: {dies: {is: SUBJECT}}, goes_to: exile}, until: end_of_turn}}
    if <known> would leave the battlefield, exile it instead of putting it anywhere else: {subject: $known, does: {effect: {if_would: {leaves: {is: SUBJECT}}, goes_to: exile}}}
    prevent all <combat>? damage that would be dealt (to <things> this turn|this turn to <things>): {subject: $things, does: {effect: {prevent: {deals_damage: anything, to: {is: SUBJECT}, combat: $combat}}, until: end_of_turn}}
    prevent all <combat>? damage (that would be dealt by <things> this turn|that would be dealt this turn by <things>|!<a_target_spell> <things> would deal this turn): {subject: $things, does: {effect: {prevent: {deals_damage: {is: SUBJECT}, combat: $combat}}, until: end_of_turn}}
    you may play (an|(up to)? <number>) additional land(s) this turn: {effect: {extra_lands: {first_of: [$number, 1]}, who: you}, until: end_of_turn}
    after this (phase|combat phase), there is an additional combat phase: extra_combat
    all creatures able to block <thing> this turn do so: {subject: $thing, does: {effect: {must: {blocks_creature: creature, other: {is: SUBJECT}}}, until: end_of_turn}}
    prevent all <combat>? damage that would be dealt to and dealt by <thing> this turn: {subject: $thing, does: [{effect: {prevent: {deals_damage: {is: SUBJECT}, combat: $combat}}, until: end_of_turn}, {effect: {prevent: {deals_damage: anything, to: {is: SUBJECT}, combat: $combat}}, until: end_of_turn}]}
    you gain <player_keyword> <duration>: {effect: {player_has: $player_keyword, who: you}, until: $duration}
    you have no maximum hand size for the rest of the game: {effect: {hand_size: unlimited, who: you}}
    the owner of <target> shuffles it into their library: {move: $target, to: library, position: shuffled}
    each <filter> deals <how_many> damage to its controller: {damage: $how_many, to: {controller_of: {that: dealer}}, from: {each: $filter}}
    prevent all <combat>? damage that would be dealt to <known> this turn by <group>: {subject: $known, does: {effect: {prevent: {deals_damage: {is: $group}, to: {is: SUBJECT}, combat: $combat}}, until: end_of_turn}}
    prevent all <combat>? damage that would be dealt to you this turn by <group>: {effect: {prevent: {deals_damage: {is: $group}, to: you, combat: $combat}}, until: end_of_turn}
    <duration>, you may play lands and cast spells from your graveyard: {effect: {may_play: {each: card, in: graveyard, of: you}}, until: $duration}
    you and <group> gain <player_keyword> <duration>: [{effect: {player_has: $player_keyword, who: you}, until: $duration}, {effect: {affects: $group, with: [{gain: $player_keyword}]}, until: $duration}]
    the owner of <target> shuffles it into their library, then <acts>: {subject: $target, does: [{move: SUBJECT, to: library, position: shuffled}, {player: {owner_of: SUBJECT}, does: $acts}]}
    ~ deals <how_many> damage divided evenly, rounded down, among <target>:
      {subject: $target, does: [{damage: {share: $how_many, among: SUBJECT}, to: SUBJECT, from: self}]}

- phrase: clause
  reads:
    each other creature becomes a copy of <target> <duration>:
      - {note: {+: $target, as: original}}
      - {effect: {affects: {each: [{not: {is: {that: original}}}, creature]}, with: [{copy: {that: original}}]}, until: $duration}
