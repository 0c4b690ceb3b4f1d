# Looking into a library. Below its named cards lie endless unknown ones, which pass no test but "card".
- version: 2

- rule: mill
  cites: 701.17a
  says: To mill is to put that many cards from the top of one's library into one's graveyard.
  when:
    - $player is told to "mill $amount cards"
  then:
    - $player is to "mill the top $amount cards of the library of the player who does it"

- rule: scry
  cites: [701.22a, 701.22d]
  says: To scry is to look at the top cards and put any of them on the bottom, and the rest back in any order.
  when:
    - $player is told to "scry $amount"
    - $amount comes to $n
    - $n is more than 0
    - $seen is the least $size where:
        - any:
            - $size is $n
            - all:
                - the library of $player has a known size
                - the library of $player begins with $cards
                - $size is the size of $cards
  then:
    - $player does this:
        - {note: {top: $n, of: actor}, as: scried}
        - move: {choose: card, among: {that: scried}, count: $n, up_to: yes, usually: none}
          to: library
          position: bottom
        - arrange_the_rest: {that: scried}
        - make: {scries: $player, amount: $seen}

- rule: surveil
  cites: [701.25a, 701.25d]
  says: To surveil is to look at the top cards and put any of them into the graveyard, and the rest back in any order.
  when:
    - $player is told to "surveil $amount"
    - $amount comes to $n
    - $n is more than 0
  then:
    - $player does this:
        - {note: {top: $n, of: actor}, as: surveilled}
        - move: {choose: card, among: {that: surveilled}, count: $n, up_to: yes, usually: none}
          to: graveyard
          as: $the_instruction.as
        - arrange_the_rest: {that: surveilled}
        - make: {surveils: $player, amount: $n}

- rule: scry-is-changed
  cites: [614.1a, 701.22b]
  says: An instruction to scry 1 or more is followed with the changed number.
  when:
    - $effect watches actions and says "$who scries $more in place of that amount"
    - $player is told to "scry $amount"
    - $player fits $who
    - $amount comes to $old
    - $old is more than 0
    - $more comes to $n where that amount is $old
  then:
    - $effect has the player "scry $n" instead

- rule: scry-becomes-drawing
  cites: [614.1a, 701.22b]
  says: An effect may have a player draw as many cards as they would have scried.
  when:
    - $effect watches actions and says "$who draws cards in place of scrying"
    - $player is told to "scry $amount"
    - $player fits $who
    - $amount comes to $n
    - $n is more than 0
  then:
    - $effect has the player "draw $n cards" instead

- rule: surveil-goes-deeper
  cites: 701.25b
  says: Further cards that a player may look at while surveilling are surveilled with the others.
  when:
    - $effect watches actions and says "$who surveils $more in place of that amount"
    - $player is told to "surveil $amount"
    - $player fits $who
    - $amount comes to $old
    - $old is more than 0
    - $more comes to $n where that amount is $old
  then:
    - $effect has the player "surveil $n" instead

- rule: search
  cites: [701.23a, 701.23b, 701.23d]
  says: A search of a hidden zone may fail to find cards of a stated kind, but must find a bare number of cards.
  when:
    - doing: {instruction: {search: $filter, as: $name, whole: $search}, context: $context}
    - let:
        $zones: = listed($search.in or 'library')
        $whose: = $search.of or 'actor'
        $most: = 5000 if $search.every else $search.count
    - collect:
        of: $decider
        where: [decides_search: {player: $context.actor, controller: $decider}, each: {of: $whose, in: $context, is: $context.actor}]
        is: $deciders
    - let: {$bare: "= listed($filter) == ('card',) and not $search.up_to and not $search.every"}
    - collect: {of: {near_the_top: $n}, where: [search_is_shallow: {player: $context.actor, depth: $n}], is: $reach}
    - let: {$kind: "= joined($filter, $reach) if $reach else 'card' if $bare else $filter"}
    - let: {$pick: "= term('choose', $kind, 'of', $whose, 'count', $most, 'up_to', null if $bare else 'yes', 'chooser', $deciders or null)"}
    - let: {$open: = 'graveyard' if $search.every and 'graveyard' in $zones else null}
    - let: {$plain: "= term('each', $filter, 'in', $open, 'of', $whose) if $open else ()"}
    - collect: {of: $zone, where: [member: {of: $zones, is: $zone}, test: $zone != $open], is: $hidden}
    - collect: {of: $zone, where: [member: {of: $hidden, is: $zone}, test: $zone != 'library'], is: $rest}
    - collect:
        of: $taker
        where:
          - in_force: {source: $taker, ability: {takes_found: $who}, context: $theirs}
          - matches: {thing: $context.actor, filter: $who, in: $theirs}
          - each: {of: $whose, in: $context, is: $context.actor}
        is: $takers
    - let: {$lost: "= (term('give_up_found', term('that', $name), 'to', $takers, 'as', $name),) if $takers else ()"}
  then:
    - expands:
        context: $context
        instructions:
          - {go_through: "= $whose if 'library' in $zones else ()", as: searching}
          - if: {did: searching}
            then: [{note: "= joined($plain, but($pick, 'in', $hidden))", as: $name}, {do: $lost}]
            else: [{note: "= joined($plain, but($pick, 'in', $rest) if $rest else ())", as: $name}]

- rule: search-of-the-top-cards
  cites: 701.23f
  says: An effect may have a player search just a part of a library, which is still a search of it.
  when:
    - $effect says "$who searches only the top $n cards of a library"
    - $player is told to "search the library for something"
    - $player fits $who
  then:
    - $player searches only the top $n cards

- rule: top-cards-after-a-shuffle
  cites: 701.24a
  says: No one knows which cards are on top of a library that has been shuffled.
  when:
    - $player searches only the top something cards
    - the library of $player has been shuffled
  then:
    - it is assumed that "the shuffled library kept its order, with any card shuffled into it far down"

- rule: library-is-searched-once
  cites: 701.23h
  says: However many searches of a library an effect calls for before it is shuffled, it is searched only once.
  when:
    - $player is told to "go through the library of $things"
    - $things names $owner
  cases:
    - when:
        - $player has searched the library of $owner during this resolution, with no shuffle since
      then:
        - $player does this:
            - {note: $player, as: searching}
    - then:
        - $player searches the library of $owner

- rule: shuffle
  cites: 701.24a
  says: To shuffle a library is to put it in an order that no one knows.
  when:
    - $player is told to "shuffle"
  then:
    - $player shuffles

- rule: told-to-shuffle-in
  cites: [701.24c, 701.24d]
  says: A library is shuffled even if what was to be shuffled into it goes elsewhere, or there is nothing to shuffle in.
  when:
    - $player is told to "put $things into $zone"
    - the position of the instruction is "shuffled"
    - any:
        - all:
            - $things names $card
            - $owner owns $card
        - all:
            - not: $things names something
            - $owner is the one whose cards $things would be
  then:
    - $owner shuffles as part of that

- rule: shuffle-in
  cites: [701.24a, 701.24f]
  says: A library is shuffled once for each effect that shuffles cards into it.
  when:
    - $card moves to the library with "shuffled" as its position
    - $player owns $card
    - not: $player shuffles as part of that
  then:
    - once for all of them, $player shuffles for the source of the event

- rule: order-on-the-bottom
  cites: 401.4
  says: Cards put on the bottom together lie in an order that their owner picks, or in a random one if the effect says so.
  when:
    - a player is told to "put $things into $zone"
    - the position of the instruction is "bottom"
    - $things names $card
    - $owner owns $card
    - the library of $owner has a known size
    - $things names $other
    - $other is not $card
  cases:
    - when:
        - the instruction is at random
      then:
        - it is assumed that "cards put on the bottom in a random order stayed in the order that they were in"
    - then:
        - it is assumed that "cards were put on the bottom in the order that they were named, or were in"

- rule: on-top-in-any-order
  cites: [401.4, 608.2d]
  says: Cards that an effect puts on top "in any order" are ordered by the player who follows it.
  when:
    - $player is told to "put $things on top of the library in any order"
  then:
    - $player does this:
        - {note: {present: $things}, as: ordered}
        - place_on_top: {that: ordered}
        - reorder: {that: ordered}

- rule: each-to-an-end
  cites: [608.2f, 101.4]
  says: Each owner in turn picks which of their cards go on top, and then all the cards move at once.
  when:
    - $player is told to "the owners of $things put each on the top or the bottom of their libraries"
  then:
    - $player does this:
        - {note: $things, as: swept}
        - note: {choose: {owner: {is: actor}}, among: {that: swept}, count: any, usually: none}
          by: {each: player}
          as: raised
        - {part_at_the_ends: {that: swept}, raised: {that: raised}}

- rule: return-on-untapping
  cites: 502.3
  says: An effect may have a permanent return to its owner's hand as its controller next untaps, without using the stack.
  when:
    - a player is told to "return $things to its owner's hand as you next untap your permanents"
    - $object is one of $things
  then:
    - an effect starts that says "$object returns to its owner's hand as you untap"

- rule: two-piles
  cites: 700.3
  says: An opponent names the cards of the first pile, which may be empty, and the player takes that pile or the other.
  when:
    - $player is told to "an opponent splits $cards in two; put one pile into your hand and the other into your graveyard"
  then:
    - $player does this:
        - {pick: opponent, as: splitter}
        - {note: {choose: card, among: $cards, count: any}, as: pile, by: {that: splitter}}
        - {may: [{move: {that: pile}, to: hand}], else: [{move: {except: {that: pile}, from: $cards}, to: hand}]}
        - {move: {unmoved: $cards}, to: graveyard}
