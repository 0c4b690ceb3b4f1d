# Putting cards into a library at some place, taking them from its bottom, and returning many things at once.
- version: 2

- phrase: action
  reads:
    put(s) <object> on top of <a_library> in any order: {put_in_order: $object}
    put(s) <object> on top of <a_library> in any order and <sorting>: [{move: $object, to: library, position: top, as: raised}, {reorder: {that: raised}}, $sorting]
    puts them back in any order: {reorder: {ref: them}}
    put <thing> on your choice of the top or bottom of <a_library>: {subject: $thing, does: {either: [{move: SUBJECT, to: library, position: top}, {move: SUBJECT, to: library, position: bottom}]}}
    put <chosen> both on top of your library or both on the bottom of your library:
      {subject: $chosen, does: {either: [{move: SUBJECT, to: library, position: top}, {move: SUBJECT, to: library, position: bottom}]}}
    put <known> into your hand or graveyard: {subject: $known, does: {either: [{move: SUBJECT, to: hand}, {move: SUBJECT, to: graveyard}]}}
    puts <known> on their choice of the top or bottom of their library: {top_or_bottom: $known}
    puts <known> into their library <depth> from the top or on the bottom:
      {either: [{bury: $known, below: $depth}, {move: $known, to: library, position: bottom}]}
    put <object> into its owner's library just beneath the top <number> cards of that library: {bury: $object, below: $number}
    exile(s) all but the bottom <fixed> cards of their library face down:
      {exile: {top: {minus: [{count: {each: card, in: library, of: actor}}, $fixed]}, of: actor}, face_down: yes}
    exile all but the bottom card of <one_player>'s library:
      {subject: $one_player, does: {exile: {top: {minus: [{count: {each: card, in: library, of: SUBJECT}}, 1]}, of: SUBJECT}}}
    put(s) the bottom card of (your|their) library <destination>:
      move:
        choose: card
        among: {except: {top: {minus: [{count: {each: card, in: library, of: actor}}, 1]}, of: actor}, from: {each: card, in: library, of: actor}}
      and: $destination
    exile(s) all the cards from (your|their) <zone>: {exile: {each: card, in: $zone, of: actor}}
    exchange your <zone> and <zone2>:
      - {note: {each: card, in: $zone2, of: you}, as: others}
      - {move: {each: card, in: $zone, of: you}, to: $zone2}
      - {move: {that: others}, to: $zone}
    shuffles their hand, graveyard, and <group> into their library:
      {move: [{each: card, in: [hand, graveyard], of: actor}, $group], to: library, position: shuffled}
    shuffle it into your library from your graveyard: {move: {those: {present: {ref: it}}, which: {in: graveyard}}, to: library, position: shuffled}

    return all <filter> <destination> except for <sorts>: {move: {each: [$filter, {not: $sorts}]}, and: $destination}
    return all <kind> of the color of your choice <destination>: [{pick: color, as: hue}, {move: {each: [$kind, {color: {that: hue}}]}, and: $destination}]
    return (a|an) <filter> <destination> <per>: {move: {choose: $filter, count: $per}, and: $destination}
    return (a|an) <subtype> card from your graveyard to your hand, then do the same for <subtype2>, <subtype3>, and <subtype4>:
      - {move: {choose: [$subtype, card], in: graveyard, of: you}, to: hand}
      - {move: {choose: [$subtype2, card], in: graveyard, of: you}, to: hand}
      - {move: {choose: [$subtype3, card], in: graveyard, of: you}, to: hand}
      - {move: {choose: [$subtype4, card], in: graveyard, of: you}, to: hand}
    return <thing> <destination> and <object> <destination2>: [{move: $thing, and: $destination}, {move: $object, and: $destination2}]
    for each color, return up to one target <kind> of that color from your graveyard <destination>:
      move:
        - {target: [$kind, {color: W}], up_to: yes, in: graveyard, of: you}
        - {target: [$kind, {color: U}], up_to: yes, in: graveyard, of: you}
        - {target: [$kind, {color: B}], up_to: yes, in: graveyard, of: you}
        - {target: [$kind, {color: R}], up_to: yes, in: graveyard, of: you}
        - {target: [$kind, {color: G}], up_to: yes, in: graveyard, of: you}
      and: $destination
    put(s) (a|an) <filter> onto the battlefield from <place> <arrival>*: {move: {choose: [$filter, $place]}, to: battlefield, and: $arrival}
    put <known> onto the battlefield tapped under <target>'s control: {move: $known, to: battlefield, tapped: yes, by: $target}
    exile(s) them from your graveyard: {exile: {those: {present: {ref: them}}, which: {in: graveyard}}}
    return the discarded card from your graveyard <destination>: {move: {those: {present: {ref: that, noun: card}}, which: {in: graveyard}}, and: $destination}

- phrase: clause
  reads:
    <target>'s owner &<third_person> <acts>: {subject: $target, does: {player: {owner_of: SUBJECT}, does: $acts}}
    <target>'s controller &<third_person> <acts>: {subject: $target, does: {player: {controller_of: SUBJECT}, does: $acts}}
    the owner of <target> &<third_person> <acts>: {subject: $target, does: {player: {owner_of: SUBJECT}, does: $acts}}
    the controller of <target> &<third_person> <acts>: {subject: $target, does: {player: {controller_of: SUBJECT}, does: $acts}}
    (the owners of those cards shuffle them|their owners shuffle those cards) into their libraries:
      {move: {ref: those, noun: card}, to: library, position: shuffled}
    those players shuffle (their libraries)?: {shuffle: yes, by: {owner_of: {ref: outcome, of: to library}}}
    for each <filter>, its owner puts it on their choice of the top or bottom of their library: {to_either_end: {each: $filter}}
    during your next untap step, as you untap your permanents, return ~ to its owner's hand: {return_on_untapping: self}
    "&<quantity> <player> may each <optional>": {player: $player, does: $optional}
    "&<quantity> <player> <action>, then <action2>": {player: $player, does: [$action, $action2]}
    <player> &<third_person> <acts> and may <optional>: {player: $player, does: [$acts, $optional]}

- phrase: effect
  reads:
    for each <several>, <player> <action> unless they <toll>:
      {for_each: $several, do: [{player: $player, does: {pay: [$toll], else: {+: [$action], by: actor}}}]}

- phrase: passage
  reads:
    choose &<quantity> <player>. each of them <acts>: {player: $player, does: $acts}
    <viewing>. put <fixed> of (them|those cards) into your hand <the_rest>. <more_taken>:
      fill:
        - $viewing
        - {move: {choose: card, count: {+: $more_taken, else: $fixed}, among: SEEN, as: taken}, to: hand}
        - $the_rest
      SEEN: {that: seen}

- phrase: more_taken
  reads:
    if <condition>, put each of those cards into your hand instead: {if: $condition, then: {count: SEEN}}
    put each of those cards into your hand instead if <condition>: {if: $condition, then: {count: SEEN}}
    if <condition>, instead put <fixed> of them into your hand and the rest on the bottom of your library in any order: {if: $condition, then: $fixed}

- phrase: cost
  reads:
    put(s) <chosen> &<into_a_library> <destination>: {move: $chosen, and: $destination}

- {phrase: into_a_library, reads: {on (top|the bottom) of: yes}}

- phrase: top_cards
  reads:
    twice x cards from the top of <library>: {top: {times: [2, X]}, of: $library}
    a number of cards from the top of <library> equal to <amount>: {top: $amount, of: $library}

- phrase: library
  reads:
    that library: {ref: player}

- phrase: group
  reads:
    all <kind> from the battlefield: {each: $kind}

- phrase: object
  reads:
    ~ and <chosen>: [self, $chosen]
    <chosen> and &<one_more> <chosen2>: [$chosen, $chosen2]

- {phrase: one_more, reads: {(a|an) <kind> you control: yes}}

- phrase: target
  reads:
    target face-up exiled <filter>: {target: [$filter, {not: hidden}], in: exile}
    target exiled <filter>: {target: $filter, in: exile}
    target <kind> from your graveyard or exiled <filter> you own:
      {target: {any: [[$kind, {in: graveyard}], [$filter, {in: exile}]]}, in: [graveyard, exile], of: you}

- phrase: happening
  reads:
    is put into your hand from your graveyard: {moves: [WHO, {owner: you}], from: graveyard, to: hand}
    are returned to hand: {moves: WHO, from: battlefield, to: hand}
    enter(s) under <whose> control without being played:
      {enters: [WHO, {controller: $whose}, {not: {such_that: {happened: {played: {is: {that: candidate}}}}}}]}

- phrase: event
  reads:
    another <filter> is returned to its owner's hand: {moves: [another, $filter], from: battlefield, to: hand}

- phrase: state
  reads:
    entered from your library or was cast from your library: [{owner: you}, {any: [{entered_from: library}, {cast_from: library}]}]

- phrase: elsewhere
  reads:
    that card is revealed and put on the bottom of that player's library: {goes_to: library, position: bottom}

- phrase: toll
  reads:
    put(s) <chosen> &<into_a_library> <destination>: {move: $chosen, and: $destination}

- phrase: passage
  reads:
    counter <target>. if that spell is countered this way, put that card on your choice of the top or bottom of its owner's library instead of into that player's graveyard:
      subject: $target
      does: {either: [{counter: SUBJECT, goes_to: library, position: top}, {counter: SUBJECT, goes_to: library, position: bottom}]}

- phrase: target
  reads:
    target spell, non land permanent, or card in a graveyard:
      {target: {any: [spell, [{not: land}, permanent], [card, {in: graveyard}]]}, in: [stack, battlefield, graveyard]}
    target non land permanent or <suspended_card>: {target: {any: [[{not: land}, permanent], [$suspended_card]]}, in: [battlefield, exile]}

- phrase: action
  reads:
    pay any amount of life: [{choose_number: {life: actor}, as: number}, {pay_life: {that: number}}]
    put(s) a random <kind> from your library into your graveyard: {move: {choose: $kind, in: library, of: you, at_random: yes}, to: graveyard}

- prefer: pay <open_payment>
  in: optional
  to: "!<reveals_x> <orders>"
