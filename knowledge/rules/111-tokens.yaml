- version: 2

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
