# Base power and toughness: setting them, and asking about them (208.4).
- version: 2

- phrase: qualifier
  reads:
    each? with base power <comparison>: {unboosted_power: $comparison}
    each? with base toughness <comparison>: {unboosted_toughness: $comparison}
    each? with base power or toughness <comparison>: {any: [{unboosted_power: $comparison}, {unboosted_toughness: $comparison}]}
    with base power and toughness <digits>/<digits2>: [{unboosted_power: {equals: $digits}}, {unboosted_toughness: {equals: $digits2}}]

- phrase: body
  reads:
    with power greater than its base power: {such_that: {number: {power: {that: candidate}}, is: {not: {at_most: {unboosted_power: {that: candidate}}}}}}
    with toughness greater than its base toughness: {such_that: {number: {toughness: {that: candidate}}, is: {not: {at_most: {unboosted_toughness: {that: candidate}}}}}}

- phrase: new_size
  reads:
    <base_size>: $base_size
    equal to <known>'s power and toughness: [{base_power: {power: $known}}, {base_toughness: {toughness: $known}}]
    equal to <amount>: [{base_power: $amount}, {base_toughness: $amount}]

- phrase: resizing
  reads:
    ~'s base power become(s) equal to <amount>: {affects: self, with: [{base_power: $amount}]}
    ~'s base toughness become(s) equal to <amount>: {affects: self, with: [{base_toughness: $amount}]}
    ~'s base power and toughness become <new_size> (and (it|they) <change>)?: {affects: self, with: [$new_size, $change]}
    the base power and toughness of <thing> become <new_size>: {affects: $thing, with: $new_size}

- phrase: clause
  reads:
    <duration>, <resizing>: {effect: $resizing, until: $duration}
    <resizing> <duration>: {effect: $resizing, until: $duration}

- phrase: optional
  reads:
    have <resizing> <duration>: {may: [{effect: $resizing, until: $duration}]}
    have ~'s base power and toughness become <base_size> or <base_size2> <duration>:
      may: [{either: [{effect: {affects: self, with: $base_size}, until: $duration}, {effect: {affects: self, with: $base_size2}, until: $duration}]}]

# "Its" is the creature that is being described, and not one that was named before.
- prefer: with power greater than its base power
  in: body
  to: with power <comparison>
- prefer: with toughness greater than its base toughness
  in: body
  to: with toughness <comparison>
