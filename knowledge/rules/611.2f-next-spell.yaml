# Effects that wait for the next spell that a player casts.
- version: 2

- rule: next-spell-is-changed
  cites: 611.2f
  says: An effect on the next spell that a player casts begins as they put such a spell on the stack, and is for that one alone.
  when:
    - $effect waits for the next spell, and that is $spell
  then:
    - what $effect has for the next spell goes to $spell

- rule: flash-for-the-next-spell-is-used-up
  cites: 611.2f
  says: Leave to cast the next spell as though it had flash ends with that spell, whenever it is cast.
  when:
    - $effect says "as though with flash, $pattern"
    - $effect works only once
    - $event happens
    - $event matches $pattern
  then:
    - $effect is over
