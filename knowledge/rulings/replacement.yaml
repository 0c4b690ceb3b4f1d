# Effects that replace an event, or keep it from happening.
- version: 2

- ruling: loyalty-on-entering-but-not-as-a-cost
  cites: [306.5b, 606.4, 614.16]
  says: A planeswalker enters with twice the loyalty, but loyalty added as an ability's cost is not doubled.
  words: [loyalty, doubled]
  cards:
    Doubling Season: 2020-08-07
  explains:
    - next, some loyalty counters are put on $walker
    - an effect replaces the event that some loyalty counters are put on $walker
  when:
    - $this is on the battlefield
    - $player controls $this
    - $player controls $walker
    - any:
        - $walker is entering
        - a player is told to "pay a loyalty cost of something"

- ruling: not-for-itself-as-it-enters
  cites: 614.12
  says: It gives itself no extra counter as it enters.
  words: [apply, itself]
  cards:
    Conclave Mentor: 2020-06-23
  explains:
    - some +1/+1 counters are put on $permanent
  when:
    - $this moves to the battlefield, becoming $permanent

- ruling: tokens-still-die
  cites: [111.6, 700.4]
  says: A token is not a card, so it still goes to the graveyard and dies.
  words: [still, die]
  cards:
    Leyline of the Void: 2021-03-19
  explains:
    - $token moves from the battlefield to the graveyard
  when:
    - $this is on the battlefield
    - $player controls $this
    - $token is a token
    - $player does not own $token

- ruling: exiled-is-not-dead
  cites: [700.4, 603.2g]
  says: Creatures are exiled and never die, so "dies" abilities do not trigger.
  words: [never, dies]
  cards:
    Rest in Peace: 2018-03-16
  explains:
    - an effect of $this replaces $event
  when:
    - $event is that $creature moves from the battlefield
    - $creature is a creature
    - a trigger watches for "$filter dies"
    - $creature fits $filter

- ruling: exiles-itself
  cites: [614.6, 608.2n]
  says: When a spell destroys it, it is exiled itself, and the spell then reaches the graveyard.
  words: [destroyed, exiled]
  cards:
    Rest in Peace: 2018-03-16
  explains:
    - an effect of $this replaces $event
  when:
    - $event is that $this moves
    - $spell is on the stack
    - $spell is represented by a card

- ruling: exiled-card-was-still-discarded
  cites: [701.9a, 614.6]
  says: A card exiled on its way from the hand has still been discarded, for every ability that cares.
  words: [function, madness]
  cards:
    Rest in Peace: 2018-03-16
  explains:
    - $trigger has triggered
  when:
    - $this is on the battlefield
    - the cause of $trigger is that something is discarded

- ruling: old-counters-stay
  cites: 614.17
  says: Counters that are already there stay.
  words: [remove, permanents]
  cards:
    Solemnity: 2017-07-14
  explains:
    - $holder has some counters
  when:
    - $this is on the battlefield
    - any:
        - $holder is a player
        - all:
            - $holder is on the battlefield
            - $holder is an artifact, a creature, an enchantment or a land

- ruling: no-counters-on-entering
  cites: [122.6, 614.17]
  says: It also stops the counters that a permanent would enter with.
  words: [stops, well]
  cards:
    Solemnity: 2017-07-14
  explains:
    - it can't happen that some counters are put on $permanent
  when:
    - $this is on the battlefield
    - $permanent is entering

- ruling: counter-cost-cannot-be-paid
  cites: 614.17b
  says: A cost that puts counters on such a permanent can't be paid.
  words: [requires, objects]
  cards:
    Solemnity: 2017-07-14
  explains:
    - it can't happen that some counters are put on something by no effect
  when:
    - $this is on the battlefield

- ruling: not-yet-as-it-enters
  words: [stop, getting]
  cards:
    Solemnity:
      date: 2017-07-14
      cites: 614.17d
      says: A permanent that enters together with it still gets its counters.
    Winding Constrictor:
      date: 2017-02-09
      words: [apply, itself]
      cites: 614.12
      says: It adds nothing for itself or for permanents that enter together with it.
  explains:
    - some counters are put on $permanent
  when:
    - $this moves to the battlefield
    - something moves to the battlefield, becoming $permanent

- ruling: wither-leaves-nothing
  cites: [120.3d, 702.80a]
  says: Wither damage leaves neither counters nor damage on a creature, though it still counts as dealt.
  words: [wither, purposes]
  cards:
    Solemnity: 2017-07-14
  explains:
    - $source deals damage to $creature
  when:
    - $this is on the battlefield
    - $creature is a creature
    - $source has wither

- ruling: infect-leaves-nothing
  cites: [120.3b, 120.3d]
  says: Infect damage gives no counters, costs no life and marks no damage, though it still counts as dealt.
  words: [infect, purposes]
  cards:
    Solemnity: 2017-07-14
  explains:
    - $source deals damage to $recipient
  when:
    - $this is on the battlefield
    - $source has infect
    - any:
        - $recipient is a player
        - $recipient is a creature

- ruling: counters-in-other-zones
  cites: 109.2
  says: Cards outside the battlefield, such as suspended ones, still get counters.
  words: [suspended, get]
  cards:
    Solemnity: 2017-07-14
  explains:
    - some counters are put on $card
  when:
    - $this is on the battlefield
    - any:
        - $card is in $zone
        - something moves to $zone, becoming $card
    - $zone is not the battlefield

- ruling: no-age-counters
  cites: 702.24a
  says: Cumulative upkeep adds no age counter, so only those already there are paid for, which may be none.
  words: [fail, age]
  cards:
    Solemnity: 2017-07-14
  explains:
    - it can't happen that some age counters are put on something
  when:
    - $this is on the battlefield

- ruling: no-tribute
  cites: [702.104b, 614.17b]
  says: Tribute can't be paid, even by an opponent who would like to.
  words: [tribute, want]
  cards:
    Solemnity: 2017-07-14
  explains:
    - $trigger of $permanent has triggered
  when:
    - $this is on the battlefield
    - the cause of $trigger is that $permanent enters
    - $permanent has tribute

- ruling: whoever-puts-the-counters
  cites: [122.6, 614.1a]
  says: Who puts the counters decides whether they are doubled or halved, not whose permanent gets them.
  words: [similar, cares]
  cards:
    Vorinclex, Monstrous Raider: 2021-02-05
  explains:
    - an effect of $this replaces $event
  when:
    - $event is that some counters are put on $holder by $giver
    - $player is or controls $holder
    - $player is not $giver

- ruling: each-instruction-is-replaced
  cites: [608.2c, 614.1a]
  says: An effect that puts counters in several separate instructions gets the extra counter for each.
  words: [includes, instructions]
  cards:
    Winding Constrictor: 2017-02-09
  explains:
    - an effect of $this replaces $event
  when:
    - $event is that some counters are put on something
    - $top was put on the stack by something to $instructions
    - $top is on the stack
    - $n is the number of different $step where:
        - $instructions contain "put something something counters on something" as $step
    - $n is more than 1
