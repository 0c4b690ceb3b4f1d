# When an ability triggers, and how often.
- version: 2

- ruling: casting-it-does-not-trigger-it
  cites: [113.6, 603.2]
  says: Casting it does not trigger it, as it is not yet on the battlefield.
  cards:
    Aetherflux Reservoir: 2016-09-20
  explains:
    - $this is cast

- ruling: once-for-each-gain
  cites: [119.9, 603.2c]
  says: It triggers once for each gain of life, whatever the amount.
  cards:
    Ajani's Pridemate: 2021-03-19
  explains:
    - $trigger of $this has triggered
  when:
    - the cause of $trigger is that someone gains $n life
    - $n is more than 1

- ruling: counter-comes-too-late
  cites: [704.3, 704.5g]
  says: Lethal damage dealt as the life is gained kills it before its counter arrives.
  cards:
    Ajani's Pridemate: 2021-03-19
  explains:
    - $trigger of $this has triggered
  when:
    - the cause of $trigger is that someone gains some life
    - something deals damage to $this
    - $this has $damage damage marked on it
    - $this has toughness $toughness
    - $damage is at least $toughness

- ruling: each-lifelinker-is-a-gain
  cites: [702.15e, 510.2]
  says: Each lifelink creature in combat is a separate gain, but one that damages several things is only one.
  cards:
    Ajani's Pridemate: 2021-03-19
  explains:
    - $trigger of $this has triggered
  when:
    - the cause of $trigger is that $player gains some life
    - $n is the number of ways in which:
        - $source deals combat damage to something by $player
        - $source has lifelink
    - $n is more than 1

- ruling: for-each-is-one-gain
  cites: [119.9, 608.2h]
  says: Life gained "for each" of something comes as one gain, so it triggers once.
  cards:
    Ajani's Pridemate: 2021-03-19
  explains:
    - $trigger of $this has triggered
  when:
    - $top was put on the stack by the source of the cause of $trigger to $instructions
    - $top is on the stack
    - $instructions contain "gain $amount life"
    - $amount mentions "the number of something"

- ruling: dies-with-others
  cites: 603.10a
  says: When it dies together with other creatures, it triggers for each of them as well as for itself.
  cards:
    Blood Artist: 2016-06-08
  explains:
    - $trigger of $this has triggered
  when:
    - $this moves from the battlefield to the graveyard
    - the subject of the cause of $trigger is not $this

- ruling: no-counters-catches-zero
  cites: 202.3a
  says: With no charge counters it counters spells of mana value 0, which includes face-down ones.
  cards:
    Chalice of the Void: 2021-03-19
  explains:
    - a trigger of $this has triggered
  when:
    - $this does not have charge counters

- ruling: gone-before-casting-ends
  cites: 601.2i
  says: It must still be on the battlefield when casting is complete, so it does not trigger if it paid for the spell.
  cards:
    Chalice of the Void: 2021-03-19
  explains:
    - a trigger of $this does not trigger when $spell is cast
  when:
    - $spell has timestamp $began
    - earlier this turn $this leaves the battlefield at time $left
    - $left is more than $began

- ruling: combat-damage-triggers-once
  cites: 510.2
  says: Combat damage from several creatures at once removes her counters in one go, so she triggers once.
  cards:
    Chandra, Fire Artisan: 2019-05-03
  explains:
    - a trigger of $this has triggered
  when:
    - $n is the number of ways in which:
        - something deals combat damage to $this
    - $n is more than 1

- ruling: any-removal-of-counters-counts
  cites: [120.3c, 606.4]
  says: Damage, the cost of her last ability and effects all remove loyalty counters, and so trigger her.
  cards:
    Chandra, Fire Artisan: 2019-05-03
  explains:
    - $trigger of $this has triggered
  when:
    - the cause of $trigger is that some counters are removed from $this

- ruling: leaving-removes-no-counters
  cites: 122.2
  says: Merely leaving the battlefield removes no counters, so she does not trigger.
  cards:
    Chandra, Fire Artisan: 2019-05-03
  explains:
    - a trigger of $this does not trigger when $this leaves the battlefield

- ruling: any-tapping-counts
  cites: 603.2e
  says: It hurts whenever it becomes tapped, not only when it is tapped for mana.
  cards:
    City of Brass: 2004-10-04
  explains:
    - a trigger of $this has triggered
  when:
    - $top is on the stack
    - $top targets $this

- ruling: trigger-waits-for-the-spell
  cites: [603.3, 601.2g]
  says: Tapped during casting, its trigger waits and then goes on top of the spell, so the damage comes first.
  cards:
    City of Brass: 2004-10-04
  explains:
    - a trigger of $this has triggered
  when:
    - something is still being cast

- ruling: earlier-spell-was-the-first
  cites: 603.2
  says: A noncreature spell cast before it arrived was still that opponent's first of the turn.
  cards:
    Esper Sentinel: 2021-06-18
  explains:
    - a trigger of $this does not trigger when $spell is cast by $player
  when:
    - not:
        - any:
            - $spell is a creature
            - $player controls $this
    - $this has timestamp $arrived
    - earlier this turn $earlier is cast by $player at time $time
    - $time is less than $arrived
    - $earlier is not a creature

- ruling: persist-sees-last-known-counters
  cites: [702.79a, 603.10a]
  says: Persist looks at whether it had a -1/-1 counter as it last was on the battlefield.
  cards:
    Kitchen Finks: 2013-06-07
  explains:
    - a trigger of $this does not trigger when $this dies
  when:
    - $this has -1/-1 counters

- ruling: token-does-not-return
  cites: [702.79a, 111.7]
  says: A token's persist triggers, but the token has ceased to exist and does not return.
  cards:
    Kitchen Finks: 2013-06-07
  explains:
    - $trigger of $this has triggered
  when:
    - $this is a token
    - the cause of $trigger is that something dies

- ruling: nonactive-player-resolves-first
  cites: 603.3b
  says: When several players' persist creatures die together, the active player's triggers go on first and so resolve last.
  cards:
    Kitchen Finks: 2013-06-07
  explains:
    - $trigger of $this has triggered
  when:
    - $other_trigger of $other has triggered
    - the cause of $trigger is that something dies
    - the subject of the cause of $other_trigger is $other
    - the controller of $other_trigger is not the controller of $trigger
    - $other has persist

- ruling: dies-with-both-kinds-of-counter
  cites: [704.3, 704.8]
  says: If -1/-1 counters kill it while it has +1/+1 counters, it dies with both kinds and persist does not trigger.
  cards:
    Kitchen Finks: 2013-06-07
  explains:
    - a trigger of $this does not trigger when $this dies
  when:
    - $this has -1/-1 counters
    - $this has +1/+1 counters

- ruling: its-controller-aims
  cites: [603.3a, 603.3d]
  says: Its controller picks the target, whoever made the sacrifice.
  cards:
    Mayhem Devil: 2019-05-03
  explains:
    - $trigger of $this has triggered
  when:
    - the cause of $trigger is that something is sacrificed by $player
    - $player is not the controller of $trigger

- ruling: sacrifice-trigger-waits
  cites: [603.3, 601.2h]
  says: >-
    A sacrifice made as a cost puts its trigger above that spell or ability; one made by an effect waits for the effect to end.
  cards:
    Mayhem Devil: 2019-05-03
  explains:
    - $trigger of $this has triggered
  when:
    - the cause of $trigger is that something is sacrificed
    - something is on the stack

- ruling: sees-its-own-sacrifice
  cites: 603.10a
  says: It triggers for its own sacrifice.
  cards:
    Mayhem Devil: 2019-05-03
  explains:
    - $trigger of $this has triggered
  when:
    - the cause of $trigger is that $this is sacrificed

- ruling: legend-rule-is-no-sacrifice
  cites: 704.5j
  says: A permanent lost to the legend rule is not sacrificed, so it does not trigger.
  cards:
    Mayhem Devil: 2019-05-03
  explains:
    - $legend moves from the battlefield to the graveyard
  when:
    - $this is on the battlefield
    - as a state-based action someone is to "put $legends other than something into something"
    - $legend is among $legends

- ruling: creature-spell-is-never-noncreature
  cites: 702.108a
  says: Prowess ignores any spell that is a creature, whatever other types it has, and lands are not cast at all.
  cards:
    Monastery Swiftspear: 2014-09-20
  explains:
    - a trigger of $this does not trigger when $spell is cast by $player
  when:
    - $player controls $this
    - $spell is a creature
    - $spell has the type $type
    - $type is not "Creature"

- ruling: once-for-each-card-drawn
  cites: [121.2, 603.2c]
  says: Drawing several cards triggers it once for each.
  cards:
    Psychosis Crawler: 2011-06-01
  explains:
    - $trigger of $this has triggered
  when:
    - $other_trigger of $this has triggered and waits
    - the cause of $other_trigger is not the cause of $trigger

- ruling: all-draws-come-first
  cites: [121.2, 603.3]
  says: A player who draws several cards has them all before deciding on any of the payments.
  cards:
    Smothering Tithe: 2019-01-25
  explains:
    - $trigger of $this has triggered
  when:
    - $other_trigger of $this has triggered and waits
    - the cause of $other_trigger is not the cause of $trigger
    - the subject of the cause of $other_trigger is the subject of the cause of $trigger

- ruling: animation-is-not-entering
  cites: 603.6a
  says: A permanent that turns into a creature has not entered, so it gives no life.
  cards:
    Soul Warden: 2004-10-04
  explains:
    - $top resolves
  when:
    - $this is on the battlefield
    - $top was put on the stack by something to $instructions
    - $instructions contain "also has the types $types" or "is only $types"
    - '"Creature" is among $types'

- ruling: sees-what-enters-with-it
  cites: 603.6a
  says: It does not trigger for itself, but does for each creature that enters together with it.
  cards:
    Soul Warden: 2004-10-04
  explains:
    - a trigger of $this has triggered
  when:
    - something moves, becoming $this

- ruling: two-see-each-other
  cites: 603.6a
  says: Two that enter together each trigger for the other.
  cards:
    Soul Warden: 2005-08-01
  explains:
    - $trigger of $this has triggered
  when:
    - something moves, becoming $this
    - the cause of $trigger is that $other enters
    - $other has the same name as $this

- ruling: condition-is-checked-twice
  cites: 603.4
  says: It needs five other Mountains both when the new one enters and when the trigger resolves.
  cards:
    Valakut, the Molten Pinnacle: 2009-10-01
  explains:
    - a trigger of $subject does not trigger when something
    - $subject does nothing because something
  when:
    - any:
        - all:
            - $subject is $this
            - a trigger of $this sees its event
            - not: a trigger of $this would trigger
        - all:
            - $trigger of $this is on the stack as $subject
            - not: the condition of $trigger holds

- ruling: entering-together-counts
  cites: [603.2c, 603.4]
  says: Mountains that enter together each trigger it, and each counts the others.
  cards:
    Valakut, the Molten Pinnacle: 2009-10-01
  explains:
    - $trigger of $this has triggered
  when:
    - $other_trigger of $this has triggered
    - the cause of $other_trigger is not the cause of $trigger

- ruling: counters-and-bonuses-count-on-entering
  cites: [603.6a, 611.3c]
  says: Counters that a creature enters with and continuous effects already count toward its power.
  cards:
    Welcoming Vampire: 2021-11-19
  explains:
    - a trigger of $this does not trigger when $creature enters by $player
    - a trigger of $this has triggered
  when:
    - $player controls $this
    - something moves to the battlefield, becoming $creature by $player
    - $creature is not $this
    - $creature has power $power
    - the starting values of $creature are $face
    - the power of $face comes to $printed
    - any:
        - all:
            - $printed is at most 2
            - $power is more than 2
        - all:
            - $printed is more than 2
            - $power is at most 2
