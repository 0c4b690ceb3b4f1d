# What `show` says of a player. The layers tell it what made an object as it is.
- version: 1

- rule: effect-bears-on-a-player
  when:
    - player_shown: $player
    - in_force: {source: $source, ability: $ability, context: $context}
    - test: not is_keyword(head($ability))
    - any:
        - [test: $ability.who and head($ability) != 'may_play', let: {$whom: $ability.who}]
        - - member: {of: "= joined($ability, $ability.cant, $ability.if_would, $ability.prevent, $ability.for)", is: $part}
          - member: {of: "= joined(subject($part), $part.player, $part.to)", is: $whom}
          - test: $whom in ('you', 'opponent', 'player') or is_player($whom)
    - matches: {thing: $player, filter: $whom, in: $context}
  then:
    - bears_on_player: {player: $player, source: $source, ability: $ability}
