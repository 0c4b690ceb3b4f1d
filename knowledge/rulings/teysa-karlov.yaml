- version: 1

- rule: teysa-any-wording
  ruling: {card: Teysa Karlov, date: 2019-01-25}
  cites: [603.2d, 700.4]
  says: "The trigger need not mention creatures: it is enough that what went to the graveyard was one."
  explains: [triggered: {source: $source, again: [$it, _], context: $context, ability: $ability}]
  when:
    - name: {object: $it, name: Teysa Karlov}
    - member: {of: $ability.whenever, is: $pattern}
    - test: head($pattern) in ('dies', 'moves') and 'creature' not in words($pattern) and 'self' not in words($pattern)

- rule: teysa-leaving-by-dying
  ruling: {card: Teysa Karlov, date: 2019-01-25}
  cites: [603.2d, 603.6c]
  says: A leaves-the-battlefield trigger is doubled when the creature leaves by dying.
  explains: [triggered: {source: $source, again: [$it, _], context: $context}]
  when:
    - name: {object: $it, name: Teysa Karlov}
    - test: head($context.event) == 'leaves'

- rule: teysa-not-the-cause
  ruling: {card: Teysa Karlov, date: 2019-01-25}
  cites: [603.2d, 701.21a]
  says: A trigger on what made the creature die, such as sacrificing it, is not doubled.
  explains: [triggered: {source: $source, context: $context}]
  when:
    - name: {object: $it, name: Teysa Karlov}
    - zone: {object: $it, zone: battlefield}
    - controller: {object: $it, player: $player}
    - controller: {object: $source, player: $player}
    - match: {value: $context.event, is: {sacrificed: $dead}}
    - type: {object: $dead, type: Creature}

- rule: teysa-as-it-last-was
  ruling: {card: Teysa Karlov, date: 2019-01-25}
  cites: [603.2d, 603.10a]
  says: What counts is whether it was a creature on the battlefield, as an animated land is.
  explains: [triggered: {source: $source, again: [$it, _], context: $context}]
  when:
    - name: {object: $it, name: Teysa Karlov}
    - let: {$dead: = subject($context.event)}
    - face: {object: $dead, face: $face}
    - test: "'Creature' not in listed($face.types)"

- rule: teysa-watcher-leaves-too
  ruling: {card: Teysa Karlov, date: 2019-01-25}
  cites: [603.2d, 603.10a]
  says: A permanent that leaves as the creature dies still has its trigger doubled.
  explains: [triggered: {source: $source, again: [$it, _], context: $context}]
  when:
    - name: {object: $it, name: Teysa Karlov}
    - let: {$dead: = subject($context.event)}
    - test: $dead != $source
    - event: {event: {moves: $source, from: battlefield}}

- rule: teysa-works-as-she-dies
  ruling: {card: Teysa Karlov, date: 2019-01-25}
  cites: [603.2d, 603.10a]
  says: She still doubles for her own death, and for creatures that die with her.
  explains: [triggered: {source: $source, again: [$it, _], context: $context}]
  when:
    - name: {object: $it, name: Teysa Karlov}
    - event: {event: {moves: $it, from: battlefield}}

- rule: teysa-two-make-three
  ruling: {card: Teysa Karlov, date: 2019-01-25}
  cites: [603.2d, 704.5j]
  says: Two of her give three triggers, even when one of them is dying to the legend rule.
  explains: [triggered: {source: $source, again: [$it, _], context: $context}]
  when:
    - name: {object: $it, name: Teysa Karlov}
    - triggered: {source: $source, again: [$other, _], context: $context}
    - name: {object: $other, name: Teysa Karlov}
    - test: $other != $it

- rule: teysa-from-anywhere
  ruling: {card: Teysa Karlov, date: 2019-01-25}
  cites: [603.2d, 603.6c]
  says: A "from anywhere" trigger is doubled only if she and its permanent are both still there after the death.
  explains: [triggered: {source: $source, ability: $ability, context: $context}]
  when:
    - name: {object: $it, name: Teysa Karlov}
    - member: {of: $ability.whenever, is: {moves: _, to: graveyard, from: null}}
    - match: {value: $context.event, is: {moves: _, from: battlefield, serial: $serial}}
    - event: {event: {moves: $dead, serial: $serial}}
    - type: {object: $dead, type: Creature}
    - controller: {object: $it, player: $player}
    - controller: {object: $source, player: $player}
    - any: [zone: {object: $it, zone: battlefield}, event: {event: {moves: $it, from: battlefield}}]
