# Effects that make abilities trigger again, or not at all.
- version: 2

- ruling: stops-triggers-as-it-comes-or-goes
  cites: [603.6a, 603.10a]
  says: Its own arrival or death triggers nothing, nor does that of a creature that comes or goes with it.
  words: [dying, including]
  cards:
    Hushbringer: 2019-10-04
  explains:
    - $this keeps a trigger from triggering
  when:
    - any:
        - $this moves
        - something moves, becoming $this

- ruling: stops-triggers-as-it-enters
  cites: 603.6a
  says: A creature that enters together with it triggers nothing.
  words: [same, cause]
  cards:
    Torpor Orb: 2011-06-01
  explains:
    - $this keeps a trigger from triggering
  when:
    - something moves, becoming $this

- ruling: cause-of-death-still-triggers
  cites: [603.2, 701.21a]
  says: A trigger on what made the creature die, such as sacrificing it, still goes off.
  words: [event, die]
  cards:
    Hushbringer: 2019-10-04
  explains:
    - $trigger has triggered
  when:
    - $this is on the battlefield
    - the cause of $trigger is that $dead is sacrificed
    - $dead is a creature

- ruling: stops-leaving-by-dying
  cites: [603.6c, 700.4]
  says: A leaves-the-battlefield trigger is stopped when the creature leaves by dying.
  words: [triggers, by]
  cards:
    Hushbringer: 2019-10-04
  explains:
    - $this keeps $trigger from triggering
  when:
    - the event of $trigger is that something leaves the battlefield

- ruling: stops-leaving-to-enter
  cites: [603.10a, 101.2]
  says: A trigger on a card leaving a zone is stopped when the card leaves to enter as a creature.
  words: [leaving, previous]
  cards:
    Hushbringer: 2019-10-04
  explains:
    - $this keeps $trigger from triggering
  when:
    - the event of $trigger is that something moves to the battlefield
    - the event is seen from just before

- ruling: from-anywhere-is-not-stopped
  cites: 603.6c
  says: A "from anywhere" trigger still goes off if it is the dying card's own, or if Hushbringer leaves at the same time.
  words: [anywhere, dying]
  cards:
    Hushbringer: 2019-10-04
  explains:
    - $trigger has triggered
  when:
    - $pattern is among the trigger events of $trigger
    - $pattern reads "something moves to graveyard"
    - the zones of $pattern are nothing
    - the cause of $trigger is that something moves from the battlefield at time $time
    - $dead moves at time $time
    - $dead is a creature
    - any:
        - $this is on the battlefield
        - $this moves from the battlefield

- ruling: stops-the-triggers-of-others
  cites: [603.6a, 101.2]
  says: It stops not just the creature's own triggers but also those of anything that would see it enter.
  words: [stops, well]
  cards:
    Torpor Orb: 2011-06-01
  explains:
    - $this keeps $trigger from triggering
  when:
    - the source of $trigger is not the subject of the event of $trigger

- ruling: stops-any-wording
  cites: 603.6a
  says: "The trigger need not mention creatures: it is stopped whenever what entered is one."
  words: [event, specify]
  cards:
    Torpor Orb: 2011-06-01
  explains:
    - $this keeps $trigger from triggering
  when:
    - $trigger sees its event
    - not: the trigger events of $trigger mention "creature" or "this"

- ruling: replacement-is-not-stopped
  cites: [603.6d, 614.1c]
  says: Entering tapped or with counters is a replacement effect, which it does not stop.
  words: [replacement, unaffected]
  cards:
    Torpor Orb: 2011-06-01
  explains:
    - $effect of $permanent replaces $event
  when:
    - $event is that something moves, becoming $permanent
    - $this is on the battlefield
    - $permanent is a creature
    - $effect reads "enters with some something counters" or "something enters tapped"

- ruling: as-it-enters-is-not-stopped
  cites: [603.6d, 614.1c]
  says: What is done "as" a creature enters is not a trigger, so it still happens.
  words: [choosing, unaffected]
  cards:
    Torpor Orb: 2011-06-01
  explains:
    - $effect of $permanent replaces $event
  when:
    - $event is that something moves, becoming $permanent
    - $this is on the battlefield
    - $permanent is a creature
    - $effect reads "as it enters, something"

- ruling: creature-as-it-is-on-the-battlefield
  cites: [603.6a, 611.3c]
  says: What counts is whether it is a creature on the battlefield, with continuous effects applied.
  words: [exists, taking]
  cards:
    Torpor Orb: 2011-06-01
  explains:
    - $this keeps $trigger from triggering
  when:
    - the starting values of the subject of the event of $trigger are $face
    - not: '"Creature" is among the types of $face'

- ruling: doubles-its-own-and-others
  cites: [603.2d, 603.6a]
  says: It doubles both the newcomer's own triggers and those of other permanents that see it enter.
  words: [well, start]
  cards:
    Panharmonicon: 2021-03-19
  explains:
    - $trigger has triggered once more because of $this
  when:
    - $own_trigger has triggered once more because of $this
    - the cause of $own_trigger is the cause of $trigger
    - the source of $own_trigger is the subject of the cause of $trigger
    - $other_trigger has triggered once more because of $this
    - the cause of $other_trigger is the cause of $trigger
    - the source of $other_trigger is not the source of $own_trigger

- ruling: replacement-is-not-doubled
  cites: [603.6d, 614.1c]
  says: Entering with counters is a replacement effect and not a trigger, so it happens once.
  words: [unaffected, receive]
  cards:
    Panharmonicon: 2021-03-19
  explains:
    - $effect of $permanent replaces $event
  when:
    - $event is that something moves, becoming $permanent by $player
    - $this is on the battlefield
    - $player controls $this
    - $effect reads "enters with some something counters"
    - $permanent is a creature or an artifact

- ruling: as-it-enters-is-not-doubled
  cites: [603.6d, 614.1c]
  says: What is done "as" a permanent enters is not a trigger, so it is done once.
  words: [choosing, unaffected]
  cards:
    Panharmonicon: 2021-03-19
  explains:
    - $effect of $permanent replaces $event
  when:
    - $event is that something moves, becoming $permanent by $player
    - $this is on the battlefield
    - $player controls $this
    - $effect reads "as it enters, something"
    - $permanent is a creature or an artifact

- ruling: newcomer-may-be-anyones
  cites: 603.2d
  says: What enters may be anyone's; only the permanent that triggers must be yours.
  words: [need, permanent]
  cards:
    Panharmonicon: 2021-03-19
  explains:
    - $trigger has triggered once more because of $this
  when:
    - $player controls $this
    - the cause of $trigger is that $newcomer enters
    - $player does not control $newcomer

- ruling: each-trigger-has-its-own-choices
  cites: [603.2d, 603.3d]
  says: "The second trigger is no copy: it has its own targets, modes and choices."
  words: [choices, individually]
  cards:
    Panharmonicon: 2021-03-19
  explains:
    - $trigger has triggered once more because of $this
  when:
    - the instructions of $trigger mention "target something", "choose of something" or "may something"

- ruling: two-make-three
  words: [fourth, five]
  cards:
    Panharmonicon:
      date: 2021-03-19
      cites: 603.2d
      says: Each one adds a single trigger, so two give three and not four.
    Teysa Karlov:
      date: 2019-01-25
      cites: [603.2d, 704.5j]
      says: Two of her give three triggers, even when one of them is dying to the legend rule.
  explains:
    - $trigger has triggered once more because of $this
  when:
    - $other_trigger of the source of $trigger has triggered once more because of $other
    - the cause of $other_trigger is the cause of $trigger
    - $other has the same name as $this
    - $other is not $this

- ruling: doubles-as-it-enters
  cites: [603.2d, 603.6a]
  says: It already doubles for its own arrival, and for whatever enters with it.
  words: [including, causes]
  cards:
    Panharmonicon: 2021-03-19
  explains:
    - a trigger has triggered once more because of $this
  when:
    - something moves, becoming $this

- ruling: doubled-linked-abilities
  cites: 607.3
  says: An ability that refers to "the exiled card" refers to the cards exiled by both triggers.
  words: [linked, refers]
  cards:
    Panharmonicon: 2021-03-19
  explains:
    - $source could produce something
    - $source would add mana
  when:
    - $this is on the battlefield
    - $player controls $this
    - $player controls $source
    - $source has "whenever $patterns, something"
    - $patterns includes "this enters"
    - $n is the number of different $card where:
        - $card was exiled with $source
    - $n is more than 1

- ruling: doubles-any-wording
  cites: [603.2d, 700.4]
  says: "The trigger need not mention creatures: it is enough that what went to the graveyard was one."
  words: [specifically, refer]
  cards:
    Teysa Karlov: 2019-01-25
  explains:
    - $trigger has triggered once more because of $this
  when:
    - $pattern is among the trigger events of $trigger
    - $pattern reads "something dies" or "something moves"
    - not: $pattern mentions "creature" or "this"

- ruling: doubles-leaving-by-dying
  cites: [603.2d, 603.6c]
  says: A leaves-the-battlefield trigger is doubled when the creature leaves by dying.
  words: [twice, dying]
  cards:
    Teysa Karlov: 2019-01-25
  explains:
    - $trigger has triggered once more because of $this
  when:
    - the cause of $trigger is that something leaves the battlefield

- ruling: cause-of-death-is-not-doubled
  cites: [603.2d, 701.21a]
  says: A trigger on what made the creature die, such as sacrificing it, is not doubled.
  words: [event, die]
  cards:
    Teysa Karlov: 2019-01-25
  explains:
    - $trigger of $source has triggered
  when:
    - $this is on the battlefield
    - $player controls $this
    - $player controls $source
    - the cause of $trigger is that $dead is sacrificed
    - $dead is a creature

- ruling: creature-as-it-last-was
  cites: [603.2d, 603.10a]
  says: What counts is whether it was a creature on the battlefield, as an animated land is.
  words: [exists, taking]
  cards:
    Teysa Karlov: 2019-01-25
  explains:
    - $trigger has triggered once more because of $this
  when:
    - the starting values of the subject of the cause of $trigger are $face
    - not: '"Creature" is among the types of $face'

- ruling: doubles-for-a-watcher-that-leaves
  cites: [603.2d, 603.10a]
  says: A permanent that leaves as the creature dies still has its trigger doubled.
  words: [leaves, causes]
  cards:
    Teysa Karlov: 2019-01-25
  explains:
    - $trigger of $source has triggered once more because of $this
  when:
    - the subject of the cause of $trigger is not $source
    - $source moves from the battlefield

- ruling: doubles-as-it-dies
  cites: [603.2d, 603.10a]
  says: She still doubles for her own death, and for creatures that die with her.
  words: [dying, including]
  cards:
    Teysa Karlov: 2019-01-25
  explains:
    - a trigger has triggered once more because of $this
  when:
    - $this moves from the battlefield

- ruling: from-anywhere-is-doubled-afterwards
  cites: [603.2d, 603.6c]
  says: A "from anywhere" trigger is doubled only if she and its permanent are both still there after the death.
  words: [anywhere, died]
  cards:
    Teysa Karlov: 2019-01-25
  explains:
    - $trigger of $source has triggered
  when:
    - $pattern is among the trigger events of $trigger
    - $pattern reads "something moves to graveyard"
    - the zones of $pattern are nothing
    - the cause of $trigger is that something moves from the battlefield at time $time
    - $dead moves at time $time
    - $dead is a creature
    - $player controls $this
    - $player controls $source
    - any:
        - $this is on the battlefield
        - $this moves from the battlefield
