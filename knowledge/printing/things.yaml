# Objects, players, values and amounts.
- version: 2

- form: thing
  prints:
    <someone>defending player: defending_player
    <someone>the active player: active_player
    that player or that planeswalker's controller<someone><either_target t>: {controller_of: $t}
    the controller of <lengthy t><someone>: {controller_of: $t}
    the owner of <lengthy t><someone>: {owner_of: $t}
    <its t> controller<someone>: {controller_of: $t}
    <its t> owner<someone>: {owner_of: $t}
    the top card of <whose p> library: {top: 1, of: $p}
    that many cards from the top of <whose p> library<plural>: {top: {that: amount}, of: $p}
    the top <count n> cards of <whose p> library<plural>: {top: $n, of: $p}
    <plural>the rest: {unmoved: $_}
    <plural>the rest<nothing>: {except: {that: $_}, from: {that: $_}}
    <^things t> from the graveyard: {those: {present: $t}, which: {in: graveyard}}
    <one_only t><^things t>, if it's still in <zone z>,: {those: {present: $t}, which: {in: $z}}
    <plural>the cards still exiled this way<label_of t>: {those: {present: $t}, which: {in: exile}}
    <plural>those of <things t> that are still in <zone z>: {those: {present: $t}, which: {in: $z}}
    <one_only t><^things t>, if it's still where it was milled to,: {those: {present: $t}, which: where_milled}
    <plural>those of <things t> that are still where they were milled to: {those: {present: $t}, which: where_milled}
    <plural>the cards put into a graveyard this way: {those: {that: $_}, which: binned}
    <plural>the cards you own exiled with <things t>: {those: {exiled_with: $t}, which: {owner: you}}
    <plural>all <as_card><filters f> exiled with <things t>: {those: {exiled_with: $t}, which: $f}
    <plural>all <filters f> put into a graveyard this way<done_quietly t>: {those: $t, which: [$f*, binned]}
    <plural>the <like t><filters f> <done t> this way: {those: $t, which: $f}
    <one_only t><^things t>, if <that_one t> <like t><state f>,: {those: $t, which: $f}
    <plural>all <like t><filters f> from among <pile_of t>: {those: $t, which: $f}
    <^all t> other than <things u>: {except: $u, from: $t}
    <^things t>: {present: $t}
    <plural>the exiled cards: {exiled_with: self}
    <plural>the cards exiled with <things t>: {exiled_with: $t}
    the player or planeswalker <things t> is attacking: {attacked_by: $t}
    <plural>cards from the top of <whose p> library down to <count n?> <filter f>: {down_to: $f, of: $p, count: $n}
    the chosen player: chosen
    the creature paired with <things t>: {paired_with: $t}
    <plural><its t> colors: {colors_of: $t}
    <plural><its t> card types: {card_types_of: $t}
    <plural><its t> targets: {targets_of: $t}
    the <lower c> of your choice: {your_choice: $c}

- form: things
  prints:
    <someone>each other player<nothing>: {each: [{not: you}, player]}
    <someone>the monarch: {each: [player, monarch]}
    <singular>your commander: {each: [commander, {owner: you}]}
    <someone>each other player: {each: [player, {not: you}]}
    <plural>each creature and each player: {each: {any: [creature, player]}}

- form: done_quietly
  prints: {"": {that: $_}}

- form: quantity
  prints:
    one or more: {count: any, at_least: 1}
    any number of: {count: any, up_to: $_}
    any number of<nothing>: {count: any}
    one or two: {count: 2, up_to: yes, at_least: 1}
    one, two, or three: {count: 3, up_to: yes, at_least: 1}
    <words m> or more: {count: any, at_least: $m}
    from <words m> to <words n>: {count: $n, up_to: yes, at_least: $m}
    up to <words n>: {count: $n, up_to: yes}
    <count n>: {count: $n, up_to: no}
    <count n>[, and at least <words m>,]: {count: $n, at_least: $m}

- form: whereabouts
  prints:
    <^player p> own* outside the battlefield: {in: [stack, hand, graveyard, exile, library, command], of: $p}
    on the battlefield or in the command zone: {in: [battlefield, command]}
    outside the battlefield: {in: [stack, hand, graveyard, exile, library, command]}
    "": {in: battlefield}
    <controls p>: {in: battlefield, of: $p}
    from among <pile_of t>: {in: battlefield, among: $t}
    <whereabouts w> from among <things t>: {+: $w, among: $t}
    in any zone: {in: [battlefield, stack, hand, graveyard, exile, library, command]}
    on the battlefield or on the stack: {in: [battlefield, stack]}
    on the stack: {in: stack}
    in <zone z or>: {in: $z}
    in <whose p> <owned_zone z or>: {in: $z, of: $p}
    <controls p> or in <whose p> hand: {in: [battlefield, hand], of: $p}
    <^player p> own* in <zone z or>: {in: $z, of: $p}

- form: participle
  prints: {sacrificed: sacrifice, exiled: exile, discarded: discard, destroyed: destroy, revealed: reveal, milled: mill,
    tapped: tap, dealt damage: damage, returned: move, created: create, drawn: draw, countered: counter, untapped: untap,
    moved: put}

# What an additional cost used, as the spell speaks of it.
- form: paid
  prints: {the sacrificed permanent: paid_sacrifice, the discarded card: paid_discard, the exiled card: paid_exile,
    the revealed card: paid_reveal, the tapped permanent: paid_tap, the returned permanent: paid_move,
    what was chosen: choice}

- form: values
  prints:
    what was chosen: chosen
    <color c>: $c

- form: symbol
  prints: {"{W}": W, "{U}": U, "{B}": B, "{R}": R, "{G}": G, "{C}": C}

- form: how_many
  prints:
    <noted t>: $t
    that many: {that: amount}
    that many<tally t>: $t
    that many minus <words n>: {minus: [{that: amount}, $n]}
    twice that many: {times: [2, {that: amount}]}
    that many plus <words n>: {plus: [{that: amount}, $n]}
    twice X: {times: [2, X]}
    <fixed n> times X: {times: [$n, X]}
    X plus <fixed n>: {plus: [X, $n]}

- form: tallied
  prints: {"": remove_counters, <nothing>: pay_life}

- form: outcome
  prints: {the life lost this way: lose_life, the damage dealt this way: damage, the result: roll, the chosen number: pick,
    the number of counters removed this way: remove_counters, the life gained this way: gain_life,
    "the amount of {E} paid this way": pay_energy}

- form: amount
  prints:
    the damage prevented this way: {that: prevented}
    <noted t>: $t
    <result t>: $t
    <triggering_amount>: {that: amount}
    that amount: {that: amount}
    the damage already dealt to <one p> this turn: {total: {dealt_damage: $p}}
    the amount of excess damage dealt this way: {excess_damage: {that: $_}}
    the amount of {S} spent to cast <things t>: {snow_spent: $t}
    the total [<combat c>]damage dealt to <one p> this turn: {total: {dealt_damage: $p, combat: $c}}
    the life you gained this turn: {total: {gains_life: you}}
    the life <^one p> have* lost this turn: {total: {loses_life: $p}}
    the amount of mana spent to cast <things t>: {mana_spent: $t}
    the number of <plural><counted n>: $n
    the total power of <several t>: {power: $t}
    the total toughness of <several t>: {toughness: $t}
    the total mana value of <several t>: {mana_value: $t}
    the power of <lengthy t>: {power: $t}
    the toughness of <lengthy t>: {toughness: $t}
    <its t> power: {power: $t}
    <its t> toughness: {toughness: $t}
    the mana value of a commander you own on the battlefield or in the command zone:
      {mana_value: {choose: [commander, {owner: you}], in: [battlefield, command]}}
    the mana value of <lengthy t>: {mana_value: $t}
    <its t> mana value: {mana_value: $t}
    <whose p> life total: {life: $p}
    the greatest <statistic n> among <group t>: {greatest: $n, among: $t}
    the least <statistic n> among <group t>: {least: $n, among: $t}
    your devotion to the chosen color: {devotion: chosen}
    your devotion to <values c>: {devotion: $c}
    <amount m> plus <amount n>: {plus: [$m, $n]}
    <amount m> minus <amount n>: {minus: [$m, $n]}
    twice <amount n>: {times: [2, $n]}
    <fixed m> times <amount n>: {times: [$m, $n]}
    half <amount n>, rounded <text r>: {half: $n, round: $r}
    <amount n>, or <amount m> if <condition c>: {if: $c, then: $m, else: $n}
    the total amount this turn by which <past><events e>: {total: $e}

- form: statistic
  prints:
    power: {power: {that: candidate}}
    toughness: {toughness: {that: candidate}}
    mana value: {mana_value: {that: candidate}}
    life total: {life: {that: candidate}}
    number of <filters f> controlled: {count: {each: $f, of: {that: candidate}}}
    number of cards in hand: {count: {each: card, in: hand, of: {that: candidate}}}
    value of <amount n>: $n

# After "for each" or "the number of".
- form: counted
  prints:
    (target|targets) beyond the first: {minus: [{count: {targets_of: self}}, 1]}
    (opponent|opponents) you have: {count: {each: opponent}}
    (color|colors) in your commander's color identity: {count: commander_colors}
    of <its t> colors<only_singular>: {distinct: colors, among: {+: $t, that: $_}}
    (card|cards) exiled with <things t>: {count: {exiled_with: $t}}
    (card or permanent|cards or permanents) used to pay its additional cost: things_paid
    <kind f> put into a graveyard this way<done_quietly t>: {count: {those: $t, which: [$f*, binned]}}
    <like t><kind f> <done t> this way: {count: {those: $t, which: $f}}
    <like t><kind f> among <things t>: {count: {those: $t, which: $f}}
    <called t> <done t> this way: {count: $t}
    <members t>: {count: {+: $t, each: $_}}
    (of |)<things t>: {count: $t}
    <text k> (counter|counters) you have: {counters: $k, of: you}
    <counter_kind k>(counter|counters) on <things t>: {counters: $k, of: $t}
    <kind f> that died under your control this turn: {occurrences: {dies: [$f*, {controller: you}]}}
    <kind f> that died this turn: {occurrences: {dies: $f}}
    <kind f> you've cast this turn: {occurrences: {cast: $f, player: you}}
    <kind f> your opponents have cast this turn: {occurrences: {cast: $f, player: opponent}}
    <kind f> cast this turn: {occurrences: {cast: $f}}
    (card|cards) you've drawn this turn: {occurrences: {draws: you}}
    (card|cards) you've discarded this turn: {occurrences: {discarded: card, player: you}}
    <kind f> you've sacrificed this turn: {occurrences: {sacrificed: $f, player: you}}
    <kind f> that entered under your control this turn: {occurrences: {enters: [$f*, {controller: you}]}}
    (creature|creatures) you attacked with this turn: {different: {attacks: [creature, {controller: you}]}}
    <kind f> that entered the battlefield under your control this turn: {different: {enters: $f, player: you}}
    <kind f> that attacked this turn: {different: {attacks: $f}}
    <kind f> that crewed it this turn: {different: {crews: $f, other: self}}
    (card|cards) you've cycled this turn: {occurrences: {cycled: anything, player: you}}
    <as_source><kind f> that <past><dealing e> this turn: {different: {+: $e, deals_damage: $f}}
    (time|times) <past><events e> this turn: {occurrences: $e}
    (time|times) <past><events e> last turn: {last_turn: $e}
    basic land (type|types) among <group t>: {distinct: basic land types, among: $t}
    (color|colors) among <group t>: {distinct: colors, among: $t}
    card (type|types) among <group t>: {distinct: card types, among: $t}
    different (power|powers) among <group t>: {distinct: powers, among: $t}
    different mana (value|values) among <group t>: {distinct: mana values, among: $t}
    differently named <members t>: {distinct: names, among: {+: $t, each: $_}}
    (color|colors) of mana spent to cast <things t>: {colors_spent: $t}
    (time|times) <things t> was kicked: {times_kicked: $t}
    (creature|creatures) in your party: party
    (creature|creatures) <things t> devoured: {devoured: $t}
    <symbol c> spent to cast <things t>: {mana_spent: $t, type: $c}
    unspent <color c> mana you have: {unspent: $c}
    (time|times) you've cast a commander from the command zone this game: commander_casts

- form: pile_of
  prints:
    them: {unmoved: $_}
    <pile_of t>: {those: $t, which: {in: $_}}
    <pile_of v>: {those: $v, which: where_milled}
    <pile_of u>: {present: $u}
    <things t>: $t

- form: group
  prints:
    <plural>players: {each: player}
    <plural>your opponents: {each: opponent}
