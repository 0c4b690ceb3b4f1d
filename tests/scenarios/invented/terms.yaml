# Cards that use the rarer words of the notation.
- version: 1

- {card: Murky Siege, cost: "{1}", types: [Battle]}
- card: Fray Ledger
  types: [Enchantment]
  abilities:
    - {whenever: {dies: creature}, do: [{if: {check: {that: object}, is: attacking}, then: [gain_life: 1]}]}
    - {whenever: {dies: creature}, do: [{if: {check: {that: object}, is: blocking}, then: [gain_life: 2]}]}
    - {whenever: {dies: creature}, do: [{if: {check: {that: object}, is: blocked}, then: [gain_life: 4]}]}
    - {whenever: {dies: creature}, do: [{if: {check: {that: object}, is: {bearing: artifact}}, then: [gain_life: 8]}]}
- card: Bin Count
  cost: "{0}"
  types: [Sorcery]
  abilities:
    - spell:
        - {note: {each: creature}, as: all}
        - destroy: {that: all}
        - gain_life: {count: {those: {that: all}, which: binned}}
- card: Blame Mirror
  types: [Enchantment]
  abilities: [{whenever: {deals_damage: anything, to: you}, do: [{lose_life: 3, by: {controller_of: {that: object}}}]}]
- {card: Hand Charter, types: [Enchantment], abilities: [{affects: {each: [spell, cast_from: hand], in: stack}, with: [gain: flash]}]}
- card: Mana Toll
  types: [Enchantment]
  abilities: [{whenever: {activated: permanent}, if: of_mana_ability, do: [gain_life: 1]}]
- card: Twin Kick
  cost: "{0}"
  types: [Sorcery]
  abilities:
    - kicker: [mana: "{G}"]
    - kicker: [mana: "{U}"]
    - spell:
        - {if: {check: self, is: {kicked_with: "{G}"}}, then: [gain_life: 1]}
        - {if: {check: self, is: {kicked_with: "{U}"}}, then: [gain_life: 2]}
- {card: Echo Drum, types: [Enchantment], abilities: [{triggers_again: [deals_damage: creature], of: permanent}]}
- {card: Ache Drum, types: [Enchantment], abilities: [{triggers_again: [dealt_damage: creature], of: permanent}]}
- {card: Sting Bell, types: [Enchantment], abilities: [{whenever: {dealt_damage: creature}, do: [gain_life: 1]}]}
- {card: Sting Gong, types: [Enchantment], abilities: [{whenever: {deals_damage: creature}, do: [gain_life: 1]}]}

- {card: Green Rebate, types: [Enchantment], abilities: [{costs_less: "{G}{G}", for: {cast: spell}}]}
- {card: Gray Rebate, types: [Enchantment], abilities: [{costs_less: "{C}{C}", for: {cast: spell}}]}
- {card: Oil Rebate, types: [Enchantment], abilities: [{costs_less: "{G/P}", for: {cast: spell}}]}
- {card: Frost Rebate, types: [Enchantment], abilities: [{costs_less: "{S}", for: {cast: spell}}]}
- {card: Split Rebate, types: [Enchantment], abilities: [{costs_less: "{R/G}", for: {cast: spell}}]}
- {card: Hand Lock, types: [Enchantment], abilities: [cant: [{moves: card, to: stack}]]}
- {card: Fork of Ways, cost: "{0}", types: [Sorcery], abilities: [spell: [either: [{pay_life: 30}, {gain_life: 1}]]]}
- card: Toll Spell
  cost: "{0}"
  types: [Sorcery]
  abilities: [spell: [{pay: [cast: {each: card, in: exile}], then: [gain_life: 1], else: [lose_life: 1]}]]
- {card: Odd Gift, cost: "{0}", types: [Sorcery], abilities: [spell: [{cast: {each: card, in: exile}, or_play: yes}]]}
- card: Own Tithe
  cost: "{0}"
  types: [Sorcery]
  abilities:
    - spell: [{may: [{sacrifice: {choose: creature, of: actor}, as: gone}], by: {each: player}, then: [gain_life: {count: {that: gone}}]}]
- card: Open Tithe
  cost: "{0}"
  types: [Sorcery]
  abilities: [spell: [{may: [either: [{sacrifice: {choose: creature, of: actor}}, {lose_life: 1}]], by: {each: player}}]]
- card: Counter Guess
  cost: "{0}"
  types: [Sorcery]
  abilities:
    - spell:
        - {put_counters: Elf, on: {each: artifact}, amount: 1}
        - {pick: creature type, as: kind}
        - {if: {check: {that: kind}, is: {counter_kind: {each: artifact}}}, then: [gain_life: 1]}
- {card: Idle Offer, cost: "{0}", types: [Sorcery], abilities: [spell: [{may: [sacrifice: {choose: creature}], then: [gain_life: 1]}]]}

# A version-1 rule may conclude a doubt under an older name.
- {card: Old Ledger, cost: "{0}", types: [Sorcery], abilities: [spell: [gain_life: 77]]}
- rule: seventy-seven-life-is-not-covered
  when: [doing: {instruction: {gain_life: 77}, context: $context}]
  then: [beyond_the_rules: {object: $context.self, part: {unread: corner, text: so much life}}]
- card: Common Grave
  cost: "{0}"
  types: [Sorcery]
  abilities: [spell: [{do: [sacrifice: {each: creature, of: actor}], by: {each: player}}]]
