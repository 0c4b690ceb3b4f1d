- version: 2

- rule: damage-cannot-be-prevented
  cites: 615.12
  says: Prevention effects prevent none of the damage that can't be prevented.
  when:
    - something deals damage to something
    - an effect says "it can't be prevented when $pattern"
    - the event counts as $form
    - $form matches $pattern
  then:
    - the damage can't be prevented

- rule: this-damage-cannot-be-prevented
  cites: 615.12
  says: The effect that deals the damage may itself say that it can't be prevented.
  when:
    - something deals damage to something
    - the event is unpreventable
  then:
    - the damage can't be prevented

- rule: prevent-damage
  cites: [615.1, 615.5, 615.6, 615.7]
  says: A prevention effect stops some or all of the damage, and a shield is used up by what it stops.
  when:
    - something deals $dealt damage to something
    - $effect says "prevent it when $pattern"
    - the event counts as $form
    - $form matches $pattern
    - $effect takes note of $form
    - $effect can stop $most of $dealt damage
    - $reasons is the number of ways in which:
        - the damage can't be prevented
    - any:
        - all:
            - $reasons is 0
            - $stopped is $most
        - all:
            - $reasons is more than 0
            - $stopped is 0
  then:
    - $effect replaces the event
    - instead only $dealt minus $stopped of it happens
    - that uses up $stopped of the shield of $effect
    - $effect prevents $stopped of the $dealt damage

- rule: next-damage-uses-up-the-shield
  cites: [615.8, 615.9]
  says: An effect on the next time that a source would deal damage ends once it has prevented some, and not before.
  when:
    - something deals damage to something
    - $effect replaces the event
    - $effect reads "prevent it when something"
    - the effect numbered the place of $effect works once
    - not: the damage can't be prevented
  then:
    - the event uses up the effect numbered the place of $effect

- rule: a-shield-for-each
  cites: 615.11
  says: An effect that shields each of several gives a shield of its own to each that is there as it resolves.
  when:
    - $player is told to "give each of $things a shield against $amount damage this turn"
    - $thing is one of $things
    - $amount comes to $n
  then:
    - $player does this:
        - {effect: {prevent: {deals_damage: anything, to: {is: $thing}}, shield: $n}, until: end_of_turn}

- rule: a-divided-shield
  cites: [615.7, 601.2d]
  says: A shield that is divided among targets is a shield for each, of the size that was announced.
  when:
    - $player is told to "divide a shield from something against $amount damage among $things"
    - $thing is one of $things
    - the part of $amount that falls to $thing is $n
  then:
    - $player does this:
        - {effect: {prevent: {deals_damage: anything, to: {is: $thing}}, shield: $n}, until: end_of_turn}

- rule: shield-is-shared
  cites: 615.7
  says: Where a shield can't stop all the damage dealt at one time, the shielded player chooses which it stops.
  when:
    - something deals damage to something
    - a shield can't stop all that comes with the event
    - the event affects $player
  then:
    - $player chooses when the event meets the shield

- rule: prevention-is-watched
  cites: 615.13
  says: An ability may trigger when damage is prevented, once for all that one effect prevents at one time.
  when:
    - $shield prevents damage to $recipient at time $first
    - $first is the least $time where:
        - $shield prevents damage to $recipient at time $time
    - $total is the total of $n where:
        - $shield prevents $n damage to $recipient
  then:
    - the event counts as $shield prevents $total damage to $recipient
