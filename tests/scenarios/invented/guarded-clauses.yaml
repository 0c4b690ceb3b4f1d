# Cards with a part that is not understood, for clauses that the ledger calls guarded.
- version: 1

- {card: Murky Wager, cost: "{0}", types: [Sorcery], abilities: [spell: [{unread: effect, untargeted: yes, text: pick any X at all}]]}
- card: Murky Dowry
  cost: "{0}"
  types: [Artifact]
  abilities:
    - {additional_cost: [sacrifice: {choose: creature, of: actor}], from: [stack]}
    - {unread: static, may_affect: [own_entry], text: it enters with counters by what was sacrificed as it was cast}
- {card: Murky Sparring Ring, types: [Artifact], abilities: [{unread: trigger, events: [fights]}]}
- {card: Murky Threshold, types: [Artifact], abilities: [{unread: trigger, events: [phases_in]}]}
- {card: Murky Lure, types: [Artifact], abilities: [{whenever: {enters: self}, do: [tap: {target: creature}, unread: effect]}]}
- {card: Murky Phoenix, cost: "{4}", types: [Artifact], abilities: [{unread: static, may_affect: [casting], from: [graveyard]}]}

- {card: Murky Tally, types: [Artifact], abilities: [{unread: trigger, events: [proliferate]}]}

# The reader writes these in other ways, but a card file may still use them.
- {card: Open Invitation, cost: "{0}", types: [Sorcery], abilities: [spell: [{cast: {choose: instant, in: hand}, free: yes}]]}
- card: Last Encore
  cost: "{0}"
  types: [Sorcery]
  abilities:
    - spell:
        - note: {target: instant, in: graveyard, as: it}
        - {effect: {if_would: {moves: {spell_from: {that: it}}, to: graveyard}, goes_to: exile}, until: end_of_turn}
        - {cast: {that: it}, free: yes}
