# What may come with leave to cast a card, and how long such leave lasts.
- version: 2

- rule: any-mana-for-that-spell
  cites: [118.14, 609.4b]
  says: Leave to spend any mana on a spell holds only when it is cast under that same effect.
  when:
    - $spell was cast on the terms $terms
    - a player is spending mana so that $spell is cast
    - the $type mana from $origin may be spent
    - the mana of $terms stands for $symbol
  then:
    - the $type mana from $origin pays for $symbol

- rule: flash-by-the-permission
  cites: 601.3b
  says: A permission may let the spell be cast as though it had flash.
  when:
    - $spell was cast on the terms $terms
    - the terms $terms allow flash
    - a player is casting $spell
  then:
    - $spell may be cast whenever an instant could

- rule: cheaper-by-the-permission
  cites: 601.2f
  says: A permission may make the spell cost less.
  when:
    - $spell was cast on the terms $terms
    - the terms $terms take $mana off
    - a player is casting $spell
  then:
    - a rule about $spell takes $mana off the cost

- rule: too-much-mana-value-in-all
  cites: 608.2g
  says: An effect may limit the total mana value of the spells that it has a player cast.
  when:
    - $spell would bring the total mana value to $amount of $most
    - $amount is more than $most
  then:
    - the rules refuse $spell because "the spells may have a total mana value of only $most"

- rule: may-look-at-a-hidden-card
  cites: [406.3, 601.3f]
  says: An effect may let a player look at a face-down card in exile, as they must to cast it for its qualities.
  when:
    - $effect says "$things may be looked at by $who"
    - $who or else "you" names $player
    - $card is one of $things
  then:
    - $player may look at $card

- rule: change-to-the-next-spell-is-used-up
  cites: 611.2a
  says: A change to the cost of the next spell ends once a spell that it covers has been cast.
  when:
    - $effect was started and says $ability
    - $effect works only once
    - the word for $ability is "costs_less", "costs_more" or "alternative_cost"
    - $event happens
    - $event matches the scope of $effect
  then:
    - $effect is over

- rule: until-the-end-of-their-next-turn
  cites: [611.2a, 514.2]
  says: An effect may last until the end of some player's next turn.
  when:
    - the cleanup step of $player begins
    - $effect was started in turn $began to last until "the end of the next turn of $things"
    - $things names $player
    - it is some step of turn $now
    - $now is more than $began
  then:
    - $effect is over

- rule: until-their-next-end-step
  cites: [611.2a, 500.4]
  says: An effect that lasts until some player's next end step ends as that step begins.
  when:
    - the end step of $player begins
    - $effect was started to last until "the next end step of $things"
    - $things names $player
  then:
    - $effect is over

- rule: until-the-next-card-is-exiled
  cites: 611.2a
  says: Leave to play a card may last until its source exiles another.
  when:
    - $effect was started to last until "another card is exiled with this"
    - something moves to exile, becoming something because of $source
    - $source is the source of $effect
  then:
    - $effect is over

- rule: flash-at-the-price-of-the-permanent
  cites: 601.3b
  says: Some permanent spells may be cast as though they had flash.
  when:
    - a player is casting $spell
    - $spell has, itself or by a keyword, "this may be cast as though it had flash, and is then sacrificed in the next cleanup step"
  then:
    - $spell may be cast whenever an instant could

- rule: cast-when-a-sorcery-could-not-be
  cites: 307.5a
  says: Such a spell notes whether it was cast at a time when a sorcery could not have been.
  when:
    - $player is casting $spell
    - $spell has, itself or by a keyword, "this may be cast as though it had flash, and is then sacrificed in the next cleanup step"
    - any:
        - an effect has told the player to cast it
        - not: $player could cast a sorcery now
  then:
    - as it is paid for, $spell gets the mark "short-lived"

- rule: short-lived-permanent
  cites: [307.5a, 603.7a, 603.7g]
  says: The permanent that it becomes is then sacrificed in the next cleanup step.
  when:
    - $spell is marked "short-lived"
    - $spell moves from the stack to the battlefield, becoming $permanent by $player
  then:
    - for $player, $permanent is to be sacrificed as the next cleanup step begins
