# The keyword actions that make a permanent bigger, or make a token.
- version: 2

- rule: populate
  cites: [701.36a, 701.36b]
  says: To populate is to create a copy of a creature token that one controls, if there is any.
  when:
    - any:
        - all:
            - $player is told to "populate"
            - $attacking is nothing
        - all:
            - $player is told to "populate, and the token enters tapped and attacking"
            - $attacking is "yes"
    - $name is the label of the instruction
  then:
    - $player does this:
        - {create: {copy_of: {choose: [creature, token], of: actor}}, tapped: $attacking, attacking: $attacking, as: $name}

- rule: monstrosity
  cites: [701.37a, 701.37b]
  says: A permanent that is not yet monstrous gets the counters, and is monstrous for as long as it stays.
  when:
    - $player is told to "monstrosity $amount"
    - not: the source is marked "monstrous"
  then:
    - $player does this:
        - {put_counters: +1/+1, on: self, amount: $amount}
        - {mark: self, with: monstrous}

- rule: bolster
  cites: 701.39a
  says: To bolster is to put the counters on one of the player's creatures with the least toughness.
  when:
    - $player is told to "bolster $amount"
    - $name is the label of the instruction
  then:
    - $player does this:
        - put_counters: +1/+1
          on:
            choose: [creature, toughness: {equals: {least: {toughness: {that: candidate}}, among: {each: creature, of: actor}}}]
            of: actor
            as: weakest
          amount: $amount
        # It is the chosen creature even if it gets no counters.
        - {note: {that: weakest}, as: $name}

- rule: support
  cites: 701.41a
  says: To support is to put a +1/+1 counter on each of the targets, which the source itself can't be among.
  when:
    - $player is told to "support $things"
  then:
    - $player is to "put 1 +1/+1 counters on $things"

- rule: adapt
  cites: 701.46a
  says: A permanent that adapts gets the counters only if it has no +1/+1 counter.
  when:
    - $player is told to "adapt $amount"
    - not: the source has +1/+1 counters
  then:
    - $player is to "put $amount +1/+1 counters on this"

- rule: amass
  cites: [701.47a, 701.47b, 701.47c]
  says: A player who amasses makes an Army if they have none, and one of their Armies gets the counters and the creature type.
  when:
    - $player is told to "amass $subtype $amount"
    - $name is the label of the instruction
  then:
    - $player does this:
        # The number is settled before there is a new Army to count.
        - {note_amount: $amount, as: amassed}
        - if: {not: {exists: {each: [creature, subtype: Army], of: actor}}}
          then: [create: {name: "", types: [Creature], subtypes: [$subtype, Army], colors: [B], power: 0, toughness: 0}]
        - {note: {choose: [creature, subtype: Army], of: actor}, as: army}
        - {put_counters: +1/+1, on: {that: army}, amount: {that: amassed}}
        - effect: {affects: {that: army}, with: [add_subtypes: $subtype]}
        - {note: {that: army}, as: $name}
        - {if: [], as: $name}

- rule: incubate
  cites: [701.53a, 701.53b]
  says: To incubate is to create an Incubator, a double-faced token, with that many +1/+1 counters.
  when:
    - $player is told to "incubate $amount"
    - $name is the label of the instruction
  then:
    - $player does this:
        - {create: {predefined: Incubator}, counters: +1/+1, amount: $amount, as: $name}

- rule: endure
  cites: [701.63a, 701.63b]
  says: Its controller puts the counters on it or creates a Spirit of that size. To endure 0 is to do nothing.
  when:
    - a player is told to "$things endures $amount"
    - $things names $object
    - $player controls or else owns $object
    - $amount comes to $n
    - $n is more than 0
  then:
    - $player does this:
        - may: [{put_counters: +1/+1, on: $object, amount: $n}]
          else: [create: {name: "", types: [Creature], subtypes: [Spirit], colors: [W], power: $n, toughness: $n}]

- rule: harness
  cites: [701.64a, 701.64b]
  says: A permanent that is harnessed stays so for as long as it is on the battlefield.
  when:
    - $player is told to "harness $things"
  then:
    - $player is to "$things becomes harnessed"

- rule: earthbend
  cites: 701.66a
  says: The land becomes a 0/0 creature with haste and gets the counters, and comes back tapped if it dies or is exiled.
  when:
    - $player is told to "earthbend $things for $amount"
    - $land is one of $things
  then:
    - $player does this:
        - effect: {affects: [$land], with: [add_types: Creature, base_power: 0, base_toughness: 0, gain: haste]}
        - {put_counters: +1/+1, on: $land, amount: $amount}
        - effect:
            whenever: [dies: {is: $land}, {moves: {is: $land}, from: battlefield, to: exile}]
            do: [{move: {that: object}, to: battlefield, tapped: yes}]
          once: yes
        - make: {earthbends: $player}
