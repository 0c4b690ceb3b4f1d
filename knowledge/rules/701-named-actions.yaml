# The keyword actions that stand for a series of other instructions.
- version: 2

- rule: exchange-control
  cites: [701.12a, 701.12b]
  says: Two permanents swap controllers at once, or not at all.
  when:
    - a player is told to "exchange control of $things"
    - $both is the list of each $object where:
        - $things names $object
        - $object is in some zone
    - $given and $taken are $both either way round
    - $player controls $given
    - $player does not control $taken
    - $permanents is $taken along with nothing
  then:
    - an effect of the source for $player on $taken starts that says "$permanents is changed so that it is controlled by you"

- rule: exchange-life
  cites: 701.12c
  says: Players who exchange life totals each gain or lose what it takes to reach the other's.
  when:
    - a player is told to "$players exchange life totals"
    - $both is the list of each $player where:
        - $players names $player
    - $poorer and $richer are $both either way round
    - $poorer has $less life
    - $richer has $more life
    - $less is less than $more
    - not:
        - any:
            - an effect forbids that $poorer gains some life by $poorer
            - an effect forbids that $richer loses some life by $richer
  then:
    - $poorer gains $more minus $less life
    - $richer loses $more minus $less life

- rule: goad
  cites: [701.15a, 701.15b, 701.15d]
  says: Until the goader's next turn it attacks if able, and attacks another player if able. The same player's goads don't add up.
  when:
    - a player is told to "goad $things"
    - $object is one of $things
    - not: the controller has goaded $object already
  then:
    - an effect on $object starts that says "if able, $object itself attacks" until "your next turn"
    - an effect on $object starts that says "if able, $object itself attacks player not you" until "your next turn"

- rule: goad-is-noted
  cites: 701.15a
  says: A creature is goaded by the effect even if the same player had goaded it already.
  when:
    - a player is told to "goad $things"
    - $object is one of $things
  then:
    - the controller goads $object

- rule: investigate
  cites: 701.16a
  says: To investigate is to create a Clue.
  when:
    - $player is told to "investigate $times times"
    - $name is the label of the instruction
  then:
    - $player does this:
        - {repeat: $times, do: [{create: {predefined: Clue}, as: $name}, make: {investigates: $player}]}

- rule: clash
  cites: [701.30a, 701.30b, 701.30d]
  says: Each clashing player reveals their top card and may put it on the bottom; the higher mana value wins.
  when:
    - $player is told to "clash with an opponent"
    - $name is the label of the instruction
  then:
    - $player does this:
        - {pick: opponent, as: rival}
        # To reveal any card beats revealing none.
        - note_amount:
            minus:
              - plus: [mana_value: {top: 1, of: actor}, count: {top: 1, of: actor}]
              - plus: [mana_value: {top: 1, of: {that: rival}}, count: {top: 1, of: {that: rival}}]
          as: lead
        - move: {choose: card, among: {top: 1, of: actor}, up_to: yes, usually: none}
          to: library
          position: bottom
          by: [actor, that: rival]
        - end_clash: [actor, that: rival]
        - {if: {number: {that: lead}, is: {at_least: 1}}, as: $name}

- rule: detain
  cites: 701.35a
  says: Until its detainer's next turn, a permanent can't attack, block or have its abilities activated.
  when:
    - a player is told to "detain $things"
    - $object is one of $things
  then:
    - an effect of the source for the controller starts that says "it can't happen that $object itself attacks and $object
        itself blocks and an ability of $object itself is activated" until "your next turn"

- rule: manifest
  cites: [701.40a, 701.40e, 701.58a]
  says: Cards are manifested or cloaked one at a time, entering face down.
  when:
    - $player is told to "manifest $things" or "cloak $things"
    - $how is the word for the instruction
    - $name is the label of the instruction
  then:
    - $player does this:
        - {for_each: {present: $things}, do: {put_face_down: $how, as: $name}}

- rule: face-down-card-is-kept-out
  cites: [701.40f, 701.58f]
  says: A card is turned face down before it is manifested or cloaked, so what keeps creature cards out keeps it where it is.
  when:
    - $card moves to the battlefield
    - an effect keeps $card out as a face-down card
  then:
    - the event can't happen

- rule: cloak-has-ward
  cites: 701.58a
  says: A cloaked permanent has ward {2} while it is face down.
  when:
    - $object was manifested and cloaked
    - $object is face down
    - $object has timestamp $time
  then:
    - with timestamp $time, $object "has ward {2}" because of "cloaked"

- rule: two-ways-to-turn-it-up
  cites: [701.40c, 701.40d, 701.58c, 701.58d]
  says: A manifested or cloaked creature card with morph or disguise may be turned up for either that cost or its mana cost.
  when:
    - $player means to turn $object face up
    - $object was manifested
    - $player controls $object
    - the copiable values of $object are $face
    - '"Creature" is among the types of $face'
    - $face has a cost
    - $keyword is among the abilities of $face
    - $way is the word for $keyword
    - $way is "morph", "megamorph" or "disguise"
    - let: {$bonus: "= term('put_counters', '+1/+1', 'on', 'self', 'amount', 1) if $way == 'megamorph' else null"}
  then:
    - expands:
        context: = but($the_context, 'self', $object)
        instructions:
          - {select: [mana cost, $way], of: way to turn it face up, as: way}
          - if: by_mana_cost
            then: [must_pay: {mana: $face.cost}, make: {turned_face_up: $object}]
            else: [must_pay: = subject($keyword), unmask: self, do: = listed($bonus)]

- rule: manifested-card-stays-down
  cites: [701.40b, 701.58b]
  says: Only a creature card with a mana cost can be turned face up for that cost.
  when:
    - $player means to turn $object face up
    - $object was manifested
    - the copiable values of $object are $face
    - not:
        - '"Creature" is among the types of $face'
        - $face has a cost
    - not:
        - $keyword is among the abilities of $face
        - $way is the word for $keyword
        - $way is "morph", "megamorph" or "disguise"
  then:
    - the rules refuse $object because "$object is not a creature card with a mana cost"

- rule: turn-a-manifested-card-up
  cites: [701.40b, 701.58b]
  says: A manifested or cloaked creature card may be turned face up for its mana cost.
  when:
    - $player means to turn $object face up
    - $object was manifested
    - $object is face down
    - $player controls $object
    - the copiable values of $object are $face
    - '"Creature" is among the types of $face'
    - $face has a cost
  then:
    - $object is turned face up for the payment of the cost of $face

- rule: turn-face-up
  cites: [708.8, 701.40g]
  says: An effect may turn a face-down permanent up, unless it is an instant or sorcery card.
  when:
    - a player is told to "turn $things face up"
    - $object is one of $things
    - $object is face down
    - the copiable values of $object are $face
    - $face has types
    - not: '"Instant" or "Sorcery" is among the types of $face'
  then:
    - $object is turned face up

- rule: turn-face-down
  cites: [708.2a, 712.16]
  says: An effect may turn a permanent face down, unless it is double-faced.
  when:
    - a player is told to "turn $things face down"
    - $object is one of $things
    - $object is a $layout card
    - not: $layout is "transform", "modal_dfc" or "meld"
  then:
    - from now on $object is face down

- rule: exert
  cites: 701.43a
  says: An exerted permanent does not untap in that player's next untap step.
  when:
    - $player is told to "exert $things"
    - $object is one of $things
    - $object is on the battlefield
  then:
    - $object is exerted by $player
    - an effect of $object for $player starts that says "it can't happen that $object itself untaps in your untap step" until
        "the next untap step of you is over"

- rule: explore
  cites: [701.44a, 701.44b, 701.44c]
  says: Its controller reveals their top card. A land goes to hand; otherwise it gets a counter and the card may be binned.
  when:
    - a player is told to "$things explores"
    - $things names $object
    - not:
        - $things names $other
        - $other is not $object
    - $player controls or else owns $object
  then:
    - $player does this:
        - {note: {top: 1, of: actor}, as: explored}
        - if: {check: {that: explored}, is: land}
          then: [{move: {that: explored}, to: hand}]
          else:
            - {put_counters: +1/+1, on: {each: {is: $object}}, amount: 1}
            - {may: [{move: {that: explored}, to: graveyard}]}
        - make: {explores: $object}

- rule: explore-in-turn
  cites: 701.44d
  says: Several permanents explore one at a time, in an order that their controllers choose, the active player first.
  when:
    - a player is told to "$things explores"
    - $player is the next to pick among $own, out of $all
  then:
    - $player does this:
        - {note: {choose: {one_among: $own}}, as: first}
        - {explore: {that: first}}
        - {explore: {except: {that: first}, from: $all}}

- rule: connive-in-turn
  cites: 701.50c
  says: Several permanents connive one at a time, in an order that their controllers choose, the active player first.
  when:
    - a player is told to "$things connives $count"
    - $player is the next to pick among $own, out of $all
  then:
    - $player does this:
        - {note: {choose: {one_among: $own}}, as: first}
        - {connive: {that: first}, count: $count}
        - {connive: {except: {that: first}, from: $all}, count: $count}

- rule: learn
  cites: 701.48a
  says: A player who learns may discard a card to draw one.
  when:
    - $player is told to "learn"
  then:
    - $player does this:
        - {may: [discard: {choose: card, in: hand, of: actor}], then: [draw: 1]}
    - it is assumed that "no Lesson is taken from outside the game"

- rule: connive
  cites: [701.50a, 701.50b, 701.50d, 701.50f]
  says: Its controller draws, then discards, and it gets a counter for each nonland card discarded.
  when:
    - a player is told to "$things connives $count"
    - $things names $object
    - not:
        - $things names $other
        - $other is not $object
    - $player controls or else owns $object
    - $count comes to $n times
    - $n is more than 0
  then:
    - $player does this:
        - draw: $n
        - {discard: {choose: card, count: $n, in: hand, of: actor}, as: connived}
        - {put_counters: +1/+1, on: {each: {is: $object}}, amount: {count: {those: {that: connived}, which: {not: land}}}}
        - make: {connives: $object}

- rule: discover
  cites: [701.57a, 701.57b, 701.57c]
  says: Exile down to a cheap enough nonland card, cast it free or take it, and put the rest on the bottom.
  when:
    - $player is told to "discover $amount"
    - $amount comes to $n
    - $name is the label of the instruction
  then:
    - $player does this:
        - {exile: {down_to: [card, not: land, mana_value: {at_most: $n}], of: actor}, as: passed}
        - {note: {those: {present: {that: passed}}, which: [card, not: land, mana_value: {at_most: $n}]}, as: discovered}
        - may: [{cast: {that: discovered}, free: yes}]
        - {move: {each: {is: {that: discovered}}, in: exile}, to: hand}
        - {move: {each: {is: {that: passed}}, in: exile}, to: library, position: bottom}
        - make: {discovers: $player, amount: $n}
        - {note: {that: discovered}, as: $name}

- rule: suspect
  cites: 701.60a
  says: A creature may become suspected.
  when:
    - $player is told to "suspect $things"
  then:
    - $player is to "$things becomes suspected"

- rule: suspected-creature
  cites: 701.60c
  says: A suspected permanent has menace and can't block.
  when:
    - $object is marked "suspected"
    - $object is in some zone
    - $time is the greatest $moment where:
        - any:
            - $object has timestamp $moment
            - $object has been "suspected" since $moment
  then:
    - with timestamp $time, $object "has menace and has it can't happen that this blocks" because of "suspected"

- rule: manifest-dread
  cites: 701.62a
  says: Of the top two cards, one is manifested and the other goes to the graveyard.
  when:
    - $player is told to "manifest dread"
    - $name is the label of the instruction
  then:
    - $player does this:
        - {note: {top: 2, of: actor}, as: dreaded}
        - {manifest: {choose: card, among: {that: dreaded}}, as: $name}
        - {move: {unmoved: {that: dreaded}}, to: graveyard}
        - make: {manifests_dread: $player}

- rule: put-below-the-top
  cites: 401.7
  says: A card may be put a number of places from the top of a library.
  when:
    - $player is told to "put $things into its owner's library under the top $depth cards"
  then:
    - $player does this:
        - {move: $things, to: library, position: top, as: buried}
        - {reorder: {that: buried}, below: $depth}

- rule: enters-changed
  cites: 611.2e
  says: An effect that says what a permanent "is" applies as it is put onto the battlefield.
  when:
    - event: {event: {sets_off: $object, with: $changes, context: $context}}
    - event: {event: {moves: $object, to: battlefield, becomes: $new, serial: $id}}
    - turn: {number: $turn}
  then:
    - adds: {fact: {effect: $id, ability: {affects: [$new], with: $changes}, context: $context, turn: $turn}}

- rule: copy-of-a-card-is-cast
  cites: 707.12
  says: A copy of a card that is cast is a spell, and still a copy.
  when:
    - $copy moves to the stack, becoming $spell
    - $copy is a copy of a card
  then:
    - from now on $spell is a copy of a spell

- rule: copy-of-a-card-ceases
  cites: 704.5e
  says: A copy of a card that was not cast ceases to exist.
  when:
    - $copy is a copy of a card
  then:
    - as a state-based action $copy ceases to exist

- rule: remove-from-combat
  cites: 506.4
  says: An effect may remove a creature from combat.
  when:
    - a player is told to "remove $things from combat"
    - $object is one of $things
  then:
    - $object leaves combat

- rule: unattach
  cites: 701.3d
  says: To unattach is to move it off what it is on, leaving it on the battlefield.
  when:
    - a player is told to "unattach $things"
    - $object is one of $things
    - $object is attached to $host
  then:
    - $object becomes unattached from $host

- rule: flip-a-coin
  cites: 705.2
  says: The player calls the flip, and wins it or loses it.
  when:
    - $player is told to "flip a coin; on a win, $won; on a loss, $lost"
  then:
    - $player does this:
        - {flip_coins: 1, as: coin}
        - {if: {number: {flips: won, among: {that: coin}}, is: {at_least: 1}}, then: $won, else: $lost}
