# Effects that make abilities trigger more often, or not at all.
- version: 2

- rule: kept-from-triggering
  cites: 101.2
  says: An effect may say that an event causes no abilities to trigger.
  when:
    - $trigger sees its event
    - $effect says "abilities of $whose don't trigger when $patterns"
    - the source of $trigger fits $whose
    - any:
        - the size of $patterns is 0
        - $patterns cause $trigger
    - not:
        - $patterns is not empty
        - the event has just happened
        - the event of $trigger is that the source of $trigger moves to the graveyard
  then:
    - the source of $effect keeps $trigger from triggering

- rule: kept-from-triggering-on-the-way-in
  cites: [101.2, 603.10a]
  says: What stops entering from causing triggers also stops those that see the card leave its zone to enter.
  when:
    - $effect says "abilities of $whose don't trigger when $patterns"
    - the event is seen from just before
    - $trigger sees its event
    - the event of $trigger is that $card moves to the battlefield
    - $pattern is among $patterns
    - $pattern reads "$filter enters"
    - $card fits $filter
    - the source of $trigger fits $whose
  then:
    - the source of $effect keeps $trigger from triggering

- rule: triggers-an-additional-time
  cites: 603.2d
  says: Each effect that makes an ability trigger an additional time adds one more trigger.
  when:
    - $trigger is within its limits
    - $effect says "abilities of $whose trigger once more when $patterns"
    - not:
        - $other_effect was started
        - the place of $other_effect is the place of $trigger
    - $trigger does not have a limit
    - the source of $trigger fits $whose
    - exists:
        - any:
            - the size of $patterns is 0
            - $patterns cause some occurrence of $trigger
  then:
    - $effect makes $trigger trigger once more
