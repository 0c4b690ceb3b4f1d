# Making mana, and making more of it.
- version: 2

- ruling: may-be-tapped-for-nothing
  words: [imprinted, symbol]
  cards:
    Chrome Mox:
      date: 2020-08-07
      cites: [106.5, 607.2a]
      says: With nothing imprinted, or a colorless card, it makes no mana, not even {C}.
    Reflecting Pool:
      date: 2008-05-01
      words: [help, produce]
      cites: [106.5, 106.7]
      says: With only other Pools or lands that make nothing beside it, it can be tapped but adds no mana.
  explains:
    - $this could produce no mana
    - $this adds no mana
  when:
    - $this is on the battlefield

- ruling: one-color-each-time
  cites: 607.2a
  says: With a multicolored card imprinted, one of its colors is picked anew at each tap.
  words: [imprinted, multicolored]
  cards:
    Chrome Mox: 2020-08-07
  explains:
    - $this could produce something
    - $this would add mana
  when:
    - $card was exiled with $this
    - $n is the number of different $color where:
        - $card has the color $color
    - $n is more than 1

- ruling: one-permanent-many-colors
  cites: 105.2b
  says: A multicolored permanent counts for each of its colors.
  words: [blue, produces]
  cards:
    Bloom Tender: 2008-08-01
  explains:
    - $this would add mana for $player
  when:
    - $player controls $permanent
    - $permanent is on the battlefield
    - $n is the number of different $color where:
        - $permanent has the color $color
    - $n is more than 1

- ruling: each-color-once
  cites: 106.3
  says: Each color gives one mana at most, however many permanents have it.
  words: [particular, produce]
  cards:
    Bloom Tender: 2008-08-01
  explains:
    - $this would add mana for $player
  when:
    - $player controls $permanent
    - $permanent is on the battlefield
    - $permanent has the color $color
    - $other has the color $color
    - $other is not $permanent
    - $other is on the battlefield
    - $player controls $other

- ruling: no-color-no-mana
  cites: 105.4
  says: A colorless permanent does not make it add {C}.
  words: [add, colorless]
  cards:
    Bloom Tender: 2008-08-01
  explains:
    - $this would add mana for $player
  when:
    - $player controls $permanent
    - $permanent is on the battlefield
    - not: $permanent has the color something
    - $permanent is not a land

- ruling: swamp-is-a-type-not-a-name
  cites: 205.3i
  says: It counts every land with the Swamp type, whatever its name.
  words: [subtype, named]
  cards:
    Cabal Coffers: 2021-06-18
  explains:
    - $this would add mana for $player
  when:
    - $land is a Swamp
    - $land is on the battlefield
    - $player controls $land
    - $land is not named "Swamp"

- ruling: counts-itself
  cites: 109.2
  says: It is an Elf, so it is among those counted.
  words: [counts, itself]
  cards:
    Priest of Titania: 2004-10-04
  explains:
    - $this would add mana
  when:
    - $this is an Elf

- ruling: one-mana-of-several-colors
  cites: 106.3
  says: It adds one mana of one of the legends' colors, not one of each.
  words: [adds, planeswalkers]
  cards:
    Mox Amber: 2018-04-27
  explains:
    - $this would add mana as $one
  when:
    - $this would add mana as $other
    - the mana of $other is not the mana of $one

- ruling: no-legend-no-mana
  cites: 106.5
  says: With no legendary creature or planeswalker it can be tapped, but adds nothing.
  words: [control, activate]
  cards:
    Mox Amber: 2018-04-27
  explains:
    - $this could produce no mana
    - $this adds no mana
  when:
    - $this is on the battlefield
    - $player controls $this
    - not:
        - $legend is legendary
        - $legend is on the battlefield
        - $player controls $legend
        - $legend is a creature or a planeswalker

- ruling: colorless-legends
  cites: [105.4, 106.5]
  says: Colorless legends give it no color, so it adds nothing.
  words: [planeswalkers, colorless]
  cards:
    Mox Amber: 2018-04-27
  explains:
    - $this could produce no mana
    - $this adds no mana
  when:
    - $this is on the battlefield
    - $player controls $this
    - $legend is legendary
    - $legend is on the battlefield
    - $player controls $legend
    - $legend is a creature or a planeswalker

- ruling: devotion-mana-is-a-mana-ability
  cites: [605.1a, 605.3b]
  says: Its devotion ability is a mana ability, so nobody can respond to it.
  words: [use, responded]
  cards:
    Nykthos, Shrine to Nyx: 2013-09-15
  explains:
    - $this would add mana
  when:
    - $instruction is to add mana
    - $instruction mentions "your devotion to something"

- ruling: generic-is-no-devotion
  cites: 700.5
  says: Generic mana in a permanent's cost adds no devotion.
  words: [costs, toward]
  cards:
    Nykthos, Shrine to Nyx: 2013-09-15
  explains:
    - $this would add just $color mana for $player
  when:
    - $instruction is to add mana
    - $instruction mentions "your devotion to something"
    - $player controls $permanent
    - $permanent is on the battlefield
    - $permanent has the mana cost $cost
    - $color is among the colors in $cost
    - the generic part of $cost is more than 0

- ruling: text-is-no-devotion
  cites: 700.5
  says: Mana symbols in a permanent's rules text add no devotion.
  words: [text, devotion]
  cards:
    Nykthos, Shrine to Nyx: 2013-09-15
  explains:
    - $this would add just $color mana for $player
  when:
    - $instruction is to add mana
    - $instruction mentions "your devotion to something"
    - $player controls $permanent
    - $permanent is on the battlefield
    - $permanent has the mana cost something
    - $permanent has $ability
    - the text of $ability shows a symbol of $color

- ruling: hybrid-is-devotion
  cites: [700.5, 107.4e]
  says: Hybrid and Phyrexian symbols add devotion to each of their colors.
  words: [hybrid, monocolored]
  cards:
    Nykthos, Shrine to Nyx: 2013-09-15
  explains:
    - $this would add just $color mana for $player
  when:
    - $instruction is to add mana
    - $instruction mentions "your devotion to something"
    - $player controls $permanent
    - $permanent is on the battlefield
    - $permanent has the mana cost $cost
    - $cost has a hybrid or Phyrexian symbol of $color

- ruling: extra-mana-is-of-the-type-made
  cites: 106.12a
  says: With a land that has a choice of colors, the extra mana is of the color that was actually made.
  words: [produce, produced]
  cards:
    Mana Flare: 2004-10-04
  explains:
    - $this would add mana
  when:
    - something is to add mana
    - the trigger event is that $land is tapped for mana
    - $ways is the number of different $step where:
        - $land has $ability
        - the instructions of $ability contain "add something" as $step
    - any:
        - $ways is more than 1
        - all:
            - $land has $choice
            - the instructions of $choice contain "one of something" or "mana of one type among something"

- ruling: only-tapping-for-mana
  cites: 106.12
  says: A land that is tapped for any other reason gives no extra mana.
  words: [produces, extra]
  cards:
    Mana Flare: 2004-10-04
  explains:
    - $land becomes tapped
  when:
    - $this is on the battlefield
    - $land is a land
    - $top is on the stack
    - $top targets $land
    - not:
        - $later is on the stack
        - $top is older than $later

- ruling: choice-among-the-types-made
  cites: 106.12a
  says: When the land made several types at once, its controller picks which one to add.
  words: [single, produced]
  cards:
    Mana Flare: 2004-10-04
  explains:
    - $this would add mana
  when:
    - something is to add mana
    - the trigger event is that something is tapped for mana
    - the size of the mana types of the mana of the trigger event is more than 1

- ruling: extra-mana-comes-at-once
  cites: [605.1b, 605.4a]
  says: Its trigger is a mana ability, so the mana arrives at once without using the stack.
  words: [triggered, ability]
  cards:
    Mana Flare: 2004-10-04
  explains:
    - a trigger of $this has triggered as a mana ability

- ruling: extra-mana-follows-changes
  cites: [106.12a, 305.7]
  says: It matches what the land really made, after any effect that changed its type or its mana.
  words: [adds, applying]
  cards:
    Mana Flare: 2004-10-04
  explains:
    - $this would add mana
  when:
    - something is to add mana
    - the trigger event is that $land is tapped for mana
    - any:
        - all:
            - $effect says "if something, it makes ..."
            - $effect has a new type or an exact mana
        - all:
            - $land has the subtype $subtype
            - the starting values of $land are $face
            - not: $subtype is among the subtypes of $face

- ruling: extra-mana-is-unrestricted
  cites: 106.6
  says: The extra mana is free of any limit on the land's own mana.
  words: [copy, restrictions]
  cards:
    Mana Flare: 2007-09-16
  explains:
    - $this would add mana
  when:
    - something is to add mana
    - the trigger event is that something is tapped for mana
    - the origin of the trigger event has a spending restriction

- ruling: just-one-extra-mana
  cites: 106.12a
  says: It adds one mana, however many the land made.
  words: [produced, tapping]
  cards:
    Mana Flare: 2007-09-16
  explains:
    - $this would add mana
  when:
    - something is to add mana
    - the trigger event is that something is tapped for mana
    - the amount of the trigger event is more than 1

- ruling: doubling-needs-the-tap-symbol
  cites: 106.12
  says: Only a mana ability with {T} in its cost taps a permanent for mana, so other mana abilities are not doubled.
  words: [tapping, symbol]
  cards:
    Mana Reflection: 2020-08-07
  explains:
    - $source would add mana for $player as $production
  when:
    - the tapped status of $production is nothing
    - $this is on the battlefield
    - $player controls $this
    - something is to add mana
    - the trigger event is nothing
    - any:
        - $source is on the battlefield
        - $source has left the battlefield

- ruling: doubling-leaves-triggers-alone
  cites: [106.12b, 605.1b]
  says: The extra mana from a trigger on tapping for mana is not doubled.
  words: [something, produces]
  cards:
    Mana Reflection: 2020-08-07
  explains:
    - something would add mana for $player
  when:
    - $this is on the battlefield
    - $player controls $this
    - something is to add mana
    - the trigger event is that something is tapped for mana

- ruling: doubled-mana-keeps-riders
  cites: 106.6a
  says: The added mana comes from the tapped permanent, so all of it carries that permanent's limits and bonuses.
  words: [riders, produces]
  cards:
    Mana Reflection: 2020-08-07
  explains:
    - an effect of $this replaces $event
  when:
    - $event is that something produces something
    - the origin of $event has a spending restriction or an extra effect

- ruling: order-of-mana-replacements
  cites: [616.1, 614.5]
  says: With other replacements on the same mana, its player picks one, looks again, and applies none twice.
  words: [others, applicable]
  cards:
    Damping Sphere: 2018-04-27
  explains:
    - an effect of $this replaces $event
  when:
    - an effect of $other says "if $pattern, it makes ..."
    - $pattern reads "something is tapped for mana"
    - $other is not $this
    - this tapping for mana matches $pattern

- ruling: restricted-mana-pays-any-part
  cites: [106.6, 601.2f]
  says: Its mana can go to any part of a creature spell's total cost, such as kicker or an alternative cost.
  words: [kicker, evoke]
  cards:
    Ancient Ziggurat: 2009-02-01
  explains:
    - someone spends some mana from $origin so that $spell is cast
  when:
    - the source of $origin is $this
    - $spell was cast with something

- ruling: rider-works-on-any-part
  cites: [106.6, 601.2f]
  says: The spell can't be countered even if the Cavern's mana paid only an additional cost, such as kicker.
  words: [produced, kicker]
  cards:
    Cavern of Souls: 2018-12-07
  explains:
    - someone spends some mana from $origin so that $spell is cast
  when:
    - the source of $origin is $this
    - $origin has an extra effect
    - $spell was cast with kicker

- ruling: mana-abilities-are-stopped-too
  cites: [602.5, 605.1a]
  says: Mana abilities are activated abilities, so artifacts can't be tapped for mana either.
  words: [artifacts, including]
  cards:
    Stony Silence: 2017-03-14
  explains:
    - it is prohibited by $this that a mana ability of something is activated

- ruling: extra-mana-is-not-the-lands
  cites: 106.7
  says: The extra {G} comes from the Aura, so it is not something that the land could produce.
  words: [something, produce]
  cards:
    Wild Growth: 2004-10-04
  explains:
    - $land could produce something
  when:
    - $this is attached to $land
    - $this is on the battlefield
    - not: $land could produce {G}
