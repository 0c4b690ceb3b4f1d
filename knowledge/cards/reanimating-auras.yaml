# Auras that bring back a card and then enchant it. The mark stands for "put onto the battlefield with this Aura".
- version: 1

- card: Animate Dead
  cost: "{1}{B}"
  types: [Enchantment]
  subtypes: [Aura]
  abilities:
    - {enchant: [creature, card], in: graveyard}
    - whenever: {enters: self}
      if: {check: self, is: {in: battlefield}}
      do:
        - effect:
            affects: self
            with: [lose: {enchant: [creature, card], in: graveyard}, gain: {enchant: [creature, marked: reanimated]}]
        - {note: enchanted, as: risen}
        - {move: {that: risen}, to: battlefield}
        - {mark: {that: risen}, with: reanimated}
        - {attach: self, to: {that: risen}}
        - effect: {whenever: {leaves: self}, do: [{sacrifice: {that: risen}, by: {controller_of: {that: risen}}}]}
          once: yes
    - {affects: enchanted, with: [boost: [-1, 0]]}

- card: Dance of the Dead
  cost: "{1}{B}"
  types: [Enchantment]
  subtypes: [Aura]
  abilities:
    - {enchant: [creature, card], in: graveyard}
    - whenever: {enters: self}
      if: {check: self, is: {in: battlefield}}
      do:
        - effect:
            affects: self
            with: [lose: {enchant: [creature, card], in: graveyard}, gain: {enchant: [creature, marked: reanimated]}]
        - {note: enchanted, as: risen}
        - {move: {that: risen}, to: battlefield, tapped: yes}
        - {mark: {that: risen}, with: reanimated}
        - {attach: self, to: {that: risen}}
        - effect: {whenever: {leaves: self}, do: [{sacrifice: {that: risen}, by: {controller_of: {that: risen}}}]}
          once: yes
    - {affects: enchanted, with: [boost: [1, 1]]}
    - {cant: {becomes_untapped: enchanted, in_untap_step: yes}}
    - whenever: {step: upkeep, player: {is: {controller_of: enchanted}}}
      do: [{pay: [mana: "{1}{B}"], by: {that: player}, then: [untap: enchanted]}]

- card: Necromancy
  cost: "{2}{B}"
  types: [Enchantment]
  abilities:
    - {flash_or_perish: self, from: stack}
    - whenever: {enters: self}
      if: {check: self, is: {in: battlefield}}
      do:
        - {note: {target: [creature, card], in: graveyard, as: risen}}
        - {effect: {affects: self, with: [{add_subtypes: Aura}, {gain: {enchant: [creature, {marked: reanimated}]}}]}}
        - {move: {that: risen}, to: battlefield}
        - {mark: {that: risen}, with: reanimated}
        - {attach: self, to: {that: risen}}
        - {effect: {whenever: {leaves: self}, do: [{sacrifice: {that: risen}, by: {controller_of: {that: risen}}}]}, once: yes}
