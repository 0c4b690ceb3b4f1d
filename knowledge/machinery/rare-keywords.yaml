# The inner steps of the keywords that few cards have.
- version: 2

- rule: paradigm-has-resolved
  when: [effect: {ability: {whenever: _, paradigm: $name}, context: $context}, test: $name]
  then: [has_paradigm: {player: $context.you, name: $name}]

# Outside a Planechase game, nothing comes of planeswalking or of chaos (701.31a).
- rule: no-planes-and-no-chaos
  when: [doing: {instruction: $instruction, context: $context}, member: {of: [planeswalk, chaos_ensues], is: = head($instruction)}]
  then: [expands: {instructions: [], context: $context}, assumes: {text: this is not a Planechase game}]

- rule: color-is-from-before-the-game
  when:
    - chosen: {object: $card, value: $color}
    - commander: $card
    - face: {object: $card, face: $face}
    - member: {of: $face.abilities, is: {pregame_color: _}}
  then:
    - has_pregame_color: {object: $card, color: $color}

- rule: sent-away
  when:
    - doing: {instruction: {send_away: $things, as: $name}, context: $context}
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
- rule: who-may-waterbend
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
    - may_waterbend_with: $helper

- rule: paradigm-is-offered
  when:
    - doing: {instruction: {offer_each_turn: $name}, context: $context}
  then:
    - expands:
        instructions:
          effect:
            whenever: [{step: main, player: you}]
            do: [{copy_into_exile: self, as: copy}, may: [{cast: {that: copy}, free: yes}]]
            paradigm: $name
        context: $context

- rule: sector-is-chosen
  when: [sector_is_due: {player: $player, object: $creature}]
  then:
    - state_based_choice:
        instruction: {put_in_sector: {choose: {one_among: [alpha, beta, gamma]}}}
        context: = context($creature, $player)

- rule: creature-gets-a-sector
  when:
    - doing: {instruction: {put_in_sector: [$sector]}, context: $context}
  then:
    - proposes: {event: {sets: {sector: $context.self, name: $sector}, player: $context.you}}

- rule: still-sculpting
  when: [ability: {object: $sculptor, ability: space sculptor}, stacked: {object: $ability, source: $sculptor}, zone: $ability]
  then: [still_sculpting: {}]

- rule: fate-is-sealed
  when:
    - $player is told to "sort the top $amount cards of an opponent's library"
    - $amount comes to $n
  then:
    - $player does this:
        - {pick: opponent, as: rival}
        - {note: {top: $n, of: {that: rival}}, as: seen}
        - {move: {choose: card, among: {that: seen}, count: $n, up_to: yes, usually: none}, to: library, position: bottom}
        - arrange_the_rest: {that: seen}

- rule: recruiting
  when:
    - $player is told to "draw and discard, with a Soldier for a nonland card"
  then:
    - $player does this:
        - draw: 1
        - {discard: {choose: card, in: hand, of: actor}, as: recruited}
        - if: {check: {that: recruited}, is: {not: land}}
          then:
            - {create: {name: "", types: [Creature], subtypes: [Human, Soldier], colors: [W], power: 1, toughness: 1}, by: actor}

- rule: aura-takes-the-place
  when:
    - doing: {instruction: {trade_places: $card, on: $host}, context: $context}
  then:
    - expands:
        instructions:
          - {move: $card, to: battlefield, attached_to: $host}
          - {if: {check: $card, is: {in: battlefield}}, then: [{move: self, to: hand}]}
        context: $context

- define: commander_colors
  kind: things
  when:
    - chosen: {object: $card, value: $color}
    - commander: $card
    - owner: {object: $card, player: $in.you}
    - face: {object: $card, face: $face}
    - member: {of: $face.abilities, is: {pregame_color: _}}
  gives: $color
