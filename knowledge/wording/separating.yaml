# Separating objects into piles, and choosing a pile (700.3).
- version: 2

- phrase: two_piles
  reads:
    into (two piles|a face-down pile and a face-up pile): yes

- phrase: separated
  reads:
    <thing>: $thing
    the <filter> they control: {each: $filter, of: actor}

- phrase: action
  reads:
    separate(s) <separated> <two_piles>: {separate: $separated}
    choose(s) one of (those|the) piles: {choose_pile: {ref: outcome, of: separate}}

- phrase: pile_picker
  reads:
    your choice: you
    (their|that player's) choice: {ref: player}
    an opponent's choice: {choose: opponent}

- phrase: the_pile
  reads:
    (that|the chosen) pile: {in_pile: {ref: outcome, of: choose_pile}}

- phrase: the_other_pile
  reads:
    the (other|rest): {other_piles: {ref: outcome, of: choose_pile}, among: {ref: outcome, of: separate}}

- phrase: picking_a_pile
  reads:
    the pile of <pile_picker>: {choose_pile: {ref: outcome, of: separate}, by: $pile_picker}
    one pile: {choose_pile: {ref: outcome, of: separate}}

- phrase: sentence
  prefer: yes
  reads:
    put <the_pile> <destination> and <the_other_pile> <destination2>: [{move: $the_pile, and: $destination}, {move: $the_other_pile, and: $destination2}]
    put (all cards from)? <picking_a_pile> <destination> and <the_other_pile> <destination2>:
      [$picking_a_pile, {move: {in_pile: {ref: outcome, of: choose_pile}}, and: $destination}, {move: $the_other_pile, and: $destination2}]
    exile <picking_a_pile> and return <the_other_pile> <destination>:
      [$picking_a_pile, {exile: {in_pile: {ref: outcome, of: choose_pile}}}, {move: $the_other_pile, and: $destination}]
    destroy all <noun> in <picking_a_pile>: [$picking_a_pile, {destroy: {in_pile: {ref: outcome, of: choose_pile}}}]
    that player sacrifices all <noun> in <picking_a_pile>:
      [$picking_a_pile, {sacrifice: {in_pile: {ref: outcome, of: choose_pile}}, by: {ref: player}}]
    only creatures in <picking_a_pile> can attack this turn:
      [$picking_a_pile, {effect: {cant: {attacks: [creature, {not: {is: {in_pile: {ref: outcome, of: choose_pile}}}}]}}, until: end_of_turn}]
    put a card from <the_pile> into your hand, then put all other cards revealed this way <destination>:
      [{move: {choose: card, among: $the_pile}, to: hand}, {move: {unmoved: {in_pile: {ref: outcome, of: separate}}}, and: $destination}]

- phrase: top_cards
  reads:
    the top x plus <fixed> cards of <library>: {top: {plus: [X, $fixed]}, of: $library}
