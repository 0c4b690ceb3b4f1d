# Keyword actions (701), and what can watch for them.
- version: 1

- words: instruction
  are:
    explore(things): $explore explores
    connive(things) count?(amount): $connive connives[ $count]
    investigate(amount): investigate $investigate times
    cloak(things): cloak $cloak
    manifest_dread: manifest dread
    detain(things): detain $detain
    suspect(things): suspect $suspect
    learn: learn
    clash: clash with an opponent
    # {that: NAME} is the result.
    # With `highest`, every other roll is ignored.
    roll(number) count?(amount) plus?(amount) highest?(flag): roll a die of $roll sides
    copy_card(things): copy $copy_card
    bury(things) below(amount): put $bury into its owner's library under the top $below cards
    exchange_control(things): exchange control of $exchange_control
    exchange_life(things): $exchange_life exchange life totals
    remove_from_combat(things): remove $remove_from_combat from combat
    unattach(things): unattach $unattach
    turn_face_up(things): turn $turn_face_up face up
    turn_face_down(things): turn $turn_face_down face down
    fight_each_other(things): $fight_each_other fight each other
    gain_one_of(ability*) on(things) until(duration): $on gains one of $gain_one_of until $until
    top_or_bottom(things): its owner puts $top_or_bottom on the top or the bottom of their library
    split_and_take(things): an opponent splits $split_and_take in two; put one pile into your hand and the other into your graveyard
    aim(things) to(things): change a target of $aim to $to
    collect_evidence(amount): collect evidence $collect_evidence
    become_monarch: become the monarch
    take_initiative: take the initiative
    venture: venture into the dungeon
    ring_tempts: the Ring tempts you
    goad(things): goad $goad
    manifest(things): manifest $manifest
    discover(amount): discover $discover
    exert(things): exert $exert
    populate: populate
    populate_attacking: populate, and the token enters tapped and attacking
    monstrosity(amount): monstrosity $monstrosity
    bolster(amount): bolster $bolster
    support(things): support $support
    adapt(amount): adapt $adapt
    amass(amount) type(text): amass $type $amass
    incubate(amount): incubate $incubate
    endure(things) amount(amount): $endure endures $amount
    harness(things): harness $harness
    earthbend(things) amount(amount): earthbend $earthbend for $amount
    behold(filter): behold $behold
    forage: forage
    airbend(things): airbend $airbend
    fateseal(amount): fateseal $fateseal
    recruit: recruit
    planeswalk: planeswalk
    chaos_ensues: chaos ensues
    blight(amount): blight $blight
    # Steps of the actions above, and of keywords.
    set_paradigm(things): start to copy $set_paradigm in each of your precombat main phases, if it is the first of its name
    copy_into_exile(things): create a copy of $copy_into_exile in exile
    swap_aura(things): exchange this with $swap_aura
    end_clash(things): end the clash of $end_clash
    go_through(things): go through the library of $go_through
    arrange_the_rest(things): order those of $arrange_the_rest that are still on top

- words: things
  are:
    unmoved(things): those of $unmoved that have not been moved
    present(things): $present
    attacked_by(things): what $attacked_by attacks
    down_to(filter) of(things) count?(amount): the cards of the library of $of down to[ $count] $down_to

- words: filter
  are:
    where_milled: that is still where it was milled to
    binned: that went to a graveyard
    ring_bearer: that is its controller's Ring-bearer
    monarch: the monarch

- words: event
  are:
    explores(filter): $explores explores
    connives(filter): $connives connives
    exerted(filter): $exerted is exerted
    investigates(filter): $investigates investigates
    proliferates(filter): $proliferates proliferates
    shuffles(filter): $shuffles shuffles
    discovers(filter): $discovers discovers
    clashes(filter): $clashes clashes
    manifests_dread(filter): $manifests_dread manifests dread
    collects_evidence(filter): $collects_evidence collects evidence
    earthbends(filter): $earthbends earthbends
    becomes_monarch(filter): $becomes_monarch becomes the monarch
    is_tempted(filter): the Ring tempts $is_tempted
    wins_flip(filter): $wins_flip wins a coin flip
    loses_flip(filter): $loses_flip loses a coin flip
    rolls(filter) amount?(filter) natural?(filter): $rolls rolls a die[ ($amount)]
    takes_action(filter) keyword(text): $takes_action is used for the special action $keyword[ by $player]

- words: condition
  are:
    searched_library: you searched your library this way
