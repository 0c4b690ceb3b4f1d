- version: 2

- rule: time-travel
  cites: 701.56a
  says: To time travel is to pick any of one's permanents and suspended cards with time counters, and add one to each or remove one.
  when:
    - $player is told to "time travel"
  then:
    - $player does this:
        - add_or_remove: time
          on: {choose: [has_counter: time, any: [permanent, has: suspend]], in: [battlefield, exile], of: actor, count: any}
