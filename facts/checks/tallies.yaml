# What `tally` can add up.
#   of     the events that count, each with what else must be so of it
#   sums   their amounts are added up; without it, each event counts once
#   whose  only the asking player's count, even when a card is named
#   back   only a card that comes back counts, and the question may say `to` or `from` which zone
#   like   the question whose reasons explain it
#   says   the sentence, for a player and then for a card. N is the number, and (s) goes with it
- version: 2

- tallies:
    cards drawn: {of: [draws], sums: yes, like: count hand, says: [WHO drew N card(s)]}
    life gained: {of: [gains_life], sums: yes, like: life, says: [WHO gained N life]}
    life lost: {of: [loses_life], sums: yes, like: life, says: [WHO lost N life]}
    damage: {of: [deals_damage], sums: yes, like: life, says: [N damage was dealt, IT dealt N damage]}
    mana: {of: [produces], sums: yes, like: pool, says: [WHO made N mana, IT made N mana]}
    counters: {of: [counters_put], sums: yes, like: counters, says: [WHO put on N counter(s), IT got N counter(s)]}
    tokens: {of: [created], whose: yes, like: count battlefield, says: [WHO created N token(s), WHO created N IT token(s)]}
    deaths: {of: [dies], like: where, says: [WHO had N permanent(s) die, IT died OFTEN, IT did not die]}
    departures: {of: [leaves], like: where, says: [WHO had N permanent(s) leave, IT left the battlefield OFTEN, IT did not leave the battlefield]}
    arrivals: {of: [enters], like: where, says: [WHO had N permanent(s) enter, IT entered OFTEN, IT did not enter]}
    returns: {of: [{enters: {from: graveyard}}, {enters: {from: exile}}], like: where, says: [WHO had N card(s) return to the battlefield, IT returned to the battlefield OFTEN, IT did not return to the battlefield from a graveyard or exile]}
    comebacks:
      of: [enters, {moves: {to: hand}}, {moves: {to: command}}]
      back: yes
      like: where
      says: [WHO had N card(s) come back WHERE, IT came back WHERE OFTEN, IT did not come back WHERE]
    destroyed: {of: [destroyed], like: where, says: [WHO had N permanent(s) destroyed, IT was destroyed OFTEN, IT was not destroyed]}
    sacrificed: {of: [sacrificed], like: where, says: [WHO sacrificed N permanent(s), IT was sacrificed OFTEN, IT was not sacrificed]}
    exiled: {of: [{moves: {to: exile}}], like: where, says: [WHO had N card(s) exiled, IT was exiled OFTEN, IT was not exiled]}
    discarded: {of: [discarded], like: where, says: [WHO discarded N card(s), IT was discarded OFTEN, IT was not discarded]}
    milled: {of: [milled], like: where, says: [WHO milled N card(s), IT was milled OFTEN, IT was not milled]}
    countered: {of: [countered], like: where, says: [WHO countered N spell(s), IT was countered OFTEN, IT was not countered]}
    resolved:
      of: [{moves: {resolved: yes}}, {enters: {from: stack}}, resolved]
      like: where
      says: [WHO resolved N spell(s) and abilities, IT resolved OFTEN, IT did not resolve]
