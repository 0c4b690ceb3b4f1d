# Words that pick out, test and measure things. knowledge/terms/ defines them.
- version: 1

# Objects, players or values. A list is all of its members together.
# `in` defaults to the battlefield and the players. `of` is the controller there and on the stack, elsewhere the owner.
# `one_each` is one for each of the players in `of`. `chooser` picks in place of the player who would.
- words: things
  are:
    self: this
    you: you
    actor: the player who does it
    enchanted: what this is attached to
    that(text): that $that
    each(filter) in?(zone*) of?(things): each $each[ in $in][ of $of]
    target(filter) in?(zone*) of?(things) count?(amount|any|one_each) up_to?(flag) at_least?(number) at_random?(flag) chooser?(things) as?(text): target $target[ in $in][ of $of][ ($count)]
    choose(filter) in?(zone*) of?(things) among?(things) count?(amount|any|one_each) up_to?(flag) at_least?(number) at_random?(flag) chooser?(things) as?(text): a chosen $choose[ in $in][ of $of][ among $among][ ($count)]
    top(amount) of(things): the top $top cards of the library of $of
    those(things) which(filter): those of $those that are $which
    except(things) from(things): $from other than $except
    controller_of(things): the controller of $controller_of
    owner_of(things): the owner of $owner_of
    active_player: the active player
    defending_player: the defending player
    exiled_with(things): the cards exiled with $exiled_with
    chosen: what was chosen for this
    any_color: any color
    any_type: any type of mana
    basic_land_types: the basic land types
    colors_of(things): the colors of $colors_of
    commander_colors: the color identity of your commander
    types_produced: the types of mana just produced
    could_produce(things) only?(colors): the types of mana that $could_produce could produce[ ($only only)]
    targets_of(things): the targets of $targets_of
    creature_types_of(things): the creature types of $creature_types_of
    card_types_of(things): the card types of $card_types_of
    names_of(things): the names of $names_of

# A list is all of its members at once. A filter always holds a noun, so that it does not match players by accident.
- words: filter
  are:
    not(filter): not $not
    any(filter*): $any
    is(things): $is
    self: this
    another: other
    enchanted: what this is attached to
    anything: anything
    you: you
    player: player
    opponent: opponent
    any_target: creature, player, planeswalker or battle
    permanent: permanent
    permanent_card: permanent card
    card: card
    spell: spell
    ability: ability on the stack
    activated_ability: activated ability on the stack
    triggered_ability: triggered ability on the stack
    token: token
    artifact: artifact
    battle: battle
    creature: creature
    enchantment: enchantment
    instant: instant
    land: land
    planeswalker: planeswalker
    sorcery: sorcery
    basic: basic
    legendary: legendary
    snow: snow
    historic: historic
    commander: commander
    type(values): $type
    subtype(values): $subtype
    color(values): $color
    colorless: colorless
    multicolored: multicolored
    monocolored: monocolored
    named(values): named $named
    controller(filter): controlled by $controller
    owner(filter): owned by $owner
    in(zone*): in $in
    tapped: tapped
    untapped: untapped
    attacking: attacking
    blocking: blocking
    blocked: blocked
    face_down: face down
    has(text): with $has
    has_counter(text|any): with a $has_counter counter
    attached_to(filter): attached to $attached_to
    bearing(filter): with $bearing attached
    targeting(filter): that targets $targeting
    cast_with(text): cast with $cast_with
    cast_from(zone): cast from $cast_from
    was_cast: that was cast
    marked(text): $marked
    power(filter): with power $power
    toughness(filter): with toughness $toughness
    mana_value(filter): with mana value $mana_value
    # The thing under test is {that: candidate} within the condition.
    such_that(condition): such that $such_that
    # These three test a number.
    equals(amount): $equals
    at_least(amount): $at_least or more
    at_most(amount): $at_most or less
    kicked_with(mana): kicked with its $kicked_with kicker

- words: amount
  are:
    X: X
    that(text): that $that
    count(things): the number of $count
    counters(text|any) of(things): the number of $counters counters on $of
    # Of several things, these give the total.
    power(things): the power of $power
    toughness(things): the toughness of $toughness
    mana_value(things): the mana value of $mana_value
    life(things): the life total of $life
    greatest(amount) among(things): the greatest $greatest among $among
    least(amount) among(things): the least $least among $among
    devotion(values): your devotion to $devotion
    occurrences(event): the number of times this turn that $occurrences
    different(event): the number of different things of which, this turn, $different
    total(event): the total amount this turn when $total
    plus(amount*): the sum of $plus
    minus(amount*): the difference of $minus
    times(amount*): the product of $times
    half(amount) round(up|down): half of $half, rounded $round
    share(amount) among(things): an even share of $share among $among, rounded down
    if(condition) then(amount) else(amount): $then if $if, otherwise $else
    distinct(colors|card types|basic land types|names|powers|mana values) among(things): the number of $distinct among $among
    times_kicked(things): the number of times $times_kicked was kicked
    things_paid: the number of things given up for its additional cost
    party: the number of creatures in your party
    speed: your speed
    last_turn(event): the number of times last turn that $last_turn
    commander_casts: the number of times that you have cast a commander from the command zone

# A list is all of its members at once.
- words: condition
  are:
    not(condition): it is not so that $not
    any(condition*): $any
    exists(things): there is $exists
    # At least one of the things passes the filter.
    check(things) is(filter): $check is $is
    number(amount) is(filter): $number is $is
    happened(event): this turn, $happened
    turn_of(filter): it is the turn of $turn_of
    during(step*): it is the $during step
    # The instruction or payment that was named with `as` was carried out.
    did(text): $did was done
    citys_blessing: you have the city's blessing
    has_initiative: you have the initiative
    completed_dungeon: you have completed a dungeon
    night: it is night
