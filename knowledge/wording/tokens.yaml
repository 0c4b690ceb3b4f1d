# Creating tokens (111), and the keyword actions (701) that are short for other instructions.
- version: 1

- names: predefined
  are: [Treasure, Food, Gold, Walker, Shard, Clue, Blood, Powerstone, Map, Junk, Lander, Mutagen, Vibranium]

- phrase: role
  reads:
    (cursed role): Cursed Role
    (monster role): Monster Role
    (royal role): Royal Role
    (sorcerer role): Sorcerer Role
    (virtuous role): Virtuous Role
    (wicked role): Wicked Role
    (young hero role): Young Hero Role

- phrase: type_name
  reads:
    artifact(s): Artifact
    creature(s): Creature
    enchantment(s): Enchantment
    land(s): Land
    planeswalker(s): Planeswalker

- phrase: supertype_name
  reads: {legendary: Legendary, snow: Snow, basic: Basic}

- phrase: size
  reads:
    <number>/<number2>: {power: $number, toughness: $number2}

- phrase: ability
  reads:
    <keyword>: $keyword
    <quotation>: $quotation

- phrase: abilities
  reads:
    <ability> ((,|,? and) <abilities>)?: [$ability, $abilities]

# All of a token but its name and abilities.
- phrase: token_body
  reads:
    <supertype_name>* <size>? <colors> <subtype_name>* <type_name>+ token(s): {types: $type_name, supertypes: $supertype_name, subtypes: $subtype_name, colors: $colors, and: $size}

- phrase: token
  reads:
    <predefined> token(s): {predefined: $predefined}
    <role> token: {predefined: $role}
    <token_body> (with <abilities>)? named <card_name> (with <abilities>)?: {name: $card_name, and: $token_body, abilities: $abilities}
    <token_body> (with <abilities>)?: {name: UNNAMED, and: $token_body, abilities: $abilities}
    <supertype_name>* <size> <subtype_name>+ creature token(s) (named <card_name>)? (with <abilities>)? (that's|that are) <colors>: {name: {first_of: [$card_name, UNNAMED]}, types: [Creature], supertypes: $supertype_name, subtypes: $subtype_name, colors: $colors, and: $size, abilities: $abilities}
    colorless land token named <card_name> that is every basic land type: {name: $card_name, types: [Land], subtypes: [Plains, Island, Swamp, Mountain, Forest]}
    <size> creature token(s) of the chosen color and type: {of_chosen_kind: {name: UNNAMED, types: [Creature], and: $size}}
    "!<size> <token_body> with base? power and toughness each equal to <amount>": {name: UNNAMED, and: $token_body, power: $amount, toughness: $amount}
    "!<size> <token_body> with power equal to <amount> and toughness equal to <amount2>": {name: UNNAMED, and: $token_body, power: $amount, toughness: $amount2}
    <card_token> token(s): {named_card: $card_token}
    token(s) (that's a copy|that are copies) of <object> <exceptions>?: {copy_of: $object, except: $exceptions}

# The cards for which a token is named (111.11).
- phrase: card_token
  reads: {tarmogoyf: Tarmogoyf, spellgorger weird: Spellgorger Weird, mutavault: Mutavault, gingerbrute: Gingerbrute}

- phrase: exceptions
  reads:
    ",? except <exception> ((,|,? and) <exception2>)? (,? and <exception3>)?": [$exception, $exception2, $exception3]

- phrase: exception
  reads:
    (it|they|the token|the tokens)? (has|have) <abilities>: {gain: $abilities}
    (it|they|the token|the tokens)? (isn't|aren't|is not|'s not|'re not) legendary: {remove_supertypes: Legendary}
    (it|they|the token)? ('s|is|'re|are) legendary (in addition to its other types)?: {add_supertypes: Legendary}
    (it|they|the token)? ('s|is|'re|are) <number>/<number2>: [{base_power: $number}, {base_toughness: $number2}]
    (it|they|the token)? ('s|is|'re|are) <becoming>: $becoming

- phrase: token_state
  reads:
    (that's|that are) tapped and attacking: {tapped: yes, attacking: yes}
    attached to <thing>: {attached_to: $thing}

- phrase: tapped
  reads:
    tapped: {tapped: yes}
    tapped and attacking: {tapped: yes, attacking: yes}

- phrase: tokens
  reads:
    <how_many> <tapped>? <token> <token_state>? <per>?: {create: $token, count: {times: [$how_many, $per]}, and: [$tapped, $token_state]}
    a number of <tapped>? <token> equal to <amount>: {create: $token, count: $amount, and: $tapped}
    a <tapped>? token that's a copy of <object>, except it enters with (an|<fixed>) additional <counter_kind> counter(s) on it: {create: {copy_of: $object}, counters: $counter_kind, amount: {first_of: [$fixed, 1]}, and: $tapped}
    half x <token> <rounded>: {create: $token, count: {half: X, round: $rounded}}
    <token_name>, a <token_body> (with <abilities>)?: {create: {name: $token_name, and: $token_body, abilities: $abilities}}
    <card_name>, a <token_body> (with <abilities>)?: {create: {name: $card_name, and: $token_body, abilities: $abilities}}

- phrase: token_name
  reads:
    <card_name>, the <card_name2>: {join: [$card_name, $card_name2], with: ", the "}
    <card_name>, <card_name2> to <card_name3>: {join: [$card_name, ", ", $card_name2, " to ", $card_name3]}
    <card_name> the <card_name2>: {join: [$card_name, $card_name2], with: " the "}

- phrase: card_name
  reads:
    <capitalized>'s <capitalized2>: {join: [$capitalized, "'s ", $capitalized2]}

# In its own text, a token with a name means itself by that name.
- {rewrite: '([Cc]reate (\w+), a legendary [^"]*"[^"]*?)\b\2\b', to: '\1~'}

- phrase: qualifier
  reads:
    created with (~|it): {created_with: self}

- phrase: sentence
  reads:
    (those tokens|the tokens|the token|they each) (has|have) <abilities>: {amend: create, set: {having: [$abilities]}}

- phrase: action
  reads:
    create(s) your choice of <tokens>, <tokens2>, or <tokens3>: {either: [$tokens, $tokens2, $tokens3]}
    create(s) <tokens> or <tokens2>: {may: [$tokens], else: [$tokens2]}
    create(s) <tokens> (, <tokens2>)? (,? and <tokens3>)?: [$tokens, {+: $tokens2, together: yes}, {+: $tokens3, together: yes}]
    investigate(s): {investigate: 1}
    investigate(s) <times>: {investigate: $times}
    proliferate: proliferate
    proliferate <times>: {repeat: $times, do: [proliferate]}

- phrase: predicate
  reads:
    explore(s): {explore: SUBJECT}
    explores <times>: {repeat: $times, do: [{explore: SUBJECT}]}
    explores again: {explore: SUBJECT}
    connive(s) <number>?: {connive: SUBJECT, count: $number}

- phrase: passage
  reads:
    create <how_many> <tapped>? <token_body>. (it has|they have|the token has) <abilities>: {create: {name: UNNAMED, and: $token_body, abilities: $abilities}, count: $how_many, and: $tapped}
