# Numbers that are worked out.
- version: 1

# Before a noun: "two cards", "that much life".
- phrase: how_many
  reads:
    (a|an): 1
    <number>: $number
    that (many|much): {ref: amount}
    twice that (many|much): {times: [2, {ref: amount}]}
    twice x: {times: [2, X]}
    <fixed> times x: {times: [$fixed, X]}
    x plus <fixed>: {plus: [X, $fixed]}
    that many plus <fixed>: {plus: [{ref: amount}, $fixed]}

- phrase: amount
  reads:
    <measure>: $measure
    <measure> plus <measure2>: {plus: [$measure, $measure2]}
    <measure> minus <measure2>: {minus: [$measure, $measure2]}
    twice <measure>: {times: [2, $measure]}
    <fixed> times <measure>: {times: [$fixed, $measure]}
    half <measure> <rounded>: {half: $measure, round: $rounded}

- phrase: rounded
  reads:
    ", rounded up ,?": up
    ", rounded down ,?": down

- phrase: measure
  reads:
    <number>: $number
    the total? number of <counted>: $counted
    <its> power: {power: $its}
    <its> toughness: {toughness: $its}
    <its> mana value: {mana_value: $its}
    the power of <known>: {power: $known}
    the toughness of <known>: {toughness: $known}
    the mana value of <known>: {mana_value: $known}
    the total power of <thing>: {power: $thing}
    the total toughness of <thing>: {toughness: $thing}
    the total mana value of <thing>: {mana_value: $thing}
    the (greatest|highest) <statistic> among <thing>: {greatest: $statistic, among: $thing}
    the (least|lowest) <statistic> among <thing>: {least: $statistic, among: $thing}
    your life total: {life: you}
    (their life total|their life): {life: {ref: player}}
    your life: {life: you}
    <one_player>'s life total: {life: $one_player}
    your devotion to <colors>: {devotion: $colors}
    your devotion to that color: {devotion: {ref: outcome, of: pick, else: chosen}}
    your speed: speed
    the (amount of)? life (you gained|you've gained) this turn: {total: {gains_life: you}}
    the total? (amount of)? life <player_test> (has|have|'ve)? lost this turn: {total: {loses_life: $player_test}}
    the (amount of)? life lost this way: {ref: outcome, of: lose_life}
    the (amount of)? damage dealt this way: {ref: outcome, of: damage}
    the amount of mana spent to cast <known>: {mana_spent: $known}
    that number: {ref: outcome, of: pick}
    the total amount of non combat damage dealt to your opponents this turn: {total: {dealt_damage: opponent, combat: no}}
    the greatest number of <filter> an opponent controls: {greatest: {count: {each: $filter, of: {that: candidate}}}, among: {each: opponent}}
    the (greatest|highest) life total among (all)? players: {greatest: {life: {that: candidate}}, among: {each: player}}

- phrase: statistic
  reads:
    power: {power: {that: candidate}}
    toughness: {toughness: {that: candidate}}
    mana value: {mana_value: {that: candidate}}

# After "for each" or "the number of".
- phrase: counted
  reads:
    <counter_kind>? counter(s) on <thing>: {counters: {first_of: [$counter_kind, any]}, of: $thing}
    <counter_kind> counter(s) <player> (has|have): {counters: $counter_kind, of: $player}
    <counter_kind>? counter(s) removed this way: {ref: outcome, of: remove_counters}
    <several>: {count: $several}
    <filter>: {count: {each: $filter}}
    opponent(s) you have: {count: {each: opponent}}
    <filter> and each <filter2>: {plus: [{count: {each: $filter}}, {count: {each: $filter2}}]}
    <filter> that died this turn: {occurrences: {dies: $filter}}
    <filter> that died under your control this turn: {occurrences: {dies: [$filter, {controller: you}]}}
    <kind> (you've|you have|you) cast this turn: {occurrences: {cast: $kind, player: you}}
    card(s) (you've|you have) drawn this turn: {occurrences: {draws: you}}
    card(s) (you've|you have) discarded this turn: {occurrences: {discarded: card, player: you}}
    1 life you gained this turn: {total: {gains_life: you}}
    basic land type(s) among <thing>: {distinct: basic land types, among: $thing}
    color(s) among <thing>: {distinct: colors, among: $thing}
    card type(s) among <thing>: {distinct: card types, among: $thing}
    different powers among <thing>: {distinct: powers, among: $thing}
    different mana values among <thing>: {distinct: mana values, among: $thing}
    color(s) of mana spent to cast <known>: {colors_spent: $known}
    time(s) (it|~) was kicked: {times_kicked: self}
    creature(s) in your party: party
    target beyond the first: {minus: [{count: {targets_of: self}}, 1]}
    1 life <player_test> (has|have|'ve)? lost this turn: {total: {loses_life: $player_test}}
    card(s) your opponents have drawn this turn: {occurrences: {draws: opponent}}
    card(s) you've cycled or discarded this turn: {occurrences: {discarded: card, player: you}}
    <kind> your opponents have cast this turn: {occurrences: {cast: $kind, player: opponent}}
    <kind> cast this turn: {occurrences: {cast: $kind}}
    <kind> sacrificed this turn: {occurrences: {sacrificed: $kind}}
    <kind> (you've|you) sacrificed this turn: {occurrences: {sacrificed: $kind, player: you}}
    creature(s) you attacked with this turn: {different: {attacks: [creature, {controller: you}]}}
    <kind> that entered under your control this turn: {occurrences: {enters: [$kind, {controller: you}]}}
    <kind> you own in exile and in your graveyard: {count: {each: [$kind, {owner: you}], in: [exile, graveyard]}}
    <kind> total in all graveyards: {count: {each: $kind, in: graveyard}}
    cards in all players ' hands: {count: {each: card, in: hand}}
    card(s) exiled with it: {count: {exiled_with: self}}
    different mana value among <thing>: {distinct: mana values, among: $thing}
    different power among <thing>: {distinct: powers, among: $thing}
    differently named <filter>: {distinct: names, among: {each: $filter}}
    of <its> colors: {distinct: colors, among: $its}
    color(s) in your (commander's|commanders ') color identity: {count: commander_colors}
    unspent <color> mana you have: {unspent: $color}
    time(s) you've cast (a|your) commander from the command zone this game: commander_casts
    counter among players and permanents: {counters: any, of: {each: {any: [player, permanent]}}}

- phrase: per
  reads:
    for each <counted>: $counted

- phrase: life
  reads:
    <how_many> life <per>?: {times: [$how_many, $per]}
    (an amount of)? life equal to <amount>: $amount
    half (your|their) life <rounded>: {half: {life: actor}, round: $rounded}

- phrase: cards
  reads:
    <how_many> additional? card(s) <per>?: {times: [$how_many, $per]}
    (a number of)? cards equal to <amount>: $amount
    another card: 1

- phrase: where
  reads:
    ", where x is <amount>": $amount
