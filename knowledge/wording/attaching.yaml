# Auras and Equipment: what is attached to what, and permanents that become Auras.
- version: 2

- phrase: qualifier
  reads:
    attached to you: {attached_to: you}
    attached to <target>: {attached_to: {is: $target}}
    attached to them: {attached_to: {is: {ref: them}}}
    attached to !<the_other> <plural_kind>: {attached_to: $plural_kind}
    (that's|that are) attached to (a|an) <filter>: {attached_to: $filter}
    that (was|were) attached to <known>: {attached_to: {is: $known}}
    enchanting <target>: {attached_to: {is: $target}}

- phrase: plural_kind
  reads:
    creatures (<controlled_by_you>)?: [creature, $controlled_by_you]
    permanents (<controlled_by_you>)?: [permanent, $controlled_by_you]

- phrase: controlled_by_you
  reads:
    you control: {controller: you}

- phrase: state
  reads:
    is enchanted by <how_much> aura(s): {such_that: {number: {count: {each: [{subtype: Aura}, {attached_to: {is: {that: candidate}}}]}}, is: $how_much}}

- phrase: fact
  reads:
    (a|an) <kind> named <card_name> is attached to (a|an) <filter>: {exists: {each: [$kind, {named: $card_name}, {attached_to: $filter}]}}

# The host is picked as the instruction is followed.
- phrase: arrival
  reads:
    attached to (a|an) <filter>: {attached_to: {choose: $filter}}
    attached to creatures you control: {entering: [{enchant: [creature, {controller: you}]}]}

- phrase: sentence
  reads:
    only creatures can be enchanted this way: {amend: move, set: {entering: [{enchant: creature}]}}

- phrase: passage
  reads:
    ~ loses this ability and becomes an aura enchantment with <keyword>. attach it to <target>. you may pay <fixed_mana> to end this effect:
      - effect:
          affects: self
          with: [lose_this_ability, {set_types: Enchantment}, {set_subtypes: Aura}, {gain: $keyword}, {ends_for: [{mana: $fixed_mana}]}]
      - {attach: self, to: $target}

# The other creature is other than the one that the Aura is on now.
- phrase: sentence
  reads:
    attach target aura attached to a creature to another creature:
      - {note: {target: [{subtype: Aura}, {attached_to: creature}], as: aura}}
      - {attach: {that: aura}, to: {choose: [creature, {not: {bearing: {is: {that: aura}}}}, {fit_to_bear: {that: aura}}]}}
