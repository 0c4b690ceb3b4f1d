# Players, cards and tokens, as a story speaks of them.
- version: 2

- story_phrase: number
  reads:
    <digits>: $digits
    zero: 0
    one: 1
    two: 2
    three: 3
    four: 4
    five: 5
    six: 6
    seven: 7
    eight: 8
    nine: 9
    ten: 10
    eleven: 11
    twelve: 12
    thirteen: 13
    fourteen: 14
    fifteen: 15
    sixteen: 16
    seventeen: 17
    eighteen: 18
    nineteen: 19
    twenty one: 21
    twenty: 20
    thirty: 30
    forty: 40

- story_phrase: amount
  reads: {<number>: $number, <signed>: $signed}

- story_phrase: how_many
  reads:
    <number> (x|more|other|extra|additional|copies of|copy of|of)?: $number
    a (pair|couple) of?: 2
    double: 2
    triple: 3
    (a|an): 1

- story_phrase: times
  reads:
    (once|one time) (more|again)?: 1
    twice (more|in a row)?: 2
    <number> more? times (in a row)?: $number
    (again|a second time|one more time): 1

- story_phrase: how_often
  reads:
    "!<again> <times>": $times

- story_phrase: again
  reads: {(again|a second time|one more time): yes}

- story_phrase: place
  reads: {first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9, tenth: 10,
    top: 1, middle: 2, last: -1, bottom: -1}

- story_phrase: opponent
  reads:
    (my|the|an|one|that|my one)? (opponent|opp|op|oppo|enemy|villain): opp
    (my|a) (friend|buddy|brother|sister|roommate|wife|husband|mate|son|daughter|partner|dad|cousin): opp
    (the other|the defending|another|the) player: opp
    (someone|somebody) else?: opp
    one of my opponents: opp
    (the|that|a) (<color>|<card_type>|token|stax|control|combo|burn|aggro|lifegain|next|last|same)? player: opp
    (the same|the last|the remaining) opponent: opp

# The first who is named is the speaker, unless the story has an "I".
- story_phrase: first_name
  reads: {
    ann: ann, anna: anna, alice: alice, alex: alex, amy: amy, ben: ben, carl: carl, carol: carol, chris: chris,
    dan: dan, dana: dana, dave: dave, eve: eve, emma: emma, jack: jack, jane: jane, john: john, kate: kate,
    lisa: lisa, mary: mary, matt: matt, nick: nick, nina: nina, paul: paul, sam: sam, sara: sara, sarah: sarah,
    tom: tom, bob: bob,
    player a: player a, player b: player b, player c: player c, player d: player d,
  }

- story_phrase: player
  reads:
    (i|me|myself|you|yourself): {noun: {player: me}}
    <opponent>: {noun: {player: opp}}
    (themselves|themself|himself|herself): {noun: {pronoun: itself, themselves: yes}}
    (we|us) (both|each|all)?: {noun: {player: both}}
    (both|each|either|neither) of us: {noun: {player: both}}
    (both|each|all) player(s): {noun: {player: both}}
    (everyone|everybody): {noun: {player: both}}
    <first_name>: {noun: {player: $first_name, is_named: yes}}
    (each|every|all|both) (of)? my? <number>? (opponent|opponents|opps): {noun: {player: opponents}}
    (my|the)? <number>? opponents !<noun>: {noun: {player: opponents}, players: $number}

- story_phrase: whose
  reads:
    (my|your): {noun: {player: me}}
    <opponent> 's: {noun: {player: opp}}
    (my|the|an)? opponents: {noun: {player: opp}}
    their: {noun: {player: opp}, they: yes}
    (enemy|opposing): {noun: {player: opp}}
    (his|her): {noun: {player: opp}, or_a_cards: yes}
    <first_name> 's: {noun: {player: $first_name, is_named: yes}}

- story_phrase: hers
  reads:
    (mine|yours): {noun: {player: me}}
    (theirs|his|hers): {noun: {player: opp}}
    <opponent> 's !at !on: {noun: {player: opp}}

- story_phrase: color
  reads: {white: white, blue: blue, black: black, red: red, green: green, colorless: colorless}

- story_phrase: card_type
  reads:
    (creature|creatures|guy|guys|dude|dudes|body|bodies): creature
    artifact(s): artifact
    enchantment(s): enchantment
    land(s): land
    planeswalker(s): planeswalker
    instant(s): instant
    (sorcery|sorceries): sorcery
    battle(s): battle

- story_phrase: counter_kind
  reads:
    <boost>: $boost
    first strike: first strike
    double strike: double strike
    "!<how_many> !<counter_word> <word>": $word

- story_phrase: counter_word
  reads: {(counter|counters|no|any|the|its|their|my|his|her|many|those|that|and|to|i|they|it|not|can|does|with): yes}

- story_phrase: some_counters
  reads:
    (all|all its|its)? <how_many> <counter_kind>? counter(s): {do: counters, amount: $how_many, kind: $counter_kind}
    (the|its) <counter_kind> counter: {do: counters, amount: 1, kind: $counter_kind}
    (no|zero) <counter_kind>? counter(s): {do: counters, amount: 0, kind: $counter_kind}
    <number> loyalty (counter|counters)?: {do: counters, amount: $number, kind: loyalty}
    <number> poison: {do: counters, amount: $number, kind: poison}
    <number> energy: {do: counters, amount: $number, kind: energy}
    <number> damage marked?: {do: damaged, amount: $number}

- story_phrase: on_it
  reads:
    (on|attached to|equipped to|enchanting|equipping) (it|him|her|them|each|each of them): yes
    (attached|equipped|each): yes
    on &<pause>: yes

- story_phrase: ability
  reads:
    protection from <color>: {join: [protection from, $color], with: " "}
    pro <color>: {join: [protection from, $color], with: " "}
    ward <digits>: {join: ["ward {", $digits, "}"]}
    toxic <digits>: {join: [toxic, $digits], with: " "}
    <keyword>: $keyword

- story_phrase: abilities
  reads:
    <ability> (,|and|, and) <abilities>: [$ability, $abilities]
    both? <ability>: [$ability]

# What a thing may be said to have, after "with" or "has".
- story_phrase: feature
  reads:
    <some_counters> <on_it>?: $some_counters
    <abilities>: {do: keyword, words: $abilities}
    summoning sickness: {do: status, word: sick}
    no summoning sickness: {do: status, word: ready}
    no (abilities|other abilities): {do: nothing}
    both? <bare_things> <on_it>: {do: wear, what: $bare_things}
    <bare_things> (imprinted|exiled|under it|underneath it) (on it|under it|with it)?: {do: hold, what: $bare_things}
    <choice> (chosen|named): {do: chosen, choice: $choice}

- story_phrase: features
  reads:
    <feature> (,|and|, and) <features>: [$feature, $features]
    <feature>: [$feature]

- story_phrase: zone
  reads:
    (graveyard|graveyards|discard pile): graveyard
    hand: hand
    (library|deck): library
    exile: exile
    command zone: command
    zone: command

- story_phrase: location
  reads:
    in <hers>: {do: be_in, zone: same, whose: $hers}
    (out|down)? (on|in) <whose> (side|board|battlefield|field) (of the (board|table|battlefield|field))?: {do: be_in, zone: battlefield, whose: $whose}
    under <whose> control: {do: be_in, zone: battlefield, whose: $whose}
    (out|down)? on the other side (of the (board|table))?: {do: be_in, zone: battlefield, whose: {noun: {player: opp}}}
    across the table: {do: be_in, zone: battlefield, whose: {noun: {player: opp}}}
    (out|sitting)? (in play|on the? (battlefield|board|field|table)): {do: be_in, zone: battlefield}
    (out|around|active|online) there?: {do: be_in, zone: battlefield}
    (sitting|left|remaining)? in <whose> <zone>: {do: be_in, zone: $zone, whose: $whose}
    (sitting|left|remaining)? (in|across|among|between) (the|any|all|either|both|a|our|its owner 's)? <zone>: {do: be_in, zone: $zone}
    on top of <whose> (library|deck): {do: be_in, zone: library, whose: $whose}
    on top: {do: be_in, zone: library}

- story_phrase: status
  reads:
    tapped: {do: status, word: tapped}
    (untapped|open|available): {do: status, word: untapped}
    (summoning|summon) sick: {do: status, word: sick}
    (freshly|newly) (cast|played): {do: status, word: sick}
    (not|non) summoning sick: {do: status, word: ready}
    (face down|facedown|morphed): {do: status, word: face down}

# What may stand before a noun.
- story_phrase: adjective
  reads:
    <status>: $status
    (attacking|unblocked): {do: status, word: attacking}
    blocking: {do: status, word: blocking}
    animated: {do: animated}
    (stolen|borrowed): {do: stolen}
    <option>: {do: option, option: $option}
    (basic|plain|vanilla|regular|normal|ordinary|random|big|small|huge|cheap|original|real|same|actual|nontoken|non token|remaining|new|fresh): {do: nothing}
    <number> loyalty: {do: counters, amount: $number, kind: loyalty}
    commander ,? &<card>: {do: status, word: commander}
    <size> &<card>: {do: size, size: $size}

- story_phrase: quality
  reads:
    <size>: {size: $size}
    <color> (and &<color>)?: {color: $color}
    legendary: {legendary: yes}
    <keyword>: {keyword: $keyword}
    (trampling): {keyword: trample}
    (first striking): {keyword: first strike}
    (double striking): {keyword: double strike}
    (lifelinking): {keyword: lifelink}
    (vanilla|plain|regular|new|extra|additional|total): {plain: yes}

- story_phrase: sort
  reads:
    "&<plural> <card_type>": {type: $card_type, plural: yes}
    tokens: {token: yes, plural: yes}
    "!<hers> <subtype>": $subtype
    <card_type>: {type: $card_type}
    token(s): {token: yes}
    (flier|flyer|fliers|flyers): {keyword: flying}
    trampler(s): {keyword: trample}
    (deathtoucher|deathtouchers): {keyword: deathtouch}
    (lifelinker|lifelinkers): {keyword: lifelink}
    first striker(s): {keyword: first strike}
    double striker(s): {keyword: double strike}
    blocker(s): {role: blocker}
    attacker(s): {role: attacker}
    commander: {role: commander}
    token? (copy|copies) token?: {role: copy}
    spell(s): {role: spell}
    card(s): {role: card}
    permanent(s): {role: permanent}
    basic(s): {type: land}
    mana source(s): {type: land}

- story_phrase: noun
  reads:
    <card> (token|tokens): {+: $card, token: yes}
    <card> (card|spell|itself)?: $card
    <quality>* <sort>+: {some: [$quality, $sort]}
    <quality>* <size>: {some: [$quality, {size: $size}]}
    <size> <quality>+: {some: [$quality, {size: $size}]}

- story_phrase: choice
  reads:
    the? color? <color> mana?: {word: $color}
    the? <place> mode: {mode: $place}
    mode <number>: {mode: $number}
    <subtype>: {word: $subtype}
    <card_type>: {word: $card_type}
    <card>: {word: $card}
    <number>: {word: $number}
    <opponent> !<noun>: {word: opp}

# What may follow a noun.
- story_phrase: trait
  reads:
    (that|which) (came in|came down|came out|entered|entered the battlefield|was cast|was played) (this turn)? !<status>: {do: status, word: sick}
    ",? (that|which) <player> owns": {do: owned, by: $player}
    ",? (that|which) <player> (have|has|did) not (equipped|equip|used|use|attached|activated) (it|to anything)?": {do: nothing}
    (that|which)? <player> (cast|played) &<after_relative>: {do: all, each: [{do: belong, to: $player}, {do: status, word: sick}]}
    ", <number> of (which|them|those) <be>? tapped": {do: some_tapped, amount: $number}
    ", the one with <features> ,?": $features
    ", <whose> <category> &<pause> ,?": {do: belong, to: $whose}
    with &<attached_one> <bare_things> &<after_trait>: {do: wear, what: $bare_things}
    ", (sitting|starting|who started)? (at|on|from)? <number> life &<pause> ,?": {do: level, amount: $number}
    ", (sitting|starting|who started) (at|on|from) <number> &<pause> ,?": {do: level, amount: $number}
    (itself|herself|himself) &<pause>: {do: nothing}
    <location>: $location
    ",? each? with !<option> <features>": $features
    ", with <features> ,": $features
    ", <some_counters> <on_it>? &<pause> ,?": $some_counters
    ",? (at|on) <number> (loyalty|counter|counters)? !<noun> !<unit> ,?": {do: level, amount: $number}
    ",? (set to|set on|set at) <number> &<pause>": {do: level, amount: $number}
    ", (both|all|each)? <status> &<pause>": $status
    tapped !<bare_thing> !<player> !<for_mana>: {do: status, word: tapped}
    (untapped|open|available|up|left|remaining) !<bare_thing> !<player>: {do: status, word: untapped}
    ",? (naming|set to|set on|on|named|choosing) <color>": {do: chosen, choice: {word: $color}}
    ",? (naming|set to|set on|named) <choice>": {do: chosen, choice: $choice}
    on &<subtype> <choice> &<pause>: {do: chosen, choice: $choice}
    ",? (equipped|enchanted|suited up) (with|by) both? <bare_things>": {do: wear, what: $bare_things}
    ",? (wearing|carrying|holding|wielding) both? <bare_things>": {do: wear, what: $bare_things}
    ",? (attached to|enchanting|equipped to) <bare_thing>": {do: attach, to: $bare_thing}
    ",? as <whose> commander": {do: status, word: commander}
    of <hers>: {do: belong, to: $hers}
    (that|which)? <player> control(s) !<bare_thing>: {do: belong, to: $player}
    ",? (which|that|who) <state> <when>* ,?": {+: $state, when: $when}
    ",? (which|that) <player> (have|has|had)? had <when>? ,?": {do: belong, to: $player}
    (that|which)? <player> (made|created|cast|played) (earlier)? this turn: {do: all, each: [{do: belong, to: $player}, {do: status, word: sick}]}
    with <number> life: {do: level, amount: $number}
    that? <player> (want|wants|plan|plans|would like|am about|am going|intend|intends) to cast next?: {do: belong, to: $player}
    (to delve away|to delve|to exile|to pitch|to discard|to sacrifice|to sac|to spare|to pay with): {do: nothing}
    ", (a|an) <size> (creature|token)? &<pause> ,?": {do: size, size: $size}
    ", <size> &<pause> ,?": {do: size, size: $size}

- story_phrase: after_trait
  reads: {<attacks>: yes, <blocks>: yes, <be>: yes, (die~|get~|has|deal~|connect~): yes}

- story_phrase: attached_one
  reads: {<determiner>? <attachment>: yes}

- story_phrase: made_by_it
  reads: {<size>? <subtype> token(s): yes, token(s): yes}

- story_phrase: after_relative
  reads: {<pause>: yes, (crew|attack|block|tap|be|get|have|use): yes}

- story_phrase: at_face
  reads: {(at|to|going|on)? (face|them|their face|opp|my opponent): yes}

- story_phrase: indefinite
  reads: {(a|an|another): yes}

- story_phrase: starts_a_clause
  reads: {(i|we|they|he|she|it): yes}

- story_phrase: for_mana
  reads: {(for|to|a|an|out|down|lands|mana): yes}

- story_phrase: pause
  reads: {"(,|.|and|but|then|so|when|while|if)": yes}

- story_phrase: determiner
  reads:
    one of <whose> (other|<number>)?: {article: one, whose: $whose, among: $number}
    one of (the|those|these) <number>?: {article: one, among: $number}
    its &<made_by_it>: {article: the}
    <number> of <whose> <number2>?: {article: one, whose: $whose, count: $number, among: $number2}
    <number> of (the|those|these): {article: one, count: $number}
    both of? <whose>: {article: all, whose: $whose, both: yes}
    (all|both|each|either) of? <whose> <number>?: {article: all, whose: $whose, count: $number}
    (all|both|each|every) of? (the|those|these)? <number>?: {article: all, count: $number}
    <whose> other <number>?: {article: other, whose: $whose, count: $number}
    <whose> <place>: {article: the, whose: $whose, place: $place}
    <whose> <number>?: {article: the, whose: $whose, count: $number}
    the other <number>?: {article: other, count: $number}
    the <place>: {article: the, place: $place}
    (the|that|this|those|these|said) <number>?: {article: the, count: $number}
    (another|a (second|third|fourth|fifth|sixth|seventh)|one more|one other|a different) (copy of)?: {article: another}
    <number> (more|other): {article: another, count: $number}
    (an opposing|an enemy): {article: a, whose: {noun: {player: opp}}}
    <how_many>: {article: a, count: $how_many}
    (some|a few|several|a bunch of|plenty of|lots of|enough): {article: some}

- story_phrase: pronoun
  reads:
    it: {pronoun: it}
    (that|this): {pronoun: it, that: yes}
    itself: {pronoun: itself}
    (he|him|she|her): {pronoun: he}
    (they|them) (both|all|each): {pronoun: all}
    (they|them): {pronoun: they}
    (both|all|each) (of them|of those|!<at_face>): {pronoun: all}
    (all|the) <number> of them: {pronoun: all, count: $number}
    all <number>: {pronoun: all, count: $number}
    (everything|everyone|all my creatures) (but|except|except for|other than) <bare_things>: {pronoun: everything, but: $bare_things}
    (everything|everybody|the team|the whole team|my whole team|my team|all my guys|their whole team|their team): {pronoun: everything}
    <number> of (them|those|these): {pronoun: some, count: $number}
    (those|these) <number>?: {pronoun: all, count: $number}
    one: {pronoun: some, count: 1}
    the <place> one?: {pronoun: some, place: $place}
    the other (one|ones|<number>)?: {pronoun: other}
    the (new|newer) one: {pronoun: some, place: -1}
    the (original|older one): {pronoun: original}
    the former: {pronoun: listed, place: 1}
    the latter: {pronoun: listed, place: -1}
    (another|a second|a third) (one|copy)?: {pronoun: another}
    <hers>: {pronoun: some, whose: $hers}
    <whose> (one|&<pause>): {pronoun: some, whose: $whose}

- story_phrase: bare_thing
  reads:
    <pronoun>: {noun: $pronoun}
    <determiner>? <adjective>* <noun>: {noun: $noun, and: $determiner, traits: $adjective}
    the &<hers> <subtype>: {noun: {some: [$subtype]}, article: the}
    <card> x <digits>: {noun: $card, article: a, count: $digits}
    <whose> commander , <card> ,?: {noun: $card, whose: $whose, traits: [{do: status, word: commander}]}
    <whose> (mana dork|dork|creature|land|planeswalker|other creature) , <card> (, &<after_trait>|&<pause>): {noun: $card, whose: $whose}
    <whose> (mana dork|dork) ,? <card>: {noun: $card, whose: $whose}
    (a|my) token copy of <bare_thing>: {+: $bare_thing, as_token: yes}

- story_phrase: bare_things
  reads:
    <bare_thing> (,|and|, and) !<starts_a_clause> <bare_things>: [$bare_thing, $bare_things]
    <bare_thing>: [$bare_thing]

- story_phrase: thing
  reads:
    <bare_thing> <trait>*: {+: $bare_thing, more: $trait}

- story_phrase: none
  reads:
    no <ability_word>: {none: [card]}
    (no|zero) (other|more|untapped|extra|spare)? (<none_of>) ((or|and) no? <none_of2>)? <location>? (at all|left|open|available|up|untapped|whatsoever)?: {none: [$none_of, $none_of2], where: $location}
    nothing else? <location>?: {none: [permanent], where: $location}
    an empty <zone>: {none: [card], where: {do: be_in, zone: $zone}}
    an (empty|otherwise empty) (board|battlefield): {none: [permanent]}

- story_phrase: ability_word
  reads: {(revolt|morbid|delirium|threshold|metalcraft|ferocious|raid|spell mastery|hellbent): yes}

- story_phrase: none_of
  reads:
    (mana|land|lands|mana source|mana sources|mana rocks|rocks|mana dorks|dorks): land
    (blocker|blockers|attackers|fliers|flyers): creature
    <color>? <card_type> (card|cards)?: $card_type
    (permanent|permanents|nonland permanents|tokens|board): permanent
    (card|cards): card
    <subtype>: permanent
    <card>: permanent

- story_phrase: holding
  reads:
    <number> poison (counter|counters)?: {poison: $number}
    <number> life: {life: $number}
    threshold: {noun: {some: [{role: card}]}, article: a, count: 7, more: [{do: be_in, zone: graveyard}]}
    metalcraft: {noun: {some: [{type: artifact}]}, article: a, count: 3}
    <none>: $none
    <number> (mana|lands? worth of mana) (open|available|up|untapped|to spend|left)?: {lands: $number}
    <number> <color> (mana|sources) (open|available|up|untapped)?: {lands: $number, color: $color}
    (enough|plenty of|lots of|the|tons of|all the) (mana|lands) (open|available|up)? (for it|to pay|for everything)?: {lands: enough}
    <mana> mana? (floating|in (my|their|the) mana? pool): {pool: $mana}
    <mana> mana? (open|available|up): {lands: $mana}
    <thing>: $thing

- story_phrase: things
  reads:
    <thing> (,|and|, and|plus|as well as|along with|together with|followed by|and then &<indefinite>) !<starts_a_clause> <things>: [$thing, $things]
    both? <thing>: [$thing]

# The things that someone has: cards, but also mana, and what they lack.
- story_phrase: holdings
  reads:
    delirium active? <more_holdings>?: [
      {noun: {some: [{type: land}, {role: card}]}, article: a, more: [{do: be_in, zone: graveyard}]},
      {noun: {some: [{type: instant}]}, article: a, more: [{do: be_in, zone: graveyard}]},
      {noun: {some: [{type: sorcery}]}, article: a, more: [{do: be_in, zone: graveyard}]},
      {noun: {some: [{type: creature}, {role: card}]}, article: a, more: [{do: be_in, zone: graveyard}]}, $more_holdings]
    both? <holding> <more_holdings>?: [$holding, $more_holdings]
    <holding> (on|equipping) <thing> <more_holdings>?: [{+: $holding, on: $thing}, $more_holdings]

- story_phrase: means
  reads:
    both? <holding> ((,|and|, and|plus) !<starts_a_clause> <means>)?: [$holding, $means]

- story_phrase: more_holdings
  reads:
    (,|and|, and|plus|, plus|as well as|along with|alongside|next to|but|, but|except|except for|besides|other than|apart from) !<starts_a_clause> <holdings>: $holdings

- story_phrase: anyone
  reads:
    <player> <of_a_player>*: {+: $player, more: $of_a_player}
    <thing>: $thing

- story_phrase: of_a_player
  reads:
    ",? (at|on) <number> life ,?": {do: level, amount: $number}
    <trait>: $trait

- story_phrase: target
  reads:
    <whose> (face|dome|head): $whose
    (face|the face|the dome): {noun: {player: opp}}
    <trigger>: $trigger
    <anyone>: $anyone

- story_phrase: targets
  reads:
    <target> (,|and|, and|as well as|along with|together with) !<starts_a_clause> <targets>: [$target, $targets]
    <target>: [$target]

- story_phrase: its
  reads:
    (its|his|her): {noun: {pronoun: it}}
    <bare_thing> ('s|'): $bare_thing

- story_phrase: trigger_word
  reads:
    (etb|enters|enter|enters the battlefield|enter the battlefield|landfall|death|dies|attack|cast|upkeep|evoke|sacrifice|draw|leaves|exile|damage)? (trigger|triggers|triggered ability): yes
    (etb|enters|enters the battlefield|drain|triggered) (ability|effect): yes
    (etb|landfall): yes
    <keyword> (trigger|triggers): yes

- story_phrase: trigger
  reads:
    <its> <trigger_word>: {+: $its, role: trigger}
    <determiner>? <card> <trigger_word>: {noun: $card, role: trigger}
    (the|that|this|their|my|both|those) <trigger_word> (from|of) <bare_thing>: {+: $bare_thing, role: trigger}
    (the|that|this|their|my|both|those)? <trigger_word>: {noun: {pronoun: trigger}, role: trigger}
    (a|one|the|each) <card> activation: {noun: $card}
    <its> (ability|activation): {+: $its, role: ability}
    (the|that) (ability|activation): {noun: {pronoun: trigger}, role: ability}
    <its> (lifegain|life gain|drain|ping|effect): {+: $its, role: trigger}
