# Playing a land, finding one, and giving it more types.
- version: 2

- ruling: putting-a-land-is-not-playing-it
  cites: 305.4
  says: A land that it puts onto the battlefield is not played, so it does not matter that a land was played this turn.
  words: [count, land]
  cards:
    Growth Spiral: 2019-01-25
    Harrow: 2004-10-04
    Rampant Growth: 2004-10-04
    Uro, Titan of Nature's Wrath: 2020-01-24
  explains:
    - next, $land moves to the battlefield
  when:
    - a player is told to something
    - the source is $this
    - $land is a land
    - earlier this turn something is played by the player

- ruling: search-is-not-limited-to-basics
  cites: [205.3i, 701.23a]
  says: It can find any land card that fits the description, whether or not that land is basic.
  words: [find, land]
  cards:
    Expedition Map: 2009-10-01
    Farseek: 2021-03-19
    Nature's Lore: 2008-08-01
    Three Visits: {date: 2009-10-01, words: [allows, search]}
  explains:
    - next, $land moves
  when:
    - a player is told to something
    - the source is $this
    - $land is in the library
    - $land is a land
    - $land is not basic

- ruling: only-land-found-enters-tapped
  cites: 608.2c
  says: If only one basic land card is found, that one goes to the battlefield tapped.
  words: [basic, tapped]
  cards:
    Cultivate: 2010-08-15
    Kodama's Reach: 2004-12-01
  explains:
    - next, $land moves to the battlefield
  when:
    - a player is told to something
    - the source is $this
    - not:
        - the player has $other that is "basic" in the library
        - $other is not $land

- ruling: fetched-land-is-counted
  cites: 608.2c
  says: The land that it finds counts toward the four, and it does not count itself.
  words: [determining, four]
  cards:
    Fabled Passage: 2020-06-23
  explains:
    - next, $found moves to the battlefield
  when:
    - a player is told to something
    - the source is $this
    - $n is the number of different $land where:
        - the player controls $land
        - $land is a land
        - $land is on the battlefield
    - $n is 2 or 3

- ruling: land-types-hold-in-every-zone
  cites: 205.3i
  says: It has both of its land types in every zone, and not just on the battlefield.
  words: [library, zone]
  cards:
    Badlands: 2004-10-04
  explains:
    - $word is true of $this
  when:
    - $word is "plains", "island", "swamp", "mountain" or "forest"
    - $this is not on the battlefield

- ruling: added-land-types-make-nothing-basic
  cites: [305.7, 305.8]
  says: Giving a land more basic land types changes neither its name nor whether it is basic or legendary.
  words: [basic, legendary]
  cards:
    Dryad of the Ilysian Grove: 2020-01-24
  explains:
    - '"basic" is not true of $land'
  when:
    - $this is on the battlefield
    - $player controls $this
    - $player controls $land
    - $land is a land
    - $land is on the battlefield

- ruling: land-is-never-cast
  cites: 305.9
  says: It is a land, whatever else it is, so it is played and can't be cast.
  words: [cast, land]
  cards:
    Darksteel Citadel: 2014-07-18
    Power Depot: 2021-06-18
    Urza's Saga: 2021-06-18
  explains:
    - the rules refuse $this because $reason
  when:
    - $reason is "$this is a land, and a land can't be cast"

- ruling: more-lands-add-up
  cites: 305.2
  says: Effects that allow additional lands add up.
  words: [cumulative, play]
  cards:
    Aesi, Tyrant of Gyre Strait: 2020-11-10
    Azusa, Lost but Seeking: 2020-06-23
    Dryad of the Ilysian Grove: 2020-01-24
    Exploration: 2020-08-07
    Explore: 2017-03-14
    Oracle of Mul Daya: 2009-10-01
    Wayward Swordtooth: 2018-01-19
  explains:
    - $player means to play something
  when:
    - $effect of $this says "something may play some more lands each turn"
    - $other_effect says "something may play some more lands each turn"
    - the controller of $effect is $player
    - the controller of $other_effect is $player
    - any:
        - the source of $other_effect is not $this
        - the place of $other_effect is not the place of $effect
    - $n is the number of ways in which:
        - earlier this turn something is played by $player
    - $n is at least 2

- ruling: permission-for-lands-keeps-timing
  cites: [305.1, 305.2]
  says: It changes where a land may be played from, but not when, nor how many in a turn.
  words: [play, only]
  cards:
    Ancient Greenwarden: 2020-09-25
    Bolas's Citadel: 2019-05-03
    Courser of Kruphix: 2021-03-19
    Crucible of Worlds: 2018-07-13
    Muldrotha, the Gravetide: {date: 2020-11-10, words: [permissions, available]}
    Oracle of Mul Daya: 2009-10-01
    Ramunap Excavator: 2017-07-14
  explains:
    - the rules refuse $card because $reason
  when:
    - $reason is "a land can't be played now" or "no land play is left this turn"
    - $player means to play $card
    - $this is on the battlefield
    - $player controls $this
    - $card is in the graveyard or the library
    - $card may be played from where it is

- ruling: not-a-forest-elsewhere
  cites: 113.6
  says: Away from the battlefield it is not a Forest.
  words: [battlefield, isn]
  cards:
    Yavimaya, Cradle of Growth: 2021-06-18
  explains:
    - '"forest" is not true of $this'
  when:
    - $this is not on the battlefield

- ruling: only-lands-on-the-battlefield-are-forests
  cites: 109.2
  says: It changes lands on the battlefield, not land cards in other zones.
  words: [cards]
  cards:
    Yavimaya, Cradle of Growth: 2021-06-18
  explains:
    - '"forest" is not true of $card'
  when:
    - $this is on the battlefield
    - $card is a land
    - $card is not on the battlefield
