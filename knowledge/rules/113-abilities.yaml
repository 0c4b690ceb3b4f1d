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

- rule: works-everywhere-else
  cites: 113.6c
  says: An ability that says where it does not work works everywhere else.
  explains:
    - $effect works where it is
  when:
    - the size of the zones of $effect is at least 6
    - not: the battlefield is among the zones of $effect

- rule: own-cost-works-on-the-stack
  cites: 113.6d
  says: An ability that changes what its own card costs works on the stack.
  explains:
    - $effect works where it is
  when:
    - any:
        - $effect reads "may be cast for something"
        - the scope of $effect reads "this is cast"
    - the source of $effect is on the stack

- rule: own-timing-works-where-it-is-cast
  cites: 113.6e
  says: An ability that limits how its own card is cast works wherever the card is cast from.
  explains:
    - $spell is allowed only something
  when:
    - $spell has, itself or by a keyword, "cast it only something"

- rule: own-permission-works-everywhere
  cites: 113.6f
  says: An ability that says where its own card can be cast from works there.
  explains:
    - $effect works where it is
  when:
    - test: head($effect_ability) == 'may_play' and 'self' in words($effect_ability)
    - not: the source of $effect is on the battlefield

- rule: cannot-be-countered-works-on-the-stack
  cites: 113.6g
  says: A spell's own ability that keeps it from being countered works on the stack.
  explains:
    - $effect works where it is
  when:
    - $effect reads "it can't happen that this is countered"

- rule: works-where-its-cost-can-be-paid
  cites: [113.6j, 113.6m]
  says: An ability whose cost or effect takes its own card out of a zone works only in that zone.
  explains:
    - the rules refuse $object because something
  when:
    - a player is activating $effect of $object
    - $effect is not still in force
    - the zones of $effect is not empty

- rule: counters-are-barred-as-it-enters
  cites: 113.6i
  says: An ability that keeps counters off its own permanent works as that enters, too.
  explains:
    - $effect works where it is
  when:
    - the source of $effect is entering
    - test: listed(listed($effect_ability.cant)[0].counters_put) == ('self',)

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
    - [plotted, [exile]]
    - [cycled, [hand, graveyard, exile]]
    - [discarded, [hand, graveyard, exile, library]]
