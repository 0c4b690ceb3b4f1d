# More things that abilities can watch for. The rules for zone changes, damage and counters give the others.
- version: 1

- rule: keyword-deed-is-seen
  when: [event: $event, member: {of: [evolves, trains, mentors], is: = head($event)}]
  then: [occurs: {event: $event, form: $event}]
