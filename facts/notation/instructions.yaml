# What an effect or a cost tells a player to do. A cost is a list of instructions that must be done in full.
- version: 1

- words: instruction
  # `by` is who does it: you, unless stated. Several players do it at once, each as `actor`.
  # `as` names the outcome: {that: NAME} is what it affected or made, or how much; {did: NAME} whether it was done.
  # `together` has it happen at the same time as the like instruction before it.
  common: by?(things) as?(text) together?(flag)
  are:
    # `untargeted`: nothing in it is settled as it is cast. `touches` bounds what it does to some aspects, perhaps only
    # `this_turn` and `on_itself`.
    unread(text) may_affect?(aspect*) untargeted?(flag) touches?(aspect*) this_turn?(flag) on_itself?(flag) text?(text): something not understood
    # With `anyone`, `each` of its players is asked in turn, or only until the `first` agrees, and what follows is done once.
    may(instruction*) then?(instruction*) else?(instruction*) anyone?(each|first): may $may[; if so, $then][; if not, $else]
    pay(instruction*) then?(instruction*) else?(instruction*) anyone?(each|first): may pay $pay[; if so, $then][; if not, $else]
    if(condition) then(instruction*) else?(instruction*): if $if, $then[; otherwise $else]
    # Each mode is a `do`. A `fresh` one has not been chosen for this object, and modes `apart` target different players.
    modes(instruction*) count?(amount|any) at_least?(number) repeats?(flag) fresh?(ever|this_turn) apart?(flag) optional?(flag) at_random?(flag) chooser?(things): "choose[ $count] of: $modes"
    do(instruction*): $do
    # The thing in hand is {that: each}.
    for_each(things) do(instruction*): for $for_each, $do
    # `at_once`: where the instruction has an amount, that is multiplied instead.
    repeat(amount) do(instruction*) at_once?(flag): $repeat times, $do
    # Both work something out now and keep it under the name given by `as`.
    note(things): note $note
    note_amount(amount): note $note_amount
    # `keep` also records it as what was chosen for this permanent. `which` is what the card of a chosen name must be.
    pick(color|creature type|basic land type|land type|card type|card name|number|player|opponent) keep?(flag) which?(filter) at_random?(flag): choose a $pick
    choose_x: choose a value for X
    # Starts a continuous effect, a replacement effect or a repeating delayed trigger. `once` ends it at its first use.
    effect(ability) until?(duration) once?(flag): $effect[ until $until]
    # A reflexive trigger: "when you do".
    trigger(instruction*): a trigger to $trigger
    emblem(ability*): get an emblem with "$emblem"
    mode_cost(instruction*): (this mode costs $mode_cost)
    exile_with_types(amount): exile other cards from your graveyard with $exile_with_types card types among them
    brackets(kept|left out): (the text in brackets is $brackets)
    own_mana_cost: its mana cost
    flip_coin(instruction*) else?(instruction*): flip a coin; on a win, $flip_coin[; on a loss, $else]
    retarget(things) optional?(flag) to?(things): change the targets of $retarget
    reorder(things): put $reorder back in any order

    # Only in costs.
    mana(mana) times?(amount) waterbend?(flag): $mana[ times $times]
    tap_symbol: "{T}"
    untap_symbol: "{Q}"
    loyalty(amount): $loyalty loyalty
    pay_life(amount): pay $pay_life life
    either(instruction*): one of $either

    damage(amount) to(things) from?(things) divided?(flag) unpreventable?(flag) spills_if?(condition): deal $damage damage to $to[ from $from]
    fight(things) with(things): $fight fights $with
    destroy(things) no_regeneration?(flag): destroy $destroy
    sacrifice(things): sacrifice $sacrifice
    exile(things) until_leaves?(things) face_down?(flag): exile $exile[ until $until_leaves leaves the battlefield]
    # On the battlefield, the actor controls it unless `under` says otherwise, and `being` changes it as it enters.
    move(things) to(zone) position?(top|bottom|shuffled) tapped?(flag) under?(owner) counters?(text) amount?(amount) transformed?(flag) attacking?(flag|things) blocking?(things) attached_to?(things) being?(change*) entering?(ability*) at_random?(flag): put $move into $to[ ($position)]
    create(token) count?(amount) tapped?(flag) attacking?(flag|things) blocking?(things) attached_to?(things) counters?(text) amount?(amount) having?(ability*): create[ $count] $create
    counter(things) goes_to?(zone) position?(top|bottom): counter $counter
    # The copy targets one of `aimed_at`. With `one_for_each`, there is a copy for each of them that it could target.
    copy_spell(things) count?(amount) new_targets?(flag) except?(change*) aimed_at?(things) one_for_each?(things): copy $copy_spell
    # The spell must fit `which`. The later keys are as for `may_play`. `total` is the most that the spells' mana values may add up to.
    cast(things) which?(filter) free?(flag) or_play?(flag) alternative?(instruction*) additional?(instruction*) mana?(values) costs_less?(mana) then_exile?(flag) total?(amount): cast $cast
    tap(things): tap $tap
    untap(things): untap $untap
    attach(things) to(things): attach $attach to $to
    transform(things): transform $transform
    regenerate(things): regenerate $regenerate
    mark(things) with(text): $mark becomes $with
    put_counters(text) on(things) amount(amount) divided?(flag): put $amount $put_counters counters on $on
    remove_counters(text|any) from(things) amount(amount|all) up_to?(flag): remove $amount $remove_counters counters from $from
    proliferate: proliferate
    gain_life(amount): gain $gain_life life
    lose_life(amount): lose $lose_life life
    set_life(amount): life total becomes $set_life
    draw(amount): draw $draw cards
    discard(things): discard $discard
    mill(amount): mill $mill cards
    scry(amount): scry $scry
    surveil(amount): surveil $surveil
    # Finds cards in the actor's library, unless `in` and `of` say otherwise; a later instruction moves {that: NAME}.
    search(filter) count?(amount|any) up_to?(flag) every?(flag) in?(zone*) of?(things): search the library for[ $count] $search
    shuffle: shuffle
    reveal(things): reveal $reveal
    look(things): look at $look
    win: win the game
    lose: lose the game
    extra_turn: take an extra turn

# Mana written in symbols, such as "{G}{G}", is a production too. `times` on the instruction multiplies any of them.
- words: production
  are:
    one_of(mana*): one of $one_of
    one_type(values): mana of one type among $one_type
    combination(values): mana in any combination of $combination
    each_type(values): one mana of each of $each_type

# A face is a token too.
- words: token
  are:
    predefined(text): $predefined
    copy_of(things) except?(change*): a copy of $copy_of[, except $except]
