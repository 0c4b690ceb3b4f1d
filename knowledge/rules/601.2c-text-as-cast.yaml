# How the costs that were chosen change a spell's text, before its modes and targets are announced.
- version: 1

- rule: spree-is-one-choice
  cites: 702.172a
  says: The modes of a spree are printed one to a line, and are all one choice.
  when:
    - announcing: $steps
    - test: not is_term($steps)
    - collect:
        of: [$place, $step]
        where: [member: {of: $steps, is: {modes: _, whole: $step}, place: $place}, test: "within($step, 'mode_cost')"]
        is: $priced
    - test: len($priced) > 1
    - collect:
        of: [$line, $place, $mode]
        where: [member: {of: $priced, is: [$line, modes: $own]}, member: {of: $own, is: $mode, place: $place}]
        is: $modes
    - collect:
        of: [$place, "= but($step, 'modes', lasts($modes)) if ($place, $step) == $priced[0] else $step"]
        where: [member: {of: $steps, is: $step, place: $place}, test: "($place, $step) not in rest($priced)"]
        is: $text
  then:
    - reads_as: = lasts($text)

- rule: entwined-spell-takes-every-mode
  cites: 702.42a
  says: A spell whose entwine cost is paid has all of its modes.
  when: [announcing: {part: {modes: _}, context: $context}, test: $context.all_modes]
  then: [takes_every_mode: $context.self]

# Such a text is read twice, as two modes: with what is in its brackets, and without.
- rule: brackets-stand
  when:
    - announcing: {part: {modes: [$whole, _], whole: $part}, context: $context}
    - test: within($part, 'brackets') and not $context.cleaved
  then:
    - reads_as: {part: {do: [$whole], by: $part.by}}

- rule: brackets-are-cleaved
  cites: 702.148a
  says: A spell whose cleave cost is paid loses the text in square brackets.
  when:
    - announcing: {part: {modes: [_, $cleaved], whole: $part}, context: $context}
    - test: within($part, 'brackets') and $context.cleaved
  then:
    - reads_as: {part: {do: [$cleaved], by: $part.by}}

- rule: overloaded-spell-says-each
  cites: [702.96a, 702.96b]
  says: A spell whose overload cost is paid says "each" in place of "target".
  when: [announcing: {part: {target: $filter, in: $zone, of: $whose}, context: $context}, test: $context.untargeted]
  then: [stands_for_each: {things: {each: $filter, in: $zone, of: $whose}}]

- rule: target-of-a-cost-not-chosen
  cites: 601.2c
  says: A part that hangs on how the spell is paid for needs its targets only if it will happen.
  when:
    - announcing: {part: {if: $condition, do: null, whole: $part}, context: $context}
    - holds: {condition: {about_its_costs: $condition}, in: null}
    - count: {where: [holds: {condition: $condition, in: $context}], is: $met}
  then:
    - reads_as: = but($part, 'else' if $met else 'then', ())

- define: about_its_costs
  kind: condition
  when:
    - not:
        - member: {of: $value, is: $part}
        - not:
            - any:
                - [test: head($part) == 'not', holds: {condition: {about_its_costs: = subject($part)}}]
                - - match: {value: $part, is: {check: self, is: $test}}
                  - test: "'cast_with' in words($test) or 'kicked_with' in words($test)"

- rule: nothing-to-divide
  cites: 601.2d
  says: Each target gets at least one of what is divided, so with nothing to divide none is chosen.
  when:
    - announcing: {part: $part, context: $context}
    - test: $part.divided
    - let: {$key: "= 'to' if $part.to else 'on'"}
    - match: {value: "= $part[$key]", is: {target: _, whole: $target}}
    - test: not $target.at_least and ($target.count == 'any' or $target.up_to or $target.at_least == 0)
    - amount: {of: "= $part.damage if head($part) == 'damage' else $part.amount", in: $context, is: $whole}
    - test: $whole <= 0
  then:
    - reads_as: = but($part, $key, but($target, 'count', 0))
