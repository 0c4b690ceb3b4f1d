# Proliferating, Sagas, and effects that change how many counters or tokens there are.
- version: 2

- ruling: proliferate-reaches-any-permanent
  cites: 701.34a
  says: Proliferate may pick any permanent with a counter, even an opponent's, but no card in another zone.
  words: [ones, zone]
  cards:
    Atraxa, Praetors' Voice: 2021-03-19
    Contagion Clasp: 2021-03-19
    Contagion Engine: 2011-01-01
    Contentious Plan: 2021-03-19
    Courage in Crisis: 2021-03-19
    Evolution Sage: 2021-03-19
    Flux Channeler: 2021-03-19
    Grateful Apparition: 2021-03-19
    Inexorable Tide: 2011-01-01
    Karn's Bastion: 2021-03-19
    Merfolk Skydiver: 2021-03-19
    Pollenbright Druid: 2021-03-19
    Smell Fear: 2021-06-18
    Steady Progress: 2011-01-01
    Sword of Truth and Justice: 2021-03-19
    Tezzeret's Gambit: 2021-03-19
    Throne of Geth: 2021-03-19
    Thrummingbird: 2011-01-01
    Unbounded Potential: 2021-06-18
    Yawgmoth, Thran Physician: 2021-03-19
  explains:
    - next, some counters are put on $permanent
  when:
    - a player is told to something
    - the source is $this
    - $permanent is on the battlefield
    - the player does not control $permanent

- ruling: proliferate-may-leave-some-out
  cites: 701.34a
  says: Proliferate need not pick everything that has a counter, and may pick nothing at all.
  words: [every, includes]
  cards:
    Atraxa, Praetors' Voice: 2021-03-19
    Contagion Clasp: 2021-03-19
    Contagion Engine: 2011-01-01
    Contentious Plan: 2021-03-19
    Courage in Crisis: 2021-03-19
    Evolution Sage: 2021-03-19
    Flux Channeler: 2021-03-19
    Grateful Apparition: 2021-03-19
    Inexorable Tide: 2011-01-01
    Karn's Bastion: 2021-03-19
    Merfolk Skydiver: 2021-03-19
    Smell Fear: 2021-06-18
    Steady Progress: 2011-01-01
    Sword of Truth and Justice: 2021-03-19
    Tezzeret's Gambit: 2021-03-19
    Throne of Geth: 2021-03-19
    Thrummingbird: 2011-01-01
    Unbounded Potential: 2021-06-18
    Yawgmoth, Thran Physician: 2021-03-19
  explains:
    - $top resolves
  when:
    - $top was put on the stack by $this to $instructions
    - $instructions mention "proliferate"
    - $permanent has some $kind counters
    - $permanent is on the battlefield
    - any:
        - all:
            - the controller controls $permanent
            - $kind is "-1/-1"
        - all:
            - the controller does not control $permanent
            - $kind is "+1/+1" or "loyalty"

- ruling: chapter-outlasts-the-saga
  cites: [714.2b, 113.7a]
  says: Once a chapter ability has triggered, it resolves even if the Saga leaves the battlefield or its counters change.
  words: [chapter, loses]
  cards:
    Arni Slays the Troll: 2021-02-05
    Binding the Old Gods: 2021-02-05
    Firja's Retribution: 2021-02-05
    Kiora Bests the Sea God: 2020-01-24
    Phyrexian Scriptures: 2018-04-27
    Showdown of the Skalds: 2021-02-05
    Song of Freyalise: 2018-04-27
    The Akroan War: 2020-01-24
    The Binding of the Titans: 2020-01-24
    The Birth of Meletis: 2020-01-24
    The Eldest Reborn: 2018-04-27
    The First Iroan Games: 2020-01-24
    The Mending of Dominaria: 2018-04-27
  explains:
    - something resolves
  when:
    - the source is $this
    - $this has left the battlefield

- ruling: several-chapters-at-once
  cites: [714.2b, 603.3b]
  says: When several of its chapters trigger together, its controller orders them and picks all their targets before any resolves.
  words: [chapter, require]
  cards:
    Arni Slays the Troll: 2021-02-05
    Binding the Old Gods: 2021-02-05
    Firja's Retribution: 2021-02-05
    Kiora Bests the Sea God: 2020-01-24
    Phyrexian Scriptures: 2018-04-27
    Showdown of the Skalds: 2021-02-05
    Song of Freyalise: 2018-04-27
    The Akroan War: 2020-01-24
    The Binding of the Titans: 2020-01-24
    The Birth of Meletis: 2020-01-24
    The Eldest Reborn: 2018-04-27
    The First Iroan Games: 2020-01-24
    The Mending of Dominaria: 2018-04-27
  explains:
    - $trigger of $this has triggered
  when:
    - $other_trigger of $this has triggered
    - the cause of $other_trigger is not the cause of $trigger

- ruling: chapter-can-come-again
  cites: 714.2b
  says: Removing lore counters triggers nothing, but a chapter triggers again when its number is reached again.
  words: [receives, lore]
  cards:
    Phyrexian Scriptures: 2018-04-27
    Song of Freyalise: 2018-04-27
    The Eldest Reborn: 2018-04-27
    The Mending of Dominaria: 2018-04-27
  explains:
    - a trigger of $this has triggered
  when:
    - earlier this turn some lore counters are removed from $this

- ruling: stacks
  cites: [614.5, 616.1f]
  says: Each one applies in turn to what the last one made, so their effects multiply.
  words: [times, original]
  cards:
    Academy Manufactor: {date: 2021-06-18, words: [instead, three]}
    Anointed Procession: 2017-04-18
    Branching Evolution: 2020-06-23
    Corpsejack Menace: 2017-11-17
    Doubling Season:
      date: 2020-08-07
      says: Each one doubles again, so two give four times the tokens or counters and three give eight.
    Hardened Scales:
      date: 2014-09-20
      words: [increase, placed]
      says: Each one adds another counter.
    Mana Reflection:
      date: 2020-08-07
      says: Each one doubles again, so two give four times the mana and three give eight.
    Nyxbloom Ancient: 2020-01-24
    Parallel Lives: 2011-09-22
    Primal Vigor: 2013-10-17
  explains:
    - an effect of $this replaces $event
  when:
    - an effect of $other replaces $event
    - $other has the same name as $this
    - $other is not $this

- ruling: applies-to-entering-counters
  cites: 122.6
  says: It applies to the counters that a creature enters with.
  words: [number, many]
  cards:
    Branching Evolution: 2020-06-23
    Corpsejack Menace: 2017-11-17
    Doubling Season:
      date: 2020-08-07
      words: [affects, certain]
      cites: [122.6, 614.16]
      says: The counters that a permanent enters with are doubled.
    Hardened Scales:
      date: 2014-09-20
      cites: 122.6
      says: A creature that enters with +1/+1 counters gets one more.
    Vorinclex, Monstrous Raider:
      date: 2021-02-05
      words: [given, specify]
      cites: 122.6a
      says: The counters that a permanent enters with are put by its controller, unless the effect names a player.
  explains:
    - an effect of $this replaces $event
  when:
    - $event is that some counters are put on $permanent
    - $permanent is entering

- ruling: affected-player-picks-the-order
  cites: 616.1
  says: With several effects on the number of counters, the permanent's controller orders them, whoever controls the effects.
  words: [attempt, sources]
  cards:
    Branching Evolution: 2020-06-23
    Vorinclex, Monstrous Raider: 2021-02-05
  explains:
    - someone picks the order of the effects of rank something that replace $event
  when:
    - an effect of $this replaces $event
    - an effect of $other replaces $event
    - $other is not $this

- ruling: affected-player-orders-replacements
  cites: 616.1
  says: When other effects would change the same event, the affected player picks the order, whoever controls those effects.
  words: [chooses, order]
  cards:
    Alhammarret's Archive: 2015-06-22
    Fiery Emancipation: 2020-06-23
    Gisela, Blade of Goldnight: 2018-03-16
    Teferi's Ageless Insight: 2020-06-23
    Torbran, Thane of Red Fell: 2019-10-04
  explains:
    - someone picks the order of the effects of rank something that replace $event
  when:
    - an effect of $this replaces $event
    - an effect of $other replaces $event
    - $other is not $this

- ruling: two-commanders
  cites: [903.4, 702.124c]
  says: With two commanders it makes any color in either one's identity.
  words: [combined, identities]
  cards:
    Arcane Signet: 2020-11-10
    Command Tower: 2020-11-10
    Commander's Sphere: 2020-11-10
  explains:
    - $this could produce something
    - $this would add mana
  when:
    - $player controls $this
    - $n is the number of different $card where:
        - $card is a commander
        - $card is in some zone
        - $player owns $card
    - $n is more than 1

- ruling: colorless-commander
  cites: [903.4, 105.4]
  says: With a colorless commander it makes nothing, not even {C}.
  words: [identity, produces]
  cards:
    Arcane Signet: 2020-11-10
    Command Tower: 2020-11-10
    Commander's Sphere: 2020-11-10
    Path of Ancestry: 2020-11-10
  explains:
    - $this could produce no mana
    - $this adds no mana
  when:
    - $this is on the battlefield
    - $player controls $this
    - $card is a commander
    - $player owns $card

- ruling: no-commander-no-mana
  cites: 903.4f
  says: Without a commander it makes nothing.
  cards:
    Arcane Signet: {date: 2020-11-10, words: [commander, have]}
    Command Tower: {date: 2020-11-10, words: [commander, have]}
    Commander's Sphere: {date: 2020-11-10, words: [commander, have]}
    Path of Ancestry: {date: 2020-11-10, words: [commander, don]}
  explains:
    - $this could produce no mana
    - $this adds no mana
  when:
    - $this is on the battlefield
    - $player controls $this
    - not:
        - $card is a commander
        - $player owns $card
