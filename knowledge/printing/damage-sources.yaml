# "A source of your choice".
- version: 2

- form: one
  prints:
    <singular>target spell: {chosen_source: {target: spell, in: stack}}
    <singular><one k> of your choice: [$k*, {chosen_source: {choose: [$k*, choosable_source], in: [battlefield, stack]}}]
    <singular><things t>: [{chosen_source: $t}, anything, {not: player}]
    <singular><things u>: {chosen_source: $u}
    <singular><things t> as <one k>: [$k*, {chosen_source: $t}]

- form: kinds
  prints:
    <singular>target spell: {chosen_source: {target: spell, in: stack}}
    <singular><one k> of your choice: [$k*, {chosen_source: {choose: [$k*, choosable_source], in: [battlefield, stack]}}]
    <singular><things t>: [{chosen_source: $t}, anything, {not: player}]
    <singular><things u>: {chosen_source: $u}
    <singular><things t> as <one k>: [$k*, {chosen_source: $t}]
