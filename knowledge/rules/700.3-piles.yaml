- version: 2

- rule: separate-into-piles
  cites: [700.3, 700.3a, 700.3d]
  says: Each object goes into just one pile and stays in its zone, and a pile may be empty.
  when:
    - $player is told to "separate $things into $piles piles"
    - $objects is the list of each $object where:
        - $object is one of $things
    - $last is $piles or else 2
  then:
    - $player is to "sort $objects into the piles from 1 to $last"
