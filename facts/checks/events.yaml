# What really happens, as signatures in the style of the notation. A rule that makes an event must give it the keys
# that have no `?`. Every event may also have the `common` ones.
- version: 2

# The `event` facts.
- events: event
  common: player?(player) serial?(number) part?(anything) about?(anything)
  are:
    - about_to_untap(player)
    - activated(object) cost_words?(anything) id?(anything) keyword?(text) loyalty?(flag) mana_ability?(flag) other?(object)
    - adjusts(fact) amount(number)
    - attached(object) to(thing)
    - attacks(object) to(thing) alone?(flag)
    - becomes_blocked(object)
    - becomes_marked(object) mark(anything) x?(number)
    - becomes_monarch(player)
    - becomes_tapped(object) to_attack?(flag)
    - becomes_untapped(object) in_untap_step?(yes_or_null)
    - before_untapping(player)
    - blocked_by(object) other(object)
    - blocks(object)
    - blocks_creature(object) other(object)
    - cast(object) from?(zone) offer?(anything) permit?(anything)
    - ceases(object) from?(zone) resolved?(flag)
    - changes_control(object) other?(player)
    - chooses(object) value(anything)
    - chooses_bearer(object)
    - clashes(player)
    - collects_evidence(player)
    - connives(object)
    - copied(object) other?(object)
    - countered(object) goes_to?(zone) position?(position) source?(source)
    - counters_put(thing) kind(counter_kind) amount(number) by_effect?(flag) during?(object)
    - counters_removed(thing) kind(counter_kind) amount(number)
    - creates(anything) amount(number) attached_to?(anything) attacking?(anything) blocking?(anything) by_effect?(flag) counters?(anything)
      for?(anything) settled_by?(source) source?(source) tapped?(yes_or_null)
    - cycled(object) x?(number)
    - damage_prevented(thing) amount(number) shield?(anything)
    - dawns(daytime)
    - deals_damage(source) to(thing) amount(number) cause?(player) combat?(yes_or_null) spills?(flag) unpreventable?(flag)
    - declares_attack(player) amount(number)
    - destroyed(object) by_effect?(flag) cause?(player) no_regeneration?(yes_or_null) source?(source)
    - did_once(source) id(anything)
    - discarded(object) by_effect?(flag) goes_to?(zone) position?(position) source?(source)
    - discovers(player) amount?(number)
    - draws(player) amount?(number) in_draw_step?(yes_or_null) card?(object)
    - draws_cards(player) amount(number)
    - fails_to_draw(player)
    - fights(object) incidental?(flag)
    - is_drawn(player)
    - earthbends(player)
    - ends(anything)
    - enlists(object) other?(object)
    - evolves(object)
    - exerted(object)
    - explores(object)
    - forages(player)
    - gains_life(player) amount(number) cause?(player) source?(source)
    - gets_extra_turn(player) instructions?(anything) context?(anything)
    - investigates(player)
    - is_tempted(player)
    - leaves_combat(object)
    - loses_flip(player)
    - loses_game(player) conceded?(flag)
    - loses_life(player) amount(number) from_damage?(yes_or_null) paid?(yes_or_null)
    - manifests_dread(player)
    - mentors(object) other?(object)
    - milled(object) goes_to?(zone) position?(position)
    - moves(object) to(zone) from?(zone) becomes?(object) adventure?(flag) aside?(text) attached_to?(anything)
      attacking?(anything) blocking?(anything) by_effect?(flag) counters?(anything) created?(yes_or_null) entering?(anything) face?(number) face_down?(yes_or_null)
      cause?(player) during?(object) for?(anything) haunting?(object) hidden?(flag) how?(text) joins_attack?(thing) listed?(anything) options?(anything)
      permit?(anything) played?(yes_or_null) position?(position) resolved?(flag) rider?(anything) shape?(anything)
      source?(source) tapped?(yes_or_null) until_leaves?(object) x?(number)
    - moves_on(step) number?(number) rest?(anything)
    - phases_in(object)
    - phases_out(object) with?(anything)
    - plans(anything)
    - pool_empties(player) step?(step)
    - produces(object) mana(mana) type?(mana_type*) amount?(number) mana_ability?(flag) origin?(anything) tapped?(yes_or_null)
    - proliferates(player)
    - put_aside(object) how(text) cost?(anything)
    - reaches(step) number?(number) rest?(anything)
    - regenerates(object)
    - rolls(player) amount(number) natural?(number) sides?(number)
    - sacrificed(object) cause?(player) during?(object) exploited?(flag) source?(source)
    - scries(player) amount?(number)
    - searches(player) during?(object) other?(player) own?(yes_or_null)
    - set_off(source) other?(object)
    - sets(fact)
    - sets_off(source) context?(context) with?(anything)
    - shown(object)
    - shuffles(player) for?(object) incidental?(flag)
    - spends(player) type(mana_type) amount(number) for?(anything) origin?(anything)
    - starts(ability) context(context) once?(flag) until?(duration)
    - step(step)
    - step_ends(step)
    - surveils(player) amount?(number)
    - targeted(thing) source(source)
    - trains(object)
    - transforms(object) by_the_hour?(flag)
    - triggers(source) id?(anything)
    - turned_face_up(object) x?(number)
    - unattached(object) to?(thing)
    - unblocked(object)
    - unsets(fact)
    - will_enter(object) key(text) value(anything)
    - wins_flip(player)
    - wins_game(player)
    - completes_dungeon(player) dungeon(text)
    - copies_inset(object) inset(anything) spell(text)
    - flips(object)
    - locks_door(object) mark(text)
    - mutates(object) other(object) position(position)
    - takes_initiative(player)
    - unlocks_door(object) mark(text)
    - ventures(player) dungeon(text) room(text) other?(object)
    - answers(player) answer(anything)
    - begins_extra_turn(player) instructions?(anything) context?(anything)
    - bends(player) element(text)
    - bids(player) amount(number)
    - coin_falls(player) side(text)
    - flips_coins(player)
    - is_goaded(object)
    - makes_pile(player) number(number) of?(anything)
    - votes(player) for(anything)
    - voting_ends(player) other(anything)
    - explores_a(object) other(object)

# The forms are ways to see an event, which `occurs`, `happened` and `attempts` show and `event` never does.
# Each is followed by the event that it is a form of, and has that event's keys too.
- events: form
  are:
    adds_mana(object): "{produces: $object}"
    combat_begins(player) amount?(number): "{step: combat, player: $player}"
    championed(object) other?(object): "{moves: $object, from: battlefield, to: exile}"
    comes_off(object) other?(thing): "{unattached: $object}"
    commits_crime(player): "{targeted: $thing}"
    counter_put(thing) place?(number): "{counters_put: $thing, kind: $kind, amount: $n}"
    counter_removed(thing) place?(number): "{counters_removed: $thing, kind: $kind, amount: $n}"
    created(object): "{creates: $token, amount: $n}"
    crewed(object): "{ceases: $ability, resolved: yes}"
    crews(object) other?(object): "{becomes_tapped: $object}"
    day_turns(daytime): "{dawns: $time}"
    deals_total_damage(source): "{deals_damage: $source, to: $thing, amount: $n}"
    dealt_damage(thing) source?(source): "{deals_damage: $source, to: $thing, amount: $n}"
    dealt_excess_damage(object): "{deals_damage: $source, to: $object, amount: $n}"
    declares_attack_on(player) amount?(number): "{attacks: $object, to: $defender}"
    dies(object): "{moves: $object, from: battlefield, to: graveyard}"
    enters(object): "{moves: $card, to: battlefield}"
    exploits(object) other?(object): "{sacrificed: $object, exploited: yes}"
    foretold(object): "{moves: $object, to: exile, aside: foretell}"
    plotted(object): "{put_aside: $object, how: plot}"
    fully_unlocks(object): "{unlocks_door: $object, mark: $side}"
    saga_ends(object): "{ceases: $ability, resolved: yes}"
    gives_gift(player): "{moves: $spell, from: stack, to: $zone, resolved: yes}"
    leaves(object): "{moves: $object, from: battlefield, to: $zone}"
    pays_life(player): "{loses_life: $player, amount: $n, paid: yes}"
    played(object): "{moves: $card, to: battlefield, played: yes}"
    resolved(source) id?(anything): "{ceases: $ability, resolved: yes}"
    saddles(object) other?(object): "{becomes_tapped: $object}"
    stood(object) controller?(player) types?(card_type*) subtypes?(subtype*) traits?(anything): null
    tapped_for_mana(object): "{produces: $object, tapped: yes}"
    takes_action(object) keyword?(text): null
    pays_for(object) cost?(anything): null
