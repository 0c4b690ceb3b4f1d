# Rewriting a face for a copy.
- version: 2

- define: copied_face
  kind: things
  cites: 707.2
  says: A copy takes what is printed on the original, as changed by other copy effects and by being face down.
  when:
    - each: {of: {copiable_face: $value}, is: $face}
    - each: {of: {altered_face: $face, by: = listed($term.except)}, is: $copy}
    # The exceptions hold for a flipped half too (110.5c).
    - collect:
        of: $half
        where: [test: $face.flipped, each: {of: {altered_face: $face.flipped, by: = listed($term.except)}, is: $half}]
        is: $halves
  gives: "= but($copy, 'flipped', $halves[0]) if $halves else $copy"

# Being flipped is a status, so a copy of a flipped permanent starts with the normal half (707.2).
- define: copiable_face
  kind: things
  when: [not: {face_down: $value}, copiable: {object: $value, face: $face}]
  gives: = $face.unflipped or $face

# The face of a token copy, with what it needs to be double-faced.
- define: token_copy
  kind: things
  takes: [except]
  when:
    - each: {of: {copied_face: $value, except: $except}, is: $face}
    - collect: {of: $sides, where: [each: {of: {sides_of: $value, except: $except}, is: $sides}], is: $found}
  gives: "= but($face, 'original', $value, 'sides', $found[0])"

- {define: altered_face, kind: things, takes: [by], when: [test: not $by], gives: $value}

- define: altered_face
  kind: things
  takes: [by]
  cites: [707.9a, 707.9b]
  says: The exceptions that a copy effect makes become part of the copiable values.
  when:
    - test: $by and head($by[0]) != 'if_copy_is'
    - any:
        - [test: "$by[0] != 'keeps_this_ability'", let: {$change: "= $by[0]"}]
        - - match: {value: "= $by[0]", is: keeps_this_ability}
          - stacked: {object: $in.stack_object, ability: $this}
          - let: {$change: {gain: $this}}
    - any:
        - - member:
              of: [[add_types, types], [add_subtypes, subtypes], [add_supertypes, supertypes], [add_colors, colors],
                   [set_types, types], [set_colors, colors]]
              is: [= head($change), $key]
          - collect: {of: $item, where: [each: {of: = subject($change), is: $item}], is: $items}
          - let: {$held: "= mana_colors($value.cost) if $key == 'colors' and $value.colors == null else $value[$key]"}
          - let: {$new: "= joined($held, $items) if 'add_' in head($change) else $items"}
        - - match: {value: $change, is: {set_subtypes: $values}}
          - let: {$key: subtypes}
          - collect:
              of: $item
              where:
                - any:
                    - each: {of: $values, is: $item}
                    - - member: {of: $value.subtypes, is: $item}
                      - not:
                          - each: {of: $values, is: $set}
                          - each: {of: {types_for: $set}, is: $type}
                          - each: {of: {types_for: $item}, is: $type}
              is: $new
        - - member: {of: [[remove_types, types], [remove_supertypes, supertypes]], is: [= head($change), $key]}
          - collect:
              of: $item
              where: [member: {of: "= $value[$key]", is: $item}, not: {each: {of: = subject($change), is: $item}}]
              is: $new
        - - member: {of: [[base_power, power], [base_toughness, toughness]], is: [= head($change), $key]}
          - amount: {of: = subject($change), is: $new}
        - - match: {value: $change, is: keeps_own_abilities}
          - copiable: {object: $in.self, face: $own}
          - collect:
              of: $ability
              where: [member: {of: $own.abilities, is: $ability}, test: not $ability.enters_as_copy]
              is: $kept
          - let: {$key: abilities, $new: "= joined($value.abilities, $kept)"}
        - [match: {value: $change, is: {named: $new}}, let: {$key: name}]
        - [match: {value: $change, is: {gain: $ability}}, let: {$key: abilities, $new: "= joined($value.abilities, ($ability,))"}]
        - - test: >-
              head($change) not in ('add_types', 'add_subtypes', 'add_supertypes', 'add_colors', 'set_types', 'set_subtypes',
              'set_colors', 'remove_types', 'remove_supertypes', 'base_power', 'base_toughness', 'gain', 'named',
              'keeps_own_abilities')
          - let:
              $key: abilities
              $new: "= joined($value.abilities, term('affects', 'self', 'with', ($change,), 'defining', 'yes'))"
    - any:
        - - test: head($change) in ('base_power', 'base_toughness', 'set_colors', 'set_subtypes', 'set_types')
          - each: {of: {undefined_face: "= but($value, $key, $new)", word: = head($change)}, is: $plain}
        - - test: head($change) not in ('base_power', 'base_toughness', 'set_colors', 'set_subtypes', 'set_types')
          - let: {$plain: "= but($value, $key, $new)"}
    - each: {of: {altered_face: $plain, by: = rest($by)}, is: $face}
  gives: $face

# A subtype also goes with its card type.
- define: undefined_face
  kind: things
  takes: [word]
  cites: 707.9d
  says: A copy that is given a value of its own does not take the ability that would define that value.
  when:
    - let: {$defines: {set_colors: devoid, set_subtypes: changeling}}
    - collect:
        of: [$place, $ability]
        where:
          - member: {of: $value.abilities, is: $ability, place: $place}
          - test: $ability != $defines[$word]
          - not:
              - test: $word in ('base_power', 'base_toughness', 'set_colors')
              - test: $ability.defining and $word in heads($ability.with)
          - not:
              - test: $word == 'set_subtypes' and $ability.defining
              - test: "'all_creature_types' in heads($ability.with) or 'add_subtypes' in heads($ability.with)"
        is: $kept
    - collect:
        of: $subtype
        where:
          - member: {of: $value.subtypes, is: $subtype}
          - any: [test: $word != 'set_types', [each: {of: {types_for: $subtype}, is: $type}, test: $type in $value.types]]
        is: $subtypes
  gives: = but($value, 'abilities', lasts($kept), 'subtypes', $subtypes)

- rule: become-a-copy
  when:
    - doing: {instruction: {become_copy: $things, except: $changes}, context: $context}
    - each: {of: $things, in: $context, is: $original}
    - each: {of: {copied_face: $original, except: $changes}, in: $context, is: $face}
  then:
    - proposes: {event: {sets: {copying: $context.self, face: $face}, player: $context.you}}

- rule: later-copy-replaces-the-earlier
  when: [event: {event: {sets: {copying: $object}}}, copying: $object]
  then: [drops: {fact: {copying: $object}}]

- rule: enters-as-another-says
  cites: [707.5, 616.1c]
  says: An effect may have other permanents enter as copies, before other replacements look at them.
  when:
    - in_force: {ability: {enter_as_copies: $things, who: $who, whole: $ability}, source: $source, id: $id, context: $context}
    - occurs: {form: {enters: $new, player: $player}, event: $event}
    - test: $new != $source
    - matches: {thing: $new, filter: {about_to_enter: $who}, in: $context}
    - each: {of: $things, in: $context, is: $original}
  then:
    - replaces:
        {event: $event, source: $source, id: $id, ability: $ability, context: "= but(context($new, $player), 'entering', $new)",
         rank: 2, first: {become_copy: $original}, becomes: $event}

- define: altered_face
  kind: things
  takes: [by]
  cites: 707.9f
  says: An exception that depends on what the copy is looks at the copied values.
  when:
    - match: {value: "= $by[0]", is: {if_copy_is: $test, then: $changes}}
    - let:
        $wanted: = $test['not'] or $test
        $fits: = title($wanted) in listed($value.types) or $wanted.has in heads($value.abilities)
        $applies: = not $fits if $test['not'] else $fits
    - each: {of: {altered_face: $value, by: "= joined($changes if $applies else null, rest($by))"}, is: $face}
  gives: $face
