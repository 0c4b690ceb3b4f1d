- version: 2

- rule: play-a-land
  cites: 305.1
  says: Playing a land puts it onto the battlefield without using the stack.
  when:
    - $player means to play $card with face $face
    - $card is in $zone
  then:
    - next, $card is played onto the battlefield with face $face by $player
    - it is attempted that $card is played from $zone by $player

- rule: only-lands-are-played
  cites: 305.1
  says: Only a land card can be played as a land.
  when:
    - a player means to play $card
    - $card is not a land
  then:
    - the rules refuse $card because "$card is not a land"

- rule: land-timing
  cites: [305.1, 305.3]
  says: A land is played in its player's own turn, and unless it has flash or an effect has it played, in a main phase with the stack empty.
  when:
    - $player means to play $card
    - not: $player could cast a sorcery now
    - not:
        - any:
            - $card has flash
            - a player means to play $card as an effect instructed
        - it is some step in the turn of $player
  then:
    - the rules refuse $card because "a land can't be played now"

- rule: land-plays
  cites: [305.2, 305.2a]
  says: A player may play one land a turn, and as many more as effects allow.
  when:
    - $player means to play something
    - $more is the total of $extra where:
        - an effect says "$who may play $lands more lands each turn"
        - $player fits $who
        - $lands is not "unlimited"
        - $lands comes to $extra
    - $used is the number of ways in which:
        - earlier this turn something is played by $player
  then:
    - $player has played $used of 1 plus $more lands this turn

- rule: no-land-play-left
  cites: 305.2b
  says: A player who has used every land play of the turn can't play another.
  when:
    - $player means to play $card
    - someone has played $used of $allowed lands this turn
    - $used is at least $allowed
    - not:
        - an effect says "$who may play $lands more lands each turn"
        - $lands is "unlimited"
        - $player fits $who
  then:
    - the rules refuse $card because "no land play is left this turn"

- table: basic-land-type-taps-for-mana
  cites: 305.6
  says: A land with a basic land type has the ability to tap for that type's color.
  columns: [subtype, mana]
  rows: [[Plains, "{W}"], [Island, "{U}"], [Swamp, "{B}"], [Mountain, "{R}"], [Forest, "{G}"]]
  when:
    - the game is at layer "land types"
    - $object has the subtype $subtype
    - $object is a land
    - $object is represented by a card
  then:
    - by rule $object gains the ability to tap for $mana as its intrinsic ability $row

- rule: set-land-type-removes-text
  cites: 305.7
  says: A land whose type is set to a basic one loses the abilities of its own text, though not granted ones.
  when:
    - an effect changes $object so that it "has the subtypes $subtypes"
    - $subtypes names $subtype
    - '"the basic land types" names $subtype'
  then:
    - that takes from $object every ability of its old land types

- rule: lands-are-not-cast
  cites: 305.9
  says: A land is played, never cast, whatever other types it has.
  when:
    - a player is casting $spell
    - $spell is a land
  then:
    - the rules refuse $spell because "$spell is a land, and a land can't be cast"

- rule: no-land-to-play
  cites: 305.1
  says: A player plays a land from their hand.
  when:
    - $player has no $name to play
  then:
    - the rules refuse $player because "$player has no $name left to play"
