- version: 2

- rule: activated-mana-ability
  cites: 605.1a
  says: An activated ability is a mana ability if it could add mana and has no target, loyalty cost or library move.
  when:
    - $effect says "it is activated for something"
    - $effect could add mana, and has no target, loyalty cost or move to or from a library
  then:
    - $effect is a mana ability

- rule: triggered-mana-ability
  cites: [605.1b, 605.4a]
  says: A trigger off a mana ability that adds mana and has no target is a mana ability, and resolves at once.
  when:
    - $trigger would trigger
    - any:
        - the word for the event of $trigger is "tapped_for_mana" or "adds_mana"
        - the event of $trigger is of a mana ability
    - not: the instructions of $trigger mention "target something"
    - the instructions of $trigger could add mana
  then:
    - $trigger is a triggered mana ability

- rule: mana-abilities-while-paying
  cites: 605.3a
  says: A player may activate mana abilities with priority, or whenever a mana payment is asked of them.
  when:
    - $effect of $object is a mana ability of $controller
    - any:
        - $player is $controller
        - all:
            - the restrictions of $effect include "by any player"
            - $player is a player
  then:
    - $player may activate $effect to pay

- rule: uses-left-this-turn
  cites: 602.5b
  says: An ability that is limited can be used only as often as the limit still allows.
  when:
    - a player is activating $effect of $object
    - $limit is among the restrictions of $effect
    - any:
        - $limit reads "$most times each turn"
        - all:
            - $limit reads "once"
            - $most is nothing
    - $used is the number of ways in which:
        - earlier this turn an ability number the place of $effect of $object is activated
  cases:
    - when:
        - $most is nothing
      then:
        - it may be activated 1 more time
    - then:
        - it may be activated $most minus $used more times
