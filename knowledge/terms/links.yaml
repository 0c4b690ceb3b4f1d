# Which abilities are linked (CR 607). Those printed on an object have no `acquisition`; any other has the effect that gave it.
- version: 1

- define: acquisition
  kind: things
  when: [each: {of: grant_in_hand, is: $effect}]
  gives: $effect
- define: acquisition
  kind: things
  when:
    - max:
        of: $effect
        where:
          - effect: {id: $effect, ability: {affects: $objects, with: $changes}, context: $copier}
          - test: "$in.self in listed($objects) and 'copy' in heads($changes)"
          - test: $in.stack_object == null or $effect < arrival($in.stack_object)
          # "Except it has this ability" leaves that one as it was.
          - not:
              - stacked: {object: $copier.stack_object, source: $in.self, ability: $kept}
              - stacked: {object: $in.stack_object, ability: $kept}
        is: $latest
    - not: {each: {of: grant_in_hand, is: $_grant}}
  gives: $latest

- define: grant_in_hand
  kind: things
  when:
    # A static ability has none, and the layers need not be worked out again whenever the stack changes.
    - test: $in.stack_object
    - stacked: {object: $in.stack_object, source: $in.self, id: $id, ability: $ability}
    - holds: {condition: {is_granted: $ability, id: $id}}
  gives: = $id[1]

- define: is_granted
  kind: condition
  takes: [id]
  when:
    - test: listed($id)[0] == 2 and not is_number($id)
    - not: {holds: {condition: {is_in_its_text: $value}}}

- define: is_in_its_text
  kind: condition
  cites: 607.1a
  says: An ability that an object's own text grants it counts as printed on it.
  when: [copiable: {object: $in.self, face: $face}, test: "$value in within($face.abilities, head($value))"]

# Whether the ability in hand is linked to the one that exiled a card, or made the choice for an object.
- define: linked
  kind: filter
  when:
    - collect: {of: $effect, where: [each: {of: acquisition, is: $effect}], is: $own}
    - collect:
        of: $grant
        where:
          - any:
              - [test: $value == 'exile', exiled_by_grant: {object: $it, grant: $grant}]
              - [test: $value == 'choice', chosen_by_grant: {object: $it, grant: $grant}]
        is: $theirs
    - test: $own == $theirs

# The spell that this permanent was, or is as it enters.
- define: own_spell
  kind: filter
  when:
    - any:
        - [became: {object: $it, new: $in.self}, was_in: {object: $it, zone: stack}]
        - [entering: $in.self, event: {event: {moves: $it, from: stack, becomes: $in.self}}]
- {define: self, kind: filter, when: [cast_from: $it, matches: {thing: $it, filter: own_spell}]}
