# What a trigger, a replacement effect, a prohibition or a cost modifier watches for.
# Each key tests the same key of what happens. The ability then knows the first key's value as {that: object},
# and every other by its name: {that: player}, {that: amount}, {that: source}, {that: to}, {that: other}.
- version: 1

- words: event
  # `player` is who does it, or who controls the object. `nth` is its place among this turn's matching events
  # of that player. `provided` must hold as it happens. In a trigger, `together` lumps all recipients or players
  # into one occurrence, and `only` holds a further condition that was not understood.
  common: player?(filter) nth?(filter) provided?(condition) together?(flag) only?(restriction*)
  are:
    unread(text) events?(text*) text?(text): something not understood happens
    step(step): the $step step[ of $player] begins
    enters(filter) from?(zone): $enters enters[ from $from]
    dies(filter): $dies dies
    leaves(filter): $leaves leaves the battlefield
    moves(filter) from?(zone) to?(zone) resolved?(flag): $moves moves[ from $from][ to $to]
    destroyed(filter) source?(filter): $destroyed is destroyed[ by $source]
    regenerates(filter): $regenerates regenerates
    sacrificed(filter) source?(filter): $sacrificed is sacrificed[ by $player]
    discarded(filter) source?(filter): $discarded is discarded[ by $player]
    milled(filter): $milled is milled[ by $player]
    cycled(filter): $cycled is cycled[ by $player]
    created(filter) by_effect?(flag): tokens that are $created are created[ for $player]
    cast(filter) from?(zone): $cast is cast[ by $player][ from $from]
    played(filter) from?(zone): $played is played[ by $player]
    copied(filter): $copied is made as a copy[ by $player]
    countered(filter) source?(filter): $countered is countered[ by $source]
    activated(filter) mana_ability?(flag) loyalty?(flag) keyword?(text): an ability of $activated is activated[ by $player]
    # In a prohibition, `source` is the spell or the source of the ability, and `other` is the spell or ability itself.
    targeted(filter) source?(filter) other?(filter): $targeted becomes the target[ of $source]
    becomes_tapped(filter): $becomes_tapped becomes tapped
    becomes_untapped(filter) in_untap_step?(flag): $becomes_untapped untaps
    tapped_for_mana(filter) type?(values) amount?(filter): $tapped_for_mana is tapped for mana[ by $player][ ($type)][ ($amount)]
    turned_face_up(filter): $turned_face_up is turned face up
    transforms(filter): $transforms transforms
    attached(filter) to?(filter): $attached becomes attached[ to $to]
    attacks(filter) to?(filter) alone?(flag): $attacks attacks[ $to]
    declares_attack(filter) amount?(filter): $declares_attack attacks[ with $amount creatures]
    # `blocks` and `becomes_blocked` happen once for a creature; the next two, once for each pair.
    blocks(filter): $blocks blocks
    becomes_blocked(filter): $becomes_blocked becomes blocked
    blocks_creature(filter) other(filter): $blocks_creature blocks $other
    blocked_by(filter) other(filter): $blocked_by is blocked by $other
    unblocked(filter): $unblocked attacks and isn't blocked
    # `deals_damage` happens once for each recipient; the next two add up what is dealt at one time.
    deals_damage(filter) to?(filter) combat?(flag) amount?(filter): $deals_damage deals damage[ to $to][ (combat $combat)]
    deals_total_damage(filter) combat?(flag) amount?(filter): $deals_total_damage deals damage[ (combat $combat)]
    dealt_damage(filter) combat?(flag) amount?(filter): $dealt_damage is dealt damage[ (combat $combat)]
    gains_life(filter) amount?(filter): $gains_life gains life
    loses_life(filter) amount?(filter): $loses_life loses life
    draws(filter): $draws draws a card
    scries(filter): $scries scries
    surveils(filter): $surveils surveils
    searches(filter) own?(flag): $searches searches a library
    loses_game(filter): $loses_game loses the game
    wins_game(filter): $wins_game wins the game
    # `counters_put` happens once for one or more counters, `counter_put` once for each.
    counters_put(filter) kind?(text) by_effect?(flag): one or more[ $kind] counters are put on $counters_put[ by $player]
    counter_put(filter) kind?(text) place?(filter): a[ $kind] counter is put on $counter_put
    counters_removed(filter) kind?(text): one or more[ $kind] counters are removed from $counters_removed
    counter_removed(filter) kind?(text): a[ $kind] counter is removed from $counter_removed
    becomes_marked(filter) mark(text): $becomes_marked becomes $mark
    declares_attack_on(filter) to(filter) amount?(filter): $declares_attack_on attacks $to
    commits_crime(filter): $commits_crime commits a crime
    comes_off(filter) other?(filter): $comes_off becomes unattached[ from $other]
    # `other` is the permanent whose entering set the ability off.
    set_off(filter) other(filter): $other entering makes $set_off trigger
    exploits(filter) other?(filter): $exploits exploits[ $other]
    phases_out(filter): $phases_out phases out
    day_turns(filter): day becomes night or night becomes day
    crews(filter) other(filter): $crews crews $other
    saddles(filter) other(filter): $saddles saddles $other
    crewed(filter): $crewed becomes crewed
    enlists(filter) other(filter): $enlists enlists $other
    evolves(filter): $evolves evolves
    trains(filter): $trains trains
    mentors(filter) other?(filter): $mentors mentors[ $other]
