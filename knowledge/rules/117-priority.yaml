# Who has priority is not tracked. These are the times at which no one has it.
- version: 2

- rule: no-priority-while-untapping
  cites: [117.3a, 502.4]
  says: No player gets priority in the untap step.
  when:
    - $player needs priority
    - it is the untap step in the turn of someone
  then:
    - the rules refuse $player because "$player can't do that, since no one has priority in the untap step"

- rule: no-priority-in-a-quiet-cleanup
  cites: [117.3a, 514.3]
  says: Players get priority in the cleanup step only once a state-based action or a triggered ability has come up in it.
  when:
    - $player needs priority
    - it is the cleanup step in the turn of someone
    - not: something is in the stack
    - not: this cleanup step has seen more than its own actions
  then:
    - the rules refuse $player because "$player can't do that, since no one has priority in this cleanup step"
