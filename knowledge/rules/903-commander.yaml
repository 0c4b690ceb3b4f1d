- version: 1

- rule: commander-from-the-command-zone
  cites: 903.8
  says: A player may cast their own commander from the command zone.
  when:
    - commander: $card
    - intends: {card: $card, player: $player, way: cast}
    - zone: {object: $card, zone: command}
    - owner: {object: $card, player: $player}
  then:
    - permitted: $card

- rule: commander-tax
  cites: 903.8
  says: It costs {2} more for each earlier time that the player cast it from there.
  when:
    - commander_casts: {player: $player, name: $name, amount: $n}
    - casting: {spell: $spell, player: $player}
    - cast_from: {object: $spell, zone: command}
    - called: {object: $spell, name: $name}
  then:
    - stated_cost: {instruction: {mana: = mana_generic(2 * $n)}, place: [7]}

- rule: commander-was-cast
  when:
    - event: {event: {cast: $spell, from: command, player: $player}}
    - commander: $spell
    - called: {object: $spell, name: $name}
  then:
    - adjusts: {fact: {commander_casts: $player, name: $name}, by: 1}

- define: commander_casts
  kind: amount
  when: [sum: {of: $amount, where: [commander_casts: {player: $in.you, name: $_name, amount: $amount}], is: $n}]
  gives: $n

- rule: commander-has-just-left
  when:
    - commander: $old
    - event: {event: {moves: $old, to: $zone, becomes: $card}}
    - test: $zone in ('graveyard', 'exile')
  then:
    - adds: {fact: {commander_away: $card}}

- rule: commander-may-return
  cites: 903.9a
  says: The owner of a commander that has just gone to a graveyard or exile may put it into the command zone.
  when: [commander_away: $card, owner: {object: $card, player: $player}]
  then: [state_based: {event: {unsets: {commander_away: $card}, player: $player}}]

- rule: commander-returns
  cites: 903.9a
  says: That is its owner's choice.
  when: [event: {event: {unsets: {commander_away: $card}, player: $player}}]
  then: [follows_up: {instructions: {may: [{move: self, to: command}]}, context: "= context($card, $player)"}]

- rule: commander-skips-hand-and-library
  cites: 903.9b
  says: Its owner may put a commander into the command zone in place of a hand or library.
  when:
    - commander: $card
    - event: {event: {moves: $card, to: $zone, from: $from, whole: $event}}
    - test: $zone in ('hand', 'library') and $zone != $from
    - owner: {object: $card, player: $player}
  then:
    - replaces:
        event: $event
        source: $card
        id: commander
        context: = context($card, $player)
        rank: 4
        optional: yes
        becomes: = but($event, 'to', 'command', 'position', null)
