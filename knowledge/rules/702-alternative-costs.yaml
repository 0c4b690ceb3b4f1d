# Keywords that offer a cost in place of the mana cost, and what comes of paying it.
- version: 2

- table: plain-alternative-cost
  cites: [702.74a, 702.109a, 702.152a, 702.113a, 702.176a]
  says: Evoke, dash, blitz, awaken and impending each offer a cost in place of the mana cost.
  columns: [keyword]
  rows: [evoke, dash, blitz, awaken, impending]
  when:
    - $card, as it would be cast, has $ability
    - the word for $ability is $keyword
  then:
    - $card may be cast with $keyword for the price of $ability

- keyword: evoke COST
  cites: 702.74a
  says: An evoked permanent is sacrificed when it enters.
  means: When this permanent enters, if its evoke cost was paid, its controller sacrifices it.

- keyword: dash COST
  cites: 702.109a
  says: A dashed permanent has haste.
  means: This permanent has haste as long as its dash cost was paid.

- keyword: blitz COST
  cites: [702.152a, 702.152b]
  says: A blitzed permanent has haste, and draws a card when it dies. Of several instances, only one was paid for.
  means:
    affects: self
    with: [gain: haste, gain: {whenever: [dies: self], do: [draw: 1]}]
    while: [{check: self, is: {cast_with: blitz}}, first_blitz_is: COST]

- rule: gone-at-the-end-step
  cites: [702.109a, 702.152a, 702.185a]
  says: At the next end step, a dashed permanent returns to its owner's hand, a blitzed one is sacrificed, a warped one exiled.
  when:
    - $spell moves from the stack to the battlefield, becoming $permanent by $player
  cases:
    - when:
        - $spell was cast with dash
      then:
        - $player is to "start once whenever the end step begins, put this into hand" for $permanent
    - when:
        - $spell was cast with blitz
      then:
        - $player is to "start once whenever the end step begins, sacrifice this" for $permanent
    - when:
        - $spell was cast with warp
      then:
        - $player is to "start once whenever the end step begins, exile this by warp" for $permanent

- rule: awaken
  cites: [702.113a, 702.113b]
  says: If its awaken cost was paid, the spell also makes a land a 0/0 Elemental with haste and that many +1/+1 counters.
  when:
    - the caster chose awaken
    - a player is casting $spell
    - $spell has "awaken $n for something"
    - let:
        $awakening:
          - {put_counters: +1/+1, on: {target: land, of: you, as: awakened}, amount: $n}
          - effect:
              affects: {that: awakened}
              with: [add_types: [Creature], add_subtypes: [Elemental], base_power: 0, base_toughness: 0, gain: haste]
  then:
    - $awakening is part of the text at 9

- keyword: impending N COST
  cites: 702.176a
  says: Cast for its impending cost, it is no creature until its time counters have come off, one each end step.
  means:
    - {enters_with: time, amount: N, if: {check: self, is: {cast_with: impending}}}
    - {affects: self, with: [remove_types: [Creature]], while: {check: self, is: [cast_with: impending, has_counter: time]}}
    - whenever: [{step: end, player: you}]
      if: {check: self, is: [cast_with: impending, has_counter: time]}
      do: [{remove_counters: time, from: self, amount: 1}]

- rule: overload
  cites: [702.96a, 702.96b]
  says: For its overload cost, the spell says "each" in place of "target", and has no targets.
  when:
    - $card, as it would be cast, has "overload $cost"
  then:
    - $card may be cast with overload for $cost
    - that way the spell is overloaded

- rule: cleave
  cites: 702.148a
  says: For its cleave cost, the spell loses the text in square brackets.
  when:
    - $card, as it would be cast, has "cleave $cost"
  then:
    - $card may be cast with cleave for $cost
    - that way the spell is cleaved

- rule: which-text-stands
  cites: 702.148b
  says: Cleave changes the spell's text.
  when:
    - a player is told to "(the text in brackets is $fate)"
  cases:
    - when:
        - $fate is "kept"
      then:
        - it is remarked that "the text in brackets is kept"
    - then:
        - it is remarked that "the text in brackets is left out"

- rule: surge
  cites: 702.117a
  says: The surge cost may be paid by a player who has cast another spell this turn.
  when:
    - $card, as it would be cast, has "surge $cost"
  then:
    - $card may be cast with surge for $cost only if "this turn, anything is cast by you"

- rule: spectacle
  cites: 702.137a
  says: The spectacle cost may be paid if an opponent lost life this turn.
  when:
    - $card, as it would be cast, has "spectacle $cost"
  then:
    - $card may be cast with spectacle for $cost only if "this turn, opponent loses life"

- rule: prowl
  cites: 702.76a
  says: The prowl cost may be paid if a source of its caster's that shares a creature type with it hit a player this turn.
  when:
    - $card, as it would be cast, has "prowl $cost"
    - $types is the list of each $subtype where:
        - '"the creature types of $card" names $subtype'
        - $subtype is not "every creature type"
  then:
    - $card may be cast with prowl for $cost only if "this turn, with a subtype among $types controlled by you deals damage to
        player (combat yes)"

- rule: freerunning
  cites: 702.173a
  says: The freerunning cost may be paid if an Assassin or commander of its caster's hit a player this turn.
  when:
    - $card, as it would be cast, has "freerunning $cost"
    - let: {$hit: {deals_damage: [any: [subtype: Assassin, commander], controller: you], to: player, combat: yes}}
  then:
    - $card may be cast with freerunning for $cost only if "this turn, $hit"

- rule: emerge
  cites: [702.119a, 702.119b, 702.119c]
  says: Emerging takes the emerge cost and a sacrifice, which is picked as the cost is announced.
  when:
    - $card, as it would be cast, has "emerge $cost"
    - $filter is the quality of the ability or else "creature"
  then:
    - $card may be cast with emerge for $cost along with "sacrifice that host"
    - as that is announced the player picks "a chosen $filter of you" as "host"

- rule: emerge-costs-less
  cites: 702.119a
  says: The total is less by the mana value of what is to be sacrificed.
  when:
    - the caster chose emerge
    - a player is casting $spell
    - '"the mana value of that host" comes to $n'
  then:
    - a rule about $spell takes $n generic mana off the cost

- rule: web-slinging
  cites: 702.188a
  says: Web-slinging takes its cost and the return of a tapped creature to its owner's hand.
  when:
    - $card, as it would be cast, has "web slinging $cost"
  then:
    - $card may be cast with web slinging for $cost along with "put a chosen creature tapped of you into hand"

- rule: sneak
  cites: 702.190a
  says: Once blockers are declared, sneak takes its cost and the return of an unblocked attacker to its owner's hand.
  when: [casts_with: {card: $card, ability: {sneak: $cost}}]
  then:
    - offers:
        card: $card
        option: sneak
        only: [if: {during: blockers}]
        first:
          - note: {choose: unblocked_attacker, of: you, as: returned}
          - {note: {attacked_by: {that: returned}}, as: choice}
        alternative: = joined($cost, term('move', term('that', 'returned'), 'to', 'hand'))

- rule: sneaks-in-attacking
  cites: 702.190b
  says: The permanent enters tapped, and attacking whatever the returned creature was.
  when:
    - $spell was cast paying something for sneak and choosing $defender
    - $spell moves to the battlefield
  then:
    - a rule about $spell changes how it enters
    - instead its tapped status is "yes"
    - instead its attack target is $defender

- rule: bestow
  cites: [702.103a, 702.103d]
  says: For its bestow cost, the card is cast as an Aura and judged as one.
  when:
    - casts_with: {card: $card, ability: {bestow: $cost}}
    - copiable: {object: $card, face: $face}
    - let: {$aura: {types: [Enchantment], subtypes: [Aura], abilities: "= joined($face.abilities, term('enchant', 'creature'))"}}
  then:
    - offers: {card: $card, option: bestow, alternative: $cost, looks: "= merge($face, $aura)"}

- rule: bestowed
  cites: [702.103b, 702.103f]
  says: It is bestowed on the stack, and then for as long as it stays attached.
  when:
    - any:
        - all:
            - $object was cast with bestow
            - $object is on the stack
        - all:
            - $object is attached to $host
            - any:
                - $object was cast with bestow
                # Set-up may attach it without casting it.
                - all:
                    - the copiable values of $object are $face
                    - the abilities of $face includes "bestow something"
            - $object is in some zone
            - $host is in some zone
  then:
    - $object is bestowed

- rule: bestowed-is-an-aura
  cites: 702.103b
  says: A bestowed object is an Aura enchantment with enchant creature, and not a creature.
  when:
    - bestowed: $object
    - any:
        - [layer: "4", member: {of: [[type, clear, Creature], [subtype, add, Aura]], is: [$what, $how, $value]}]
        - [layer: "4", subtype: {object: $object, subtype: $value}, not: {subtype_of: $value}, let: {$what: subtype, $how: clear}]
        - [layer: "6", let: {$what: ability, $how: add, $value: {enchant: creature}}]
  then:
    - rule_alters:
        object: $object
        characteristic: $what
        how: $how
        value: $value
        id: "= (1, 9) if $what == 'ability' else null"

- rule: bestow-without-its-target
  cites: 702.103e
  says: A bestowed spell whose target has become illegal resolves as a creature.
  when:
    - $spell is finished with the outcome "no"
    - $spell is bestowed
  then:
    - $spell goes to the battlefield zone when it is done

- rule: bestowed-aura-falls-off
  cites: 702.103f
  says: A bestowed Aura that is not legally attached comes off and is a creature again, in place of going to the graveyard.
  when:
    - $aura is bestowed
  then:
    - $aura stays on the battlefield unattached

- rule: prototype
  cites: [702.160a, 718.3b]
  says: A prototyped spell, and the permanent that it becomes, has the other mana cost, with its colors, and the other size.
  when:
    - casts_with: {card: $card, ability: {prototype: $mana, power: $power, toughness: $toughness}}
    - copiable: {object: $card, face: $face}
    - let: {$small: "= but($face, 'cost', $mana, 'power', $power, 'toughness', $toughness, 'colors', null)"}
  then:
    - offers: {card: $card, option: prototype, looks: $small, move: {shape: $small}}

- table: morph
  cites: [702.37a, 702.37b, 702.37c, 702.168a, 708.4]
  says: Morph, megamorph and disguise let the card be cast face down, as a 2/2 creature, for {3}.
  columns: [keyword, option]
  rows: [[morph, morph], [megamorph, morph], [disguise, disguise]]
  when:
    - $card, as it would be cast, has $ability
    - the word for $ability is $keyword
  then:
    - $card may be cast with $option for "{3}"
    - that way it is judged as a nameless 2/2 creature and is face down

- rule: in-disguise
  cites: 702.168b
  says: A card with disguise that is face down is in disguise, unless something else put it face down.
  when:
    - $object is face down
    - not: an effect turned $object face down
    - any:
        - $object was cast with disguise
        - all:
            - not: something became $object
            - the copiable values of $object are $face
            - the abilities of $face includes "disguise something"
  then:
    - $object is in disguise

- rule: disguise-has-ward
  cites: 702.168b
  says: A card in disguise has ward {2}.
  when:
    - $object is in disguise
    - the game is at layer "6"
    - $object is in some zone
  then:
    - by rule $object gains "ward {2}" as its intrinsic ability 8

- rule: turn-a-morph-up
  cites: [702.37e, 702.37b, 702.168d]
  says: Its controller may turn it face up at any time for the cost that it would have, and a megamorph then gets a +1/+1 counter.
  when:
    - supposed: {verb: turn up, things: [$object], context: $context}
    - face_down: $object
    - zone: {object: $object, zone: battlefield}
    - controller: {object: $object, player: $context.you}
    - copiable: {object: $object, face: $face}
    - member: {of: $face.abilities, is: $keyword}
    - test: head($keyword) in ('morph', 'megamorph', 'disguise')
    - not: [if_face_up: {object: $object, abilities: $kept}, test: $keyword not in $kept]
    - let:
        $x: "= term('pick', 'number', 'as', 'x') if $context.x == null and '{X}' in text($keyword) else null"
        $bonus: "= term('put_counters', '+1/+1', 'on', 'self', 'amount', 1) if head($keyword) == 'megamorph' else null"
  then:
    - suits: turn up
    - expands:
        instructions: [do: = listed($x), must_pay: = subject($keyword), unmask: self, do: = listed($bonus)]
        context: = but($context, 'self', $object)

- rule: not-theirs-to-turn-up
  cites: [702.37e, 702.168d]
  says: A player can turn up only a face-down permanent that they control.
  when:
    - $player means to turn $object face up
    - not:
        - $object is face down
        - $object is on the battlefield
        - $player controls $object
  then:
    - the rules refuse $object because "$object is not a face-down permanent that the player controls"

- rule: no-morph-cost-to-pay
  cites: [702.37e, 702.168d]
  says: A permanent that would lose its morph or disguise ability if it were face up can't be turned up that way.
  when:
    - a player means to turn $object face up
    - $object would have $kept if it were face up
    - not: $object was manifested
    - $object is face down
    - the copiable values of $object are $face
    - $ability is among the abilities of $face
    - the word for $ability is "morph", "megamorph" or "disguise"
    - not: $ability is among $kept
  then:
    - the rules refuse $object because "$object would have no morph or disguise cost if it were face up"

- rule: turned-face-up
  cites: [708.8, 613.7f]
  says: A permanent turned face up has its own values again, and a new timestamp; it has not entered.
  when:
    - $object is turned face up
  then:
    - it is no longer so that $object is face down
    - $object gets a new timestamp
