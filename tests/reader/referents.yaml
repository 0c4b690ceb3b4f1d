# Invented texts in which "its controller", "the chosen player", X or a target could be taken for another.
- version: 1

- text: All combat damage that would be dealt to this creature is dealt to its controller instead.
  reads: {redirect: {deals_damage: anything, to: self, combat: yes}, to: {controller_of: {that: to}}}
- text: All damage that would be dealt to target Otter this turn is dealt to its controller instead.
  type: Instant
  unread: [effect]
- text: Choose target player. Scry 4. The chosen player mills seven cards.
  type: Sorcery
  reads: {spell: [{note: {target: player, as: target1}}, {scry: 4}, {mill: 7, by: {that: target1}}]}
- text: Whenever this creature attacks, you may reveal X Otter cards in your hand. If you do, scry X.
  reads:
    whenever: {attacks: self}
    do: {pay: [choose_x, {reveal: {choose: [{subtype: Otter}, card], count: X, in: hand, of: you}}], then: {scry: X}}
- text: Each player may discard a card. Each opponent who doesn't mills seven cards.
  type: Sorcery
  unread: [effect]
