# Keywords that cast a card from the graveyard or from exile.
# An offer `from: nowhere` gives a price, but works only through the permission that stands beside it.
- version: 2

- rule: flashback
  cites: 702.34a
  says: Flashback lets an instant or sorcery be cast from the graveyard for its flashback cost.
  when:
    - $card, as it would be cast, has "flashback $cost"
  then:
    - $card may be cast with flashback from the graveyard for $cost only if "this is instant or sorcery"

- rule: escape
  cites: 702.138a
  says: Escape lets the card be cast from the graveyard for its escape cost.
  when:
    - $card, as it would be cast, has "escape $cost"
  then:
    - $card may be cast with escape from the graveyard for $cost

- table: retrace-or-jump-start
  cites: [702.81a, 702.133a]
  says: The card may be cast from the graveyard by also discarding a land card for retrace, or any card for jump-start.
  columns: [keyword, filter]
  rows: [[retrace, land], [jump-start, card]]
  when:
    - $card, as it would be cast, has $ability
    - $ability is $keyword
  then:
    - $card may be cast with $keyword from the graveyard also paying "discard a chosen $filter in hand of you"

- rule: mayhem
  cites: 702.187b
  says: Mayhem lets the card be cast from the graveyard, for that cost, on the turn that it was discarded.
  when:
    - $card, as it would be cast, has "mayhem $cost"
  cases:
    - when:
        - earlier this turn $card is discarded
      then:
        - $card may be cast with mayhem from the graveyard for $cost
    - then:
        - $card may be cast with mayhem from only where an effect allows for $cost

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
    - the caster chose harmonize
    - a player is casting $spell
    - '"the power of that singer" comes to $n'
  then:
    - a rule about $spell takes $n generic mana off the cost

- rule: aftermath
  cites: 702.127a
  says: The half with aftermath may be cast from the graveyard.
  when:
    - $card, as it would be cast, has aftermath
    - $player means to cast or play something
    - $card is in the graveyard
    - $player owns $card
  then:
    - $card may be played from where it is

- rule: aftermath-only-from-the-graveyard
  cites: 702.127a
  says: The half with aftermath can't be cast from anywhere else.
  when:
    - $card, as it would be cast, has aftermath
    - $card is not in the graveyard
  then:
    - the rules refuse $card because "$card can be cast only from a graveyard"

- rule: exiled-as-it-leaves-the-stack
  cites: [702.34a, 702.133a, 702.180a, 702.127a]
  says: A spell cast with flashback, jump-start, harmonize or aftermath is exiled however it leaves the stack.
  when:
    - $spell moves from the stack to $zone
    - $zone is not exile
    - any:
        - $spell was cast with flashback, jump-start or harmonize
        - all:
            - $spell has aftermath
            - $spell was cast from the graveyard
  then:
    - a rule about $spell replaces the event
    - instead its destination is exile

- table: cast-with-its-back-face-up
  cites: [702.146a, 702.162a, 712.11d]
  says: Disturb casts the card transformed from the graveyard, and More Than Meets the Eye casts it converted.
  columns: [keyword, zone]
  rows: [[disturb, graveyard], [more than meets the eye, null]]
  when:
    - a player means to cast $card
    - $card is a something card with the faces $front and $back
    - $ability is among the abilities of $front
    - the word for $ability is $keyword
    # Named by its back face, the card shows that one; whatever takes the ability away takes them all.
    - exists: $card has something
  then:
    - $card may be cast with $keyword from $zone for the price of $ability
    - that way it is judged as $back and shows its reverse

- keyword: madness COST
  cites: 702.35a
  says: A discarded card with madness is exiled; its owner then casts it for that cost, or puts it into the graveyard.
  means:
    - {if_would: {discarded: self}, goes_to: exile, from: [hand]}
    - whenever: [discarded: self]
      do:
        - {may: [{cast: self, with: madness, as: maddened}]}
        - {if: [not: {did: maddened}, exists: {present: self}], then: [{move: self, to: graveyard}]}
      from: [exile]

- define: followed
  kind: things
  cites: [702.35c, 400.7k]
  says: An ability that saw the card discarded still finds it once madness has put it into the graveyard.
  when:
    - the word for the trigger event is "discarded"
    - $value has left exile
    - $value has madness
    - $value became $card
    - $card is in the graveyard
  gives: $card

- define: is
  kind: filter
  cites: 702.35c
  says: What looks back at the cards discarded this turn finds one that madness has since put into the graveyard.
  when:
    - test: $value.that == 'candidate'
    - $it has left exile
    - $it has madness
    - $it became $card
    - $card is in the graveyard
    - test: $card == $in.candidate

- rule: cast-as-the-trigger-resolves
  cites: [702.35b, 702.62d]
  says: The cost of madness, and suspend's free casting, are on offer only as their triggers resolve.
  when:
    - $card, as it would be cast, has $ability
    - any:
        - $ability reads "madness $cost"
        - all:
            - $ability reads "suspend something for something"
            - $cost is no mana
  cases:
    - when:
        - a player means to cast or play something as an effect instructed
      then:
        - $card may be cast with the word for $ability for $cost
    - then:
        - $card may be cast with the word for $ability from only where an effect allows for $cost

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
    - $spell was cast with suspend
    - $spell moves to the battlefield, becoming $permanent by $player
    - $spell is a creature
    - hide: earlier this turn $player casts $spell
  then:
    - $player is to "start this is changed so that it has haste until it is no longer so that this is controlled by you" for $permanent

- rule: suspending-is-like-casting
  cites: [702.62a, 702.62c]
  says: A card can be suspended only when its owner could begin to cast it.
  when:
    - $player takes $effect of $card as a special action
    - the keyword of $effect is "suspend"
  then:
    - it is attempted that $card is cast from the hand by $player

- rule: wrong-time-to-suspend
  cites: [702.62a, 116.2f]
  says: So it needs the timing that casting it would.
  when:
    - $player takes $effect of $card as a special action
    - the keyword of $effect is "suspend"
    - any:
        - all:
            - an effect says "$who can cast spells only at sorcery speed"
            - $player fits $who
        - all:
            - not:
                - any:
                    - $card is an instant
                    - $card has flash
            - not:
                - an effect says "as though with flash, $pattern"
                - the event that $card is cast from the hand by $player matches $pattern
  then:
    - $card is allowed only "as a sorcery"

- keyword: foretell COST
  cites: [702.143a, 702.143b]
  says: On their own turn, its owner may pay {2} to exile it from the hand, as a special action.
  means:
    special: [mana: "{2}"]
    do: [{set_aside: self, how: foretell}]
    only: [if: {turn_of: you}]
    keyword: foretell
    from: [hand]

- keyword: plot COST
  cites: [702.170a, 702.170b]
  says: At sorcery timing, its owner may pay the plot cost to exile it from the hand, as a special action.
  means: {special: COST, do: [{set_aside: self, how: plot}], only: [as_sorcery], keyword: plot, from: [hand]}

- rule: warp
  cites: 702.185a
  says: Warp lets the card be cast from the hand for its warp cost.
  when:
    - $card, as it would be cast, has "warp $cost"
  then:
    - $card may be cast with warp from the hand for $cost

- rule: cast-on-a-later-turn
  cites: [702.143a, 702.143d, 702.170c, 702.170d, 702.185a]
  says: On a later turn, a foretold card is cast for its foretell cost, a plotted one free as a sorcery, a warped one as usual.
  when:
    - $card is in exile by $how for $player since turn $then
    - $player means to cast $card
    - it is some step of turn $now
    - there is $then
    - $now is more than $then
  cases:
    - when:
        - $how is "foretell"
        - any:
            - something, as it would be cast, has "foretell $cost"
            - $card was given the foretell cost $cost
      then:
        - $card may be played from where it is with foretell for $cost
    - when:
        - $how is "plot"
        - $player could cast a sorcery now
      then:
        - $card may be played from where it is with plot for no mana
    - when:
        - $how is "warp"
      then:
        - $card may be played from where it is

- rule: spell-was-foretold
  cites: 702.143c
  says: A spell was foretold if its card was, whatever was paid for it.
  when:
    - $card is in exile by "foretell" for someone
    - $card moves to the stack, becoming $spell
  then:
    - from now on $spell was cast with "foretold"
