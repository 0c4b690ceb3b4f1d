# The steps of changing a text: the old word is picked, then the new one, and then the effect starts.
- version: 2

- {context: old_word, holds: text, says: the word that is to be replaced in a text}
- {context: new_word, holds: text, says: the word that is to replace it}

- rule: pick-the-word-to-replace
  when:
    - doing: {instruction: {change_text: _, words: $words, whole: $step}, context: $context}
    - collect:
        of: $word
        where:
          - any:
              - [test: "'color' in $words", each: {of: any_color, is: $word}]
              - [test: "'land' in $words", each: {of: basic_land_types, is: $word}]
        is: $options
    - let: {$among: {select: $options, of: word to replace, as: old_word}, $type: {pick: creature type, as: old_word}}
  then:
    - expands: {instructions: [= $among if $options else $type, replace_word: $step], context: $context}

- rule: pick-the-new-word
  when:
    - doing: {instruction: {replace_word: $step}, context: $context}
    - collect:
        of: $word
        where:
          - member: {of: [any_color, basic_land_types], is: $sort}
          - each: {of: $sort, is: $context.old_word}
          - each: {of: $sort, is: $word}
          - test: $word != $context.old_word
        is: $options
    - let:
        $among: {select: = listed($step.to) or $options, of: new word, as: new_word}
        $type: {pick: creature type, which: {not: {one_among: "= joined($step.barred, $context.old_word)"}}, as: new_word}
  then:
    - expands: {instructions: [= $among if $options or $step.to else $type, start_rewording: $step], context: $context}

- rule: text-starts-to-be-changed
  when: [doing: {instruction: {start_rewording: $step}, context: $context}, test: $context.new_word]
  then:
    - expands:
        instructions:
          effect: {affects: $step.change_text, with: [{swap_word: $context.old_word, to: $context.new_word}]}
          until: $step.until
        context: $context

# What a spell will do, and what its targets must be, were written down as it was cast.
- rule: spell-is-reworded
  when:
    - event: {event: {starts: {affects: $objects, with: [{swap_word: $old, to: $new}]}}}
    - member: {of: $objects, is: $spell}
    - zone: {object: $spell, zone: stack}
    - stacked: {object: $spell, kind: $kind, source: $source, id: $id, ability: $ability, instructions: $steps, context: $its, targets: $targets}
  then:
    - drops: {fact: {stacked: $spell}}
    - adds:
        fact:
          stacked: $spell
          kind: $kind
          source: $source
          id: $id
          ability: $ability
          instructions: = reworded($steps, $old, $new)
          context: $its
          targets: = reworded($targets, $old, $new)
