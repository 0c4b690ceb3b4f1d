# Keyword abilities. The rules of section 702 give them meaning; one that no rule handles is not understood.
- version: 1

- words: ability
  are:
    absorb(number): absorb $absorb
    affinity(filter): affinity for $affinity
    afflict(number): afflict $afflict
    afterlife(number): afterlife $afterlife
    aftermath: aftermath
    amplify(number): amplify $amplify
    annihilator(amount): annihilator $annihilator
    ascend: ascend
    assist: assist
    aura swap(instruction*): aura swap $value
    awaken(amount) cost(instruction*): awaken $awaken for $cost
    backup(number): backup $backup
    banding: banding
    bargain: bargain
    battle cry: battle cry
    bestow(instruction*): bestow $bestow
    blitz(instruction*): blitz $blitz
    bloodthirst(amount): bloodthirst $bloodthirst
    bushido(number): bushido $bushido
    buyback(instruction*): buyback $buyback
    cascade: cascade
    casualty(number): casualty $casualty
    champion(filter): champion $champion
    changeling: changeling
    cipher: cipher
    cleave(instruction*): cleave $cleave
    commander ninjutsu(instruction*): commander ninjutsu $value
    compleated: compleated
    conspire: conspire
    convoke: convoke
    craft(instruction*) with(text) materials?(things*): craft with $with for $craft
    crew(number) only?(restriction*): crew $crew
    cumulative upkeep(instruction*): cumulative upkeep $value
    cycling(instruction*) search?(filter): cycling $cycling
    dash(instruction*): dash $dash
    daybound: daybound
    deathtouch: deathtouch
    decayed: decayed
    defender: defender
    delve: delve
    demonstrate: demonstrate
    dethrone: dethrone
    devoid: devoid
    devour(number) of?(filter): devour[ $of] $devour
    disguise(instruction*): disguise $disguise
    disturb(instruction*): disturb $disturb
    double strike: double strike
    dredge(number): dredge $dredge
    echo(instruction*): echo $echo
    embalm(instruction*): embalm $embalm
    emerge(instruction*) of?(filter): emerge $emerge
    enchant(filter) in?(zone): enchant $enchant
    encore(instruction*): encore $encore
    enlist: enlist
    entwine(instruction*): entwine $entwine
    epic: epic
    equip(instruction*) only?(filter): equip $equip
    escalate(instruction*): escalate $escalate
    escape(instruction*): escape $escape
    eternalize(instruction*): eternalize $eternalize
    evoke(instruction*): evoke $evoke
    evolve: evolve
    exalted: exalted
    exploit: exploit
    extort: extort
    fabricate(number): fabricate $fabricate
    fading(number): fading $fading
    fear: fear
    firebending(amount): firebending $firebending
    first strike: first strike
    flanking: flanking
    flash: flash
    flashback(instruction*): flashback $flashback
    flying: flying
    for mirrodin: for mirrodin
    foretell(instruction*): foretell $foretell
    fortify(instruction*): fortify $fortify
    freerunning(instruction*): freerunning $freerunning
    frenzy(number): frenzy $frenzy
    fuse: fuse
    gift(text): gift $gift
    graft(number): graft $graft
    gravestorm: gravestorm
    harmonize(instruction*): harmonize $harmonize
    haste: haste
    haunt: haunt
    hexproof: hexproof
    hexproof from(filter): hexproof from $value
    hidden agenda: hidden agenda
    hideaway(number): hideaway $hideaway
    horsemanship: horsemanship
    impending(amount) cost(instruction*): impending $impending for $cost
    improvise: improvise
    increment: increment
    indestructible: indestructible
    infect: infect
    ingest: ingest
    intimidate: intimidate
    job select: job select
    jump-start: jump-start
    kicker(instruction*): kicker $kicker
    landwalk(filter): landwalk ($landwalk)
    level up(instruction*): level up $value
    lifelink: lifelink
    living metal: living metal
    living weapon: living weapon
    madness(instruction*): madness $madness
    mayhem(instruction*): mayhem $mayhem
    megamorph(instruction*): megamorph $megamorph
    melee: melee
    menace: menace
    mentor: mentor
    miracle(instruction*): miracle $miracle
    mobilize(amount): mobilize $mobilize
    modular(number): modular $modular
    more than meets the eye(instruction*): more than meets the eye $value
    morph(instruction*): morph $morph
    multikicker(instruction*): multikicker $multikicker
    mutate(instruction*): mutate $mutate
    myriad: myriad
    nightbound: nightbound
    ninjutsu(instruction*): ninjutsu $ninjutsu
    offering(text): offering $offering
    offspring(instruction*): offspring $offspring
    outlast(instruction*): outlast $outlast
    overload(instruction*): overload $overload
    paradigm: paradigm
    persist: persist
    phasing: phasing
    plot(instruction*): plot $plot
    poisonous(number): poisonous $poisonous
    protection(filter): protection from $protection
    prototype(mana) power(number) toughness(number): prototype $prototype, $power/$toughness
    provoke: provoke
    prowess: prowess
    prowl(instruction*): prowl $prowl
    rampage(number): rampage $rampage
    ravenous: ravenous
    reach: reach
    read ahead: read ahead
    rebound: rebound
    reconfigure(instruction*): reconfigure $reconfigure
    recover(instruction*): recover $recover
    reinforce(amount) cost(instruction*): reinforce $reinforce for $cost
    renown(number): renown $renown
    replicate(instruction*): replicate $replicate
    retrace: retrace
    riot: riot
    ripple(number): ripple $ripple
    saddle(number): saddle $saddle
    scavenge(instruction*): scavenge $scavenge
    shadow: shadow
    shroud: shroud
    skulk: skulk
    sneak(instruction*): sneak $sneak
    soulbond: soulbond
    soulshift(number): soulshift $soulshift
    space sculptor: space sculptor
    spectacle(instruction*): spectacle $spectacle
    splice(instruction*) onto(filter): splice onto $onto for $splice
    split second: split second
    spree: spree
    squad(instruction*): squad $squad
    start your engines: start your engines
    station: station
    storied: storied
    storm: storm
    sunburst: sunburst
    surge(instruction*): surge $surge
    suspend(amount) cost(instruction*): suspend $suspend for $cost
    teamwork(number): teamwork $teamwork
    tiered: tiered
    toxic(number): toxic $toxic
    training: training
    trample: trample
    transfigure(instruction*): transfigure $transfigure
    transmute(instruction*): transmute $transmute
    tribute(number): tribute $tribute
    umbra armor: umbra armor
    undaunted: undaunted
    undying: undying
    unearth(instruction*): unearth $unearth
    unleash: unleash
    vanishing(number): vanishing $vanishing
    vigilance: vigilance
    ward(instruction*): ward $ward
    warp(instruction*): warp $warp
    web slinging(instruction*): web slinging $value
    wither: wither
