# Main phases by their number.
- version: 2

# Every main phase after the first is a postcombat one, but only one of them is the second (CR 505.1b).
- phrase: moment
  prefer: yes
  reads:
    the beginning of (each of)? <whose> second main phase(s): {step: main 2, player: $whose, nth: {equals: 1}}
