# "A source of your choice".
- version: 2

- form: one
  prints:
    <singular><one k> of your choice: [$k*, {chosen_source: {choose: [$k*, choosable_source], in: [battlefield, stack]}}]

- form: kinds
  prints:
    <singular><one k> of your choice: [$k*, {chosen_source: {choose: [$k*, choosable_source], in: [battlefield, stack]}}]
