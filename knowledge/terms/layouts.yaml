# Tests of what else a card has besides the face that is up.
- version: 1

- define: double_faced
  kind: filter
  when:
    - each: {of: {later_selves: $it}, is: $card}
    - card: {object: $card, layout: $layout}
    - test: $layout in ('transform', 'modal_dfc', 'meld')
    - not: {component: $it}
