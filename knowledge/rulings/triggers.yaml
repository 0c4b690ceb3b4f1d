# When an ability triggers, and how often.
- version: 2

- ruling: casting-it-does-not-trigger-it
  cites: [113.6, 603.2]
  says: Casting it does not trigger it, as it is not yet on the battlefield.
  words: [first, itself]
  cards:
    Aetherflux Reservoir: 2016-09-20
  explains:
    - $this is cast

- ruling: no-counters-catches-zero
  cites: 202.3a
  says: With no charge counters it counters spells of mana value 0, which includes face-down ones.
  words: [charge, includes]
  cards:
    Chalice of the Void: 2021-03-19
  explains:
    - a trigger of $this has triggered
  when:
    - $this does not have charge counters

- ruling: gone-before-casting-ends
  cites: 601.2i
  says: It must still be on the battlefield when casting is complete, so it does not trigger if it paid for the spell.
  words: [end, casting]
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
  words: [multiple, removed]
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
  words: [loyalty, removes]
  cards:
    Chandra, Fire Artisan: 2019-05-03
  explains:
    - $trigger of $this has triggered
  when:
    - the cause of $trigger is that some counters are removed from $this

- ruling: leaving-removes-no-counters
  cites: 122.2
  says: Merely leaving the battlefield removes no counters, so she does not trigger.
  words: [loyalty, removes]
  cards:
    Chandra, Fire Artisan: 2019-05-03
  explains:
    - a trigger of $this does not trigger when $this leaves the battlefield

- ruling: any-tapping-counts
  cites: 603.2e
  says: It hurts whenever it becomes tapped, not only when it is tapped for mana.
  words: [matter, how]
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
  words: [wait, finish]
  cards:
    City of Brass: 2004-10-04
  explains:
    - a trigger of $this has triggered
  when:
    - something is still being cast

- ruling: earlier-spell-was-the-first
  cites: 603.2
  says: A noncreature spell cast before it arrived was still that opponent's first of the turn.
  words: [noncreature, already]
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

- ruling: its-controller-aims
  cites: [603.3a, 603.3d]
  says: Its controller picks the target, whoever made the sacrifice.
  words: [who, sacrificed]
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
  words: [resolution, finish]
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
  words: [sacrifice, you]
  cards:
    Mayhem Devil: 2019-05-03
  explains:
    - $trigger of $this has triggered
  when:
    - the cause of $trigger is that $this is sacrificed

- ruling: legend-rule-is-no-sacrifice
  cites: 704.5j
  says: A permanent lost to the legend rule is not sacrificed, so it does not trigger.
  words: [legend, rule]
  cards:
    Mayhem Devil: 2019-05-03
  explains:
    - $legend moves from the battlefield to the graveyard
  when:
    - $this is on the battlefield
    - as a state-based action someone is to "put $legends other than something into something"
    - $legend is among $legends

- ruling: all-draws-come-first
  cites: [121.2, 603.3]
  says: A player who draws several cards has them all before deciding on any of the payments.
  words: [instructed, deciding]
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
  words: [trigger, changed]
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
  words: [itself, same]
  cards:
    Soul Warden: 2004-10-04
  explains:
    - a trigger of $this has triggered
  when:
    - something moves, becoming $this

- ruling: two-see-each-other
  cites: 603.6a
  says: Two that enter together each trigger for the other.
  words: [each, cause]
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
  words: [intervening, clause]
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
  words: [takes, caused]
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
  words: [continuous, checking]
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
