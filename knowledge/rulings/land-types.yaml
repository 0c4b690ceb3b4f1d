# Effects that change what a land is.
- version: 2

- ruling: lost-entry-triggers
  cites: [305.7, 603.6a]
  says: A nonbasic land has lost its "when this enters" ability by the time that it would trigger.
  words: [nonbasic, triggers]
  cards:
    Blood Moon: 2020-08-07
  explains:
    - a trigger of $land does not trigger when $land enters
  when:
    - $this is on the battlefield
    - $land is a land
    - $land is not basic
    - the starting values of $land are $face
    - $ability is among the abilities of $face
    - the trigger events of $ability include "this enters"
    - $land does not have $ability

- ruling: lost-entry-replacements
  cites: [305.7, 614.12]
  says: A nonbasic land's own text on how it enters is gone too, so it arrives untapped and nothing is chosen for it.
  words: [nonbasic, modify]
  cards:
    Blood Moon: 2020-08-07
  explains:
    - $effect of $land replaces $event
  when:
    - $effect is nothing
    - $event is that something moves, becoming $land
    - $this is on the battlefield
    - $land is a land
    - $land is not basic

- ruling: only-the-new-land-type
  cites: 305.7
  says: A nonbasic land trades its land types and its own abilities for being a Mountain that taps for {R}.
  words: [lands, types]
  cards:
    Blood Moon: 2020-08-07
  explains:
    - an effect of $this alters $land

- ruling: supertypes-stay
  cites: [305.7, 305.8]
  says: "Names and supertypes stay as they were: the land does not become basic or stop being legendary."
  words: [names, supertype]
  cards:
    Blood Moon: 2020-08-07
  explains:
    - $word is true of $land
    - $word is not true of $land
  when:
    - $this is on the battlefield
    - $land is a land
    - $land is not basic
    - $land is on the battlefield
    - $word is "basic", "legendary" or "snow"

- ruling: ability-gives-no-land-type
  cites: [305.6, 613.1f]
  says: "Lands only gain an ability: they keep their others, and their land types do not change."
  words: [lose, types]
  cards:
    Chromatic Lantern: 2018-10-05
  explains:
    - $word is not true of $land
  when:
    - $this is on the battlefield
    - $player controls $this
    - $player controls $land
    - $land is a land
    - $land is on the battlefield
    - $word is "plains", "island", "swamp", "mountain" or "forest"

- ruling: no-swamp-elsewhere
  cites: 113.6
  says: Away from the battlefield it is not a Swamp.
  words: [battlefield, isn]
  cards:
    Urborg, Tomb of Yawgmoth: 2021-03-19
  explains:
    - '"swamp" is not true of $this'
  when:
    - $this is not on the battlefield

- ruling: land-means-on-the-battlefield
  cites: 109.2
  says: It changes lands on the battlefield, not land cards in other zones.
  words: [cards]
  cards:
    Urborg, Tomb of Yawgmoth: 2021-03-19
  explains:
    - '"swamp" is not true of $card'
  when:
    - $this is on the battlefield
    - $card is a land
    - $card is not on the battlefield

- ruling: added-type-takes-nothing-away
  cites: [305.6, 305.7]
  says: Every land gains the Swamp type and so taps for {B}, and keeps everything else that it had.
  words: [names, subtypes]
  cards:
    Urborg, Tomb of Yawgmoth: 2021-03-19
  explains:
    - an effect of $this alters $land
  when:
    - the starting values of $land are $face
    - not: '"Swamp" is among the subtypes of $face'

- ruling: loses-its-effect-with-its-type
  cites: [305.7, 613.8a]
  says: Once it is set to a basic land type it makes no Swamps, whichever effect came first.
  words: [setting, addition]
  cards:
    Urborg, Tomb of Yawgmoth: 2021-03-19
  explains:
    - '"swamp" is not true of $land'
    - $land could produce something
  when:
    - $this is on the battlefield
    - $land is a land
    - $land is on the battlefield
    - $land is not a Swamp
    - not: $this has "something is changed"
    - $this is a Plains, an Island, a Mountain or a Forest
