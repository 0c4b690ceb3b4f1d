# What the rules on counters, milling and replacement leave out.
- version: 1

- rule: another-player-puts-entering-counters
  cites: 122.6a
  says: The counters that a permanent enters with are taken to be put on by its controller, even if another player gave them.
  when:
    - minds_who_puts: $source
    - doing: {instruction: {will_enter_with: _}, context: $context}
    - test: $context.actor != $context.you
  then:
    - doubt: {object: $source, part: {unread: corner, text: counters that another player has a permanent enter with}}

- rule: milled-card-is-hidden
  cites: 701.17c
  says: A milled card that went to a hidden zone is still measured, though an effect can't find it there.
  when:
    - inspected: {things: {that: $name}, context: $context}
    - member: {of: "= $context[$name]", is: $card}
    - became: {object: $card, new: $new}
    - zone: {object: $new, zone: $zone}
    - test: $zone in ('library', 'hand') and $new == $context.became[$card]
    - happened: {word: milled, event: {milled: $new}}
  then:
    - doubt: {object: $context.self, part: {unread: corner, text: a milled card that went to a hidden zone}}

- rule: goaded-twice-by-one-player
  cites: 701.15d
  says: A static ability that goads is counted beside the same player's other goads, which tells only against a rival's goad.
  when:
    - attacking_with: {object: $creature}
    - collect:
        of: [$source, $id, $context.you]
        where:
          - in_force: {ability: {must: $requirements}, source: $source, id: $id, context: $context}
          - member: {of: $requirements, is: {attacks: $who, to: $whom}}
          - test: $whom
          - matches: {thing: $creature, filter: $who, in: $context}
        is: $goads
    - count: {of: $player, where: [member: {of: = lasts($goads), is: $player}], is: $goaders}
    - test: $goaders > 1 and len($goads) > $goaders
  then:
    - doubt: {object: $creature, part: {unread: corner, text: a creature that one player has goaded twice}}

- rule: counters-from-among-several
  says: Counters removed "from among" several permanents go one at a time, which tells only for a trigger on their removal.
  when:
    - doing: {instruction: {remove_counters: _, from: $things}, context: $context}
    - watches: {word: counters_removed, pattern: $pattern, source: $watcher, context: $theirs}
    - has_ability: {object: $context.self, ability: $ability}
    - member: {of: "= within($ability, 'repeat')", is: $repeated}
    - test: within($repeated, 'remove_counters') and not $pattern.provided
    - each: {of: $things, in: $context, is: $holder}
    - matches: {thing: $holder, filter: = subject($pattern), in: $theirs}
  then:
    - doubt: {object: $watcher, part: {unread: corner, text: several counters being removed from it at once}}
