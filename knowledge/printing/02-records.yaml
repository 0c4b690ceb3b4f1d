# What a player or an object has done, has or lacks. These come before the general wordings that would also fit.
- version: 2

- form: standing
  prints:
    <did t> <like t><one f> this way: {exists: {those: {those: $t, which: {owner: $it}}, which: $f}}
    <did t> <like t><one g> this way: {exists: {those: {those: $t, which: {controller: $it}}, which: $g}}
    had <one f> enter under <their> control this turn: {number: {occurrences: {enters: $f, player: $it}}, is: {at_least: 1}}
    had <how_much n> <filters f> enter under <their> control this turn: {number: {occurrences: {enters: $f, player: $it}}, is: $n}
    had <how_much n> <filters f> put into <their> graveyard this turn: {number: {occurrences: {moves: [$f*, {owner: $it}], to: graveyard}}, is: $n}
    <past>be* dealt [<combat c>]damage by <how_much n> <filters f> this turn: {number: {different: {deals_damage: $f, to: $it, combat: $c}}, is: $n}
    have* more life than <player p>: {number: {life: $it}, is: {at_least: {plus: [{life: $p}, 1]}}}
    have* at least <words n> fewer <filters f> in <their> graveyard than you do:
      {number: {count: {each: $f, in: graveyard, of: you}}, is: {at_least: {plus: [{count: {each: $f, in: graveyard, of: $it}}, $n]}}}
    be* <how_much n> colors: {number: {distinct: colors, among: $it}, is: $n}
    have* <how_much n> card types: {number: {distinct: card types, among: $it}, is: $n}
    have* exactly one <filter f> attached to <them>: {number: {count: {each: [$f*, {attached_to: $it}]}}, is: {equals: 1}}
    have* <how_much n> <filters f> attached to <them>: {number: {count: {each: [$f*, {attached_to: $it}]}}, is: $n}
    have* a single target: {number: {count: {targets_of: $it}}, is: {equals: 1}}
    have* one or more targets: {number: {times_targeted: $it}, is: {at_least: 1}}

- form: fact
  prints:
    you control <how_much n> <filters f> with the same name:
      {exists: {each: [$f*, {controller: you}, {has_namesakes: $n, among: [$f*, {controller: you}]}]}}
    it isn't your main phase: {not: [{turn_of: you}, {during: [main, main 2]}]}
    it isn't combat: {not: {during: [combat, attackers, blockers, damage, end of combat]}}
    it isn't the <step s or>: {not: {during: $s}}
    you haven't completed <text d>: {not: {has_completed: $d}}
    <things t> has a single target: {number: {count: {targets_of: {+: $t, that: $_}}}, is: {equals: 1}}
    <^player p> have* more life than each other player: {ahead_in: {life: {that: candidate}}, who: $p}
    <^player p> have* more cards in hand than each other player: {ahead_in: {count: {each: card, in: hand, of: {that: candidate}}}, who: $p}
    <^player p> control* more <filters f> than each other player: {ahead_in: {count: {each: $f, of: {that: candidate}}}, who: $p}

- form: qualifier
  prints:
    dealt damage this way<were_damaged t>: {is: $t}
    that <past>be* put there this turn: {such_that: {happened: {moves: {is: {that: candidate}}}}}

- form: dealing
  prints:
    dealt [<combat c>]damage[ to <one t>]: {deals_damage: $_, to: $t, combat: $c}

- form: amount
  prints:
    the total life your opponents have lost this turn: {total: {loses_life: opponent}}
    the amount of {E} you've paid or lost this turn: {total: {counters_removed: you, kind: energy}}
    the life <^player p> have* lost this turn: {total: {loses_life: {is: $p}}}
    the total [<combat c>]damage dealt by <as_source><kinds f> this turn: {total: {deals_damage: $f, combat: $c}}
    the number of [<text k> ]counters <one p> put on <kinds f> this turn: {total: {counters_put: $f, kind: $k, player: $p}}

# "That amount", by the event that triggered the ability.
- form: event_amount
  prints:
    the damage dealt: deals_damage
    the damage dealt<nothing>: dealt_damage
    the excess damage dealt: dealt_excess_damage
    the life gained: gains_life
    the life lost: loses_life
    the result: rolls

- form: happens
  prints:
    be* put into a graveyard as it resolves: {moves: $it, to: graveyard, resolved: yes}
    deal* an amount of [<combat c>]damage less than <amount n>[ to <one t>]: {deals_damage: $it, to: $t, combat: $c, amount: {not: {at_least: $n}}}
    lose* <how_large n> life: {loses_life: $it, amount: $n}

- form: event
  prints:
    you cast <this> and pay its additional cost: {cast: [self, {cast_with: additional}]}
    one or more opponents each <plural>lose* <how_large n> life: {loses_life: opponent, amount: $n, together: yes}

- form: rule
  prints:
    no more than <words n> creature<s> can attack <one t> each combat:
      {cant: {attacks: creature, to: $t, provided: {number: {count: {each: {declared_against: $t}}}, is: {not: {at_most: $n}}}}}

- form: does
  prints:
    activate* abilities that aren't mana abilities or loyalty abilities: {activated: anything, mana_ability: no, loyalty: no, player: $it}
