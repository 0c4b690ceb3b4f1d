# Zone changes. The game gives each `moves` event its `from` and the new object, `becomes`.
- version: 2

- rule: move-to-a-zone
  cites: 400.7
  says: An object that is put into another zone becomes a new object there.
  when:
    - $player is told to "put $things into $zone"
    - any:
        - $object is one of $things
        - - $things names $object
          - $object is represented by a card
          - not: $object is in some zone
    - $object is a something card with the faces $faces
    - not:
        - $object is in $zone
        - $zone is not the library
    - let: {$move: $the_instruction}
    - test: $move.transformed == null or len($faces) > 1
    - $owner owns $object
    - the amount of the instruction comes to $n times
    - $hosts is the list of each $host where:
        - $host is one of the host of the instruction
        # Only casting makes an Aura of a card with bestow, so it enters unattached (303.4h).
        - not: {has_ability: {object: $object, ability: {bestow: _}}}
    - collect: {of: $foe, where: [each: {of: $the_instruction.attacking, in: $the_context, is: $foe}], is: $foes}
    - collect: {of: $foe, where: [each: {of: $the_instruction.blocking, in: $the_context, is: $foe}], is: $blocked}
  then:
    - proposes:
        event:
          moves: $object
          to: $zone
          player: = $player if $zone == 'battlefield' and $move.under == null else $owner
          position: $move.position
          source: = $the_context.self if $zone == 'battlefield' else null
          cause: = $the_context.you if $zone == 'graveyard' else null
          during: = $the_context.stack_object if $zone == 'exile' else null
          tapped: $move.tapped
          entering: $move.entering
          attacking: = $foes or null
          blocking: = $blocked or null
          face: = 1 if $move.transformed else null
          counters: = (($move.counters, $n),) if $move.counters and $n else null
          attached_to: "= $hosts[0] or ('nothing' if $move.attached_to != null else null)"

- rule: goes-to-its-owner
  cites: 400.3
  says: A card goes only to its owner's hand, library or graveyard, whoever controlled it.
  explains:
    - $object moves to $zone
  when:
    - $zone is the hand, the library or the graveyard
    - $player controls $object
    - not: $player owns $object

- rule: exiled-again
  cites: [400.8, 406.7]
  says: A card that is exiled while in exile stays there as a new object.
  when:
    - a player is told to "exile $things"
    - not: there is the source
    - $card is one of $things
    - $card is in exile
  then:
    - $card is exiled

- rule: order-on-top
  cites: 401.4
  says: Cards put on top of a library together lie in an order that their owner picks.
  when:
    - $cards have just been put on top of the library of $owner from elsewhere
    - the size of $cards is more than 1
  then:
    - $owner is next to put $cards in order

- rule: spells-stay-off-the-battlefield
  cites: 400.4a
  says: An instant or sorcery that would enter the battlefield stays where it is.
  when:
    - something moves to the battlefield, becoming $object
    - $object is an instant or a sorcery
  then:
    - the event can't happen

- rule: tokens-do-not-come-back
  cites: 111.8
  says: A token that has left the battlefield can't move again.
  when:
    - $object moves from $zone
    - $object is a token
    - not: $zone is nothing, the battlefield or the stack
  then:
    - the event can't happen

- rule: arrives-under-a-controller
  cites: [110.2, 112.2]
  says: A permanent or spell is controlled by the player under whom it arrived.
  when:
    - something moves to $zone, becoming $object by $player
    - $zone is the battlefield or the stack
    - not: $object was a spell that $player took from someone
  then:
    - from now on $object arrived under $player

- rule: stolen-spell-arrives
  cites: 110.2b
  says: The permanent that a stolen spell becomes is the thief's only by that effect, and by default its caster's.
  when:
    - something moves from the stack to the battlefield, becoming $object by $player
    - $object was a spell that $player took from $caster
  then:
    - from now on $object arrived under $caster

- rule: arrives-with-counters
  cites: 122.6
  says: Counters that a permanent enters with are put on it, for every effect that cares.
  when:
    - something moves, becoming $object by $player
    - it brings $n $kind counters as $instance
    - $n is more than 0
  then:
    - $n $kind counters are put on $object by an effect by $player

- rule: exiled-with-its-source
  cites: 607.2a
  says: An object's other abilities can refer to the cards that it exiled.
  when:
    - something moves to exile, becoming $card because of $source
    - there is $source
  then:
    - from now on $card was exiled with $source

- rule: exiled-for-a-time
  cites: 610.3
  says: A card exiled until something leaves comes back right after it does.
  when:
    - something moves from $zone to exile, becoming $card until $source leaves
    - there is $source
  then:
    - from now on $card is exiled from $zone until $source leaves

- rule: card-is-found-where-it-went
  cites: 603.6
  says: Once a card has moved, abilities see it in its new zone.
  when:
    - event: $event
    - member: {of: [moves, discarded, milled, cycled], is: = head($event)}
    - let: {$old: = subject($event)}
    - any: [became: {object: $old, new: $object}, [not: {became: $old}, let: {$object: $old}]]
  then:
    - occurs: {event: $event, form: "= recast($event, head($event), $object)"}

- rule: enters
  cites: 603.6a
  says: An object that is put onto the battlefield enters, and every permanent there sees it, newcomers included.
  when:
    - something moves from $zone to the battlefield, becoming $permanent
  then:
    - the event counts as $permanent enters from $zone

- rule: leaves
  cites: 603.6c
  says: A permanent that moves to another zone leaves the battlefield.
  when:
    - $permanent moves from the battlefield
    - $player controls or else owns $permanent
  then:
    - the event counts as $permanent leaves the battlefield by $player

- rule: dies
  cites: 700.4
  says: To die is to be put into a graveyard from the battlefield.
  when:
    - $permanent moves from the battlefield to the graveyard
    - $player controls or else owns $permanent
  then:
    - the event counts as $permanent dies by $player
