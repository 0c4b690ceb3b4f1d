# Objects that an effect still finds after they have moved: a milled card, and a source of damage.
- version: 1

- define: where_milled
  kind: filter
  cites: 701.17c
  says: A milled card is found in whichever public zone it went to from the library.
  when:
    - became: {object: $card, new: $it}
    - was_in: {object: $card, zone: library}
    - zone: {object: $it, zone: $zone}
    - test: $zone in ('graveyard', 'exile', 'command')

- define: choosable_source
  kind: filter
  cites: [120.7, 609.7a]
  says: A permanent or a spell may be chosen as a source of damage, but an ability on the stack may not.
  when: [owner: {object: $it}]

- define: choose
  kind: things
  cites: [120.7, 609.7a]
  says: So may a face-up card in the command zone, and whatever a waiting ability or effect refers to, even if that has left.
  when:
    - test: "'choosable_source' in listed($value)"
    - any:
        - [zone: {object: $x, zone: command}, not: {face_down: $x}]
        - - any: [[stacked: {object: $waiting, context: $theirs}, zone: {object: $waiting, zone: stack}], effect: {context: $theirs}]
          - member: {of: "= joined($theirs.self, $theirs.object, $theirs.source)", is: $x}
    - matches: {thing: $x, filter: $value}
  gives: $x

- define: chosen_source
  kind: filter
  cites: [120.7, 400.7c, 609.7a]
  says: An effect on the damage of a chosen spell goes on to cover the permanent that the spell becomes.
  when:
    - each: {of: $value, is: $source}
    - any:
        - test: $it == $source
        - [became: {object: $source, new: $it}, was_in: {object: $source, zone: stack}, matches: {thing: $it, filter: permanent}]
