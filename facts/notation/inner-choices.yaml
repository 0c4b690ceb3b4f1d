# The steps that the rules break votes, flips, piles and rare keywords into. Rules in sentences quote them.
- version: 1

- words: instruction
  are:
    poll(instruction): take the votes for $poll
    end_vote(things): announce the votes $end_vote
    toss(text*): toss a coin to come up one of $toss
    fall(text*) doubled(number): let a coin, doubled $doubled times, fall one of the ways $fall
    make_piles(things) piles(number) from_number(number): sort $make_piles into the piles from $from_number to $piles
    put_in_sector(things): go to the sector $put_in_sector
    send_away(things): exile $send_away so that each may be cast for two mana
    offer_each_turn(text): offer a copy of the paradigm $offer_each_turn in each precombat main phase
    trade_places(things) on(things): put $trade_places on $on in place of this
    seal_fate(amount): sort the top $seal_fate cards of an opponent's library
    loot_for_a_soldier: draw and discard, with a Soldier for a nonland card
    set_base(power|toughness) of(things) to(number) life(number): set the $set_base of $of to $to and the life total to $life
    jail(things): exile $jail and wait for a new monarch

- words: ability
  common: from?(zone*) while?(condition)
  are:
    promised_phases(step*) then?(instruction*): more phases follow the second main phase ($promised_phases)[, with a trigger to $then]
    returns_on_crowning(things): $returns_on_crowning returns when an opponent becomes the monarch
