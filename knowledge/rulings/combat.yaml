# Attacking, blocking and damage.
- version: 2

- ruling: blocked-stays-blocked
  cites: [509.1h, 506.4a]
  says: Once a creature has been blocked, making it unblockable does not undo the block.
  words: [blocked, unblocked]
  cards:
    Access Tunnel: 2021-04-16
    Ghostly Pilferer: 2020-06-23
    Gingerbrute: 2019-10-04
    Key to the City: 2016-09-20
    Manifold Key: 2021-03-19
    Rogue's Passage: 2018-12-07
    Suspicious Bookcase: 2018-07-13
    Whirler Rogue: 2015-06-22
  explains:
    - $top resolves
  when:
    - $top was put on the stack by $this to $instructions
    - $instructions mention "it can't happen that something"
    - $attacker is blocked
    - any:
        - $top targets $attacker
        - all:
            - $attacker is $this
            - not: $top targets something

- ruling: attacker-outlasts-the-planeswalker
  cites: [506.4c, 702.86a]
  says: >-
    If the planeswalker that it attacks is sacrificed, it is still attacking and can be blocked, but unblocked it deals no
    damage.
  words: [continues, simply]
  cards:
    Artisan of Kozilek: 2010-06-15
    It That Betrays: 2010-06-15
    Kozilek, Butcher of Truth: 2010-06-15
    Pathrazer of Ulamog: 2010-06-15
    Ulamog's Crusher: 2010-06-15
    Ulamog, the Infinite Gyre: 2010-06-15
  explains:
    - next, $walker is sacrificed
  when:
    - a player is told to something
    - the source is $this
    - $this is attacking $walker

- ruling: annihilator-comes-before-blocks
  cites: [702.86a, 508.2]
  says: Annihilator resolves before blockers are declared, so a creature that is sacrificed to it can't block.
  words: [sacrifices, required]
  cards:
    Artisan of Kozilek: 2010-06-15
    It That Betrays: 2010-06-15
    Kozilek, Butcher of Truth: 2010-06-15
    Pathrazer of Ulamog: 2010-06-15
    Ulamog's Crusher: 2010-06-15
    Ulamog, the Infinite Gyre: 2010-06-15
  explains:
    - next, $creature is sacrificed
  when:
    - a player is told to something
    - the source is $this
    - it is the attackers step
    - $creature is a creature
    - $creature is untapped

- ruling: planeswalkers-can-still-be-attacked
  cites: [508.1b, 508.1c]
  says: It protects only you, so your planeswalkers can be attacked freely.
  words: [says, otherwise]
  cards:
    Collective Restraint: 2014-02-01
    Ghostly Prison: 2014-02-01
    Propaganda: 2014-02-01
    Windborn Muse: 2014-02-01
  explains:
    - something attacks $walker
  when:
    - $walker is a planeswalker
    - $this is on the battlefield
    - $player controls $this
    - $player controls $walker

- ruling: attack-taxes-add-up
  cites: [508.1h, 508.1j]
  says: With several of them, each one's cost is paid for every attacker.
  words: [more, cumulative]
  cards:
    Propaganda: 2004-10-04
    Windborn Muse: 2004-10-04
  explains:
    - something attacks $player
  when:
    - $player controls $this
    - $this is on the battlefield
    - $other has the same name as $this
    - $other is not $this
    - $other is on the battlefield
    - $player controls $other

- ruling: enrage-triggers-once
  cites: [510.2, 603.2c]
  says: Damage from several sources at once triggers it only once.
  words: [sources, blocked]
  cards:
    Bellowing Aegisaur: 2018-01-19
    Polyraptor: 2018-01-19
    Ranging Raptors: 2018-01-19
    Ripjaw Raptor: 2018-01-19
    Silverclad Ferocidons: 2018-01-19
    Trapjaw Tyrant: 2018-01-19
  explains:
    - a trigger of $this has triggered
  when:
    - $n is the number of ways in which:
        - something deals damage to $this
    - $n is more than 1

- ruling: enrage-sees-lethal-damage
  cites: [603.2, 704.5g]
  says: Lethal damage triggers it too, but it is gone by the time that the ability resolves.
  words: [lethal, resolving]
  cards:
    Bellowing Aegisaur: 2018-01-19
    Polyraptor: 2018-01-19
    Ranging Raptors: 2018-01-19
    Ripjaw Raptor: 2018-01-19
    Silverclad Ferocidons: 2018-01-19
    Trapjaw Tyrant: 2018-01-19
  explains:
    - $trigger of $this has triggered
  when:
    - the cause of $trigger is that $this is dealt some damage
    - $this has $damage damage marked on it
    - $this has toughness $toughness
    - $damage is at least $toughness

- ruling: infect-works-outside-combat
  cites: [702.90b, 702.90c]
  says: Infect applies to all of its damage, not just to combat damage.
  words: [applies, combat]
  cards:
    Blight Mamba: 2011-01-01
    Hand of the Praetors: 2011-01-01
    Ichor Rats: 2011-01-01
    Ichorclaw Myr: 2011-01-01
    Necropede: 2011-01-01
    Plague Stinger: 2011-01-01
  explains:
    - $this deals damage to $recipient
  when:
    - $this has infect
    - not: $this deals combat damage to $recipient
    - $recipient is not a planeswalker

- ruling: infect-hits-planeswalkers-normally
  cites: [120.3c, 702.90b]
  says: Its damage removes a planeswalker's loyalty just as any other damage does.
  words: [infect, planeswalkers]
  cards:
    Blight Mamba: 2011-01-01
    Hand of the Praetors: 2011-01-01
    Ichor Rats: 2011-01-01
    Ichorclaw Myr: 2011-01-01
    Necropede: 2011-01-01
    Plague Stinger: 2011-01-01
  explains:
    - $this deals damage to $walker
  when:
    - $this has infect
    - $walker is a planeswalker

- ruling: infect-damage-is-damage
  cites: [702.90b, 702.15b]
  says: "Damage with infect is still damage: it gains life with lifelink, and can be prevented or redirected."
  words: [infect, redirected]
  cards:
    Blight Mamba: 2011-01-01
    Blightsteel Colossus: 2020-08-07
    Hand of the Praetors: 2011-01-01
    Ichor Rats: 2011-01-01
    Ichorclaw Myr: 2011-01-01
    Necropede: 2011-01-01
    Plague Stinger: 2011-01-01
    Skithiryx, the Blight Dragon: 2020-08-07
  explains:
    - $this deals damage to something
  when:
    - $this has infect
    - $this has lifelink
