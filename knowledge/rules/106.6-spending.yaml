# What mana may be spent on, and what spending it does.
- version: 2

- rule: unrestricted-mana
  cites: 106.1
  says: Mana in a pool may be spent on any cost.
  when:
    - there is $type mana from $origin to spend
    - $origin does not have a spending restriction
    - not: the spell takes no $type mana from $origin
  then:
    - the $type mana from $origin may be spent

- rule: restricted-mana
  cites: 106.6
  says: Mana with a restriction may be spent only as it says.
  when:
    - there is $type mana from $origin to spend
    - $restriction is among the spending restrictions of $origin
    - a player is spending mana so that $purpose
    - $restriction on $origin allows $purpose
    - not: the spell takes no $type mana from $origin
  then:
    - the $type mana from $origin may be spent

- rule: spell-takes-only-some-mana
  cites: 601.2h
  says: A spell may say which sources' mana can be spent to cast it.
  when:
    - $player is spending mana so that $spell is cast
    - $spell has, itself or by a keyword, "only mana from $filter may be spent to cast it"
    - there is $type mana from $origin to spend
    - not:
        - $origin has a source
        - the source of $origin fits $filter as said by $spell for $player
        - the source of $origin is or last was on the battlefield
  then:
    - the spell takes no $type mana from $origin

- rule: restriction-is-not-met
  cites: 106.6
  says: Restricted mana can't pay for anything else.
  when:
    - there is $type mana from $origin to spend
    - not: the $type mana from $origin may be spent
  then:
    - the mana of the source of $origin or else "the pool" can't be spent on it

- rule: mana-pays-its-own-symbol
  cites: [107.4, 107.4c]
  says: Mana pays a symbol of its own type, or one generic mana.
  when:
    - the $type mana from $origin may be spent
    - any:
        - $symbol is $type
        - all:
            - not: the spending restrictions of $origin include "something other than generic mana is paid"
            - $symbol is "generic"
  then:
    - the $type mana from $origin pays for $symbol

- rule: spent-as-though
  cites: [609.4b, 118.14]
  says: Mana may be spent as though it were another type, which changes neither the cost nor what was spent.
  when:
    - an effect says "$who may spend $only mana as though it were $types when $patterns"
    - $player is spending mana so that $purpose
    - $player fits $who
    - any:
        - $patterns is nothing
        - $purpose matches one of $patterns
    - the $type mana from $origin may be spent
    - any:
        - $only is nothing
        - $type is among $only
    - $types names $symbol
  then:
    - the $type mana from $origin pays for $symbol

- rule: snow-mana
  cites: 107.4h
  says: "{S} is paid with mana of any type from a snow source."
  when:
    - the $type mana from $origin may be spent
    - $origin is from a snow source
  then:
    - the $type mana from $origin pays for "S"

- rule: spent-mana
  cites: 118.3a
  says: Paying mana takes it out of the pool.
  when:
    - $player spends $amount $type mana from $origin
  then:
    - $amount $type mana from $origin leaves the pool of $player

- rule: mana-rider
  cites: [106.6, 106.6a]
  says: Each mana that carries an extra effect has that effect when it is spent.
  when:
    - someone spends $amount mana from $origin so that $purpose
    - $origin has an extra effect
    - there is $purpose
  then:
    - the extra effect of $origin happens $amount times for $purpose
