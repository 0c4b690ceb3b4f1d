# Keywords that trigger on attacking, blocking or dealing combat damage.
- version: 1

- rule: rampage
  cites: [702.23a, 702.23b]
  says: When blocked, it gets the bonus for each blocker after the first, counted as the ability resolves.
  when:
    - keyword: {ability: {rampage: $n, whole: $keyword}}
    - let: {$bonus: {times: [$n, natural: {minus: [count: {each: {blocking_it: self}}, 1]}]}}
  then:
    - means:
        keyword: $keyword
        ability:
          whenever: [becomes_blocked: self]
          do: [{effect: {affects: self, with: [boost: [$bonus, $bonus]]}, until: end_of_turn}]

- {define: blocking_it, kind: filter, when: [blocking: {object: $it, attacker: $attacker}, each: {of: $value, is: $attacker}]}

- rule: flanking
  cites: 702.25a
  says: Each creature without flanking that blocks it gets -1/-1 for the turn.
  when: [keyword: flanking]
  then:
    - means:
        keyword: flanking
        ability:
          whenever: [{blocked_by: self, other: [creature, not: {has: flanking}]}]
          do: [{effect: {affects: {that: other}, with: [boost: [-1, -1]]}, until: end_of_turn}]

- rule: bushido
  cites: 702.45a
  says: It gets the bonus for the turn when it blocks or is blocked.
  when: [keyword: {ability: {bushido: $n, whole: $keyword}}]
  then:
    - means:
        keyword: $keyword
        ability:
          whenever: [blocks: self, becomes_blocked: self]
          do: [{effect: {affects: self, with: [boost: [$n, $n]]}, until: end_of_turn}]

- rule: frenzy
  cites: 702.68a
  says: It gets more power for the turn when it attacks and no one blocks it.
  when: [keyword: {ability: {frenzy: $n, whole: $keyword}}]
  then:
    - means:
        keyword: $keyword
        ability: {whenever: [unblocked: self], do: [{effect: {affects: self, with: [boost: [$n, 0]]}, until: end_of_turn}]}

- rule: poisonous
  cites: 702.70a
  says: A player to whom it deals combat damage gets that many poison counters.
  when: [keyword: {ability: {poisonous: $n, whole: $keyword}}]
  then:
    - means:
        keyword: $keyword
        ability:
          whenever: [{deals_damage: self, to: player, combat: yes}]
          do: [{put_counters: poison, on: {that: to}, amount: $n}]

- rule: exalted
  cites: [702.83a, 702.83b]
  says: A creature of its controller's that is declared as the only attacker gets +1/+1 for the turn.
  when: [keyword: exalted]
  then:
    - means:
        keyword: exalted
        ability:
          whenever: [{attacks: [creature, controller: you], alone: yes}]
          do: [{effect: {affects: {that: object}, with: [boost: [1, 1]]}, until: end_of_turn}]

- rule: annihilator
  cites: 702.86a
  says: When it attacks, the defending player sacrifices that many permanents.
  when: [keyword: {ability: {annihilator: $n, whole: $keyword}}]
  then:
    - means:
        keyword: $keyword
        ability: {whenever: [attacks: self], do: [{sacrifice: {choose: permanent, of: actor, count: $n}, by: defending_player}]}

- rule: battle-cry
  cites: 702.91a
  says: When it attacks, the other attackers get +1/+0 for the turn.
  when: [keyword: battle cry]
  then:
    - means:
        keyword: battle cry
        ability:
          whenever: [attacks: self]
          do: [{effect: {affects: {each: [another, attacking, creature]}, with: [boost: [1, 0]]}, until: end_of_turn}]

- rule: dethrone
  cites: 702.105a
  says: It gets a +1/+1 counter when it attacks a player whom no one tops in life.
  when: [keyword: dethrone]
  then:
    - means:
        keyword: dethrone
        ability:
          whenever:
            - attacks: self
              to: player
              provided: {number: {life: {that: to}}, is: {equals: {greatest: {life: {that: candidate}}, among: {each: player}}}}
          do: [{put_counters: +1/+1, on: self, amount: 1}]

- rule: renown
  cites: [702.112a, 702.112b]
  says: The first time that it deals combat damage to a player, it gets counters and is renowned from then on.
  when: [keyword: {ability: {renown: $n, whole: $keyword}}]
  then:
    - means:
        keyword: $keyword
        ability:
          whenever: [{deals_damage: self, to: player, combat: yes}]
          if: {check: self, is: {not: {marked: renowned}}}
          do: [{put_counters: +1/+1, on: self, amount: $n}, {mark: self, with: renowned}]

- rule: ingest
  cites: 702.115a
  says: A player to whom it deals combat damage exiles the top card of their library.
  when: [keyword: ingest]
  then:
    - means:
        keyword: ingest
        ability:
          whenever: [{deals_damage: self, to: player, combat: yes}]
          do: [{exile: {top: 1, of: actor}, by: {that: to}}]

- rule: myriad
  cites: 702.116a
  says: When it attacks, its controller may make a copy of it attacking each other opponent, until the combat ends.
  when: [keyword: myriad, let: {$others: {each: [opponent, not: {is: defending_player}]}}]
  then:
    - means:
        keyword: myriad
        ability:
          whenever: [attacks: self]
          do:
            - if: {exists: $others}
              then:
                - may:
                    - {note: {choose: player, among: $others, count: {count: $others}, up_to: yes}, as: foes}
                    - {create: {copy_of: self}, count: {count: {that: foes}}, tapped: yes, attacking: yes, as: copies}
                    - {send_against: {that: foes}, attackers: {that: copies}}
                    - if: {did: copies}
                      then: [{effect: {whenever: [step: end of combat], do: [exile: {that: copies}]}, once: yes}]

- rule: each-copy-has-its-foe
  cites: 702.116a
  says: The copies are shared out among the opponents for whom they were made.
  when:
    - doing: {instruction: {send_against: $players, attackers: $things}, context: $context}
    - collect: {of: $player, where: [each: {of: $players, in: $context, is: $player}], is: $foes}
    - collect: {of: $token, where: [each: {of: $things, in: $context, is: $token}, attacking: $token], is: $tokens}
    - member: {of: $tokens, is: $token, place: $place}
  then:
    - proposes: {event: {unsets: {attacking: $token}, player: $context.you}}
    - proposes: {event: {sets: {attacking: $token, defender: "= $foes[$place % len($foes)]"}, player: $context.you}}

- rule: melee
  cites: 702.121a
  says: When it attacks, it gets +1/+1 for the turn for each opponent whom its controller attacked in this combat.
  when: [keyword: melee]
  then:
    - means:
        keyword: melee
        ability:
          whenever: [attacks: self]
          do: [{effect: {affects: self, with: [boost: [opponents_attacked, opponents_attacked]]}, until: end_of_turn}]

- define: opponents_attacked
  kind: amount
  when:
    - max: {of: $at, where: [any: [let: {$at: 0}, happened: {word: step, event: {step: combat, serial: $at}}]], is: $began}
    - count:
        of: $player
        where: [happened: {word: attacks, event: {attacks: _, to: $player, serial: $at}}, test: $at > $began, seat: $player]
        is: $n
  gives: $n

- rule: afflict
  cites: 702.130a
  says: When it is blocked, the defending player loses that much life.
  when: [keyword: {ability: {afflict: $n, whole: $keyword}}]
  then: [means: {keyword: $keyword, ability: {whenever: [becomes_blocked: self], do: [{lose_life: $n, by: defending_player}]}}]

- rule: mentor
  cites: [702.134a, 702.134c]
  says: When it attacks, it puts a +1/+1 counter on an attacker with less power.
  when: [keyword: mentor]
  then:
    - means:
        keyword: mentor
        ability:
          whenever: [attacks: self]
          do:
            - put_counters: +1/+1
              on: {target: [attacking, creature, power: {at_most: {minus: [power: self, 1]}}], as: pupil}
              amount: 1
            - {announce: mentors, other: pupil}

- rule: decayed
  cites: 702.147a
  says: It can't block, and once it has attacked it is sacrificed at end of combat.
  when: [keyword: decayed]
  then:
    - means: {keyword: decayed, ability: {cant: [blocks: self]}}
    - means:
        keyword: decayed
        place: 1
        ability: {whenever: [attacks: self], do: [{effect: {whenever: [step: end of combat], do: [sacrifice: self]}, once: yes}]}

- rule: training
  cites: [702.149a, 702.149c]
  says: It gets a +1/+1 counter when it attacks beside a creature with more power.
  when: [keyword: training]
  then:
    - means:
        keyword: training
        ability:
          whenever:
            - {attacks: self, provided: {exists: {each: [attacking, creature, power: {at_least: {plus: [power: self, 1]}}]}}}
          do:
            - {put_counters: +1/+1, on: self, amount: 1, as: growth}
            - {if: {did: growth}, then: [announce: trains]}

- rule: mobilize
  cites: 702.181a
  says: When it attacks, that many Warriors join the attack, and are sacrificed at the next end step.
  when: [keyword: {ability: {mobilize: $n, whole: $keyword}}]
  then:
    - means:
        keyword: $keyword
        ability:
          whenever: [attacks: self]
          do:
            - create: {name: Warrior, types: [Creature], subtypes: [Warrior], colors: [R], power: 1, toughness: 1}
              count: $n
              tapped: yes
              attacking: yes
              as: warriors
            - {effect: {whenever: [step: end], do: [sacrifice: {that: warriors}]}, once: yes}

- rule: provoke
  cites: 702.39a
  says: When it attacks, its controller may untap a defending creature and make that block it if able.
  when: [keyword: provoke]
  then:
    - means:
        keyword: provoke
        ability:
          whenever: [attacks: self]
          do:
            - note: {target: creature, of: defending_player, as: provoked}
            - may:
                - {effect: {must: {blocks_creature: {is: {that: provoked}}, other: self}}, until: end_of_combat}
                - untap: {that: provoked}

- rule: enlist
  cites: [702.154a, 702.154c]
  says: As it attacks, a creature that stayed home and is not summoning sick may be tapped to lend it its power.
  when: [keyword: enlist]
  then:
    - means:
        keyword: enlist
        ability:
          as_attacks:
            - pay: [tap: {choose: [creature, untapped, not: attacking, seasoned], of: you, as: recruit}]
              then:
                - {announce: enlists, other: recruit}
                - trigger: [{effect: {affects: self, with: [boost: [power: {that: recruit}, 0]]}, until: end_of_turn}]

- {define: seasoned, kind: filter, when: [not: {summoning_sick: $it}]}
