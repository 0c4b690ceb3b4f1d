# The keywords that most sets use. Those about blocking and combat damage are with sections 509 and 510.
- version: 2

- rule: deathtouch
  cites: 702.2b
  says: Any damage from a source with deathtouch is enough to destroy a creature.
  when:
    - $source deals damage to $object
    - $source has deathtouch
    - $object is a creature
  then:
    - from now on $object is marked "touched by deathtouch"

- keyword: enchant QUALITY [ZONE]
  cites: [702.5a, 303.4a]
  says: An Aura spell targets what it is to enchant.
  means: {spell: [note: {target: QUALITY, in: ZONE, as: enchanting}], from: [stack]}

- keyword: equip [QUALITY] COST
  cites: 702.6a
  says: Equip attaches the Equipment to a creature of its controller's, at sorcery timing.
  means: {cost: COST, do: [{attach: self, to: {target: [creature, QUALITY], of: you}}], only: [as_sorcery], keyword: equip}

- rule: equip-with-a-quality
  cites: 702.6c
  says: An equip ability that names a quality can target only a creature that has it.
  explains:
    - something has $ability
  when:
    - the word for $ability is "equip"
    - $ability has restrictions

- keyword: equip planeswalker COST
  cites: 702.6e
  says: This form of equip attaches the Equipment to a planeswalker of its controller's.
  means: {cost: COST, do: [equip_planeswalker: {target: planeswalker, of: you}], only: [as_sorcery], keyword: equip}

- rule: equips-a-planeswalker
  cites: 702.6e
  says: The planeswalker is equipped as though it were a creature.
  when:
    - a player is told to "attach this to $things as though it were a creature"
    - the source is on the battlefield
    - $host is one of $things
    - the source is not attached to $host
  then:
    - the source becomes attached to $host

- rule: haste
  cites: 702.10c
  says: A creature with haste can pay {T} and {Q} however new it is.
  explains:
    - the cost is worked out for the event that an ability of $object is activated
  when:
    - $object is newly arrived
    - $object is a creature
    - $object has haste

- rule: hexproof
  cites: [702.11b, 702.11d, 702.11c]
  says: Opponents can't target what has hexproof, or has hexproof from the kind of source they use.
  when:
    - a target is being chosen
    - any:
        - all:
            - $thing is guarded by hexproof
            - $filter is nothing
        - $thing is guarded by "hexproof from $filter"
    - $player is or controls $thing
    - $player is not the controller
    - not:
        - an effect says "$who can target $ignored as though it had no hexproof"
        - the controller fits $who
        - $thing fits $ignored
    - any:
        - the source fits $filter as said by $thing for $player
        - all:
            - $filter reads "ability on the stack"
            - the source is not the object on the stack
  then:
    - $thing can't be the target

- rule: shroud
  cites: 702.18a
  says: No one can target what has shroud.
  when:
    - a target is being chosen
    - $thing is guarded by shroud
  then:
    - $thing can't be the target

- rule: indestructible
  cites: 702.12b
  says: A permanent with indestructible can't be destroyed.
  when:
    - $object is destroyed
    - $object has indestructible
  then:
    - the event can't happen

- rule: protection-sheds-curses
  cites: [702.16c, 704.5m]
  says: A player with protection can't be enchanted by an Aura of that kind.
  when:
    - an effect says "someone has protection from something"
    - $player is guarded by "protection from $filter"
    - $aura is attached to $player
    - $aura is on the battlefield
    - $aura fits $filter as said by $player for $player
  then:
    - as a state-based action $aura moves to the graveyard

- rule: protection-sheds-equipment
  cites: 702.16d
  says: Equipment or a Fortification of that kind comes off what has protection.
  explains:
    - as a state-based action $object becomes unattached from $host
  when:
    - $host has protection from the object $object

- rule: other-protection-sheds-a-spared-aura
  cites: [702.16n, 702.16p]
  says: An Aura is spared only by the protection that it gives, and not by another instance.
  explains:
    - as a state-based action $aura moves to the graveyard
  when:
    - $aura has $ability
    - the word for $ability is "stays_attached"
    - $aura is attached to $host
    - $host has protection from the object $aura

- rule: protection-from-targeting
  cites: 702.16b
  says: What has protection can't be targeted by a source of that kind.
  when:
    - a target is being chosen
    - $thing is guarded by "protection from $filter"
    - $player is or controls $thing
    - the source fits $filter as said by $thing for $player
  then:
    - $thing can't be the target

- rule: protection-from-damage
  cites: 702.16e
  says: Damage from a source of that kind is prevented.
  when:
    - $source deals damage to $thing
    - any:
        - $thing has protection from the object $source
        - all:
            - $thing is guarded by "protection from $filter"
            - $source fits $filter as said by $thing for $thing
    - not: the damage can't be prevented
  then:
    - a rule about $thing replaces the event
    - that prevents all of the damage, by "protection"

- keyword: prowess
  cites: 702.108a
  says: Prowess gives +1/+1 for the turn whenever its controller casts a noncreature spell.
  means:
    whenever: [{cast: [spell, not: creature], player: you}]
    do: [{effect: {affects: self, with: [boost: [1, 1]]}, until: end_of_turn}]

- keyword: ward COST
  cites: 702.21a
  says: Ward counters an opponent's spell or ability that targets it, unless they pay.
  means: {whenever: [{targeted: self, player: opponent}], do: [{pay: COST, by: {that: player}, else: [counter: {that: source}]}]}
