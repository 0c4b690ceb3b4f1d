# Limits on which modes are chosen, and by whom.
- version: 1

- phrase: modes
  reads:
    choose one that hasn't been chosen .?: {modes: [], fresh: ever}
    choose one that hasn't been chosen this turn .?: {modes: [], fresh: this_turn}
    choose one at random: {modes: [], at_random: yes}
    choose one or more. <different_players>: {modes: [], count: any, at_least: 1, apart: yes}
    choose one or both. <different_players>: {modes: [], count: 2, at_least: 1, apart: yes}
    choose <fixed>. <different_players>: {modes: [], count: $fixed, apart: yes}
    you may choose <fixed>. <different_players>: {modes: [], count: $fixed, apart: yes, optional: yes}
    an opponent chooses one: {modes: [], chooser: {choose: opponent}}
    choose up to x <where>: {modes: [], count: $where, at_least: 0}

- phrase: different_players
  reads:
    each mode must target a different player.: yes
