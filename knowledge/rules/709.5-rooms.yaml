# A Room is a split permanent card. Its halves are doors, which count only while they are unlocked.
- version: 2

- rule: both-doors-are-copiable
  cites: [709.5b, 709.5a]
  says: Both halves of a Room are among its copiable values, even while one of them is being cast.
  when:
    - $card is a Room card with the halves $left and $right
    - not: $card entered as a copy of something
  cases:
    - when:
        - $card shows face $n
        - $card is not on the battlefield
        - $half is among $left and $right in place $n
      then:
        - the copiable values of $card are $half with the doors $left and $right, cast as $n
    - when:
        - $both is both $left and $right together
      then:
        - the copiable values of $card are $both with the doors $left and $right, cast as nothing

- rule: locked-door-counts-for-nothing
  cites: [709.5, 709.5c]
  says: A Room permanent has the name, mana cost and text of its unlocked doors only.
  when:
    - $room is a Room permanent with the values $face
    - $sides is the list of each $side where:
        - the $side door of $room is unlocked
    - $face with only the doors $sides open is $shown
  then:
    - $room shows the values $shown

- rule: door-that-was-cast-is-unlocked
  cites: [709.5d, 709.5h]
  says: A Room enters with the door that was cast unlocked, and with neither if it was not cast.
  when:
    - $spell moves from the stack to the battlefield, becoming $room by $player
    - $spell was cast as the $side door
  then:
    - the $side door of $room becomes unlocked by $player

- rule: door-may-be-unlocked
  cites: [709.5e, 116.2m]
  says: At sorcery timing, a Room's controller may pay the mana cost of a door to unlock it, as a special action.
  when:
    - the $side door of $room is $name for $mana
    - there is $mana
  then:
    - $room lets a player pay $mana to unlock its $side door, $name

- rule: door-is-unlocked-already
  cites: 709.5e
  says: Only a locked door can be unlocked.
  when:
    - a player takes $effect of $room as a special action
    - $step is among the instructions of $effect
    - $step reads "turn the $side door of something to something"
    - the $side door of $room is unlocked
    - the $side door of $room is $name for something
  then:
    - the rules refuse $room because "$name is unlocked already"

- rule: effect-turns-a-door
  cites: [709.5f, 709.5g]
  says: A player who is told to unlock a door picks a locked one, and one who may lock or unlock picks either.
  when:
    - $player is told to "unlock a locked door of $things" or "lock or unlock a door of $things"
    - $room is one of $things
    - $names is the list of each $name where:
        - the $side door of $room is $name for something
        - any:
            - the word for the instruction is "lock_or_unlock"
            - not: the $side door of $room is unlocked
    - $names is not empty
  then:
    - $player picks one of the doors $names of $room to turn

- rule: door-is-unlocked
  cites: 709.5c
  says: An unlocked door stays so until it is locked, or the permanent leaves.
  when:
    - the $side door of $room becomes unlocked
  then:
    - from now on the $side door of $room is unlocked

- rule: door-is-locked
  cites: 709.5g
  says: A door that is locked loses its designation.
  when:
    - the $side door of $room becomes locked
  then:
    - it is no longer so that the $side door of $room is unlocked

- rule: room-is-fully-unlocked
  cites: 709.5i
  says: A Room is fully unlocked as its second door is unlocked.
  when:
    - the $side door of $room becomes unlocked
    - the $other door of $room is unlocked
    - $other is not $side
  then:
    - the event counts as $room is fully unlocked
