# Situations that rulings are about, whichever words a card has for them.
- version: 2

- sentence: the instruction copies the permanent $original
  if:
    - any:
        - match: {value: $the_instruction, is: {become_copy: $copied}}
        - match: {value: $the_instruction, is: {create: {copy_of: $copied}}}
    - each: {of: $copied, in: $the_context, is: $original}
  means: Something becomes a copy of it, or a token copy of it is created.
- sentence: $text has something enter attacking
  if:
    - exists:
        - any:
            - test: "'take_its_place' in words($text)"
            - [member: {of: "= within($text, 'create') + within($text, 'move')", is: $step}, test: $step.attacking]
- sentence: $source is counting devotion to $color
  if:
    - exists:
        - any:
            - - stacked: {object: $top, source: $source, instructions: $text}
              - $top is on the stack
            - - $source is on the battlefield
              - ability: {object: $source, ability: {affects: _, whole: $text}}
              - not: [stacked: {object: $other, source: $source}, $other is on the stack]
            - - $source would add mana
              - ability: {object: $source, ability: $text}
        - member: {of: "= within($text, 'devotion')", is: {devotion: $colors}}
        - test: $color in listed($colors) or 'that' in words($colors)
  means: Its mana ability does, or its spell or ability on the stack, or with none there its static ability.
