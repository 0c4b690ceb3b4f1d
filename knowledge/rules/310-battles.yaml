- version: 2

- rule: battle-enters-with-defense
  cites: [310.4b, 122.1g]
  says: A battle enters with as many defense counters as its printed defense.
  when:
    - $permanent would enter under $player
    - $permanent is a battle
    - not: an effect takes all abilities from $permanent
    - the copiable values of $permanent are $face
    - the defense of $face comes to $n as $permanent enters under $player
  then:
    - a rule about $permanent changes how it enters
    - instead it enters with $n more defense counters

- define: possible_protectors
  kind: things
  cites: [310.9a, 310.12a]
  says: A Siege is protected by an opponent of its controller, and a battle with no battle type by its controller.
  when:
    - $controller controls $value
    - $player is a player
    - $player has not lost
    - any:
        - all:
            - $value is a Siege
            - $player is not $controller
        - all:
            - $value is not a Siege
            - $player is $controller
  gives: $player

- rule: protector-is-chosen
  cites: [310.9a, 310.9]
  says: As a battle enters, its controller chooses its protector.
  when:
    - $battle would enter under $player
    - $battle is a battle
    - $players is the list of each $other where:
        - $other may protect $battle
  then:
    - a rule about $battle changes how it enters for $player
    - the replacement first carries out "have a chosen player among $players protect it"

- rule: one-protector
  cites: 310.9f
  says: A battle has one protector at a time.
  when:
    - for someone it becomes so that someone protects $battle
  then:
    - it is no longer so that someone protects $battle

- define: attackable
  kind: things
  cites: [310.5, 310.9b]
  says: A battle may be attacked by the opponents of its protector, even by its own controller.
  when:
    - $player protects $battle
    - $battle is on the battlefield
    - $battle is a battle
    - $player fits "opponent"
    - $player has not lost
  gives: $battle

- define: defender_of
  kind: things
  cites: [310.9c, 310.9d]
  says: The defending player for a battle is its protector, who alone may block its attackers.
  when:
    - $value names $battle
    - $player protects $battle
    - $battle is a battle
  gives: $player

- rule: battle-does-not-fight
  cites: [506.3f, 506.3g, 506.4]
  says: A battle is never an attacking or blocking creature.
  when:
    - $battle is a battle
    - $battle is in combat
  then:
    - $battle leaves combat

- rule: battle-is-not-declared
  cites: [508.1a, 509.1a]
  says: A creature that is also a battle can't attack or block.
  when:
    - any:
        - $battle is declared as attacking something
        - $battle is declared as blocking something
    - $battle is a battle
  then:
    - the rules refuse $battle because "$battle is a battle, so it can't attack or block"

- rule: damage-to-a-battle
  cites: [310.6, 120.3h, 310.4c]
  says: Damage to a battle removes that many defense counters.
  when:
    - something deals damage to $battle
    - $battle is a battle
    - $battle has $defense defense counters
    - $total is the total of $n where:
        - something deals $n damage to $battle
  then:
    - once for all of them, the lesser of $total and $defense defense counters are removed from $battle

- rule: siege-is-defeated
  cites: 310.12b
  says: When its last defense counter is removed, a Siege is exiled, and its controller may cast it transformed for free.
  when:
    - $siege is a Siege once types are settled
  then:
    - $siege is exiled and may be cast transformed when it loses its last defense counter

- rule: siege-with-no-defense
  cites: [704.5v, 310.7]
  says: A Siege with no defense goes to the graveyard, once none of its triggers waits to resolve.
  when:
    - $battle is a Siege
    - $battle is on the battlefield
    - $battle does not have defense counters
    - not: $trigger of $battle has triggered and waits
    - not:
        - $trigger of $battle is on the stack as $object
        - $object is in some zone
        - $object fits "triggered ability on the stack"
  then:
    - $battle moves to the graveyard

- rule: battle-with-no-defense
  cites: [704.5w, 310.8]
  says: Any other battle with no defense goes to the graveyard at once.
  when:
    - $battle is a battle
    - $battle is on the battlefield
    - $battle is not a Siege
    - $battle does not have defense counters
  then:
    - $battle moves to the graveyard

- rule: battle-needs-a-protector
  cites: [704.5x, 704.5y, 310.11]
  says: The controller of a battle whose protector has left, or can't be its protector, chooses another.
  when:
    - $battle is a battle
    - $battle is on the battlefield
    - not:
        - $protector protects $battle
        - $protector may protect $battle
    - not:
        - something is attacking $battle
        - not: $battle was removed from combat
    - $player controls $battle
    - $players is the list of each $other where:
        - $other may protect $battle
  then:
    - as a state-based action $player is to "have a chosen player among $players protect it" for $battle

- rule: battle-is-not-attached
  cites: 310.10
  says: A battle can't be attached to anything.
  when:
    - $battle is a battle
    - $battle is attached to something
  then:
    - $battle may not be on what it is attached to
