- version: 2

- rule: separate-into-piles
  cites: [700.3, 700.3a, 700.3d]
  says: Each object goes into just one pile and stays in its zone, and a pile may be empty.
  when:
    - doing: {instruction: {separate: $things, piles: $piles, from_number: $number, as: $name}, context: $context}
    - collect: {of: $object, where: [each: {of: {present: $things}, in: $context, is: $object}], is: $all}
    - let: {$this: = $number or 1, $last: = $piles or 2}
    - let: {$some: "= term('select', (), 'among', $all, 'count', 'any', 'of', text('what goes in pile ', $this), 'as', 'pile')"}
    - let: {$rest: {separate: {except: {that: pile}, from: $all}, piles: $last, from_number: = $this + 1, as: later piles}}
  then:
    - expands:
        instructions:
          - {note: [], as: later piles}
          - = $some if $this < $last else term('note', $all, 'as', 'pile')
          - {tell_pile: {that: pile}, number: $this}
          - {record: {that: pile}, number: $this, as: this pile}
          - {do: = $rest if $this < $last else ()}
          - {note: [that: this pile, that: later piles], as: $name}
        context: $context

- rule: choose-a-pile
  cites: 700.3
  says: A player picks one of the piles.
  when:
    - doing: {instruction: {choose_pile: $piles, at_random: $random, as: $name}, context: $context}
    - collect: {of: "= text('pile ', $pile.number)", where: [each: {of: $piles, in: $context, is: $pile}], is: $labels}
    - $labels is not empty
  then:
    - expands:
        instructions:
          - {select: $labels, of: "= 'pile, at random' if $random else 'pile'", as: pile label}
          - {take_pile: $piles, as: $name}
        context: $context
