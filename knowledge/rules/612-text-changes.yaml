# Effects that put one color word, basic land type or creature type in place of another.
- version: 2

- rule: words-of-an-ability-change
  cites: [612.1, 612.2, 612.2a, 612.3, 612.4]
  says: The word changes wherever the object's own abilities use it as a color or a type, but not in a name, nor in what it is granted later.
  when:
    - changes: {change: {swap_word: $old, to: $new}, effect: $effect, object: $object}
    - ability: {object: $object, ability: $ability, id: $id}
    - let: {$changed: "= reworded($ability, $old, $new)"}
    - test: $changed != $ability
  then:
    - alters: {effect: $effect, object: $object, characteristic: ability, how: clear, value: $ability, id: text, place: -1}
    - alters: {effect: $effect, object: $object, characteristic: ability, how: add, value: $changed, id: $id, place: 0}

- rule: type-line-changes
  cites: [612.1, 612.2]
  says: The type line is text too.
  when:
    - an effect changes $object so that it "reads $new wherever it read $old"
    - $object has the subtype $old
  then:
    - that first takes from $object every subtype just $old
    - that gives $object the subtype $new
