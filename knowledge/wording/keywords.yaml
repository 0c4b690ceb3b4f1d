# Keyword abilities (702).
- version: 1

# On an instant or sorcery, this would be taken for something that it does as it resolves.
- {rewrite: '\bIf (?:~|this spell) was kicked, it has split second\b', to: '~ has split second as long as ~ was kicked'}

- phrase: keywords
  reads:
    <keyword> ((,|;) <keywords>)?: [$keyword, $keywords]

# What follows a keyword as its cost.
- phrase: price
  reads:
    <mana>: [{mana: $mana}]
    — <costs>: $costs
    — <cost> or <cost2>: [{either: [{do: [$cost]}, {do: [$cost2]}]}]
    <mana> or <mana2>: [{either: [{mana: $mana}, {mana: $mana2}]}]

- phrase: quality
  reads:
    <color>: {color: $color}
    (all colors|each color): {not: colorless}
    everything: anything
    (multicolored): multicolored
    (monocolored): monocolored
    (colorless): colorless
    the chosen color: {color: {ref: outcome, of: pick, else: chosen}}
    <filter>: $filter

- phrase: qualities
  reads:
    <quality> (,? and from|, from) <qualities>: [{protection: $quality}, $qualities]
    <quality>: [{protection: $quality}]

- phrase: keyword
  reads:
    kicker <mana> and/or <mana2>: [{kicker: [{mana: $mana}]}, {kicker: [{mana: $mana2}]}]
    emerge from <kind> <price>: {emerge: $price, of: $kind}
    suspend x <price>. x can't be 0: {suspend: X, cost: $price}
    crew <digits>. activate only once each turn: {crew: $digits, only: [{times_a_turn: 1}]}
    gift an extra turn: {gift: extra turn}
    enchant <filter>: {enchant: $filter}
    equip <price>: {equip: $price}
    equip <filter> <price>: {equip: $price, only: $filter}
    protection from <qualities>: $qualities
    hexproof from <quality> (and from <quality2>)?: [{hexproof from: $quality}, {hexproof from: $quality2}]
    <adjective>? <walk>: {landwalk: [land, $adjective, $walk]}
    artifact landwalk: {landwalk: [land, artifact]}
    affinity for <filter>: {affinity: $filter}
    cycling <price>: {cycling: $price}
    <cycler> <price>: {cycling: $price, search: $cycler}
    splice onto <filter> <price>: {splice: $price, onto: $filter}
    prototype <mana> — <digits>/<digits2>: {prototype: $mana, power: $digits, toughness: $digits2}
    champion (a|an) <filter>: {champion: $filter}
    <subtype_name> offering: {offering: $subtype_name}
    artifact offering: {offering: Artifact}
    gift a card: {gift: card}
    gift a tapped fish: {gift: tapped Fish}
    gift a food: {gift: Food}
    gift a treasure: {gift: Treasure}
    gift an octopus: {gift: Octopus}
    totem armor: umbra armor
    for mirrodin!: for mirrodin
    start your engines!: start your engines
    (partner|friends forever|choose a background|doctor's companion): {no_game_effect: commander}
    partner — <any_word>+: {no_game_effect: commander}
    absorb <digits>: {absorb: $digits}
    afflict <digits>: {afflict: $digits}
    afterlife <digits>: {afterlife: $digits}
    aftermath: aftermath
    amplify <digits>: {amplify: $digits}
    annihilator <digits>: {annihilator: $digits}
    ascend: ascend
    assist: assist
    aura swap <price>: {aura swap: $price}
    awaken <number> <price>: {awaken: $number, cost: $price}
    backup <digits>: {backup: $digits}
    banding: banding
    bargain: bargain
    battle cry: battle cry
    bestow <price>: {bestow: $price}
    blitz <price>: {blitz: $price}
    bloodthirst <number>: {bloodthirst: $number}
    bushido <digits>: {bushido: $digits}
    buyback <price>: {buyback: $price}
    cascade: cascade
    casualty <digits>: {casualty: $digits}
    changeling: changeling
    cipher: cipher
    cleave <price>: {cleave: $price}
    commander ninjutsu <price>: {commander ninjutsu: $price}
    compleated: compleated
    conspire: conspire
    convoke: convoke
    crew <digits>: {crew: $digits}
    cumulative upkeep <price>: {cumulative upkeep: $price}
    dash <price>: {dash: $price}
    daybound: daybound
    deathtouch: deathtouch
    decayed: decayed
    defender: defender
    delve: delve
    demonstrate: demonstrate
    dethrone: dethrone
    devoid: devoid
    devour <digits>: {devour: $digits}
    disguise <price>: {disguise: $price}
    disturb <price>: {disturb: $price}
    double strike: double strike
    dredge <digits>: {dredge: $digits}
    echo <price>: {echo: $price}
    embalm <price>: {embalm: $price}
    emerge <price>: {emerge: $price}
    encore <price>: {encore: $price}
    enlist: enlist
    entwine <price>: {entwine: $price}
    epic: epic
    escalate <price>: {escalate: $price}
    escape <price>: {escape: $price}
    eternalize <price>: {eternalize: $price}
    evoke <price>: {evoke: $price}
    evolve: evolve
    exalted: exalted
    exploit: exploit
    extort: extort
    fabricate <digits>: {fabricate: $digits}
    fading <digits>: {fading: $digits}
    fear: fear
    firebending <number>: {firebending: $number}
    first strike: first strike
    flanking: flanking
    flash: flash
    flashback <price>: {flashback: $price}
    flying: flying
    for mirrodin: for mirrodin
    foretell <price>: {foretell: $price}
    fortify <price>: {fortify: $price}
    freerunning <price>: {freerunning: $price}
    frenzy <digits>: {frenzy: $digits}
    fuse: fuse
    graft <digits>: {graft: $digits}
    gravestorm: gravestorm
    harmonize <price>: {harmonize: $price}
    haste: haste
    haunt: haunt
    hexproof: hexproof
    hideaway <digits>: {hideaway: $digits}
    horsemanship: horsemanship
    impending <number> <price>: {impending: $number, cost: $price}
    improvise: improvise
    increment: increment
    indestructible: indestructible
    infect: infect
    ingest: ingest
    intimidate: intimidate
    job select: job select
    jump-start: jump-start
    kicker <price>: {kicker: $price}
    level up <price>: {level up: $price}
    lifelink: lifelink
    living metal: living metal
    living weapon: living weapon
    madness <price>: {madness: $price}
    mayhem <price>: {mayhem: $price}
    megamorph <price>: {megamorph: $price}
    melee: melee
    menace: menace
    mentor: mentor
    miracle <price>: {miracle: $price}
    mobilize <number>: {mobilize: $number}
    modular <digits>: {modular: $digits}
    more than meets the eye <price>: {more than meets the eye: $price}
    morph <price>: {morph: $price}
    multikicker <price>: {multikicker: $price}
    mutate <price>: {mutate: $price}
    myriad: myriad
    nightbound: nightbound
    ninjutsu <price>: {ninjutsu: $price}
    offspring <price>: {offspring: $price}
    outlast <price>: {outlast: $price}
    overload <price>: {overload: $price}
    paradigm: paradigm
    persist: persist
    phasing: phasing
    plot <price>: {plot: $price}
    poisonous <digits>: {poisonous: $digits}
    provoke: provoke
    prowess: prowess
    prowl <price>: {prowl: $price}
    rampage <digits>: {rampage: $digits}
    ravenous: ravenous
    reach: reach
    read ahead: read ahead
    rebound: rebound
    reconfigure <price>: {reconfigure: $price}
    recover <price>: {recover: $price}
    reinforce <number> <price>: {reinforce: $number, cost: $price}
    renown <digits>: {renown: $digits}
    replicate <price>: {replicate: $price}
    retrace: retrace
    riot: riot
    ripple <digits>: {ripple: $digits}
    saddle <digits>: {saddle: $digits}
    scavenge <price>: {scavenge: $price}
    shadow: shadow
    shroud: shroud
    skulk: skulk
    sneak <price>: {sneak: $price}
    soulbond: soulbond
    soulshift <digits>: {soulshift: $digits}
    space sculptor: space sculptor
    spectacle <price>: {spectacle: $price}
    split second: split second
    spree: spree
    squad <price>: {squad: $price}
    start your engines: start your engines
    station: station
    storied: storied
    storm: storm
    sunburst: sunburst
    surge <price>: {surge: $price}
    suspend <number> <price>: {suspend: $number, cost: $price}
    teamwork <digits>: {teamwork: $digits}
    tiered: tiered
    toxic <digits>: {toxic: $digits}
    training: training
    trample: trample
    transfigure <price>: {transfigure: $price}
    transmute <price>: {transmute: $price}
    tribute <digits>: {tribute: $digits}
    umbra armor: umbra armor
    undaunted: undaunted
    undying: undying
    unearth <price>: {unearth: $price}
    unleash: unleash
    vanishing <digits>: {vanishing: $digits}
    vigilance: vigilance
    ward <price>: {ward: $price}
    warp <price>: {warp: $price}
    web-slinging <price>: {web slinging: $price}
    wither: wither
    partner with <full_name>: [{no_game_effect: commander}, {whenever: {enters: self}, do: [{may: [{search: {named: $full_name}, as: found}, {reveal: {that: found}}, {move: {that: found}, to: hand}, shuffle], by: {target: player}}]}]
    protection from mana value <comparison>: {protection: [anything, {not: player}, {mana_value: $comparison}]}
    companion — <any_text>+: {no_game_effect: companion}
    (hidden|double) agenda: hidden agenda
    vanishing: {vanishing: 0}

- phrase: walk
  reads:
    plainswalk: {subtype: Plains}
    islandwalk: {subtype: Island}
    swampwalk: {subtype: Swamp}
    mountainwalk: {subtype: Mountain}
    forestwalk: {subtype: Forest}
    cavewalk: {subtype: Cave}
    desertwalk: {subtype: Desert}
    gatewalk: {subtype: Gate}
    lairwalk: {subtype: Lair}
    locuswalk: {subtype: Locus}
    minewalk: {subtype: Mine}
    planetwalk: {subtype: Planet}
    power-plantwalk: {subtype: Power-Plant}
    spherewalk: {subtype: Sphere}
    towerwalk: {subtype: Tower}
    townwalk: {subtype: Town}
    landwalk: land

- phrase: cycler
  reads:
    plainscycling: {subtype: Plains}
    islandcycling: {subtype: Island}
    swampcycling: {subtype: Swamp}
    mountaincycling: {subtype: Mountain}
    forestcycling: {subtype: Forest}
    slivercycling: {subtype: Sliver}
    wizardcycling: {subtype: Wizard}
    <adjective>* <card_type>? landcycling: [$adjective, $card_type, land]

# A keyword as something that an object has or lacks, without its cost or number.
- phrase: keyword_name
  reads:
    <bare_keyword>: $bare_keyword
    first strike: first strike
    double strike: double strike

- word: bare_keyword
  matches: flying|reach|defender|haste|trample|vigilance|deathtouch|lifelink|menace|hexproof|indestructible|shroud|shadow|flash|infect|flanking|horsemanship|fear|toxic|cycling|flashback|morph|convoke|cascade|mutate|modular|decayed|exalted|banding|changeling|persist|undying|prowess|devoid|kicker|madness|disturb|foretell|freerunning

# Words before a dash that qualify the ability after it. Any others are ability words, and mean nothing.
- phrase: label
  reads:
    boast: {keyword: boast, only: [{if: {happened: {attacks: self}}}, {times_a_turn: 1}]}
    exhaust: {keyword: exhaust, only: [once]}
    forecast: {keyword: forecast, from: hand, only: [{if: [{turn_of: you}, {during: upkeep}]}, {times_a_turn: 1}]}
    solved: {while: {check: self, is: {marked: solved}}}
    max speed: {while: {number: speed, is: {at_least: 4}}}
    ∞: {while: {check: self, is: {marked: harnessed}}}
    power-up: {keyword: power-up, only: [once]}

- phrase: full_name
  reads:
    <card_name>, the <card_name2>: {join: [$card_name, $card_name2], with: ", the "}
    <card_name> (, <card_name2>)?: {join: [$card_name, $card_name2], with: ", "}
