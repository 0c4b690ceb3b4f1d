# Cards with a part that is not understood, which stay so however the grammar grows.
- version: 1

- {card: Murky Edict, cost: "{2}", types: [Enchantment], abilities: [{unread: static}]}
- card: Murky Skulker
  cost: "{1}"
  types: [Creature]
  power: 1
  toughness: 1
  abilities: [{unread: static, may_affect: [blocking]}]
- {card: Murky Banner, cost: "{2}", types: [Artifact], abilities: [{unread: static, may_affect: [pump]}]}
- {card: Murky Blight, cost: "{2}", types: [Artifact], abilities: [{unread: static, may_affect: [pt]}]}
- {card: Murky Toll, cost: "{2}", types: [Artifact], abilities: [{unread: static, may_affect: [costs]}]}
- {card: Murky Bell, cost: "{2}", types: [Artifact], abilities: [{unread: trigger, events: [dies]}]}
- {card: Murky Clock, cost: "{2}", types: [Artifact], abilities: [{unread: trigger, events: [counter_removed]}]}
- card: Murky Crier
  cost: "{2}"
  types: [Artifact]
  abilities: [{whenever: {enters: self}, do: [{unread: effect}]}]
- card: Murky Spring
  types: [Land]
  abilities: [{cost: [tap_symbol], do: [{unread: effect, may_affect: [mana]}]}]
- card: Murky Lever
  cost: "{1}"
  types: [Artifact]
  abilities:
    - {cost: [tap_symbol], do: [{gain_life: 1}], only: [{unread: restriction}]}
    - {cost: [{unread: cost}], do: [{gain_life: 1}]}
- card: Murky Echo
  cost: "{1}"
  types: [Sorcery]
  abilities: [{spell: [{gain_life: 1}]}, {unread: keyword, from: [stack, graveyard]}]
- card: Murky Wing
  cost: "{1}"
  types: [Creature]
  power: 1
  toughness: 1
  abilities: [{unread: keyword, may_affect: [blocking, activating]}]
- card: Murky Turncoat
  cost: "{1}"
  types: [Artifact]
  abilities: [{cost: [tap_symbol], do: [{transform: self}]}, {unread: face, may_affect: [casting], from: [hand]}]

- card: Murky Arrival
  types: [Artifact]
  abilities: [{unread: static, may_affect: [own_entry]}]

- card: Murky Herald
  types: [Artifact]
  abilities:
    - {whenever: {cast: creature}, do: [{will_enter_with: +1/+1, on: {that: object}, amount: 1}]}
    - {cost: [tap_symbol], do: [{will_enter_with: +1/+1, on: {target: creature}, amount: 1}]}
    - {cost: [tap_symbol], do: [gain_life: {that: prevented}]}
    - {cost: [tap_symbol], do: [{draw: 1, as: drawn}, discard: {that: drawn}]}
- card: Murky Kite
  cost: "{1}"
  types: [Creature]
  power: 1
  toughness: 1
  abilities: [{unread: keyword, may_affect: [blocking], text: flying}]
- {card: Murky Well, types: [Land], abilities: [{unread: activated, may_affect: [activating, mana]}]}
- card: Murky Encore
  cost: "{U}"
  types: [Sorcery]
  abilities: [{replicate: [mana: "{2}"]}, {unread: keyword, may_affect: [], text: replicate}, {spell: [draw: 1]}]

- card: Murky Surge
  cost: "{0}"
  types: [Instant]
  abilities: [spell: [{unread: effect, untargeted: yes, touches: [pump], this_turn: yes}]]
- card: Murky Stoat
  cost: "{0}"
  types: [Creature]
  power: 1
  toughness: 1
  abilities: [{cost: [mana: "{0}"], do: [{unread: effect, untargeted: yes, touches: [pump], on_itself: yes}]}]
- {card: Murky Dart, cost: "{G}", types: [Instant], abilities: [spell: [unread: effect]]}
- {card: Murky Bargain, cost: "{1}", types: [Artifact], abilities: [{unread: static, may_affect: [own_casting]}]}
- card: Murky Press
  cost: "{1}"
  types: [Artifact]
  abilities: [{cost: [mana: "{X}"], do: [{gain_life: 1}, {unread: effect}]}]
- {card: Murky Knell, cost: "{2}", types: [Artifact], abilities: [{unread: trigger, may_affect: [triggers], events: [dies]}]}
- {card: Murky Ban, cost: "{2}", types: [Artifact], abilities: [{unread: static, may_affect: [casting]}]}
- card: Murky Ford
  types: [Land]
  abilities: [{cost: [tap_symbol], do: [add: "{C}"]}, {unread: activated, may_affect: [activating, mana]}]
