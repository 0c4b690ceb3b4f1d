- version: 1

- rule: create-tokens
  cites: [111.2, 701.7a]
  says: The player who creates tokens owns them, and they enter under that player's control.
  when:
    - doing: {instruction: {create: $token, count: $count, whole: $create}, context: $context}
    - amount: {of: {natural: $count}, in: $context, is: $n}
    - test: $n > 0
    - each: {of: {token_face: $token}, in: $context, is: $described}
    - let: {$face: "= but($described, 'abilities', joined($described.abilities, $create.having)) if $create.having else $described"}
    - collect: {of: $host, where: [each: {of: {present: $create.attached_to}, in: $context, is: $host}], is: $hosts}
    - member: {of: "= $hosts if $create.attached_to else (null,)", is: $host}
    - amount: {of: {natural: $create.amount}, in: $context, is: $counters}
  then:
    - proposes:
        event:
          creates: $face
          amount: $n
          player: $context.actor
          tapped: $create.tapped
          attacking: $create.attacking
          attached_to: $host
          counters: = (($create.counters, $counters),) if $create.counters and $counters else null
          by_effect: yes
          for: $context.each

- {define: token_face, kind: things, when: [match: {value: $value, is: {predefined: _}}], gives: $value}
- define: token_face
  kind: things
  cites: 111.3
  says: What the creating effect says of a token is its printed text.
  when:
    - match: {value: $value, is: {name: _, power: $power, toughness: $toughness}}
    - amount: {of: = $power or 0, is: $p}
    - amount: {of: = $toughness or 0, is: $t}
    - collect: {of: $name, where: [test: $value.name == '', each: {of: {token_name: $value}, is: $name}], is: $names}
    - let: {$named: "= but($value, 'name', $names[0]) if $names else $value"}
  gives: = $named if $power == null else but($named, 'power', $p, 'toughness', $t)

- define: token_name
  kind: things
  cites: 111.4
  says: A token that is given no name is named for its subtypes.
  gives: = spaced($value.subtypes or $value.types)
- define: token_face
  kind: things
  cites: 707.2
  says: A token copy has the copiable values of the original.
  when:
    - match: {value: $value, is: {copy_of: $things, except: $changes}}
    - each: {of: $things, is: $original}
    - each: {of: {copied_face: $original, except: $changes}, is: $face}
  gives: = but($face, 'original', $original)

- rule: tokens-about-to-be-created
  when: [event: {event: {creates: $specimen, whole: $event}}, moment: proposed]
  then: [occurs: {event: $event, form: "= recast($event, 'created', $specimen)"}]

- rule: token-was-created
  when: [event: {event: {moves: _, created: yes, becomes: $new, whole: $event}}, moment: after]
  then: [occurs: {event: $event, form: {created: $new, by_effect: $event.by_effect, player: $event.player, serial: $event.serial}}]
