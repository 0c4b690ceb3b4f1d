# Effects that give the choice of attackers or blockers to another player.
- version: 2

- rule: another-player-chooses-attackers
  cites: 508.1a
  says: An effect may have another player choose which creatures attack. The choice must still be a legal one.
  when:
    - $effect says "$who chooses which creatures attack"
    - $who names $player
  then:
    - $player chooses the attackers

- rule: attackers-are-not-theirs-to-choose
  cites: 508.1a
  says: The active player then has no say in which creatures attack.
  when:
    - $chooser chooses the attackers
    - $player names the attackers
    - not: $player chooses the attackers
  then:
    - the rules refuse $player because "the attackers are chosen by $chooser, and not by $player"

- rule: another-player-chooses-blockers
  cites: 509.1a
  says: An effect may have another player choose which creatures block, and how. The choice must still be a legal one.
  when:
    - $blocker is declared as blocking something
    - $effect says "$who chooses whether and how $filter blocks"
    - $blocker fits $filter
    - $who names $player
  then:
    - $player chooses how $blocker blocks

- rule: blocks-are-not-theirs-to-choose
  cites: 509.1a
  says: The defending player then has no say in how those creatures block.
  when:
    - $chooser chooses how $blocker blocks
    - $player declares blockers
    - there is $player
    - not: $player chooses how $blocker blocks
  then:
    - the rules refuse $blocker because "how $blocker blocks is chosen by $chooser"
