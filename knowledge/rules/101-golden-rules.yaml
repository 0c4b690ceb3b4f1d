- version: 1

- rule: cannot-be-attempted
  cites: 101.2
  says: An effect that says something can't happen wins over whatever allows it.
  when:
    - attempts: $form
    - in_force: {ability: {cant: $patterns}, source: $source, context: $context}
    - member: {of: $patterns, is: $pattern}
    - holds: {condition: {fits: $form, pattern: $pattern}, in: $context}
  then:
    - prohibited: {form: $form, source: $source}

- rule: cannot-happen
  cites: [101.2, 614.17]
  says: An event that an effect says can't happen does not happen, and can't be replaced.
  when:
    - moment: proposed
    - in_force: {ability: {cant: $patterns}, context: $context}
    - member: {of: $patterns, is: $pattern}
    - occurs: {event: $event, form: $form}
    - holds: {condition: {fits: $form, pattern: $pattern}, in: $context}
  then:
    - impossible: $event
