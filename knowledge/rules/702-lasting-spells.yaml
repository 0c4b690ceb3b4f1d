# Spells that go on being copied for the rest of the game.
- version: 2

# A copy that was made without epic still has the instructions of the original.
- keyword: epic
  cites: [702.50a, 702.50b]
  says: Its controller can cast no more spells, and copies this one without epic in each of their upkeeps.
  means:
    spell:
      - if: {check: self, is: {has: epic}}
        then:
          - effect: {cant: {cast: spell, player: you}}
          - effect: {whenever: {step: upkeep, player: you}, do: [{copy_spell: self, except: [lose: epic], new_targets: yes}]}
    from: [stack]

- keyword: paradigm
  cites: 702.192a
  says: The spell is exiled, and the first of its name to resolve for a player is offered to them again each turn.
  means: {spell: [set_paradigm: self, exile: self], from: [stack]}

- rule: first-of-a-paradigm
  cites: 702.192a
  says: In each of their precombat main phases the player makes a copy in exile, and may cast it for free.
  when:
    - $player is told to "start to copy $things in each of your precombat main phases, if it is the first of its name"
    - $things names $spell
    - $spell is named $name
    - not: a spell named $name with paradigm has resolved for $player
  then:
    - $player is to "offer a copy of the paradigm $name in each precombat main phase"
