# A prepared permanent keeps a copy of its inset spell in exile.
- version: 2

- rule: becomes-prepared
  cites: 722.3a
  says: A permanent can become prepared only if it has a prepare spell and is not prepared already.
  when:
    - a player is told to "$things becomes prepared"
    - $object is one of $things
    - $object is on the battlefield
    - $object has the prepare spell something
    - $object is not marked "prepared"
  then:
    - $object is given the designation "prepared"

- rule: enters-prepared
  cites: 722.3a
  says: A permanent that enters prepared has the designation from the start.
  when:
    - $object is entering
    - $object has "this enters prepared"
    - $object has the prepare spell something
    - something moves to the battlefield, becoming $object by $player
  then:
    - $object is given the designation "prepared" by $player

- rule: becomes-unprepared
  cites: 722.3b
  says: A permanent that becomes unprepared loses the designation.
  when:
    - $player is told to "$things becomes unprepared"
    - $object is one of $things
    - $object is marked "prepared"
  then:
    - for $player it stops being so that $object is marked "prepared"

- rule: prepared-spell-is-copied
  cites: [722.3c, 722.2b]
  says: As a permanent becomes prepared, its controller makes a copy of its prepare spell in exile.
  when:
    - $object is given the designation "prepared"
    - $object has the prepare spell $face
    - $player controls $object
  then:
    - $player copies $face into exile for $object

- rule: phases-in-prepared
  cites: 722.3c
  says: A permanent that phases in prepared gets a new copy.
  when:
    - $object is marked "prepared"
    - $object is on the battlefield
    - not:
        - $copy is the prepared spell of $object
        - $copy is in some zone
    - $object has the prepare spell $face
    - $player controls $object
  then:
    - $player copies $face into exile for $object

- rule: prepared-spell-may-be-cast
  cites: 722.3c
  says: The controller of a prepared permanent may cast the copy from exile.
  when:
    - $player means to cast $copy
    - $copy is the prepared spell of $object
    - $player controls $object
  then:
    - $copy may be played from where it is

- rule: prepared-spell-is-a-copy
  cites: [722.3c, 722.3d]
  says: On the stack it is still only a copy.
  when:
    - $copy moves to the stack, becoming $spell
    - $copy is the prepared spell of something
  then:
    - from now on $spell is a copy of a spell

- rule: casting-unprepares
  cites: 722.3c
  says: The permanent stops being prepared as the copy becomes cast.
  when:
    - $player casts $spell
    - $copy is the prepared spell of $object
    - $copy became $spell
  then:
    - for $player it stops being so that $object is marked "prepared"

- rule: prepared-spell-ceases
  cites: [722.3c, 704.5e]
  says: The copy stays in exile only while its permanent is on the battlefield and prepared.
  when:
    - $copy is the prepared spell of $object
    - $copy is in exile
    - not:
        - $object is on the battlefield
        - $object is marked "prepared"
  then:
    - $copy ceases to exist
