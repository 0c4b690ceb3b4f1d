# Keywords that trigger on attacking, blocking or dealing combat damage.
- version: 2

- keyword: rampage N
  cites: [702.23a, 702.23b]
  says: When blocked, it gets the bonus for each blocker after the first, counted as the ability resolves.
  means:
    whenever: [becomes_blocked: self]
    do:
      - effect:
          affects: self
          with:
            - boost:
                - {times: [N, natural: {minus: [count: {each: {blocking_it: self}}, 1]}]}
                - {times: [N, natural: {minus: [count: {each: {blocking_it: self}}, 1]}]}
        until: end_of_turn

- keyword: flanking
  cites: 702.25a
  says: Each creature without flanking that blocks it gets -1/-1 for the turn.
  means: Whenever this creature becomes blocked by a creature without flanking, that creature gets -1/-1 until end of turn.

- keyword: bushido N
  cites: 702.45a
  says: It gets the bonus for the turn when it blocks or is blocked.
  means: Whenever this creature blocks or becomes blocked, it gets +N/+N until end of turn.

- keyword: frenzy N
  cites: 702.68a
  says: It gets more power for the turn when it attacks and no one blocks it.
  means: Whenever this creature attacks and isn't blocked, it gets +N/+0 until end of turn.

- keyword: poisonous N
  cites: 702.70a
  says: A player to whom it deals combat damage gets that many poison counters.
  means: {whenever: [{deals_damage: self, to: player, combat: yes}], do: [{put_counters: poison, on: {that: to}, amount: N}]}

- keyword: exalted
  cites: [702.83a, 702.83b]
  says: A creature of its controller's that is declared as the only attacker gets +1/+1 for the turn.
  means: Whenever a creature you control attacks alone, that creature gets +1/+1 until end of turn.

- keyword: annihilator N
  cites: 702.86a
  says: When it attacks, the defending player sacrifices that many permanents.
  means: Whenever this creature attacks, defending player sacrifices N permanents.

- keyword: battle cry
  cites: 702.91a
  says: When it attacks, the other attackers get +1/+0 for the turn.
  means: Whenever this creature attacks, each other attacking creature gets +1/+0 until end of turn.

- keyword: dethrone
  cites: 702.105a
  says: It gets a +1/+1 counter when it attacks a player whom no one tops in life.
  means:
    whenever:
      - attacks: self
        to: player
        provided: {number: {life: {that: to}}, is: {equals: {greatest: {life: {that: candidate}}, among: {each: player}}}}
    do: [{put_counters: +1/+1, on: self, amount: 1}]

- keyword: renown N
  cites: [702.112a, 702.112b]
  says: The first time that it deals combat damage to a player, it gets counters and is renowned from then on.
  means:
    whenever: [{deals_damage: self, to: player, combat: yes}]
    if: {check: self, is: {not: {marked: renowned}}}
    do: [{put_counters: +1/+1, on: self, amount: N}, {mark: self, with: renowned}]

- keyword: ingest
  cites: 702.115a
  says: A player to whom it deals combat damage exiles the top card of their library.
  means: {whenever: [{deals_damage: self, to: player, combat: yes}], do: [{exile: {top: 1, of: actor}, by: {that: to}}]}

- keyword: myriad
  cites: 702.116a
  says: When it attacks, its controller may make a copy of it attacking each other opponent's side, until the combat ends.
  means:
    whenever: [attacks: self]
    do:
      - if: {exists: {each: [opponent, not: {is: defending_player}]}}
        then:
          - may:
              - note:
                  choose: player
                  among: {each: [opponent, not: {is: defending_player}]}
                  count: {count: {each: [opponent, not: {is: defending_player}]}}
                  up_to: yes
                as: foes
              - for_each: {that: foes}
                do: [{create: {copy_of: self}, tapped: yes, attacking: {same_side_as: {that: each}}, as: copies}]
              - {if: {did: copies}, then: [{effect: {whenever: [step: end of combat], do: [exile: {that: copies}]}, once: yes}]}

- keyword: melee
  cites: 702.121a
  says: When it attacks, it gets +1/+1 for the turn for each opponent whom its controller attacked in this combat.
  means:
    whenever: [attacks: self]
    do: [{effect: {affects: self, with: [boost: [opponents_attacked, opponents_attacked]]}, until: end_of_turn}]

- keyword: afflict N
  cites: 702.130a
  says: When it is blocked, the defending player loses that much life.
  means: Whenever this creature becomes blocked, defending player loses N life.

- keyword: mentor
  cites: [702.134a, 702.134c]
  says: When it attacks, it puts a +1/+1 counter on an attacker with less power.
  means:
    whenever: [attacks: self]
    do:
      - put_counters: +1/+1
        on: {target: [attacking, creature, power: {at_most: {minus: [power: self, 1]}}], as: pupil}
        amount: 1
      - {announce: mentors, other: pupil}

- keyword: decayed
  cites: 702.147a
  says: It can't block, and once it has attacked it is sacrificed at end of combat.
  means:
    - This creature can't block.
    - When this creature attacks, sacrifice it at end of combat.

- keyword: training
  cites: [702.149a, 702.149c]
  says: It gets a +1/+1 counter when it attacks beside a creature with more power.
  means:
    whenever: [{attacks: self, provided: {exists: {each: [attacking, creature, power: {at_least: {plus: [power: self, 1]}}]}}}]
    do: [{put_counters: +1/+1, on: self, amount: 1, as: growth}, {if: {did: growth}, then: [announce: trains]}]

- keyword: mobilize N
  cites: 702.181a
  says: When it attacks, that many Warriors join the attack, and are sacrificed at the next end step.
  means:
    whenever: [attacks: self]
    do:
      - create: {name: Warrior, types: [Creature], subtypes: [Warrior], colors: [R], power: 1, toughness: 1}
        count: N
        tapped: yes
        attacking: yes
        as: warriors
      - {effect: {whenever: [step: end], do: [sacrifice: {that: warriors}]}, once: yes}

- keyword: provoke
  cites: 702.39a
  says: When it attacks, its controller may untap a defending creature and make that block it if able.
  means:
    whenever: [attacks: self]
    do:
      - {note: {target: creature, of: defending_player, as: provoked}}
      - may:
          - {effect: {must: {blocks_creature: {is: {that: provoked}}, other: self}}, until: end_of_combat}
          - {untap: {that: provoked}}

- keyword: enlist
  cites: [702.154a, 702.154c]
  says: As it attacks, a creature that stayed home and is not summoning sick may be tapped to lend it its power.
  means:
    as_attacks:
      - pay: [tap: {choose: [creature, untapped, not: attacking, seasoned], of: you, as: recruit}]
        then:
          - {announce: enlists, other: recruit}
          - {trigger: [{effect: {affects: self, with: [boost: [power: {that: recruit}, 0]]}, until: end_of_turn}]}
