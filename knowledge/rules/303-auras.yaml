# What an effect puts onto the battlefield attached, or has to attach.
- version: 2

- rule: aura-needs-something-to-enchant
  cites: [303.4g, 303.4i]
  says: An Aura with nothing that it could legally enchant stays where it is.
  when:
    - $aura is entering
    - $aura is an Aura
    - something moves from $zone to the battlefield, becoming $aura attached to $host
    - $zone is not the stack
    - not:
        - $aura has "not understood (something)"
        - $aura does not have enchant
    - not:
        - any:
            - all:
                - there is $host
                - $host names $other
            - all:
                - $host is nothing
                - '"each anything in battlefield and graveyard" names $other'
            - all:
                - $host is nothing
                - '"each player" names $other'
        - any:
            - $other is a player
            - $other is in some zone
        - $aura could be attached to $other
        - the effect that puts it there lets it enchant $other
        - not: $other is a player who is protected from $aura
  then:
    - the event can't happen

- rule: aura-is-given-a-host
  cites: 303.4f
  says: The controller of an Aura that enters without being cast picks what it enchants.
  when:
    - $aura is entering
    - $aura is an Aura
    - something moves to the battlefield, becoming $aura attached to nothing by $player
    - $aura has enchant
    - $hosts is the list of each $host where:
        - any:
            - $host is a player
            - $host is in some zone
        - $aura could be attached to $host
        - the effect that puts it there lets it enchant $host
        - not: $host is a player who is protected from $aura
    - $hosts is not empty
  then:
    - a rule about $aura changes how it enters for $player
    - the replacement first carries out "have it start on a chosen anything among $hosts"

- rule: aura-from-the-stack-has-no-host
  cites: 303.4g
  says: A spell that would enter as an Aura with nothing to enchant goes to the graveyard and does not enter.
  when:
    - $aura is entering
    - $aura is an Aura
    - something moves from the stack to the battlefield, becoming $aura attached to nothing
    - $aura has enchant
    - not: $aura is attached to something
    - not:
        - any:
            - $host is a player
            - $host is in some zone
        - $aura could be attached to $host
        - not: $host is a player who is protected from $aura
  then:
    - a rule about $aura replaces the event
    - instead its destination is the graveyard

- rule: others-enter-unattached
  cites: [301.5e, 303.4h]
  says: Anything else that can't be attached as the effect says enters unattached.
  when:
    - $object is entering
    - something moves from $zone to the battlefield, becoming $object attached to $host
    - there is $host
    - $zone is not the stack
    - $object is not an Aura
    - not: $object could be attached to $host
  then:
    - a rule about $object changes how it enters
    - instead its host is nothing

- rule: one-role-each
  cites: 303.7a
  says: Of the Roles that one player has on a permanent, only the newest stays.
  when:
    - $role is a Role
    - $role is attached to $host
    - $role is on the battlefield
    - $other is attached to $host
    - $other is a Role
    - $other is on the battlefield
    - $player controls $role
    - $player controls $other
    - $role is older than $other
  then:
    - as a state-based action $role moves to the graveyard
