- version: 2

- rule: cards-may-be-on-show
  cites: [402.3, 401.5]
  says: A revealed hand or top card changes nothing, since no information is hidden here.
  when:
    - something has $ability
    - $ability reads "someone plays with the something revealed"
  then:
    - $ability changes nothing in the game
