- version: 1

- rule: no-life
  cites: 704.5a
  says: A player with 0 or less life loses.
  when:
    - life: {player: $player, amount: $life}
    - test: $life <= 0
    - not: {lost: $player}
    - not:
        - in_force: {ability: {survives_no_life: $who}, context: $context}
        - matches: {thing: $player, filter: $who, in: $context}
  then: [state_based: {event: {loses_game: $player}}]

- rule: ten-poison
  cites: 704.5c
  says: A player with ten or more poison counters loses.
  when: [counters: {kind: poison, holder: $player, amount: $n}, test: $n >= 10, seat: $player, not: {lost: $player}]
  then: [state_based: {event: {loses_game: $player}}]

- rule: token-elsewhere
  cites: [704.5d, 704.5e]
  says: A token off the battlefield, or a copy of a spell off the stack, ceases to exist.
  when: [token: $object, zone: {object: $object, zone: $zone}, test: $zone != 'battlefield']
  then: [state_based: {event: {ceases: $object}}]

- rule: no-toughness
  cites: 704.5f
  says: A creature with toughness 0 or less goes to the graveyard.
  when:
    - type: {type: Creature, object: $object}
    - zone: {object: $object, zone: battlefield}
    - not: [toughness: {object: $object, amount: $toughness}, test: $toughness > 0]
    - collect: {of: $toughness, where: [toughness: {object: $object, amount: $toughness}], is: $_toughness}
  then:
    - state_based: {event: {moves: $object, to: graveyard}}

- rule: lethal-damage
  cites: 704.5g
  says: A creature with damage at least equal to its toughness is destroyed.
  when:
    - damage: {object: $object, amount: $damage}
    - type: {object: $object, type: Creature}
    - toughness: {object: $object, amount: $toughness}
    - test: $toughness > 0 and $damage >= $toughness
  then:
    - state_based: {event: {destroyed: $object}}

- rule: deathtouch-damage
  cites: [704.5h, 702.2b]
  says: Any damage from deathtouch destroys the creature at the next check.
  when:
    - marked: {mark: touched by deathtouch, object: $object}
    - zone: $object
    - toughness: {object: $object, amount: $toughness}
    - test: $toughness > 0
    - held_by: {object: $object, player: $player}
  then:
    - state_based: {event: {destroyed: $object}}
    - state_based: {event: {unsets: {marked: $object, mark: touched by deathtouch}, player: $player}}

- rule: no-loyalty
  cites: 704.5i
  says: A planeswalker with no loyalty goes to the graveyard.
  when:
    - type: {type: Planeswalker, object: $object}
    - zone: {object: $object, zone: battlefield}
    - not: {counters: {holder: $object, kind: loyalty}}
  then:
    - state_based: {event: {moves: $object, to: graveyard}}

- rule: subject-to-the-legend-rule
  when:
    - supertype: {supertype: Legendary, object: $object}
    - zone: {object: $object, zone: battlefield}
    - name: {object: $object, name: $name}
    - exists: [name: {object: $other, name: $name}, test: $other != $object]
    - controller: {object: $object, player: $player}
    - not:
        - in_force: {ability: {no_legend_rule: $filter}, context: $context}
        - matches: {thing: $object, filter: $filter, in: $context}
  then:
    - legend: {object: $object, name: $name, player: $player}

- rule: legend-rule
  cites: 704.5j
  says: A player with several legendary permanents of one name keeps one, and the rest go to the graveyard.
  when:
    - legend: {name: $name, player: $player}
    - collect: {of: $object, where: [legend: {object: $object, name: $name, player: $player}], is: $legends}
    - test: len($legends) > 1
  then:
    - state_based_choice:
        instruction: {move: {except: {choose: legendary, among: $legends}, from: $legends}, to: graveyard}
        context: = context($legends[0], $player)

- rule: world-rule
  cites: 704.5k
  says: Of several world permanents, only the newest stays.
  when:
    - supertype: {supertype: World, object: $object}
    - supertype: {supertype: World, object: $other}
    - zone: {object: $object, zone: battlefield}
    - zone: {object: $other, zone: battlefield}
    - timestamp: {object: $object, time: $older}
    - timestamp: {object: $other, time: $newer}
    - test: $older < $newer
  then:
    - state_based: {event: {moves: $object, to: graveyard}}

- define: may_attach
  kind: condition
  takes: [to]
  cites: [303.4, 301.5]
  says: An Aura goes on what it enchants and an Equipment on a creature, unless it is itself a creature or protection forbids it.
  when:
    - test: $value != $to
    - not: [type: {object: $value, type: Creature}, not: {ability: {object: $value, ability: {reconfigure: _}}}]
    - controller: {object: $value, player: $player}
    - any:
        - - subtype: {object: $value, subtype: Aura}
          - any: [[seat: $to, not: {lost: $to}], zone: $to]
          - not:
              - ability: {object: $value, ability: {enchant: $filter, in: $zone}}
              - not:
                  - matches: {thing: $to, filter: $filter, in: "= context($value, $player)"}
                  - any: [seat: $to, zone: {object: $to, zone: = $zone or 'battlefield'}]
        - - member: {of: [[Equipment, Creature], [Fortification, Land]], is: [$subtype, $type]}
          - subtype: {object: $value, subtype: $subtype}
          - zone: {object: $to, zone: battlefield}
          - type: {object: $to, type: $type}
    - not: {holds: {condition: {protected: $to, from: $value}}}

- rule: may-not-stay-attached
  cites: [702.16c, 101.2]
  says: A player's protection, or an effect that forbids it, makes an attachment illegal.
  when:
    - attached: {object: $object, to: $host}
    - any:
        - - guarded_by: {thing: $host, ability: {protection: $filter}}
          - matches: {thing: $object, filter: $filter, in: "= context($host, $host)"}
        - - in_force: {ability: {cant: $patterns}, context: $context}
          - member: {of: $patterns, is: $pattern}
          - holds: {condition: {fits: {attached: $object, to: $host}, pattern: $pattern}, in: $context}
  then:
    - kept_off: $object

- rule: aura-with-nothing-to-enchant
  cites: 704.5m
  says: An Aura that is not legally attached goes to the graveyard.
  when:
    - subtype: {subtype: Aura, object: $aura}
    - zone: {object: $aura, zone: battlefield}
    - not: {outlives_its_host: $aura}
    - not:
        - attached: {object: $aura, to: $host}
        - holds: {condition: {may_attach: $aura, to: $host}, in: null}
        - not: {kept_off: $aura}
  then:
    - state_based: {event: {moves: $aura, to: graveyard}}

- rule: illegally-attached
  cites: [704.5n, 704.5p]
  says: Anything else that is not legally attached comes off and stays on the battlefield.
  when:
    - attached: {object: $object, to: $host}
    - zone: {object: $object, zone: battlefield}
    - any: [not: {subtype: {object: $object, subtype: Aura}}, outlives_its_host: $object]
    - any: [not: {holds: {condition: {may_attach: $object, to: $host}, in: null}}, kept_off: $object]
  then:
    - state_based: {event: {unattached: $object, to: $host}}

- rule: opposite-counters-cancel
  cites: [704.5q, 122.3]
  says: +1/+1 and -1/-1 counters on one permanent are removed in pairs.
  when:
    - counters: {kind: -1/-1, holder: $object, amount: $minus}
    - counters: {kind: +1/+1, holder: $object, amount: $plus}
    - zone: {object: $object, zone: battlefield}
    - member: {of: [+1/+1, -1/-1], is: $kind}
  then:
    - state_based: {event: {counters_removed: $object, kind: $kind, amount: "= min($plus, $minus)"}}

- rule: last-known-before-the-batch
  cites: 704.8
  says: A permanent that leaves as other things happen to it is last known as it was before any of them.
  when:
    - adjusts: {fact: $change}
    - let: {$object: = subject($change)}
    - any: [event: {event: {moves: $object}}, event: {event: {ceases: $object}}]
  then:
    - left_as_it_was: $object

- rule: too-many-counters
  cites: [704.5r, 122.4]
  says: Counters beyond the most that a permanent may have are removed.
  when:
    - in_force: {ability: {counter_limit: $most, kind: $kind}, source: $object}
    - counters: {holder: $object, kind: $kind, amount: $n}
    - test: $n > $most
  then:
    - state_based: {event: {counters_removed: $object, kind: $kind, amount: = $n - $most}}

- rule: commander-damage-is-tallied
  cites: 903.10a
  says: Combat damage from each commander is counted over the whole game.
  when:
    - event: {event: {deals_damage: $source, to: $player, amount: $n, combat: yes, serial: $serial}}
    - commander: $source
    - seat: $player
    - owner: {object: $source, player: $owner}
    - called: {object: $source, name: $name}
  then:
    - adjusts: {fact: {commander_damage: $player, owner: $owner, name: $name}, by: $n, part: $serial}

- rule: commander-damage-is-lethal
  cites: [704.6c, 903.10a]
  says: A player who has been dealt 21 combat damage by one commander loses.
  when: [commander_damage: {player: $player, amount: $n}, test: $n >= 21, not: {lost: $player}]
  then: [state_based: {event: {loses_game: $player}}]
