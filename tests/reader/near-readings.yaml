# Invented texts that lie close to a wrong reading.
- version: 1

- text: Whenever you cast an Otter spell, this creature deals 4 damage to each opponent. If you control a Swamp, it deals 6 damage to each opponent instead.
  reads:
    whenever: {cast: [{subtype: Otter}, spell], player: you}
    do:
      if: {exists: {each: [{subtype: Swamp}, {controller: you}]}}
      then: {damage: 6, to: {each: opponent}, from: self}
      else: {damage: 4, to: {each: opponent}, from: self}
- text: When this Aura becomes tapped, enchanted land's controller sacrifices it.
  type: Enchantment — Aura
  reads: {whenever: {becomes_tapped: self}, do: {sacrifice: enchanted, by: {controller_of: enchanted}}}
- text: Exile target Otter card from a graveyard with a tide counter on it.
  type: Instant
  reads:
    spell:
      - {note: {target: [{subtype: Otter}, card], in: graveyard, as: target1}}
      - {exile: {that: target1}}
      - {put_counters: tide, on: {that: target1}, amount: 1}
- text: Exile target Otter with a tide counter on it.
  type: Instant
  reads: {spell: {exile: {target: [{subtype: Otter}, {has_counter: tide}]}}}
- text: Look at the top four cards of your library. Exile two of them face down.
  type: Instant
  reads:
    spell:
      - {look: {top: 4, of: you}, as: outcome1}
      - {exile: {choose: card, count: 2, among: {unmoved: {that: outcome1}}}, face_down: yes}
- text: Search your library for an Otter card and a Swamp card, reveal them, put them into your hand, then shuffle.
  type: Instant
  reads:
    spell:
      - {search: [{subtype: Otter}, card], as: one1}
      - {search: [{subtype: Swamp}, card, {not: {is: {that: one1}}}], as: two2}
      - {reveal: [{that: one1}, {that: two2}]}
      - {move: [{that: one1}, {that: two2}], to: hand}
      - shuffle
