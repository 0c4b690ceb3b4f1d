# Which abilities an object has, keywords spelled out, and which of them are working now.
- version: 2

- rule: works-where-it-says
  cites: 113.6b
  says: An ability that names the zones it works in works only there.
  when:
    - $effect is an ability of $object
    - $zone is among the zones of $effect
    - $object is in $zone
  then:
    - $effect works where it is

- rule: works-on-the-stack
  cites: 113.6
  says: The abilities of an instant or sorcery work on the stack, as do those that change how a spell is cast.
  when:
    - $object is on the stack
    - $effect is an ability of $object
    - the zones of $effect are nothing
    - any:
        - $object is an instant or a sorcery
        - $effect reads "casting it also costs something", "may be cast for something" or "cast it only something"
        - the scope of $effect reads "this is cast"
        - $effect reads "as though with flash, this is cast"
  then:
    - $effect works where it is

- rule: defining-ability-works-everywhere
  cites: 113.6a
  says: An ability that defines a characteristic works in every zone.
  when:
    - $effect is an ability of $object and says "something is changed"
    - $effect is characteristic-defining
    - $object is in some zone
  then:
    - $effect works where it is

- rule: trigger-works-where-it-can
  cites: 113.6k
  says: A trigger that could never go off on the battlefield works in the zones where it can.
  when:
    - $ability can trigger from $zone
    - $effect is an ability of $object and says $ability
    - $object is in $zone
  then:
    - $effect works where it is

- rule: works-as-it-enters
  cites: [113.6h, 614.12]
  says: A permanent's abilities about its own entering apply if it would have them once on the battlefield.
  when:
    - $object is entering
    - $effect is an ability of $object
    - $effect is about its own entering
    - any:
        - the zones of $effect are nothing
        - the battlefield is among the zones of $effect
  then:
    - $effect works where it is

- rule: no-game-effect
  cites: 113.6n
  says: An ability about building a deck does its work before the game.
  when:
    - something has $ability
    - $ability reads "matters only outside a game in progress (something)"
  then:
    - $ability changes nothing in the game

- rule: top-card-may-be-seen
  cites: 401.5
  says: Seeing the top card of a library changes nothing, since no information is hidden here.
  when:
    - something has $ability
    - $ability reads "someone may look at the top card of your library"
  then:
    - $ability changes nothing in the game

# A card that is discarded may end up in exile, or stay in the hand while the cost is paid.
- table: where-a-card-sees-its-own-event
  cites: 113.6k
  says: When one of these happens to a card, it is in one of these zones, and not on the battlefield.
  sentence: a card sees itself being $word from $zones
  columns: [word, zones]
  rows:
    - [cast, [stack]]
    - [countered, [stack]]
    - [milled, [graveyard, exile]]
    - [cycled, [hand, graveyard, exile]]
    - [discarded, [hand, graveyard, exile, library]]
