# What a change of text may leave as it was.
- version: 1

# The notation writes "green mana" and {G} alike, and only the first is a color word.
- rule: color-word-may-name-mana
  when:
    - effect: {ability: {affects: $objects, with: [{swap_word: $old, to: $new}]}}
    - each: {of: any_color, in: null, is: $old}
    - member: {of: $objects, is: $first}
    - each: {of: {later_selves: $first}, in: null, is: $object}
    - zone: $object
    - ability: {object: $object, ability: $ability}
    - test: swapped(reworded($ability, $old, $new), $old, $new) != reworded($ability, $old, $new)
  then:
    - doubt: {object: $object, part: {unread: corner, text: whether a change of text alters a color of mana that it names}}
