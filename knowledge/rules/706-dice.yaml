# The game asks for each number. These say how many dice there are, and what becomes of them.
- version: 2

- rule: roll-a-die
  cites: [706.1a, 706.2, 706.6]
  says: A die gives a number from one to its sides. An ignored roll never happened, and modifiers apply to the rest.
  when:
    - $player is told to "roll a die of $sides sides"
    - the instruction calls for $n dice, of which $ignored are ignored, and adds $bonus
    - $n is more than 0
    - $more is the number of ways in which:
        - $effect says "$who rolls one more die and ignores the lowest roll"
        - $player fits $who
    - $dice is $n plus $more
    - $lowest is $ignored plus $more
  then:
    - $dice dice of $sides sides are rolled, ignoring the lowest $lowest and adding $bonus

- rule: result-may-be-changed
  cites: [706.2a, 706.2b]
  says: An effect may offer to raise or lower a result, for a cost.
  when:
    - $player is told to "roll a die of something sides"
    - $effect says "after you roll a die, you may something to change the result by 1"
    - $player is the controller of $effect
    - not: what $effect offers once a turn has been done
  then:
    - $effect offers to change the result

- define: rolled
  kind: condition
  cites: 706.3a
  says: A row of a results table applies if the result is within its range.
  when:
    - the table row $term covers the result $value

- rule: roll-again
  cites: 706.3c
  says: To roll again is to repeat the same roll, with its table.
  when:
    - $player is told to "roll again"
  then:
    - the roll and its table start anew
