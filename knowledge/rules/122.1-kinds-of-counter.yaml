# The counters that do something of themselves.
- version: 2

- rule: counters-change-power-and-toughness
  cites: [122.1a, 613.4c]
  says: A +X/+Y counter adds to power and toughness.
  when:
    - the game is at layer "7c"
    - $object has $n $kind counters
    - $kind stands for $power and $toughness
    - $object is in some zone
  then:
    - by rule the power of $object changes by $power times $n for $kind
    - by rule the toughness of $object changes by $toughness times $n for $kind

- table: keyword-counters
  cites: [122.1b, 613.7c]
  says: A keyword counter gives its keyword, with the counter's timestamp.
  columns: [kind]
  rows:
    [flying, first strike, double strike, deathtouch, decayed, exalted, haste, hexproof, indestructible, lifelink, menace,
     reach, shadow, trample, vigilance]
  when:
    - $object has $kind counters
    - $object is in some zone
    - $time is the greatest $moment where:
        - any:
            - $object has timestamp $moment
            - the last $kind counter on $object came at $moment
  then:
    - with timestamp $time, $object "has $kind" because of $kind

- rule: further-keyword-counters
  cites: 122.1b
  says: Each exalted or decayed counter gives its own instance of the keyword, and each instance triggers.
  when:
    - $kind is "exalted" or "decayed"
    - $object has $n $kind counters
    - $number is each number from 2 to $n
    - $object is in some zone
    - $time is the greatest $moment where:
        - any:
            - $object has timestamp $moment
            - the last $kind counter on $object came at $moment
  then:
    - with timestamp $time, $object "has $kind" because of $kind along with $number

- rule: shield-counter
  cites: [122.1c, 615.12]
  says: One shield counter is removed in place of destruction by an effect, or of all the damage dealt at one time.
  when:
    - any:
        - $object is destroyed by an effect
        - something deals damage to $object
    - $object has shield counters
    - $player controls $object
  cases:
    - when:
        - the damage can't be prevented
      then:
        - a rule about $object replaces the event for $player
        - the event still happens
        - the replacement carries out "remove 1 shield counter from this" once for all that happens to $object
    - when:
        - something deals damage to $object
      then:
        - a rule about $object replaces the event for $player
        - that prevents all of the damage, by "shield counter"
        - the replacement carries out "remove 1 shield counter from this" once for all that happens to $object
    - then:
        - a rule about $object replaces the event for $player
        - the replacement carries out "remove 1 shield counter from this" once for all that happens to $object

- rule: stun-counter
  cites: 122.1d
  says: A stun counter is removed in place of untapping.
  when:
    - $object becomes untapped
    - $object has stun counters
    - $player controls $object
  then:
    - a rule about $object replaces the event for $player
    - the replacement carries out "remove 1 stun counter from this"

- rule: finality-counter
  cites: 122.1h
  says: A permanent with a finality counter is exiled in place of going to a graveyard.
  when:
    - $object moves from the battlefield to the graveyard
    - $object has finality counters
  then:
    - a rule about $object replaces the event
    - instead its destination is exile

- rule: rad-counters
  cites: [122.1i, 728.1]
  says: As their first main phase begins, a player mills a card for each rad counter, and each nonland costs a life and a counter.
  when: [counters: {kind: rad, holder: $player}, seat: $player]
  then:
    - in_force:
        source: $player
        id: [rad]
        context: = context($player, $player)
        time: 0
        ability:
          whenever: [{step: main, player: you}]
          if: {check: you, is: {has_counter: rad}}
          do:
            - {mill: {counters: rad, of: you}, as: milled}
            - {note_amount: {count: {those: {that: milled}, which: {not: land}}}, as: nonlands}
            - lose_life: {count: {those: {that: milled}, which: {not: land}}}
            - {remove_counters: rad, from: you, amount: {that: nonlands}}

- rule: hone-counters
  cites: [122.1j, 613.4c]
  says: Each hone counter on an Equipment adds 1 to the power of the creature that it is attached to.
  when:
    - $equipment has $n hone counters
    - the game is at layer "7c"
    - $equipment is on the battlefield
    - $equipment is an Equipment
    - $equipment is attached to $creature
  then:
    - by rule the power of $creature changes by $n for $equipment
