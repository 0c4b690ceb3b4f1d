# What a permanent could produce, for cards that copy other lands' mana.
- version: 2

- ruling: colorless-is-no-color
  cites: 106.1a
  says: Colorless is not a color, so an opponent's colorless land gives it nothing.
  words: [blue, produce]
  cards:
    Exotic Orchard: 2009-02-01
    Fellwar Stone: 2009-10-01
  explains:
    - $this could produce something
    - $this would add mana
    - $this could produce no mana
    - $this adds no mana
  when:
    - an ability of $this looks at what $land could produce
    - $land could produce {C}

- ruling: copying-ignores-costs
  cites: 106.7
  words: [producing, charge]
  cards:
    Exotic Orchard:
      date: 2009-02-01
      says: An opponent's land counts even when it is tapped or the rest of its cost could not be paid.
    Reflecting Pool:
      date: 2008-05-01
      says: A land's mana counts even when that land is tapped or the rest of the cost could not be paid.
  explains:
    - $this could produce $type
    - $this would add just $type mana
  when:
    - an ability of $this looks at what $land could produce
    - $ability of $land says to add $type by itself
    - any:
        - $land is tapped
        - the size of the cost of $ability is more than 1
    - not:
        - an ability of $this looks at what $other could produce
        - $plain of $other says to add $type by itself
        - the size of the cost of $plain is 1
        - $other is not tapped

- ruling: copying-ignores-other-costs
  cites: 106.7
  says: What else the land's ability costs is no matter, even if it could not be paid.
  words: [producing, charge]
  cards:
    Fellwar Stone: 2009-10-01
  explains:
    - $this could produce $type
    - $this would add just $type mana
  when:
    - an ability of $this looks at what $land could produce
    - $ability of $land says to add $type by itself
    - the size of the cost of $ability is more than 1
    - not:
        - an ability of $this looks at what $other could produce
        - $plain of $other says to add $type by itself
        - the size of the cost of $plain is 1
        - $other is not tapped

- ruling: copying-ignores-tapping
  cites: 106.7
  says: An opponent's land need not be untapped or usable now for its colors to count.
  words: [kinds, right]
  cards:
    Fellwar Stone: 2004-10-04
  explains:
    - $this could produce $type
    - $this would add just $type mana
  when:
    - an ability of $this looks at what $land could produce
    - $land is tapped
    - $land could produce $type
    - not:
        - an ability of $this looks at what $other could produce
        - $other could produce $type
        - $other is not tapped

- ruling: copying-sees-replacements
  words: [determining, produce]
  cards:
    Exotic Orchard:
      date: 2009-02-01
      cites: [106.7, 616.1]
      says: Replacement effects on the opponent's lands count, in every order in which they could apply.
    Fellwar Stone:
      date: 2009-10-01
      cites: [106.7, 616.1]
      says: Replacement effects on the opponent's lands count, in every order in which they could apply.
    Reflecting Pool:
      date: 2004-10-04
      cites: [106.7, 106.12b]
      says: It goes by what a land would make once replacement effects have had their say.
  explains:
    - $this could produce $type
    - $this would add just $type mana
  when:
    - an ability of $this looks at what $land could produce
    - an ability of $land would make $type by itself
    - not: an ability of $land says to add $type by itself

- ruling: copying-ignores-riders
  cites: [106.6, 106.7]
  words: [riders, cares]
  cards:
    Exotic Orchard:
      date: 2009-02-01
      says: Only the color is copied, without any limit or bonus that the opponent's land attaches to its mana.
    Fellwar Stone:
      date: 2009-10-01
      says: Only the color is copied, without any limit or bonus that the opponent's land attaches to its mana.
    Reflecting Pool:
      date: 2008-05-01
      says: Only the type is copied, without any limit or bonus that the other land attaches to its mana.
  explains:
    - $this could produce $type
    - $this would add just $type mana
  when:
    - an ability of $this looks at what $land could produce
    - $ability of $land says to add $type by itself
    - the instructions of $ability contain "add something" as $step
    - $step has a spending restriction or an extra effect
    - not:
        - an ability of $this looks at what $other could produce
        - $plain of $other says to add $type by itself
        - the instructions of $plain contain "add something" as $free
        - not: $free has a spending restriction or an extra effect

- ruling: copying-needs-a-real-source
  cites: 106.7
  says: Lands that only copy each other make nothing, until one real source feeds the whole chain.
  words: [produce, help]
  cards:
    Exotic Orchard: 2009-02-01
  explains:
    - $this could produce something
    - $this would add mana
    - $this could produce no mana
    - $this adds no mana
  when:
    - an ability of $this looks at what $land could produce
    - an ability of $land looks at what something could produce
    - not:
        - an ability of $this looks at what $other could produce
        - an ability of $other would make something by itself

- ruling: nothing-to-copy
  cites: 106.5
  says: When no opponent's land makes mana it can still be tapped, and adds none.
  words: [produce, generate]
  cards:
    Fellwar Stone: 2004-10-04
  explains:
    - $this could produce no mana
    - $this adds no mana
  when:
    - $this is on the battlefield
    - not:
        - an ability of $this looks at what $land could produce
        - $land could produce something

- ruling: copying-adds-just-one
  cites: 106.7
  says: It adds a single mana, however much the opponent's land would make.
  words: [produces, produce]
  cards:
    Fellwar Stone: 2004-10-04
  explains:
    - $this would add just $type mana
  when:
    - an ability of $this looks at what $land could produce
    - an ability of $land says to add $n mana with $type
    - $n is more than 1

- ruling: copying-sees-changed-types
  cites: [106.7, 305.6]
  says: A land whose type has been changed offers it the mana of the new type.
  words: [text, produce]
  cards:
    Reflecting Pool: 2004-10-04
  explains:
    - $this could produce $type
    - $this would add just $type mana
  when:
    - an ability of $this looks at what $land could produce
    - any:
        - all:
            - $subtype is "Plains"
            - $type is "W"
        - all:
            - $subtype is "Island"
            - $type is "U"
        - all:
            - $subtype is "Swamp"
            - $type is "B"
        - all:
            - $subtype is "Mountain"
            - $type is "R"
        - all:
            - $subtype is "Forest"
            - $type is "G"
    - $land has the subtype $subtype
    - the starting values of $land are $face
    - not: $subtype is among the subtypes of $face

- ruling: colorless-is-a-type
  cites: 106.1b
  says: Colorless is one of the six types, so it can copy that too.
  words: [white, blue]
  cards:
    Reflecting Pool: 2008-05-01
  explains:
    - $this could produce {C}
    - $this would add just {C} mana
