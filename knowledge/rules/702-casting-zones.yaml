# Keywords that cast a card from the graveyard or from exile.
# An offer `from: nowhere` gives a price, but works only through the permission that stands beside it.
- version: 1

- rule: flashback
  cites: 702.34a
  says: Flashback lets an instant or sorcery be cast from the graveyard for its flashback cost.
  when: [casts_with: {card: $card, ability: {flashback: $cost}, place: $place}]
  then:
    - offers:
        card: $card
        option: flashback
        alternative: $cost
        from: graveyard
        only: [if: {check: self, is: {any: [instant, sorcery]}}]
        place: $place

- rule: escape
  cites: 702.138a
  says: Escape lets the card be cast from the graveyard for its escape cost.
  when: [casts_with: {card: $card, ability: {escape: $cost}, place: $place}]
  then: [offers: {card: $card, option: escape, alternative: $cost, from: graveyard, place: $place}]

- rule: retrace-or-jump-start
  cites: [702.81a, 702.133a]
  says: The card may be cast from the graveyard by also discarding a land card for retrace, or any card for jump-start.
  when:
    - casts_with: {card: $card, ability: $keyword}
    - member: {of: [[retrace, land], [jump-start, card]], is: [$keyword, $filter]}
  then:
    - offers: {card: $card, option: $keyword, additional: [discard: {choose: $filter, in: hand, of: you}], from: graveyard}

- rule: mayhem
  cites: 702.187b
  says: Mayhem lets the card be cast from the graveyard, for that cost, on the turn that it was discarded.
  when:
    - casts_with: {card: $card, ability: {mayhem: $cost}}
    - count: {where: [happened: {word: discarded, event: {discarded: $card}}], is: $discarded}
  then:
    - offers: {card: $card, option: mayhem, alternative: $cost, from: = 'graveyard' if $discarded else 'nowhere'}

- rule: harmonize
  cites: [702.180a, 702.180b]
  says: Harmonize casts the card from the graveyard for that cost, and up to one creature may be tapped for it.
  when: [casts_with: {card: $card, ability: {harmonize: $cost}, place: $place}]
  then:
    - offers:
        card: $card
        option: harmonize
        first: [note: {choose: [creature, untapped], of: you, up_to: yes, usually: none, as: singer}]
        alternative: = joined($cost, term('tap', term('that', 'singer')))
        from: graveyard
        place: $place

- rule: harmonize-costs-less
  cites: 702.180a
  says: The total is less by the power of the creature that is to be tapped.
  when:
    - uses: harmonize
    - casting: {spell: $spell, context: $context}
    - amount: {of: {power: {that: singer}}, in: $context, is: $n}
  then:
    - cost_change: {source: $spell, id: harmonize, how: less, mana: = mana_generic($n)}

- rule: aftermath
  cites: 702.127a
  says: The half with aftermath may be cast from the graveyard.
  when:
    - casts_with: {card: $card, ability: aftermath}
    - intends: {player: $player}
    - zone: {object: $card, zone: graveyard}
    - owner: {object: $card, player: $player}
  then:
    - permitted: $card

- rule: aftermath-only-from-the-graveyard
  cites: 702.127a
  says: The half with aftermath can't be cast from anywhere else.
  when: [casts_with: {card: $card, ability: aftermath}, not: {zone: {object: $card, zone: graveyard}}]
  then: [forbidden: {subject: $card, reason: that half can be cast only from a graveyard}]

- rule: aftermath-may-be-named
  when: [casts_with: {card: $card, ability: aftermath}]
  then: [offers: {card: $card, option: aftermath}]

- rule: exiled-as-it-leaves-the-stack
  cites: [702.34a, 702.133a, 702.180a, 702.127a]
  says: A spell cast with flashback, jump-start, harmonize or aftermath is exiled however it leaves the stack.
  when:
    - event: {event: {moves: $spell, from: stack, to: $zone, whole: $event}}
    - test: $zone != 'exile'
    - any:
        - [cast_with: {object: $spell, option: $option}, test: "$option in ('flashback', 'jump-start', 'harmonize')"]
        - [ability: {object: $spell, ability: aftermath}, cast_from: {object: $spell, zone: graveyard}]
  then:
    - replaces: {event: $event, source: $spell, id: flashback, rank: 4, becomes: "= but($event, 'to', 'exile')"}

- rule: cast-with-its-back-face-up
  cites: [702.146a, 702.162a, 712.11d]
  says: Disturb casts the card transformed from the graveyard, and More Than Meets the Eye casts it converted.
  when:
    - intends: {card: $card, way: cast}
    - card: {object: $card, faces: [$front, $back]}
    - member: {of: $front.abilities, is: $keyword}
    - member: {of: [[disturb, graveyard], [more than meets the eye, null]], is: [= head($keyword), $zone]}
  then:
    - offers:
        card: $card
        option: = head($keyword)
        alternative: = subject($keyword)
        from: $zone
        looks: $back
        move: {face: 1}

- rule: madness
  cites: 702.35a
  says: A discarded card with madness is exiled; its owner then casts it for that cost, or puts it into the graveyard.
  when:
    - keyword: {ability: {madness: _, whole: $keyword}}
    - member:
        of:
          - {if_would: {discarded: self}, goes_to: exile, from: [hand]}
          - whenever: [discarded: self]
            do:
              - may: [{cast: self, with: madness, as: maddened}]
              - {if: [not: {did: maddened}, exists: {present: self}], then: [{move: self, to: graveyard}]}
            from: [exile]
        is: $ability
        place: $place
  then:
    - means: {keyword: $keyword, ability: $ability, place: $place}

- rule: cast-as-the-trigger-resolves
  cites: [702.35b, 702.62d]
  says: The cost of madness, and suspend's free casting, are on offer only as their triggers resolve.
  when:
    - casts_with: {card: $card, ability: $keyword}
    - test: head($keyword) in ('madness', 'suspend')
    - intends: {instructed: $instructed}
  then:
    - offers:
        card: $card
        option: = head($keyword)
        alternative: = () if head($keyword) == 'suspend' else subject($keyword)
        from: = null if $instructed else 'nowhere'

- rule: suspend
  cites: 702.62a
  says: The card is exiled with time counters, loses one each upkeep, and may be cast for free when the last is gone.
  when:
    - keyword: {ability: {suspend: $n, cost: $cost, whole: $keyword}}
    - let: {$waiting: {check: self, is: [in: exile, has_counter: time]}}
    - member:
        of:
          - special: $cost
            do: [{move: self, to: exile, counters: time, amount: $n}]
            only: "= (term('if', term('number', 'X', 'is', term('at_least', 1))),) if $n == 'X' else null"
            keyword: suspend
            from: [hand]
          - whenever: [{step: upkeep, player: you}]
            if: $waiting
            do: [{remove_counters: time, from: self, amount: 1}]
            from: [exile]
          - whenever: [{counters_removed: [self, not: {has_counter: time}], kind: time}]
            do: [may: [{cast: self, with: suspend}]]
            from: [exile]
        is: $ability
        place: $place
  then:
    - means: {keyword: $keyword, ability: $ability, place: $place}

- rule: suspended-creature-has-haste
  cites: 702.62a
  says: A creature cast from suspension has haste until its caster loses control of it.
  when:
    - cast_with: {option: suspend, object: $spell}
    - event: {event: {moves: $spell, to: battlefield, becomes: $new, player: $player}}
    - type: {object: $spell, type: Creature}
  then:
    - follows_up:
        instructions: {effect: {affects: self, with: [gain: haste]}, until: {no_longer: {check: self, is: {controller: you}}}}
        context: = context($new, $player)

- rule: suspending-is-like-casting
  cites: [702.62a, 702.62c]
  says: A card can be suspended only when its owner could begin to cast it.
  when: [taking_action: {ability: {special: _, keyword: suspend}, object: $card, player: $player}]
  then:
    - attempts: {form: {cast: $card, player: $player, from: hand}}

- {define: spell, kind: filter, when: [taking_action: {object: $it, ability: {special: _, keyword: suspend}}]}

- rule: wrong-time-to-suspend
  cites: [702.62a, 116.2f]
  says: So it needs the timing that casting it would.
  when:
    - taking_action: {ability: {special: _, keyword: suspend}, object: $card, player: $player, context: $context}
    - any:
        - [in_force: {ability: {sorcery_timing: $who}, context: $theirs}, matches: {thing: $player, filter: $who, in: $theirs}]
        - - not: {any: [type: {object: $card, type: Instant}, ability: {object: $card, ability: flash}]}
          - not:
              - in_force: {ability: {as_though_flash: $pattern}, context: $theirs}
              - holds: {condition: {fits: {cast: $card, player: $player, from: hand}, pattern: $pattern}, in: $theirs}
  then:
    - restricted: {subject: $card, restriction: as_sorcery, context: $context}

- rule: foretell
  cites: [702.143a, 702.143b]
  says: On their own turn, its owner may pay {2} to exile it from the hand, as a special action.
  when: [keyword: {ability: {foretell: _, whole: $keyword}}]
  then:
    - means:
        keyword: $keyword
        ability:
          special: [mana: "{2}"]
          do: [{set_aside: self, how: foretell}]
          only: [if: {turn_of: you}]
          keyword: foretell
          from: [hand]

- rule: plot
  cites: [702.170a, 702.170b]
  says: At sorcery timing, its owner may pay the plot cost to exile it from the hand, as a special action.
  when: [keyword: {ability: {plot: $cost, whole: $keyword}}]
  then:
    - means:
        keyword: $keyword
        ability: {special: $cost, do: [{set_aside: self, how: plot}], only: [as_sorcery], keyword: plot, from: [hand]}

- rule: warp
  cites: 702.185a
  says: Warp lets the card be cast from the hand for its warp cost.
  when: [casts_with: {card: $card, ability: {warp: $cost}, place: $place}]
  then: [offers: {card: $card, option: warp, alternative: $cost, from: hand, place: $place}]

- rule: set-aside
  when:
    - doing: {instruction: {set_aside: $things, how: $how}, context: $context}
    - each: {of: {present: $things}, in: $context, is: $card}
  then:
    - proposes: {event: {moves: $card, to: exile, aside: $how}}

- rule: waits-in-exile
  when:
    - event: {event: {moves: $old, to: exile, aside: $how, becomes: $card}}
    - test: $how
    - owner: {object: $old, player: $player}
    - turn: {number: $turn}
  then:
    - adds: {fact: {set_aside: $card, how: $how, player: $player, turn: $turn}}

- rule: price-for-later
  when:
    - casts_with: {card: $card, ability: $keyword}
    - test: head($keyword) in ('foretell', 'plot')
  then:
    - offers:
        card: $card
        option: = head($keyword)
        alternative: = () if head($keyword) == 'plot' else subject($keyword)
        from: nowhere

- rule: cast-on-a-later-turn
  cites: [702.143a, 702.170d, 702.185a]
  says: On a later turn, a foretold card is cast for its foretell cost, a plotted one free as a sorcery, a warped one as usual.
  when:
    - set_aside: {object: $card, how: $how, player: $player, turn: $then}
    - intends: {card: $card, player: $player, way: cast}
    - turn: {number: $now}
    - test: $then != null and $now > $then
    - any:
        - [test: $how == 'foretell', casts_with: {ability: {foretell: $cost}}]
        - [test: $how == 'plot', sorcery_moment: $player, let: {$cost: []}]
        - [test: $how == 'warp', let: {$cost: null}]
  then:
    - permitted: {card: $card, option: = null if $how == 'warp' else $how, alternative: $cost}

- rule: spell-was-foretold
  cites: 702.143c
  says: A spell was foretold if its card was, whatever was paid for it.
  when: [set_aside: {how: foretell, object: $card}, event: {event: {moves: $card, to: stack, becomes: $spell}}]
  then: [adds: {fact: {cast_with: $spell, option: foretold}}]

- rule: cards-differ-in-how-they-may-be-cast
  when:
    - comparing: $card
    - any:
        - set_aside: {object: $card, how: $how, turn: $turn}
        - - happened: {word: discarded, event: {discarded: $card}}
          - ability: {object: $card, ability: {mayhem: _}}
          - let: {$how: mayhem, $turn: 0}
  then:
    - trait: {trait: [$how, $turn]}
