# How a proof tells of an event that really happens, where the wording for a pattern would read badly.
- version: 1

- words: happening
  are:
    cast(text) player(text) from?(text): $player casts $cast[ from the $from zone]
    activated(text) player(text): $player activates an ability of $activated
    played(text) player(text): $player plays $played
    moves(text) from?(text) to(text): $moves moves[ from the $from zone] to the $to zone
    enters(text): $enters enters the battlefield
    targeted(text) source(text): $source targets $targeted
    tapped_for_mana(text) mana(mana): $tapped_for_mana is tapped for $mana
    deals_damage(text) to(text) amount(number): $deals_damage deals $amount damage to $to
    deals_total_damage(text) amount(number): $deals_total_damage deals $amount damage
    dealt_damage(text) amount(number): $dealt_damage is dealt $amount damage
    gains_life(text) amount(number): $gains_life gains $amount life
    loses_life(text) amount(number): $loses_life loses $amount life
    counters_put(text) kind(text) amount(number): $counters_put gets $amount $kind counter(s)
    counters_removed(text) kind(text) amount(number): $counters_removed loses $amount $kind counter(s)
    declares_attack(text) amount(number): $declares_attack attacks with $amount creature(s)
    step(text) player(text): $player's $step step begins
    shown(text): $shown is shown
