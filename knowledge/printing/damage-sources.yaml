# "A source of your choice".
- version: 2

- form: one
  prints:
    <singular>target spell: {chosen_source: {target: spell, in: stack}}
    <singular><one k> of your choice: [$k*, {chosen_source: {choose: [$k*, choosable_source], in: [battlefield, stack]}}]

- form: kinds
  prints:
    <singular>target spell: {chosen_source: {target: spell, in: stack}}
    <singular><one k> of your choice: [$k*, {chosen_source: {choose: [$k*, choosable_source], in: [battlefield, stack]}}]
