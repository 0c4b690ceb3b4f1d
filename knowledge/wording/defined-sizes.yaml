# What the star in a power or toughness stands for (208.2a).
- version: 1

- phrase: measure
  reads:
    the highest life total among your opponents: &most_life {greatest: {life: {that: candidate}}, among: {each: opponent}}
    the life total of an opponent with the most life: *most_life
    the number of cards in the hand of the opponent with the most cards in hand:
      {greatest: {count: {each: card, in: hand, of: {that: candidate}}}, among: {each: opponent}}
    the life paid as it entered: {number_among: chosen}

- phrase: amount
  reads:
    <fixed> plus twice <measure>: {plus: [$fixed, {times: [2, $measure]}]}

- phrase: static
  reads:
    as ~ enters, pay any amount of life:
      {as_enters: [{choose_number: {life: actor}, as: number}, {pay_life: {that: number}}, {keep_number: {that: number}}]}
    ~ has power and toughness each equal to <amount>: {affects: self, with: [{base_power: $amount}, {base_toughness: $amount}], defining: yes}
    ~'s power is equal to the total power of <known> and its toughness is equal to their total toughness:
      {affects: self, with: [{base_power: {power: $known}}, {base_toughness: {toughness: $known}}], defining: yes}
    ~'s power is equal to the greatest <statistic> among <kind> you control and <kind2> in your graveyard:
      affects: self
      with: [{base_power: {greatest: $statistic, among: [{each: $kind, of: you}, {each: $kind2, in: graveyard, of: you}]}}]
      defining: yes

- phrase: change
  reads:
    have base power and toughness each equal to the number of <counted>: [{base_power: $counted}, {base_toughness: $counted}]
