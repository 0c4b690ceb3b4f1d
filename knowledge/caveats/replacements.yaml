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
