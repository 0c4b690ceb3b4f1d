# Words for the combat phase.
- version: 1

- words: things
  are:
    same_side_as(things): $same_side_as or a planeswalker they control

- words: condition
  are:
    first_combat: no combat phase of this turn has reached its end
    # The amount is `combats_to_come`, as it was just before the effect added a combat phase.
    in_added_combat(amount): it is the combat phase that this added
    blocks_not_skipped: the declare blockers step was not skipped
    next_in_line(things) after(things) toward(things): $next_in_line is the nearest opponent of $after in the direction of $toward
    tapped_to_attack: it was tapped as it was declared an attacker

- words: amount
  are:
    last_roll(things): the result that $last_roll last rolled
    combats_to_come: the number of combat phases still to come this turn

- words: filter
  are:
    # These three test a player.
    on_the_attack(filter): who is attacking $on_the_attack
    under_attack: who is being attacked
    attacked_last_turn(filter): who attacked $attacked_last_turn during their last turn
    was_attacker_last_turn: that attacked during its controller's last turn
    had_to_attack: that had to attack this combat
    declared_blocking(filter): being declared as blocking $declared_blocking
    newly_controlled: that came under its controller's control this turn
    has_landwalk(filter): with landwalk of $has_landwalk
    banded_with(things): in a band with $banded_with

- words: event
  are:
    fights(filter): $fights fights

- words: instruction
  are:
    be_blessed: get the city's blessing
    equip_planeswalker(things): attach this to $equip_planeswalker as though it were a creature
    aim_attack(things) among(things): choose which of $among $aim_attack attacks
    reselect(things) among(filter): reselect which $among $reselect is attacking
    start_attacking(things) against(things): $start_attacking is now attacking $against
    start_blocking(things) against(things): $start_blocking now blocks $against
    undo_block(things): remove $undo_block from combat, and what only it had blocked becomes unblocked

- words: ability
  are:
    equip planeswalker(instruction*): equip planeswalker $value
    bands with other(filter): bands with other $value
    trample over planeswalkers: trample over planeswalkers
    directs_attacks(things): $directs_attacks chooses which creatures attack
    directs_blocks(filter) who(things): $who chooses whether and how $directs_blocks blocks
    may_attack(event) despite(defender|summoning sickness): despite $despite, it may be that $may_attack
    blocks_while_tapped(filter): $blocks_while_tapped can block as though it were untapped
    blocks_as_though_reach(filter) other(filter): $blocks_as_though_reach can block $other as though it had reach
    ignores_landwalk(filter): landwalk of $ignores_landwalk does not stop a block
    extra_blocks_for(amount) who(filter): $who can block as many more creatures as $extra_blocks_for
    # With `optional`, the creature's controller decides.
    assigns_past_blockers(filter) optional?(flag): $assigns_past_blockers assigns its combat damage past its blockers
    assigns_freely(filter): $assigns_freely may divide its combat damage among the defending player and their creatures
    assigns_to_any_creature(filter): $assigns_to_any_creature, if unblocked, may assign its combat damage to a creature
    divides_damage_of(filter): you divide the combat damage of $divides_damage_of among its blockers
