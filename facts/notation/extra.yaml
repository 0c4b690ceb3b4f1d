# More words that the Oracle reader produces. Until a rule handles one, the part that uses it counts as not understood.
- version: 1

- words: ability
  are:
    absorb(number): absorb $absorb
    afflict(number): afflict $afflict
    afterlife(number): afterlife $afterlife
    aftermath: aftermath
    amplify(number): amplify $amplify
    annihilator(number): annihilator $annihilator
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
    cipher: cipher
    cleave(instruction*): cleave $cleave
    commander ninjutsu(instruction*): commander ninjutsu $value
    compleated: compleated
    conspire: conspire
    craft(instruction*) with(text): craft with $with for $craft
    crew(number) only?(restriction*): crew $crew
    dash(instruction*): dash $dash
    daybound: daybound
    decayed: decayed
    demonstrate: demonstrate
    dethrone: dethrone
    devour(number): devour $devour
    disguise(instruction*): disguise $disguise
    disturb(instruction*): disturb $disturb
    dredge(number): dredge $dredge
    echo(instruction*): echo $echo
    embalm(instruction*): embalm $embalm
    emerge(instruction*) of?(filter): emerge $emerge
    encore(instruction*): encore $encore
    enlist: enlist
    entwine(instruction*): entwine $entwine
    epic: epic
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
    flanking: flanking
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
    haunt: haunt
    hidden agenda: hidden agenda
    hideaway(number): hideaway $hideaway
    horsemanship: horsemanship
    impending(amount) cost(instruction*): impending $impending for $cost
    increment: increment
    ingest: ingest
    intimidate: intimidate
    job select: job select
    jump-start: jump-start
    level up(instruction*): level up $value
    living metal: living metal
    living weapon: living weapon
    madness(instruction*): madness $madness
    mayhem(instruction*): mayhem $mayhem
    megamorph(instruction*): megamorph $megamorph
    melee: melee
    mentor: mentor
    miracle(instruction*): miracle $miracle
    mobilize(amount): mobilize $mobilize
    modular(number): modular $modular
    more than meets the eye(instruction*): more than meets the eye $value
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
    phasing: phasing
    plot(instruction*): plot $plot
    poisonous(number): poisonous $poisonous
    prototype(mana) power(number) toughness(number): prototype $prototype, $power/$toughness
    provoke: provoke
    prowl(instruction*): prowl $prowl
    rampage(number): rampage $rampage
    ravenous: ravenous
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
    transfigure(instruction*): transfigure $transfigure
    transmute(instruction*): transmute $transmute
    tribute(number): tribute $tribute
    umbra armor: umbra armor
    undaunted: undaunted
    unearth(instruction*): unearth $unearth
    unleash: unleash
    vanishing(number): vanishing $vanishing
    warp(instruction*): warp $warp
    web slinging(instruction*): web slinging $value
    keeps_mana(values) who(filter): $who keeps unspent $keeps_mana mana as steps and phases end
    may_stay_tapped(filter): you may choose not to untap $may_stay_tapped
    attacks_despite_defender(filter): $attacks_despite_defender can attack as though it had no defender
    blockers(filter) at_least?(number) at_most?(number): $blockers can be blocked only by[ $at_least or more][ $at_most or fewer] creatures
    extra_blocks(number|any) who(filter): $who can block $extra_blocks more creatures
    assigns_by_toughness(filter): $assigns_by_toughness assigns combat damage equal to its toughness
    attack_tax(instruction*) for(event): it costs $attack_tax each time that $for
    untaps_for_others(filter): $untaps_for_others untaps during each other player's untap step
    skips(step) who(filter): $who skips the $skips step
    enters_untapped(filter): $enters_untapped enters untapped
    sees_top(filter): $sees_top may look at the top card of your library

- words: instruction
  are:
    mode_cost(instruction*): (this mode costs $mode_cost)
    exile_with_types(amount): exile other cards from your graveyard with $exile_with_types card types among them
    brackets(kept|left out): (the text in brackets is $brackets)
    own_mana_cost: its mana cost
    collect_evidence(amount): collect evidence $collect_evidence
    become_monarch: become the monarch
    take_initiative: take the initiative
    venture: venture into the dungeon
    ring_tempts: the Ring tempts you
    goad(things): goad $goad
    phase_out(things): $phase_out phases out
    manifest(things): manifest $manifest
    discover(amount): discover $discover
    extra_combat: there is an additional combat phase
    flip_coin(instruction*) else?(instruction*): flip a coin; on a win, $flip_coin[; on a loss, $else]
    retarget(things) optional?(flag): change the targets of $retarget
    exert(things): exert $exert
    will_enter_with(text) on(things) amount(amount): $on enters with $amount more $will_enter_with counters
    end_turn: end the turn
    reorder(things): put $reorder back in any order

- words: filter
  are:
    monarch: the monarch
    kicked_with(mana): kicked with its $kicked_with kicker
    could_make(values): that could produce $could_make
    x_in_cost: with X in its mana cost

- words: things
  are:
    targets_of(things): the targets of $targets_of
    creature_types_of(things): the creature types of $creature_types_of
    card_types_of(things): the card types of $card_types_of
    names_of(things): the names of $names_of

- words: amount
  are:
    distinct(colors|card types|basic land types|names|powers|mana values) among(things): the number of $distinct among $among
    colors_spent(things): the number of colors of mana spent to cast $colors_spent
    mana_spent(things) type?(color): the amount of[ $type] mana spent to cast $mana_spent
    times_kicked(things): the number of times $times_kicked was kicked
    things_paid: the number of things given up for its additional cost
    party: the number of creatures in your party
    speed: your speed
    unspent(color): the amount of unspent $unspent mana that you have
    last_turn(event): the number of times last turn that $last_turn
    commander_casts: the number of times that you have cast a commander from the command zone

- words: condition
  are:
    citys_blessing: you have the city's blessing
    has_initiative: you have the initiative
    completed_dungeon: you have completed a dungeon
    night: it is night

- words: event
  are:
    takes_action(filter) keyword(text): $takes_action is used for the special action $keyword[ by $player]
