# What a copy of a permanent has, and what it does not.
- version: 2

- ruling: copy-leaves-out-state
  cites: 707.2
  says: >-
    The copy has only what is printed on the original or was set by a copy effect: no counters, attachments or tapped status,
    and no other effect's changes.
  words: [effects, changed]
  cards:
    Bramble Sovereign: 2018-06-08
    Druid's Deliverance: 2013-04-15
    Growing Ranks: 2013-04-15
    Helm of the Host: 2018-04-27
    Jaxis, the Troublemaker: 2022-04-29
    Kiki-Jiki, Mirror Breaker: 2021-03-19
    Mechanized Production: 2017-02-09
    Mirrormade: 2019-10-04
    Molten Echoes: 2020-04-17
    Phantasmal Image: 2017-03-14
    Phyrexian Metamorph: 2011-06-01
    Rootborn Defenses: 2013-04-15
    Sakashima of a Thousand Faces: 2020-11-10
    Scute Swarm: 2020-09-25
    Second Harvest: 2016-04-08
    Spark Double: 2019-05-03
    Sundering Growth: 2013-04-15
    Trostani, Selesnya's Voice: 2013-04-15
    Twinflame: 2014-04-26
    Vesuva: 2021-03-19
  explains:
    - a player is told to something
  when:
    - any:
        - the source is $this
        - $this has yet to become the source
    - the instruction copies the permanent $original
    - any:
        - $original is tapped
        - $original has some counters
        - something is attached to $original

- ruling: copy-of-a-copy
  cites: [707.2, 707.3]
  says: If the original is itself copying something, the copy is of that.
  words: [copying, whatever]
  cards:
    Clever Impersonator: {date: 2014-09-20, words: [else, whatever]}
    Clone: 2007-07-15
    Druid's Deliverance: 2013-04-15
    Evil Twin: 2017-03-14
    Fated Infatuation: 2014-02-01
    Growing Ranks: 2013-04-15
    Helm of the Host: 2018-04-27
    Mechanized Production: 2017-02-09
    Mirror Image: 2018-07-13
    Mirrormade: 2019-10-04
    Phantasmal Image: 2017-03-14
    Phyrexian Metamorph: 2011-06-01
    Quasiduplicate: 2018-10-05
    Rootborn Defenses: 2013-04-15
    Sakashima of a Thousand Faces: 2020-11-10
    Sakashima's Student: 2012-06-01
    Sculpting Steel: 2007-07-15
    Spark Double: 2019-05-03
    Stunt Double: 2016-08-23
    Sublime Epiphany: 2020-06-23
    Sundering Growth: 2013-04-15
    Trostani, Selesnya's Voice: 2013-04-15
    Twinflame: 2014-04-26
  explains:
    - a player is told to something
  when:
    - any:
        - the source is $this
        - $this has yet to become the source
    - the instruction copies the permanent $original
    - $original entered as a copy of something

- ruling: copy-of-a-token
  cites: [707.2, 111.3]
  says: A copy of a token has the characteristics that the effect which made that token gave it.
  words: [original, characteristics]
  cards:
    Clever Impersonator: 2014-09-20
    Clone Legion: 2015-02-25
    Evil Twin: 2017-03-14
    Fated Infatuation: 2014-02-01
    Helm of the Host: 2018-04-27
    Jaxis, the Troublemaker: 2022-04-29
    Kiki-Jiki, Mirror Breaker: 2021-03-19
    Mechanized Production: 2017-02-09
    Mirrormade: 2019-10-04
    Phantasmal Image: 2017-03-14
    Phyrexian Metamorph: 2011-06-01
    Quasiduplicate: 2018-10-05
    Sakashima of a Thousand Faces: 2020-11-10
    Sculpting Steel: 2007-07-15
    Spark Double: 2019-05-03
    Sublime Epiphany: 2020-06-23
    Twinflame: 2014-04-26
  explains:
    - a player is told to something
  when:
    - any:
        - the source is $this
        - $this has yet to become the source
    - the instruction copies the permanent $original
    - $original is a token

- ruling: copy-has-the-entry-abilities
  cites: [707.5, 614.12]
  says: The copy enters with the original's abilities, so what triggers on its entering or changes how it enters works.
  words: [abilities, work]
  cards:
    Cackling Counterpart: 2017-03-14
    Clever Impersonator: 2014-09-20
    Clone: 2007-07-15
    Clone Legion: 2015-02-25
    Croaking Counterpart: 2021-09-24
    Druid's Deliverance: 2013-04-15
    Estrid's Invocation: 2018-07-13
    Evil Twin: 2017-03-14
    Fated Infatuation: 2014-02-01
    Growing Ranks: 2013-04-15
    Helm of the Host: 2018-04-27
    Jaxis, the Troublemaker: 2022-04-29
    Kiki-Jiki, Mirror Breaker: 2021-03-19
    Mirror Image: 2018-07-13
    Mirrormade: 2019-10-04
    Molten Echoes: 2020-04-17
    Phantasmal Image: 2017-03-14
    Phyrexian Metamorph: 2011-06-01
    Progenitor Mimic: 2013-04-15
    Quasiduplicate: 2018-10-05
    Rionya, Fire Dancer: 2021-04-16
    Rootborn Defenses: 2013-04-15
    Saheeli's Artistry: 2016-09-20
    Sakashima of a Thousand Faces: 2020-11-10
    Sakashima's Student: 2012-06-01
    Spark Double: 2019-05-03
    Stolen Identity: 2013-01-24
    Stunt Double: 2016-08-23
    Sublime Epiphany: 2020-06-23
    Sundering Growth: 2013-04-15
    Trostani, Selesnya's Voice: 2013-04-15
    Twinflame: 2014-04-26
    Vesuva: 2021-03-19
  explains:
    - a player is told to something
  when:
    - any:
        - the source is $this
        - $this has yet to become the source
    - the instruction copies the permanent $original
    - any:
        - $original has "enters with some something counters"
        - $original has "as it enters, something"
        - all:
            - $original has "whenever $patterns, something"
            - $patterns includes "this enters"

- ruling: copy-has-x-at-zero
  cites: [107.3g, 202.3e]
  says: For the copy, the X in the original's mana cost is 0.
  words: [mana, considered]
  cards:
    Cackling Counterpart: 2017-03-14
    Clever Impersonator: 2014-09-20
    Croaking Counterpart: 2021-09-24
    Evil Twin: 2017-03-14
    Helm of the Host: 2018-04-27
    Jaxis, the Troublemaker: {date: 2022-04-29, words: [copied, mana]}
    Kiki-Jiki, Mirror Breaker: {date: 2021-03-19, words: [copied, mana]}
    Mechanized Production: 2017-02-09
    Mirror Image: 2018-07-13
    Mirrormade: 2019-10-04
    Mirrorpool: {date: 2016-01-22, words: [copied, mana]}
    Phantasmal Image: 2017-03-14
    Phyrexian Metamorph: 2011-06-01
    Quasiduplicate: {date: 2018-10-05, words: [copied, mana]}
    Rionya, Fire Dancer: {date: 2021-04-16, words: [copied, mana]}
    Saheeli's Artistry: 2016-09-20
    Sakashima of a Thousand Faces: 2020-11-10
    Spark Double: 2019-05-03
    Sublime Epiphany: {date: 2020-06-23, words: [copied, mana]}
    Twinflame: 2014-04-26
  explains:
    - a player is told to something
  when:
    - any:
        - the source is $this
        - $this has yet to become the source
    - the instruction copies the permanent $original
    - $original has the mana cost $cost
    - $cost has an X in it

- ruling: copy-is-not-legendary
  cites: [707.9b, 704.5j]
  says: The copy is not legendary, so the legend rule spares it, and the same goes for any later copy of that copy.
  words: [legend, copiable]
  cards:
    Helm of the Host: 2018-04-27
    Spark Double: 2019-05-03
  explains:
    - a player is told to something
  when:
    - any:
        - the source is $this
        - $this has yet to become the source
    - the instruction copies the permanent $original
    - $original is legendary

- ruling: copies-only-what-is-there-already
  cites: [614.12, 707.5]
  says: It can copy only what is on the battlefield already, and not something that enters together with it.
  words: [become, already]
  cards:
    Clever Impersonator: 2014-09-20
    Clone: 2012-07-01
    Evil Twin: 2017-03-14
    Mirror Image: 2018-07-13
    Mirrormade: 2019-10-04
    Phantasmal Image: 2017-03-14
    Phyrexian Metamorph: 2011-06-01
    Progenitor Mimic: 2013-04-15
    Sakashima of a Thousand Faces: 2020-11-10
    Sakashima's Student: 2012-06-01
    Spark Double: 2019-05-03
    Stunt Double: 2016-08-23
    Vesuva: 2021-03-19
  explains:
    - $this moves to the battlefield
  when:
    - $other moves to the battlefield
    - $other is not $this
