# The words that measure. Of several defines of a word, the first that holds gives the number.
- version: 1

- {define: X, kind: amount, when: [test: $in.x != null], gives: $in.x}
- define: X
  kind: amount
  cites: 107.3m
  says: What a permanent does as it enters uses the X of the spell that it was.
  when: [match: {value: $in.event, is: {enters: $in.self}}, x_value: {object: $in.self, x: $x}]
  gives: $x
- define: X
  kind: amount
  cites: 107.3a
  says: While a spell is on the stack, X is what its caster announced.
  when: [matches: {thing: $in.self, filter: spell}, x_value: {object: $in.self, x: $x}]
  gives: $x
- {define: X, kind: amount, when: [test: $in.x == null], gives: 0}

- {define: that, kind: amount, when: [test: "is_number($in[$value])"], gives: "= $in[$value]"}
- {define: that, kind: amount, when: [test: $value != null], gives: "= $in[$value + ' amount'] or 0"}
- define: count
  kind: amount
  when:
    - test: head($value) == 'each'
    - count: {of: $x, where: [each: {of: {departed_doers: $value.each}, is: $x}], is: $gone}
    - test: $gone
    - count: {of: $x, where: [each: {of: $value, is: $x}], is: $n}
  gives: = $n + $gone
- {define: count, kind: amount, when: [count: {of: $x, where: [each: {of: $value, is: $x}], is: $n}], gives: $n}
- define: counters
  kind: amount
  takes: [of]
  when:
    - sum:
        of: $amount
        where:
          - each: {of: $of, is: $holder}
          - counters: {holder: $holder, kind: $kind, amount: $amount}
          - test: $value in ('any', $kind)
        is: $n
  gives: $n
- define: power
  kind: amount
  when:
    - sum:
        of: $amount
        where:
          - each: {of: $value, is: $x}
          - power: {object: $x, amount: $amount}
          - not: [matches: {thing: $x, filter: permanent}, not: {type: {object: $x, type: Creature}}]
        is: $n
  gives: $n
- define: toughness
  kind: amount
  when:
    - sum:
        of: $amount
        where:
          - each: {of: $value, is: $x}
          - toughness: {object: $x, amount: $amount}
          - not: [matches: {thing: $x, filter: permanent}, not: {type: {object: $x, type: Creature}}]
        is: $n
  gives: $n
- define: mana_value
  kind: amount
  when: [sum: {of: $amount, where: [each: {of: $value, is: $x}, mana_value: {object: $x, amount: $amount}], is: $n}]
  gives: $n
- define: life
  kind: amount
  when: [sum: {of: $amount, where: [each: {of: $value, is: $x}, life: {player: $x, amount: $amount}], is: $n}]
  gives: $n
- define: greatest
  kind: amount
  cites: 800.4i
  says: The most that a player has done this turn takes in those who have since left the game.
  takes: [among]
  when:
    - test: head($value) in ('occurrences', 'total', 'different') and $among.each in ('player', 'opponent', ('player',), ('opponent',))
    - exists: {lost: _}
    - max:
        of: $amount
        where: [seat: $x, matches: {thing: $x, filter: $among.each}, amount: {of: $value, in: "= but($in, 'candidate', $x)", is: $amount}]
        is: $n
  gives: $n
- define: greatest
  kind: amount
  takes: [among]
  when:
    - collect:
        of: $amount
        where: [each: {of: $among, is: $x}, amount: {of: $value, in: "= but($in, 'candidate', $x)", is: $amount}]
        is: $all
  gives: = max($all) if $all else 0
- define: least
  kind: amount
  takes: [among]
  when: [amount: {of: {greatest: {minus: [0, $value]}, among: $among}, is: $n}]
  gives: = 0 - $n
- define: devotion
  kind: amount
  cites: ["700.5", 700.5a]
  says: Devotion counts the symbols of the color in the mana costs of a player's permanents.
  when:
    - collect: {of: $color, where: [each: {of: $value, is: $color}], is: $colors}
    - sum:
        of: = mana_showing($cost, $colors)
        where:
          - controller: {object: $x, player: $in.you}
          - zone: {object: $x, zone: battlefield}
          - not: {only_tried: $x}
          - mana_cost: {object: $x, mana: $cost}
        is: $n
    - sum:
        of: $more
        where:
          - ability: {object: $x, ability: {more_devotion: $more}}
          - zone: {object: $x, zone: battlefield}
          - controller: {object: $x, player: $in.you}
        is: $added
  gives: = $n + $added
- define: occurrences
  kind: amount
  when: [count: {of: $event, where: [each: {of: {this_turn: $value}, is: $event}], is: $n}]
  gives: $n
- define: total
  kind: amount
  when: [sum: {of: = $event.amount or 0, where: [each: {of: {this_turn: $value}, is: $event}], is: $n}]
  gives: $n

- define: plus
  kind: amount
  when: [sum: {of: $amount, where: [member: {of: $value, is: $x, place: $at}, amount: {of: $x, is: $amount}], is: $n}]
  gives: $n
- define: minus
  kind: amount
  when: [amount: {of: "= $value[0]", is: $first}, amount: {of: {plus: = rest($value)}, is: $others}]
  gives: = $first - $others
- {define: times, kind: amount, when: [test: not $value], gives: 1}
- define: times
  kind: amount
  when: [amount: {of: "= $value[0]", is: $first}, amount: {of: {times: = rest($value)}, is: $others}]
  gives: = $first * $others
- define: half
  kind: amount
  takes: [round]
  when: [amount: {of: $value, is: $n}]
  gives: = ($n + (1 if $round == 'up' else 0)) // 2
- define: share
  kind: amount
  takes: [among]
  when: [amount: {of: $value, is: $n}, amount: {of: {count: $among}, is: $shares}, test: $shares > 0]
  gives: = $n // $shares
- {define: if, kind: amount, when: [holds: {condition: $value}, amount: {of: $term.then, is: $n}], gives: $n}
- {define: if, kind: amount, when: [amount: {of: $term.else, is: $n}], gives: $n}

# An amount as an effect uses it: one where none is stated, and never below zero.
- define: natural
  kind: amount
  when: [amount: {of: = 1 if $value == null else $value, is: $n}]
  gives: = max($n, 0)

# One number of a `boost`. The sign that is printed before X, or before "for each", is not part of the calculation.
- {define: bonus, kind: amount, when: [test: is_number($value)], gives: $value}
- {define: bonus, kind: amount, when: [test: head($value) == 'doubling', amount: {of: $value, is: $n}], gives: $n}
- define: bonus
  kind: amount
  when:
    - match: {value: $value, is: {times: $factors}}
    - amount: {of: {bonus: "= $factors[0]"}, is: $first}
    - amount: {of: {bonus: "= term('times', rest($factors)) if rest($factors) else 1"}, is: $others}
  gives: = $first * $others
- define: bonus
  kind: amount
  when: [match: {value: $value, is: {minus: [0, $size]}}, amount: {of: {bonus: $size}, is: $n}]
  gives: = 0 - $n
- define: bonus
  kind: amount
  when:
    - test: head($value) == 'if'
    - amount: {of: {if: $value.if, then: {bonus: $value.then}, else: {bonus: $value.else}}, is: $n}
  gives: $n
- {define: bonus, kind: amount, when: [amount: {of: $value, is: $n}, test: $n >= 0], gives: $n}
- {define: bonus, kind: amount, when: [amount: {of: {in_place_of_negative: $value}, is: $n}], gives: $n}

- define: distinct
  kind: amount
  takes: [among]
  when:
    - count:
        of: $x
        where:
          - each: {of: $among, is: $thing}
          - any:
              - [test: $value == 'colors', color: {object: $thing, color: $x}]
              - [test: $value == 'card types', type: {object: $thing, type: $x}]
              - [test: $value == 'names', name: {object: $thing, name: $x}]
              - [test: $value == 'powers', power: {object: $thing, amount: $x}]
              - [test: $value == 'mana values', mana_value: {object: $thing, amount: $x}]
              - [test: $value == 'basic land types', each: {of: basic_land_types, is: $x}, subtype: {object: $thing, subtype: $x}]
        is: $n
  gives: $n

# The largest party is the four roles, less the worst shortage of creatures for any set of roles.
- define: party
  kind: amount
  cites: 700.8
  says: A party is up to one each of Cleric, Rogue, Warrior and Wizard, and a creature fills only one place.
  when:
    - max:
        of: = len($roles) - $able
        where:
          - member: {of: [[], [Cleric]], is: $a}
          - member: {of: [[], [Rogue]], is: $b}
          - member: {of: [[], [Warrior]], is: $c}
          - member: {of: [[], [Wizard]], is: $d}
          - let: {$roles: = $a + $b + $c + $d}
          - amount: {of: {count: {each: [creature, subtype: $roles], of: you}}, is: $able}
        is: $short
  gives: = 4 - $short
