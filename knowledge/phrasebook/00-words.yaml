# What may stand in a slot, by the slot's name, and what a rule may be about without naming it.
- version: 2

- {noun: effect, parts: [source, id, ability, context], main: ability}
- {noun: trigger, parts: [source, id, ability, context, form, pattern, forms], main: ability}

- {noun: instruction, needs: 'Begin with a sentence such as: a player is told to "destroy $things".'}
- {noun: event, needs: "Begin with a sentence such as: $player gains $n life."}
- {noun: context, needs: "Begin with a sentence such as: $player is casting $spell."}
- {noun: ability, needs: "Begin with a sentence such as: $card, as it would be cast, has kicker."}
- {noun: place, needs: "Begin with a sentence such as: $card, as it would be cast, has kicker."}
- {noun: change, needs: "Begin with a sentence such as: an effect changes $object so that it $change."}
- {noun: layered, needs: "Begin with a sentence such as: an effect changes $object so that it $change."}
- {noun: time, needs: "Begin with a sentence such as: an effect changes $object so that it $change."}
- {noun: entering, needs: "Begin with: $permanent would enter."}

- sort: zone
  slots: [from, destination]
  anywhere: yes
  words:
    {the battlefield: battlefield, the graveyard: graveyard, a graveyard: graveyard, the hand: hand, a hand: hand,
     the library: library, a library: library, the stack: stack, exile: exile, the command zone: command, a sideboard: sideboard,
     only where an effect allows: nowhere,
     battlefield: battlefield, graveyard: graveyard, hand: hand, library: library, stack: stack, command: command}
- sort: step
  anywhere: yes
  words: [untap, upkeep, draw, main, combat, attackers, blockers, damage, end of combat, main 2, end, cleanup]
- sort: card_type
  words:
    {artifact: Artifact, battle: Battle, creature: Creature, enchantment: Enchantment, instant: Instant, kindred: Kindred,
     land: Land, planeswalker: Planeswalker, sorcery: Sorcery}
- {sort: supertype, words: {basic: Basic, legendary: Legendary, snow: Snow, world: World}}
- {sort: subtype, pattern: "[A-Z][a-z'-]+"}
- {sort: color, words: {white: W, blue: U, black: B, red: R, green: G}}
- {sort: type, slots: [seen], words: {"{W}": W, "{U}": U, "{B}": B, "{R}": R, "{G}": G, "{C}": C}}
- {sort: kind, pattern: "[a-z]+|[+-]\\d+/[+-]\\d+"}
- {sort: setting, words: [starting_life, poison_to_lose, maximum_hand_size, commander_damage, commander_tax]}
- {sort: way, anywhere: yes, words: [cast, play]}
- {sort: option, keywords: names, words: [free, alternative, additional, flash]}
- {sort: keyword, keywords: names}
- {sort: characteristic, words: {name: name, controller: controller, copiable values: copiable, type: type, subtype: subtype,
                                 supertype: supertype, color: color, power: power, toughness: toughness, ability: ability}}

# Quoted text in these slots is card language, as the notation words it.
- {sort: ability, keywords: yes, quotes: [ability]}
- {sort: instruction, slots: [instructions], quotes: [instruction]}
- {sort: cost, slots: [extra], anywhere: yes, quotes: [instruction], words: {no mana: []}}
- {sort: change, slots: [changes], quotes: [change]}
- {sort: filter, quotes: [filter]}
- {sort: things, quotes: [things]}
- {sort: quantity, quotes: [amount]}
- {sort: condition, quotes: [condition]}
- {sort: restriction, quotes: [restriction]}
- {sort: duration, quotes: [duration]}
- {sort: pattern, quotes: [event]}
- {sort: wording, quotes: [instruction, restriction, duration, ability, change, event, things, filter, amount, production]}
- {sort: event, slots: [form]}

# The parts of an ability, an instruction, an event or a card face, as in "the cost of $effect".
- sort: detail
  words:
    {abilities: abilities, adventure mark: adventure, alternative: else, amount: amount, attack target: joins_attack,
     beneficiary: who, cause: cause, chapters: chapter, color indicator: colors, toughness: toughness, combat status: combat, condition: if, consequence: then, cost: cost,
     counters: counters, defense: defense, destination: to, duration: stays, exact mana: exactly, extra effect: on_spend, face: face,
     host: attached_to, instructions: do, keyword: keyword, limit: times_a_turn, location: in, loyalty: loyalty, mana: mana,
     multiplier: times, label: as, instead text: instead, new amount: amount, new type: type, new zone: goes_to, optional cost: for_paying,
     permission: permit, ordinal: place, origin: origin, player: player, position: position, power: power, proviso: while, quality: of,
     recipient: to, restrictions: only, scope: for, settled values: face, source: source, spell text: spell,
     spending restrictions: spend_only, subtypes: subtypes, tapped status: tapped, time: serial, trigger events: whenever,
     types: types, unread part: unread, X: x, zones: from}
- sort: flag
  words:
    {optional: optional, at random: at_random, for up to that many: up_to, counted: counted, characteristic-defining: defining, once a turn: once_a_turn, from a snow source: snow,
     unpreventable: unpreventable, spilling over: spills, beyond regeneration: no_regeneration, hidden: hidden,
     face-down: face_down, due to the time of day: by_the_hour, of a mana ability: mana_ability}

# Whom and what a spell or ability knows as it works, as in "the source".
- sort: role
  words:
    {player: actor, source: self, controller: you, value of X: x, trigger event: event, object on the stack: stack_object,
     payment: paying, thing being paid for: paid_for, number of modes: modes, costs of the chosen modes: mode_costs,
     cards spliced: spliced, Aura's targets: enchanting, permanent about to enter: entering, offer taken: offer}
- sort: manner
  words:
    {the spell is entwined: all_modes, the spell is overloaded: untargeted, the spell is cleaved: cleaved,
     the ability is being used in the middle of a payment: while_paying, the action is doubled already: doubled,
     the permanent is barred from counters: barren}
- {sort: moment, words: {is about to happen: proposed, has just happened: after, is seen from just before: before}}
- {sort: view, words: {"looking back": before, "after the event": after}}
- {sort: agent, words: {an effect: yes, no effect: no}}
- {sort: direction, words: {goes into: 1, leaves: -1}}
- {sort: how, words: {more: more, less: less, at least: at least}}
- {sort: rank, words: {as a self-replacement: 0, as a control effect: 1, as a copy effect: 2, in any order: 3}}
- sort: addition
  words:
    {the starting cost: 0, an announced cost: 1, a mandatory cost: 2, a mode's cost: 4, an effect's cost: 5,
     an escalate cost: 6, the commander tax: 7, a splice cost: 9}
