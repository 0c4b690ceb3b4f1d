# Copies of spells and abilities that are made for a given target, and effects that make more copies.
- version: 2

- rule: copy-for-a-given-target
  cites: [707.10d, 707.10e]
  says: A copy is made for a given player or object only if that is legal for each use of the word "target".
  when:
    - $thing could be $legal of the $needed targets of the copy
    - $legal is $needed
  then:
    - the copy may target $thing

- rule: one-more-copy
  cites: [614.1a, 707.10]
  says: An effect may add one copy whenever a player would copy a spell.
  when:
    - $player is told to "copy the spell $things"
    - $effect says "$who copies a spell once more whenever they copy it"
    - $player fits $who
    - $things names $spell
    - $spell fits "spell"
  then:
    - the source of $effect makes one more copy by its ability the place of $effect
