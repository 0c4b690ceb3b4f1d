# "Round down each time" is said once, after the halves that it applies to.
- version: 1

- {rewrite: '\b(half X)(?=[^.]*\. Round (up|down) each time\.)', to: '\1, rounded \2,'}
- {rewrite: '(, rounded (?:up|down),[^.]*\.) Round (?:up|down) each time\.', to: '\1'}

- phrase: how_many
  reads:
    half x, rounded down,: {half: X, round: down}
    half x, rounded up,: {half: X, round: up}
