- version: 2

- rule: airbend
  cites: [701.65a, 701.65b]
  says: The objects are exiled, and the owner of each card may cast it from there for {2}.
  when:
    - doing: {instruction: {airbend: $things, as: $name}, context: $context}
  then:
    - expands:
        instructions:
          - {exile: $things, as: airbent}
          - for_each: {those: {present: {that: airbent}}, which: [card, in: exile]}
            do:
              - effect: {may_play: {that: each}, who: {owner_of: {that: each}}, only: spells, alternative: [mana: "{2}"]}
          - {if: {did: airbent}, then: [make: {bends: $context.actor, element: air}]}
          - {note: {that: airbent}, as: $name}
        context: $context

- rule: waterbend-cost
  cites: 701.67a
  says: A waterbend cost may be that of an activated ability, an additional cost of a spell, or asked for by an effect.
  when:
    - spending: {event: $purpose}
    - any:
        - [match: {value: $purpose, is: {pays_for: _, cost: $cost}}, let: {$x: 0}]
        - - match: {value: $purpose, is: {activated: $source, id: $id}}
          - has_ability: {object: $source, id: $id, ability: {cost: $costs}}
          - member: {of: $costs, is: $cost}
          - let: {$x: 1000}
        - - match: {value: $purpose, is: {cast: $spell}}
          - ability: {object: $spell, ability: {additional_cost: $costs, optional: $optional}}
          - any: [test: not $optional, cast_with: {object: $spell, option: additional}]
          - member: {of: $costs, is: $cost}
          - sum: {of: $n, where: [x_value: {object: $spell, x: $n}], is: $x}
    - test: $cost.waterbend
  then:
    - waterbending: {event: $purpose, amount: "= mana_generic_part(mana_with_x($cost.mana, $x))"}

# Where the total cost has other generic mana, only as many permanents are offered as may be used, mana sources last.
- rule: waterbend
  cites: [701.67a, 701.67b]
  says: Tapping an artifact or creature pays for one generic mana of a waterbend cost, and of nothing else.
  when:
    - waterbending: {event: $purpose, amount: $most}
    - spending: {player: $player, event: $purpose}
    - collect:
        of: [$mana, "= arrival($helper)", $helper]
        where:
          - each: {of: {each: [any: [artifact, creature], untapped], of: $player}, in: null, is: $helper}
          - count: {of: $helper, where: [matches: {thing: $helper, filter: with_mana_ability, in: null}], is: $mana}
        is: $helpers
    - count: {of: $source, where: [in_force: {ability: {costs_more: _}, source: $source}], is: $taxes}
    - member: {of: "= lasts(sorted($helpers)[:$most] if $taxes or head($purpose) == 'cast' else $helpers)", is: $helper}
  then:
    - stands_in:
        {object: $helper, how: waterbend, symbols: [generic], instruction: {tap: $helper}, context: "= context(subject($purpose), $player)"}
