# What a copy of a spell keeps, and what sees it.
- version: 2

- ruling: copy-keeps-the-modes
  cites: [707.10, 700.2g]
  says: The copy has the modes that were chosen for the original, and no others can be picked.
  words: [modal, mode]
  cards:
    Double Vision: 2020-06-23
    Dualcaster Mage: 2016-06-08
    Galvanic Iteration: 2021-09-24
    Jin-Gitaxias, Progress Tyrant: 2022-02-18
    Lithoform Engine: 2020-09-25
    Naru Meha, Master Wizard: 2018-04-27
    Reiterate: 2021-03-19
    Reverberate: 2010-08-15
    Swarm Intelligence: 2017-07-14
    Twincast: 2009-10-01
    Wild Ricochet: 2013-07-01
  explains:
    - something is made as a copy of $original
  when:
    - $top was put on the stack by $this to something
    - $top is on the stack
    - $original was put on the stack by something to $instructions
    - $original has "as this spell resolves $text"
    - $text mentions "choose of something"

- ruling: copy-keeps-x
  cites: 707.10
  says: The copy has the value of X that was chosen for the original.
  words: [whose, determined]
  cards:
    Bonus Round: 2018-06-08
    Double Vision: 2020-06-23
    Dualcaster Mage: 2016-06-08
    Galvanic Iteration: 2021-09-24
    Lithoform Engine: 2020-09-25
    Reverberate: 2010-08-15
    Twincast: 2009-10-01
  explains:
    - something is made as a copy of $original
  when:
    - $top was put on the stack by $this to something
    - $top is on the stack
    - X was some for $original

- ruling: copy-keeps-what-was-paid
  cites: 707.10
  says: No cost is paid for the copy, but it works as if the costs paid for the original had been paid for it.
  words: [copied, though]
  cards:
    Double Vision: 2020-06-23
    Dualcaster Mage: 2016-06-08
    Galvanic Iteration: 2021-09-24
    Insidious Will: 2016-09-20
    Jin-Gitaxias, Progress Tyrant: 2022-02-18
    Lithoform Engine: 2020-09-25
    Naru Meha, Master Wizard: 2018-04-27
    Reiterate: 2021-03-19
    Reverberate: 2010-08-15
    Swarm Intelligence: 2017-07-14
    Wild Ricochet: 2013-07-01
  explains:
    - something is made as a copy of $original
  when:
    - $top was put on the stack by $this to something
    - $top is on the stack
    - any:
        - $original was cast with kicker
        - $original has "casting it also costs something"

- ruling: copy-is-not-cast
  cites: 707.10
  says: The copy is made on the stack and is not cast, so nothing that watches for casting sees it.
  words: [stack, cast]
  cards:
    Aeve, Progenitor Ooze: 2021-06-18
    Brain Freeze: 2013-06-07
    Chatterstorm: 2021-06-18
    Double Vision: 2020-06-23
    Empty the Warrens: 2013-06-07
    Flusterstorm: 2013-06-07
    Galvanic Iteration: {date: 2021-09-24, words: [creates, casts]}
    Grapeshot: 2013-06-07
    Haze of Rage: 2013-06-07
    Insidious Will: 2016-09-20
    Jin-Gitaxias, Progress Tyrant: 2022-02-18
    Mind's Desire: 2013-06-07
    Naru Meha, Master Wizard: 2018-04-27
    Reverberate: 2010-08-15
    Tendrils of Agony: 2013-06-07
  explains:
    - something is made as a copy
  when:
    - $top was put on the stack by $this to something
    - $top is on the stack
    - $trigger watches for "something is cast"
    - the source of $trigger is on the battlefield
    - the source of $trigger is not $this

- ruling: storm-counts-every-casting
  cites: 702.40a
  says: Storm counts every spell cast before it this turn, even one that was countered or was cast from outside a hand.
  words: [zones, storm]
  cards:
    Brain Freeze: 2013-06-07
    Empty the Warrens: 2013-06-07
    Flusterstorm: 2013-06-07
    Grapeshot: 2013-06-07
    Haze of Rage: 2013-06-07
    Mind's Desire: 2013-06-07
    Tendrils of Agony: 2013-06-07
  explains:
    - something resolves
  when:
    - the source is $this
    - the trigger event is that $this is cast
    - earlier this turn $earlier is cast from $zone
    - $earlier is not $this
    - any:
        - $zone is not the hand
        - earlier this turn $earlier is countered

- ruling: copies-are-countered-one-by-one
  cites: [702.40a, 707.10]
  says: "It and each of its copies must be countered separately: countering one leaves the others."
  words: [individually, storm]
  cards:
    Aeve, Progenitor Ooze: 2021-06-18
    Brain Freeze: 2013-06-07
    Chatterstorm: 2021-06-18
    Empty the Warrens: 2013-06-07
    Flusterstorm: 2013-06-07
    Grapeshot: 2013-06-07
    Haze of Rage: 2013-06-07
    Mind's Desire: 2013-06-07
    Tendrils of Agony: 2013-06-07
  explains:
    - $this is countered
  when:
    - any:
        - $this is a copy of a spell
        - earlier this turn something is made as a copy of $this
        - all:
            - $top was put on the stack by $this to something
            - $top is on the stack
            - $top is not $this

- ruling: countered-storm-makes-no-copies
  cites: [702.40a, 701.6a]
  says: Storm is a triggered ability that can be countered, and then no copies are made.
  words: [creates, anything]
  cards:
    Aeve, Progenitor Ooze: 2021-06-18
    Brain Freeze: 2013-06-07
    Chatterstorm: 2021-06-18
    Empty the Warrens: 2013-06-07
    Flusterstorm: 2013-06-07
    Grapeshot: 2013-06-07
    Haze of Rage: 2013-06-07
    Mind's Desire: 2013-06-07
    Tendrils of Agony: 2013-06-07
  explains:
    - $top is countered
  when:
    - $top was put on the stack by $this to something
    - $top is not $this
    - $this is on the stack

- ruling: magecraft-sees-copies
  cites: [707.10, 603.2]
  says: A copy of an instant or sorcery spell triggers it, just as casting one does.
  words: [creates, cause]
  cards:
    Archmage Emeritus: 2021-04-16
    Deekah, Fractal Theorist: 2021-04-16
    Leonin Lightscribe: 2021-04-16
    Octavia, Living Thesis: 2021-04-16
    Sedgemoor Witch: 2021-04-16
    Storm-Kiln Artist: 2021-04-16
    Veyran, Voice of Duality: 2021-04-16
    Witherbloom Apprentice: 2021-04-16
  explains:
    - $trigger of $this has triggered
  when:
    - the cause of $trigger is that something is made as a copy

- ruling: magecraft-sees-each-copy
  cites: [707.10, 603.2c]
  says: When one effect makes several copies of a spell, it triggers for each.
  words: [magecraft, created]
  cards:
    Archmage Emeritus: 2021-04-16
    Deekah, Fractal Theorist: 2021-04-16
    Leonin Lightscribe: 2021-04-16
    Octavia, Living Thesis: 2021-04-16
    Sedgemoor Witch: 2021-04-16
    Storm-Kiln Artist: 2021-04-16
    Veyran, Voice of Duality: 2021-04-16
    Witherbloom Apprentice: 2021-04-16
  explains:
    - $trigger of $this has triggered
  when:
    - the cause of $trigger is that $copy is made as a copy of $original
    - earlier this turn $other is made as a copy of $original
    - $other is not $copy
