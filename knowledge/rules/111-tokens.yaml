- version: 2

- rule: create-tokens
  cites: [111.2, 701.7a]
  says: The player who creates tokens owns them, and they enter under that player's control.
  when:
    - $player is told to "create $count $token"
    - $count comes to $n times
    - $n is more than 0
    - each: {of: {token_face: $token}, in: $the_context, is: $described}
    - let: {$more: $the_instruction.having, $kind: $the_instruction.counters}
    - let: {$face: "= but($described, 'abilities', joined($described.abilities, $more)) if $more else $described"}
    - $hosts is the list of each $host where:
        - $host is one of the host of the instruction
    - any:
        - $host is among $hosts
        - - the instruction does not have a host
          - $host is nothing
    - the amount of the instruction comes to $counters times
    - collect: {of: $foe, where: [each: {of: $the_instruction.attacking, in: $the_context, is: $foe}], is: $foes}
    - collect: {of: $foe, where: [each: {of: $the_instruction.blocking, in: $the_context, is: $foe}], is: $blocked}
  then:
    - proposes:
        event:
          creates: $face
          amount: $n
          player: $player
          tapped: $the_instruction.tapped
          attacking: = $foes or null
          blocking: = $blocked or null
          attached_to: $host
          counters: = (($kind, $counters),) if $kind and $counters else null
          by_effect: yes
          for: $the_context.each
