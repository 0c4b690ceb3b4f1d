# Single words: numbers, symbols, colors, counters and steps. docs/wording.md explains the format.
- version: 1

# Done to each line before it is read. `~` is the object that has the ability.
- rewrite: '\b[Tt]his (?:creature|artifact|enchantment|land|permanent|planeswalker|battle|spell|card|token|Aura|Equipment|Vehicle|Saga|Class|Case|Siege|Spacecraft|Mount|Room|Attraction|Contraption|Fortification|Planet|emblem)\b(?! type)'
  to: "~"
- {rewrite: '\b(enters?|entered|entering) the battlefield\b', to: '\1'}
- {rewrite: '\byour team controls\b', to: you control}
- {rewrite: '\balso (gains?|gets?|discards|has base)\b', to: '\1'}
- {rewrite: '\bAlso put\b', to: Put}
- {rewrite: '\b1,000\b', to: "1000"}
- {rewrite: '\bcomes into play\b', to: enters}
- {rewrite: '\bconverted mana cost', to: mana value}
- {rewrite: '\bhis or her\b', to: their}
- {rewrite: ' to (?:your|their) mana pool\b', to: ""}
- {rewrite: '\bActivate this ability only\b', to: Activate only}
- {rewrite: '\bany time you could cast a sorcery(?=\.$)(?<=Activate only any time you could cast a sorcery)', to: as a sorcery}
- {rewrite: '\b[Ss]?[Hh]e''s\b', to: "it's"}
- {rewrite: '\b(?:[Hh]e|[Ss]he|him)\b(?! or )', to: it}
- {rewrite: '\b(?:[Hh]is|[Hh]er)(?= (?:power|toughness|owner|controller))', to: its}
- {rewrite: '\b(on|to|from|return|exile|untap|transform) her\b', to: '\1 it'}

- {word: digits, matches: '[0-9]{1,9}', gives: number}
- {word: signed_digits, matches: '[+-][0-9]{1,9}', gives: number}
- {word: signed_text, matches: '[+-][0-9]'}
- {word: mana, matches: '(\{([0-9]+|[WUBRGCSX]|[WUBRGC2]/[WUBRG]|[WUBRGC](/[WUBRG])?/P)\})+'}
- {word: fixed_mana, matches: '(\{([0-9]+|[WUBRGCS]|[WUBRGC2]/[WUBRG]|[WUBRGC](/[WUBRG])?/P)\})+'}
- {word: made_mana, matches: '(\{[WUBRGC]\})+'}
- {word: any_word, matches: '[\w&'']+'}
- {word: any_text, matches: '.+'}
- {word: capitalized, matches: '[A-Z][\w''-]*'}
- {word: counter_name, matches: '(?!(a|an|the|that|those|of|more|each|all|no|many|additional|another|or|and|may|strike|same|kind|other|any|one|two|three|then|to|t|can''t|fewer)$)[a-z]+'}

- phrase: number_word
  reads: {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11,
    twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, twenty: 20, thirty: 30, forty: 40, fifty: 50}

- phrase: fixed
  reads:
    <digits>: $digits
    <number_word>: $number_word

- phrase: number
  reads:
    <fixed>: $fixed
    x: X

- phrase: ordinal
  reads: {first: 1, second: 2, third: 3, fourth: 4, fifth: 5}

- phrase: signed
  reads:
    <signed_digits>: $signed_digits
    +X: X
    -X: {times: [-1, X]}

- phrase: energy
  reads:
    "{E}": 1
    "{E}{E}": 2
    "{E}{E}{E}": 3
    "{E}{E}{E}{E}": 4
    "{E}{E}{E}{E}{E}": 5
    "{E}{E}{E}{E}{E}{E}": 6
    <how_many> {E}: $how_many

- phrase: color
  reads: {white: W, blue: U, black: B, red: R, green: G}

- phrase: mana_type
  reads: {"{W}": W, "{U}": U, "{B}": B, "{R}": R, "{G}": G, "{C}": C}

- phrase: colors
  reads:
    <color> (,|,? and) <colors>: [$color, $colors]
    <color>: [$color]
    colorless: []
    all colors: [W, U, B, R, G]

- phrase: or
  reads:
    (or|and|and/or): or

- phrase: counter_kind
  reads:
    <signed_text>/<signed_text2>: {join: [$signed_text, $signed_text2], with: /}
    <keyword_name>: $keyword_name
    <counter_name>: $counter_name

# The steps, as in "your upkeep".
- phrase: step
  reads:
    upkeep(s) step?: upkeep
    draw step(s): draw
    end step(s): end
    (precombat|first) main phase(s): main
    (postcombat|second) main phase(s): main 2
    declare attackers step: attackers
    declare blockers step: blockers
    cleanup step: cleanup

- phrase: duration
  reads:
    (until end of turn|this turn|until the end of turn): end_of_turn
    (until end of combat|this combat): end_of_combat
    until your next turn: your_next_turn
    until the end of your next turn: end_of_your_next_turn
    for as long as <condition>: {no_longer: $condition}
    until ~ leaves the battlefield: {no_longer: {any: [{check: self, is: {in: battlefield}}, {is_phased_out: self}]}}

# After a comma, these show that a list has not ended, so the comma does not end a trigger or a condition.
- phrase: list_goes_on
  reads:
    (or|and|and/or): yes
    (a|an|another)? <adjective>* <noun>+ (,|or|and/or): yes
    <adjective> (,|or): yes
    non: yes
    (attacks|blocks|dies|enters|becomes|casts): yes
    draws: yes
