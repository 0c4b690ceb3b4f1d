- version: 1

- rule: panharmonicon-own-and-others
  ruling: {card: Panharmonicon, date: 2021-03-19}
  cites: [603.2d, 603.6a]
  says: It doubles both the newcomer's own triggers and those of other permanents that see it enter.
  explains: [triggered: {source: $source, again: [$it, _], context: $context}]
  when:
    - name: {object: $it, name: Panharmonicon}
    - triggered: {source: $own, again: [$it, _], context: $theirs}
    - test: $theirs.event == $context.event and $own == subject($theirs.event)
    - triggered: {source: $other, again: [$it, _], context: $others}
    - test: $others.event == $context.event and $other != $own

- rule: panharmonicon-no-replacements
  ruling: {card: Panharmonicon, date: 2021-03-19}
  cites: [603.6d, 614.1c]
  says: Entering with counters is a replacement effect and not a trigger, so it happens once.
  explains: [replaces: {source: $new, ability: $ability, event: {moves: _, becomes: $new, player: $player}}]
  when:
    - name: {object: $it, name: Panharmonicon}
    - zone: {object: $it, zone: battlefield}
    - controller: {object: $it, player: $player}
    - test: head($ability) == 'enters_with'
    - any: [type: {object: $new, type: Creature}, type: {object: $new, type: Artifact}]

- rule: panharmonicon-no-as-enters
  ruling: {card: Panharmonicon, date: 2021-03-19}
  cites: [603.6d, 614.1c]
  says: What is done "as" a permanent enters is not a trigger, so it is done once.
  explains: [replaces: {source: $new, ability: $ability, event: {moves: _, becomes: $new, player: $player}}]
  when:
    - name: {object: $it, name: Panharmonicon}
    - zone: {object: $it, zone: battlefield}
    - controller: {object: $it, player: $player}
    - test: head($ability) == 'as_enters'
    - any: [type: {object: $new, type: Creature}, type: {object: $new, type: Artifact}]

- rule: panharmonicon-anyones-newcomer
  ruling: {card: Panharmonicon, date: 2021-03-19}
  cites: 603.2d
  says: What enters may be anyone's; only the permanent that triggers must be yours.
  explains: [triggered: {source: $source, again: [$it, _], context: $context}]
  when:
    - name: {object: $it, name: Panharmonicon}
    - controller: {object: $it, player: $player}
    - match: {value: $context.event, is: {enters: $new}}
    - not: {controller: {object: $new, player: $player}}

- rule: panharmonicon-separate-choices
  ruling: {card: Panharmonicon, date: 2021-03-19}
  cites: [603.2d, 603.3d]
  says: "The second trigger is no copy: it has its own targets, modes and choices."
  explains: [triggered: {source: $source, again: [$it, _], context: $context, ability: $ability}]
  when:
    - name: {object: $it, name: Panharmonicon}
    - test: "'target' in words($ability.do) or 'modes' in words($ability.do) or 'may' in words($ability.do)"

- rule: panharmonicon-two-make-three
  ruling: {card: Panharmonicon, date: 2021-03-19}
  cites: 603.2d
  says: Each one adds a single trigger, so two give three and not four.
  explains: [triggered: {source: $source, again: [$it, _], context: $context}]
  when:
    - name: {object: $it, name: Panharmonicon}
    - triggered: {source: $source, again: [$other, _], context: $context}
    - name: {object: $other, name: Panharmonicon}
    - test: $other != $it

- rule: panharmonicon-works-as-it-enters
  ruling: {card: Panharmonicon, date: 2021-03-19}
  cites: [603.2d, 603.6a]
  says: It already doubles for its own arrival, and for whatever enters with it.
  explains: [triggered: {source: $source, again: [$it, _], context: $context}]
  when:
    - name: {object: $it, name: Panharmonicon}
    - event: {event: {moves: _, becomes: $it}}

- rule: panharmonicon-linked-abilities
  ruling: {card: Panharmonicon, date: 2021-03-19}
  cites: 607.3
  says: An ability that refers to "the exiled card" refers to the cards exiled by both triggers.
  explains: [could_produce: $source, would_add: {event: {produces: $source}}]
  when:
    - name: {object: $it, name: Panharmonicon}
    - zone: {object: $it, zone: battlefield}
    - controller: {object: $it, player: $player}
    - controller: {object: $source, player: $player}
    - ability: {object: $source, ability: {whenever: [enters: self]}}
    - count: {of: $card, where: [exiled_with: {object: $card, source: $source}], is: $n}
    - test: $n > 1
