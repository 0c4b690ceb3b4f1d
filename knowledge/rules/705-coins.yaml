- version: 2

- rule: first-flips-are-fixed
  cites: 705.3
  says: An effect may say how coins come up, and who wins, whatever really happens.
  when:
    - $player is told to "flip some coins"
    - $effect says "the first coins that $who flips each turn come up heads, and those flips are won"
    - $player fits $who
    - not: $player has flipped a coin this turn
  then:
    - the coins of $player come up heads and win

- rule: toss-a-coin
  cites: [705.2, 614.1a]
  says: A coin is won or lost, or else heads or tails. Each effect that flips two in its place doubles the coins, and one is kept.
  when:
    - $player is told to "toss a coin to come up one of $sides"
    - $doublings is the number of ways in which:
        - $effect says "$who flips two coins in place of one, and ignores one"
        - $player fits $who
  then:
    - $player is to "let a coin, doubled $doublings times, fall one of the ways $sides"
