# The records of a player who leaves the game.
- version: 2

# Its named cards cease one by one, and no one need hear of the unknown ones.
- rule: library-goes-with-its-owner
  when: [event: {event: {sets: {departed: $player}}}]
  then:
    - drops: {fact: {shelf: $player}}
    - drops: {fact: {library: $player}}
    - drops: {fact: {pool: $player}}
    - drops: {fact: {is_monarch: $player}}
    - adds: {fact: {library: $player, cards: []}}
    - adds: {fact: {sized_library: $player}}

- rule: unknown-cards-go-with-their-owner
  when:
    - event: {event: {sets: {departed: $player}}}
    - zone: {object: $card, zone: library}
    - owner: {object: $card, player: $player}
    - card: {object: $card, layout: unknown}
  then:
    - drops: {fact: {zone: $card}}
