- version: 2

- rule: cannot-be-attempted
  cites: 101.2
  says: An effect that says something can't happen wins over whatever allows it.
  when:
    - it is attempted that $event
    - $effect says "it can't happen that $patterns"
    - $event matches one of $patterns
  then:
    - it is prohibited by the source of $effect that $event

- rule: cannot-happen
  cites: [101.2, 614.17]
  says: An event that an effect says can't happen does not happen, and can't be replaced.
  when:
    - the event is about to happen
    - an effect says "it can't happen that $patterns"
    - $pattern is among $patterns
    # A target was held to such effects as it was chosen.
    - not: the word for $pattern is "targeted"
    - $event counts as $form
    - $form matches $pattern
  then:
    - $event can't happen
