# What an effect puts onto the battlefield attached, or has to attach.
- version: 1

- define: could_enchant
  kind: filter
  when:
    - any: [seat: $it, zone: $it]
    - holds: {condition: {may_attach: $value, to: $it}}

- rule: aura-needs-something-to-enchant
  cites: [303.4g, 303.4i]
  says: An Aura with nothing that it could legally enchant stays where it is.
  when:
    - entering: $new
    - subtype: {object: $new, subtype: Aura}
    - event: {event: {moves: _, to: battlefield, becomes: $new, attached_to: $host, from: $from, whole: $event}}
    - test: $from != 'stack'
    - not: [ability: {object: $new, ability: {unread: _}}, not: {ability: {object: $new, ability: {enchant: _}}}]
    - not: {each: {of: {those: "= $host or term('each', 'anything', 'in', ('battlefield', 'graveyard'))", which: {could_enchant: $new}}, in: null, is: $_any}}
    - not: [test: $host == null, each: {of: {each: [player, could_enchant: $new]}, in: null, is: $_player}]
  then:
    - impossible: $event

- rule: aura-is-given-a-host
  cites: 303.4f
  says: The controller of an Aura that enters without being cast picks what it enchants.
  when:
    - entering: $new
    - subtype: {object: $new, subtype: Aura}
    - event: {event: {moves: _, to: battlefield, becomes: $new, attached_to: null, player: $player, whole: $event}}
    - ability: {object: $new, ability: {enchant: _}}
    - collect:
        of: $host
        where: [any: [seat: $host, zone: $host], matches: {thing: $host, filter: {could_enchant: $new}, in: null}]
        is: $hosts
  then:
    - replaces:
        event: $event
        source: $new
        id: host
        rank: 3
        context: = context($new, $player)
        becomes: $event
        first: {start_on: {choose: anything, among: $hosts}}

- rule: aura-starts-on-its-host
  when: [doing: {instruction: {start_on: [$host]}, context: $context}]
  then: [proposes: {event: {sets: {attached: $context.self, to: $host}, player: $context.you}}]

- rule: others-enter-unattached
  cites: [301.5e, 303.4h]
  says: Anything else that can't be attached as the effect says enters unattached.
  when:
    - entering: $new
    - event: {event: {moves: _, to: battlefield, becomes: $new, attached_to: $host, whole: $event}}
    - test: $host and $event.from != 'stack'
    - not: {subtype: {object: $new, subtype: Aura}}
    - not: {holds: {condition: {may_attach: $new, to: $host}, in: null}}
  then:
    - replaces: {event: $event, source: $new, id: unattached, rank: 3, becomes: "= but($event, 'attached_to', null)"}

- rule: one-role-each
  cites: 303.7a
  says: Of the Roles that one player has on a permanent, only the newest stays.
  when:
    - subtype: {subtype: Role, object: $role}
    - attached: {object: $role, to: $host}
    - zone: {object: $role, zone: battlefield}
    - attached: {object: $other, to: $host}
    - subtype: {subtype: Role, object: $other}
    - zone: {object: $other, zone: battlefield}
    - controller: {object: $role, player: $player}
    - controller: {object: $other, player: $player}
    - timestamp: {object: $role, time: $earlier}
    - timestamp: {object: $other, time: $later}
    - test: $earlier < $later
  then:
    - state_based: {event: {moves: $role, to: graveyard}}
