# More words about continuous effects, the turn and combat.
- version: 1

- words: ability
  are:
    skips_turn(filter) only?(extra): $skips_turn skips the[ $only] turn
    untaps_at_most(number) of(filter) who(filter): $who can't untap more than $untaps_at_most $of in an untap step
    hand_size_change(amount) who(filter): the maximum hand size of $who changes by $hand_size_change
    as_attacks(instruction*): as it attacks, $as_attacks
    as_attached(instruction*): as it becomes attached, $as_attached
    attacks_as_though_haste(filter): $attacks_as_though_haste can attack as though it had haste
    activates_as_though_haste(filter): abilities of $activates_as_though_haste may be activated as though it had haste
    blocks_despite(text) who(filter): $who can block as though no creature had $blocks_despite
    # Of the protection that the same object grants.
    stays_attached(filter): the protection doesn't remove $stays_attached
    ignores_hexproof(filter) who(filter): $who can target $ignores_hexproof as though it had no hexproof
    assigns_no_damage(filter): $assigns_no_damage assigns no combat damage
    assigns_as_unblocked(filter): $assigns_as_unblocked may assign its combat damage as though it weren't blocked
    keeps_mana(values) who(filter): $who keeps unspent $keeps_mana mana as steps and phases end
    may_stay_tapped(filter): you may choose not to untap $may_stay_tapped
    attacks_despite_defender(filter): $attacks_despite_defender can attack as though it had no defender
    blockers(filter) at_least?(number) at_most?(number): $blockers can be blocked only by[ $at_least or more][ $at_most or fewer] creatures
    extra_blocks(number|any) who(filter): $who can block $extra_blocks more creatures
    assigns_by_toughness(filter): $assigns_by_toughness assigns combat damage equal to its toughness
    attack_tax(instruction*) for(event): it costs $attack_tax each time that $for
    untaps_for_others(filter): $untaps_for_others untaps during each other player's untap step
    skips(step) who(filter): $who skips the $skips step
    sees_top(filter): $sees_top may look at the top card of your library

- words: change
  are:
    cant_have(ability): can't have or gain $cant_have
    lose_nonmana_abilities: loses all abilities except mana abilities
    gain_activated(things) only?(loyalty) triggered?(flag): has all[ $only] activated abilities of $gain_activated[ (triggered ones $triggered)]
    gain_keywords(things) among(text*): has each of $among that $gain_keywords has
    lose_subtypes(text): loses all $lose_subtypes types
    gain_one_of(ability*): gains your choice of $gain_one_of
    # These two only as exceptions to copying.
    keeps_own_abilities: has the other abilities of this card
    keeps_this_ability: has this ability
    named(text): is named $named

- words: duration
  are:
    your_next_upkeep: your next upkeep
    your_next_end_step: your next end step
    # The effect works only during that turn.
    next_turn_of(things): the next turn of $next_turn_of is over
    untap_step_of(things): the next untap step of $untap_step_of

- words: instruction
  are:
    # `combat` stands for the whole phase and `untap` for a beginning phase.
    extra_phases(step*): after this phase come $extra_phases
    extra_step(step): there is another $extra_step step after this one
    become_blocked(things): $become_blocked becomes blocked
    set_daytime(day|night): it becomes $set_daytime
    # With `tapped`, it is tapped as it phases in that way.
    phase_out(things) until_leaves?(things) tapped?(flag): $phase_out phases out[ until $until_leaves leaves the battlefield]
    extra_combat: there is an additional combat phase
    end_turn: end the turn

- words: filter
  are:
    being_declared: being declared in combat
    declared_against(filter): being declared against $declared_against
    even: even
    # Of what is being copied: its copiable values are tested.
    copied_as(filter): such that a copy would be $copied_as
    without_abilities: with no abilities
    attacking_at(filter): attacking $attacking_at
    blocking_creature(filter): blocking $blocking_creature
    blocked_by_creature(filter): blocked by $blocked_by_creature

- words: condition
  are:
    day: it is day
    is_phased_out(things): $is_phased_out is phased out

- words: things
  are:
    # Only within an `effect` that changes objects.
    your_choice(color|color or colors|color or colorless|color or artifacts|card type|creature type|basic land type): the $your_choice of your choice
    all_land_types: every land type

- words: amount
  are:
    kin(filter) of(things): the number of other $kin that share a creature type with $of

- words: happening
  are:
    dawns(text): it becomes $dawns
    phases_out(text): $phases_out phases out
    before_untapping(text): $before_untapping's untap step begins
    about_to_untap(text): $about_to_untap is about to untap
    moves_on(step) player(text): the turn of $player reaches another $moves_on step
    plans(step*): the turn is to go on with $plans
