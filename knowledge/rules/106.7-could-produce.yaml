# What a permanent could produce. The game runs each `would_produce` event through every order of replacements,
# and gives back the types as `would_yield`.
- version: 2

- rule: copies-mana-types
  cites: 106.7
  says: An ability that names what other permanents could produce looks at each of them.
  when:
    - $effect of $permanent says something
    # Many such permanents, each looking at many, are far more pairs than one question needs.
    - any:
        - $permanent is asked about
        - not: something is asked about
    - the instructions of $effect contain "the types of mana that $others could produce"
    - $others names $other
  then:
    - $effect of $permanent looks at what $other could produce

- rule: could-produce
  cites: 106.7
  says: A permanent could produce any type that one of its abilities would make, after replacements in any order.
  when:
    - an ability of $permanent would make $type by itself
  then:
    - $permanent could produce $type

- rule: could-produce-by-reflection
  cites: 106.7
  says: A permanent that copies mana types could produce whatever it would make of a type it can see.
  when:
    - $ability of $permanent looks at what $other could produce
    - $other could produce $seen
    - $ability of $permanent would make $type if it saw $seen
  then:
    - $permanent could produce $type

- rule: no-commander
  cites: [903.4f, 106.7]
  says: Without a commander there is no color identity to name, so that ability makes nothing.
  when:
    - $permanent is asked about
    - not: $permanent could produce something
    - $permanent has, itself or by a keyword, $ability
    - the instructions of $ability mention "the color identity of your commander"
    - $player controls or else owns $permanent
    - not:
        - $card is a commander
        - $player owns $card
  then:
    - $permanent could produce no mana

- rule: could-produce-nothing
  cites: 106.7
  says: If no ability of it would make mana of a defined type, it could produce none.
  when:
    - $permanent is asked about
    - not: $permanent could produce something
    - show: an ability of $permanent looks at what something could produce
  then:
    - $permanent could produce no mana
