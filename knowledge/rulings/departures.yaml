# Abilities that see something die, and what is known of a permanent that has left.
- version: 2

- ruling: dies-with-others
  cites: 603.10a
  says: It looks back to just before, so it triggers for what dies at the same time as it leaves.
  words: [same, time]
  cards:
    Bastion of Remembrance: {date: 2020-04-17, words: [die, leaves]}
    Blood Artist:
      date: 2016-06-08
      says: When it dies together with other creatures, it triggers for each of them as well as for itself.
    Cordial Vampire: {date: 2019-06-14, words: [dies, more]}
    Cruel Celebrant: 2019-05-03
    Disciple of the Vault: 2020-08-07
    Harvester of Souls: 2021-03-19
    Judith, the Scourge Diva: {date: 2019-01-25, words: [dies, more]}
    Luminous Broodmoth: 2020-04-17
    Massacre Wurm: {date: 2020-06-23, words: [dies, last]}
    Meren of Clan Nel Toth: 2015-11-04
    Midnight Reaper: 2018-10-05
    Moldervine Reclamation: {date: 2019-07-12, words: [die, leaves]}
    Omnath, Locus of Rage: 2015-08-25
    Pitiless Plunderer: 2018-01-19
    Poison-Tip Archer: 2018-07-13
    Revel in Riches: 2017-09-29
    Species Specialist: 2020-04-17
    Syr Konrad, the Grim: 2019-10-04
    Undead Augur: 2019-06-14
    Zulaport Cutthroat: 2021-03-19
  explains:
    - $trigger of $this has triggered
  when:
    - $this moves from the battlefield to the graveyard
    - the subject of the cause of $trigger is not $this

- ruling: game-is-lost-before-the-trigger
  cites: [704.3, 704.5a]
  says: If its controller's life falls to 0 at the same time, they lose before its ability goes on the stack.
  words: [total, less]
  cards:
    Bastion of Remembrance: 2020-04-17
    Brash Taunter: 2020-06-23
    Massacre Wurm: 2020-06-23
    Moldervine Reclamation: 2019-07-12
    Stuffy Doll: 2021-03-19
  explains:
    - $player loses the game
  when:
    - $player controls $this
    - any:
        - a trigger of $this has triggered
        - an effect of $this has triggered and waits

- ruling: persist-sees-last-known-counters
  cites: [702.79a, 603.10a]
  says: Persist looks at whether it had a -1/-1 counter as it last was on the battlefield.
  words: [persist, information]
  cards:
    Glen Elendra Archmage: 2013-06-07
    Kitchen Finks: 2013-06-07
    Murderous Redcap: 2013-06-07
    Puppeteer Clique: 2013-06-07
    River Kelpie: 2013-06-07
    Woodfall Primus: 2013-06-07
  explains:
    - a trigger of $this does not trigger when $this dies
  when:
    - $this has -1/-1 counters

- ruling: token-does-not-return
  cites: [702.79a, 111.7]
  says: A token's persist triggers, but the token has ceased to exist and does not return.
  words: [persist, cease]
  cards:
    Glen Elendra Archmage: 2013-06-07
    Kitchen Finks: 2013-06-07
    Murderous Redcap: 2013-06-07
    Puppeteer Clique: 2013-06-07
    River Kelpie: 2013-06-07
    Woodfall Primus: 2013-06-07
  explains:
    - $trigger of $this has triggered
  when:
    - $this is a token
    - the cause of $trigger is that something dies

- ruling: nonactive-player-resolves-first
  cites: 603.3b
  says: When several players' persist creatures die together, the active player's triggers go on first and so resolve last.
  words: [persist, destroys]
  cards:
    Glen Elendra Archmage: 2013-06-07
    Kitchen Finks: 2013-06-07
    Murderous Redcap: 2013-06-07
    Puppeteer Clique: 2013-06-07
    River Kelpie: 2013-06-07
    Woodfall Primus: 2013-06-07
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
  words: [persist, receives]
  cards:
    Glen Elendra Archmage: 2013-06-07
    Kitchen Finks: 2013-06-07
    Lesser Masticore: 2019-06-14
    Murderous Redcap: 2013-06-07
    Puppeteer Clique: 2013-06-07
    Putrid Goblin: 2019-06-14
    River Kelpie: 2013-06-07
    Woodfall Primus: 2013-06-07
  explains:
    - a trigger of $this does not trigger when $this dies
  when:
    - $this has -1/-1 counters
    - $this has +1/+1 counters

- ruling: counters-had-not-cancelled
  cites: [704.3, 704.8]
  says: Killed by -1/-1 counters, it still had all of its +1/+1 counters as it died, and its ability counts them.
  words: [enough, less]
  cards:
    Arcbound Crusher: 2006-09-25
    Arcbound Ravager: 2006-09-25
    Arcbound Reclaimer: 2006-09-25
    Arcbound Slith: 2006-09-25
    Arcbound Stinger: 2006-09-25
    Arcbound Worker: 2006-09-25
    Chasm Skulker: 2014-07-18
    Hangarback Walker:
      date: 2015-06-22
      says: Killed by -1/-1 counters, it still makes a Thopter for each +1/+1 counter that it had.
    Scrapyard Recombiner: 2019-06-14
  explains:
    - something resolves
  when:
    - the source is $this
    - the trigger event is that $dead dies
    - $dead has -1/-1 counters
    - $dead has +1/+1 counters

- ruling: last-known-size-is-used
  cites: 608.2h
  says: For a creature that has left the battlefield, it uses the power or toughness that the creature last had there.
  words: [last, existed]
  cards:
    Altar of Dementia: 2019-06-14
    Dire Tactics: 2020-04-17
    Elenda, the Dusk Rose: 2018-01-19
    Greater Good: 2020-08-07
    Jarad, Golgari Lich Lord: 2012-10-01
    Noxious Gearhulk: 2016-09-20
    Rampant Rejuvenator: 2022-02-18
    Swords to Plowshares: 2018-03-16
    Terror of the Peaks: 2020-06-23
    Verdant Sun's Avatar: 2017-09-29
    Ziatora, the Incinerator: 2022-04-29
  explains:
    - a player is told to something
  when:
    - the source is $this
    - the instruction contains "the power of $things" or "the toughness of $things"
    - $things names $creature
    - $creature has left the battlefield
    - any:
        - $creature has some +1/+1 counters
        - $creature has some -1/-1 counters
        - something was attached to $creature as it left

- ruling: exiled-token-is-gone
  cites: [111.7, 111.8]
  says: A token that it exiles ceases to exist, and does not come back.
  words: [token, exist]
  cards:
    Acrobatic Maneuver: 2016-09-20
    Angel of Sanctions: 2017-04-18
    Banishing Light: 2021-03-19
    Cast Out: 2017-04-18
    Charming Prince: 2019-10-04
    Cloudshift: 2018-03-16
    Conclave Tribunal: 2018-10-05
    Conjurer's Closet: 2020-08-07
    Constricting Sliver: 2014-07-18
    Displace: 2016-07-13
    Eerie Interlude: 2016-04-08
    Eldrazi Displacer: 2016-01-22
    Ephemerate: 2019-06-14
    Essence Flux: 2016-04-08
    Felidar Guardian: 2017-02-09
    Fiend Hunter: {date: 2018-12-07, words: [way, return]}
    Flicker of Fate: 2020-01-24
    Flickerwisp: 2021-03-19
    Glorious Protector: 2021-02-05
    Hostage Taker: 2017-09-29
    Illusionist's Stratagem: 2017-02-09
    Justiciar's Portal: 2019-01-25
    Momentary Blink: 2021-03-19
    Portable Hole: 2021-07-23
    Restoration Angel: 2021-03-19
    Siren's Ruse: 2017-09-29
    Soulherder: 2019-06-14
    Thassa, Deep-Dwelling: 2020-01-24
    Touch the Spirit Realm: 2022-02-18
    Trapjaw Tyrant: 2018-01-19
    Yorion, Sky Nomad: 2020-04-17
  explains:
    - next, $token moves to exile
  when:
    - a player is told to something
    - the source is $this
    - $token is a token

- ruling: exiled-permanent-is-a-new-object
  cites: [400.7, 704.5m, 704.5n]
  says: What it exiles loses its counters, its Auras go to the graveyard and its Equipment stays behind.
  words: [attached, counters]
  cards:
    Angel of Sanctions: 2017-04-18
    Banishing Light: 2021-03-19
    Cast Out: 2017-04-18
    Charming Prince: 2019-10-04
    Cloudshift: 2018-03-16
    Conclave Tribunal: 2018-10-05
    Conjurer's Closet: 2020-08-07
    Displace: 2016-07-13
    Eerie Interlude: 2016-04-08
    Eldrazi Displacer: 2016-01-22
    Ephemerate: 2019-06-14
    Essence Flux: 2016-04-08
    Felidar Guardian: 2017-02-09
    Fiend Hunter: 2018-12-07
    Flicker of Fate: 2020-01-24
    Flickerwisp: 2021-03-19
    Hostage Taker: 2017-09-29
    Justiciar's Portal: 2019-01-25
    Momentary Blink: 2021-03-19
    Portable Hole: 2021-07-23
    Restoration Angel: 2021-03-19
    Siren's Ruse: 2017-09-29
    Soulherder: 2019-06-14
    Thassa, Deep-Dwelling: 2020-01-24
    Touch the Spirit Realm: 2022-02-18
    Yorion, Sky Nomad: 2020-04-17
  explains:
    - next, $permanent moves to exile
  when:
    - $permanent is on the battlefield
    - a player is told to something
    - the source is $this
    - $permanent is not a token
    - any:
        - $permanent has some counters
        - something is attached to $permanent

- ruling: gone-before-it-exiles
  cites: 610.3b
  says: If it leaves the battlefield before its ability resolves, nothing is exiled.
  words: [leaves, before]
  cards:
    Angel of Sanctions: 2017-04-18
    Banishing Light: 2021-03-19
    Cast Out: 2017-04-18
    Conclave Tribunal: 2018-10-05
    Constricting Sliver: 2014-07-18
    Glorious Protector: 2021-02-05
    Hostage Taker: 2017-09-29
    Touch the Spirit Realm: 2022-02-18
  explains:
    - something resolves
  when:
    - the source is $this
    - the trigger event is that $this enters
    - $this has left the battlefield

- ruling: ability-outlasts-its-source
  cites: [113.7a, 608.2h]
  says: Its ability still resolves after it has left the battlefield, and uses what was last known of it.
  words: [leaves, still]
  cards:
    Mist-Syndicate Naga: 2019-06-14
    Pack Rat: 2012-10-01
    Polyraptor: 2018-01-19
    Scute Swarm: 2020-09-25
    Sensei's Divining Top: {date: 2016-06-08, words: [leave, moved]}
    Skyclave Apparition: 2020-09-25
  explains:
    - something resolves
  when:
    - the source is $this
    - $this has left the battlefield
    - not: the trigger event is that something leaves the battlefield

- ruling: draw-needs-no-counter
  cites: 608.2c
  says: Once it has triggered the card is drawn, even if the creature is no longer there to get the counter.
  words: [reason, left]
  cards:
    The Great Henge: 2019-10-04
  explains:
    - something resolves
  when:
    - the source is $this
    - the trigger event is that $creature enters
    - $creature is not on the battlefield

- ruling: indestructible-planeswalker-loses-loyalty
  cites: [120.3c, 704.5i]
  says: A planeswalker with indestructible still loses loyalty to damage, and goes to the graveyard when it has none.
  words: [indestructible, loyalty]
  cards:
    Boros Charm: 2013-07-01
    Heroic Intervention: 2020-06-23
  explains:
    - some loyalty counters are removed from $walker
  when:
    - $walker has indestructible
    - $effect was started and says "$things is changed"
    - the source of $effect is $this
    - $things names $walker

- ruling: indestructible-can-still-die
  cites: [702.12b, 704.5f]
  says: Indestructible stops only destruction. It can still be sacrificed, or die of having no toughness.
  words: [say, reasons]
  cards:
    Darksteel Colossus: 2013-07-01
    Darksteel Juggernaut: 2011-01-01
    Spearbreaker Behemoth: 2013-07-01
    Ulamog, the Infinite Gyre: 2013-07-01
  explains:
    - $this moves from the battlefield to the graveyard
  when:
    - $this has indestructible

- ruling: umbra-saves-from-lethal-damage
  cites: 702.89a
  says: Umbra armor works against lethal damage as well as against "destroy", and either way removes all the damage.
  words: [applied, why]
  cards:
    Bear Umbra: 2018-07-13
    Boar Umbra: 2018-07-13
    Eel Umbra: 2018-07-13
    Octopus Umbra: 2018-07-13
    Snake Umbra: 2018-07-13
  explains:
    - an effect of $this replaces $event
  when:
    - $this is attached to $host
    - $host has some damage marked on it

- ruling: umbra-does-not-stop-sacrifice
  cites: [702.89a, 701.21a]
  says: Umbra armor is no help when the creature is sacrificed, or dies in any other way than by being destroyed.
  words: [legend, rule]
  cards:
    Bear Umbra: 2018-07-13
    Boar Umbra: 2018-07-13
    Eel Umbra: 2018-07-13
    Octopus Umbra: 2018-07-13
    Snake Umbra: 2018-07-13
  explains:
    - $host is sacrificed
  when:
    - $this is attached to $host

- ruling: umbra-is-idle-on-indestructible
  cites: [702.89a, 702.12b]
  says: An indestructible permanent is not destroyed in the first place, so umbra armor is not used up.
  words: [try, simply]
  cards:
    Bear Umbra: 2018-07-13
    Boar Umbra: 2018-07-13
    Eel Umbra: 2018-07-13
    Octopus Umbra: 2018-07-13
    Snake Umbra: 2018-07-13
  explains:
    - it can't happen that $host is destroyed
  when:
    - $this is attached to $host
