- version: 2

- rule: commander-from-the-command-zone
  cites: 903.8
  says: A player may cast their own commander from the command zone.
  when:
    - $card is a commander
    - $player means to cast $card
    - $card is in the command zone
    - $player owns $card
  then:
    - $card may be played from where it is

- rule: commander-tax
  cites: 903.8
  says: It costs {2} more for each earlier time that the player cast it from there.
  when:
    - $player has cast $name from the command zone $n times
    - $player is casting $spell
    - $spell was cast from the command zone
    - $spell is called $name
    - $tax is the setting commander_tax times $n
    - $mana is $tax generic mana
  then:
    - the payment of $mana is the commander tax

- rule: commander-may-return
  cites: 903.9a
  says: The owner of a commander that has just gone to a graveyard or exile may put it into the command zone.
  when:
    - the commander $card has just been put there
    - $player owns $card
  then:
    - for $player it stops being so that the commander $card has just been put there

- rule: commander-returns
  cites: 903.9a
  says: That is its owner's choice.
  when:
    - for $player it stops being so that the commander $card has just been put there
  then:
    - $player is to "may put this into command" for $card

# From the command zone itself, taking the option would only undo the effect.
- rule: commander-skips-hand-and-library
  cites: 903.9b
  says: Its owner may put a commander into the command zone in place of a hand or library.
  when:
    - $card is a commander
    - $card moves from $origin to $zone
    - $zone is the hand or the library
    - $zone is not $origin
    - $origin is not the command zone
    - $player owns $card
  then:
    - a rule about $card replaces the event for $player
    - that is optional
    - instead its destination is the command zone
    - instead its position is nothing

- rule: color-chosen-before-the-game
  cites: 903.4b
  says: A commander that has a color chosen for it before the game is that color.
  when:
    - $color was chosen for $card before the game
  then:
    - with timestamp 0, $card "has the colors $color" because of "the choice before the game"
