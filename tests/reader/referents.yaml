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
- text: Each opponent reveals cards from the top of their library until they reveal an Otter card, then puts those cards into their graveyard.
  type: Sorcery
  reads:
    spell:
      do: [{reveal: {down_to: [{subtype: Otter}, card], of: actor}, as: outcome1}, {move: {that: outcome1}, to: graveyard}]
      by: {each: opponent}
- text: Reveal cards from the top of your library until you reveal six Otter cards, then put those cards into your graveyard.
  type: Sorcery
  unread: [effect]
- text: Whenever another Otter dies, draw a card if it was tapped.
  reads: {whenever: {dies: [another, {subtype: Otter}]}, do: {if: {check: {that: object}, is: tapped}, then: {draw: 1}}}
- text: Look at the top nine cards of your library. Put one of them onto the battlefield if it has the same name as an Otter.
  type: Sorcery
  unread: [effect]
- text: Target player chooses six cards from their hand and puts them on top of their library in any order.
  type: Sorcery
  reads:
    spell:
      - note: {target: player, as: target1}
      - do: [{note: {choose: card, count: 6, in: hand, of: {that: target1}, as: choice2}}, {put_in_order: {that: choice2}}]
        by: {that: target1}
- text: Scry 6. Mill a card. If an Otter card was milled this way, repeat this process.
  type: Sorcery
  unread: [effect]
- text: Exile the top six cards of your library. Choose a card exiled this way. Discard a card. Put the other cards exiled this way into your hand.
  type: Sorcery
  reads:
    spell:
      - {exile: {top: 6, of: you}, as: outcome1}
      - {note: {choose: card, among: {those: {present: {that: outcome1}}, which: {in: exile}}}, as: outcome2}
      - {discard: {choose: card, in: hand, of: actor}}
      - {move: {except: {that: outcome2}, from: {those: {present: {that: outcome1}}, which: {in: exile}}}, to: hand}
