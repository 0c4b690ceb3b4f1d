# Why an ability that was watching for the right kind of event did not trigger.
- version: 2

- rule: copying-is-not-casting
  cites: 707.10
  says: A copy of a spell is put on the stack without being cast.
  when:
    - abilities see, after the event, that $spell is made as a copy
  then:
    - the event only resembles that $spell is cast because "a copy is not cast"

- rule: entering-so-is-not-becoming-so
  cites: 603.2e
  says: What enters tapped has not become tapped.
  when:
    - abilities see, after the event, that $object enters
    - $object is tapped
  then:
    - the event only resembles that $object becomes tapped because "entering tapped is not becoming tapped"

- rule: entering-is-not-attacking
  cites: 508.3a
  says: What enters attacking has not attacked.
  when:
    - abilities see, after the event, that $object enters
    - $object is attacking
  then:
    - the event only resembles that $object attacks because "it was not declared as an attacker"
