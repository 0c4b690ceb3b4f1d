# What `interactions` tries: the plain helpers, and the situations that the words of an ability call for.
# docs/interactions.md explains the keys.
- version: 1

# The first card that fits what an ability asks for is taken. Each list is tried before `any`.
- helpers: opp
  are: [Centaur Courser, Island]
- helpers: spell
  are: [Divination, Fog, Shock, Lava Spike, Holy Day, Darkness, Opt, Lightning Helix, Tidings]
- helpers: paying
  are: [Tropical Island]
- helpers: any
  are:
    - Grizzly Bears
    - Centaur Courser
    - Forest
    - Island
    - Swamp
    - Mountain
    - Plains
    - Tropical Island
    - Savannah
    - Badlands
    - Volcanic Island
    - Snow-Covered Forest
    - Wastes
    - Spellbook
    - Seal of Strength
    - Savannah Lions
    - Goblin Assailant
    - Walking Corpse
    - Coral Merfolk
    - Cylian Elf
    - Queen's Bay Soldier
    - Knight Errant
    - Tolarian Scholar
    - Cabal Evangel
    - Bane Alley Blackguard
    - Gnarled Mass
    - Kalonian Tusker
    - Frenzied Raptor
    - Terrain Elemental
    - Scarwood Goblins
    - Hill Giant
    - Memnite
    - Omega Myr
    - Nyxborn Courser
    - Isamaru, Hound of Konda
    - Craw Wurm
    - Scaled Wurm
    - Wind Drake
    - Wall of Wood
    - Bonesplitter
    - Holy Strength
    - Jace, the Living Guildpact
    - Woodland Changeling
    - Llanowar Elves
    - Mox Pearl
    - Urza's Mine
    - Urza's Power Plant
    - Urza's Tower
    - Obsianus Golem
    - Typhoid Rats
    - Treasure
    - Food
    - Clue

# Filters that a card fits or not wherever it is. The others are left to the game.
- table: printed filters
  are: [not, any, artifact, battle, creature, enchantment, instant, land, planeswalker, sorcery, basic, legendary, snow,
        historic, type, subtype, color, colorless, multicolored, monocolored, has, power, toughness, mana_value, equals,
        at_least, at_most, even, permanent_card, without_abilities, x_in_cost]
# Filters that set-up can meet, with what it writes in parentheses.
- table: statuses
  are: {token: token, tapped: tapped, face_down: face down, commander: commander}
# What a word picks from, where it does not say so itself.
- table: implied choices
  are:
    proliferate: {choose: [permanent, {has_counter: any}], of: you}
    tap_creatures: {choose: [creature, {power: {at_least: 3}}], of: you}
    exploit_one: {choose: creature, of: you}
    pair_with: {choose: creature, of: you}
    top: {each: [creature, card], in: library}
    down_to: {each: [creature, card], in: library, of: you}
# An ability with one of these words is aimed at the opponent's side first.
- table: harmful
  are: [damage, destroy, exile, counter, tap, fight, control, cant, lose_life, discard, sacrifice, mill, lose_abilities]
- table: cast from the graveyard
  are: [flashback, escape, jump-start, retrace, disturb, aftermath, harmonize, mayhem]
- table: cast without targets
  are: [overload]
- table: cast with a discard
  are: [jump-start, retrace]
# A card with one of these words cares what was done earlier in the turn.
- table: looking back
  are: [earlier_spells, occurrences, happened, different, total, nth, spells_of]
# A card with one of these words leaves something behind when it resolves.
- table: lasting
  are: [effect, emblem, regenerate]
# An effect that gives one of these may stand in the way of what comes later.
- table: shielding
  are: [protection, hexproof, hexproof from, shroud, indestructible, regenerate]
- table: changing kinds
  are: [add_types, set_types, add_subtypes, set_subtypes, all_creature_types, add_supertypes, add_colors, set_colors]
# A card with none of these words does the same whoever controls it.
- table: taking sides
  are: [you, opponent, controller, owner, actor, turn_of, devotion, party, defending_player, enchanted, chosen]
# The keys under which an ability names the events that it watches for.
- table: watching
  are: [whenever, if_would, prevent, unpreventable, redirect, cant, for, never_triggers, triggers_again, if_produces,
        also_creates, creates_instead, dealt_as_though]
# A card with one of these words may care when a token is used.
- table: minding tokens
  are: [activated, sacrificed, tapped_for_mana, dies, leaves]
# With one of these words on either card, a spell is paid for from the pool, and its mana is not just taken as paid.
- table: minding the mana spent
  are: [mana_spent, colors_spent, mana_from, snow_spent, sunburst]
# What a card does in being cast, activated or animated, which needs no scene of its own.
- table: brought about by its deeds
  are: [cast, cycled, activated, enters, attacks, deals_damage, crewed, attached]
# Events that every game has, and that tell nothing about a card.
- table: routine events
  are: [spends, pool_empties, step, step_ends, reaches, before_untapping, about_to_untap, ceases, resolved, stacked,
        triggers, sets, unsets, adjusts, ends, resolves, plans, moves_on]
# For a `no`: the words of abilities that may have had a reason to pass a command by.
- table: watched in
  are:
    cost: [costs_more, costs_less, costs_at_least, costs_extra]
    cast: [cast, enters, cant, counters_put, created, deals_damage, gains_life, loses_life, draws]
    play: [played, enters, enters_tapped, counters_put]
    tap: [tapped_for_mana, becomes_tapped, activated]
    activate: [activated, tapped_for_mana, counters_put, created, deals_damage, gains_life, loses_life, draws]
    attack: [attacks, deals_damage]
    destroy: [dies, leaves, moves]
    stand: [affects]

# In a scene, $it is the card or a helper, $who is the player who acts and $foe the other one.
# $ally and $enemy are their plain creatures. A line that starts with * is the card's own doing, though it names none.

- scene: destroyed
  for: permanent
  always: yes
  events: [dies, leaves, destroyed, regenerates, moves]
  told: $it is destroyed
  lines: [$who destroy $it, resolve all]
- scene: attacking
  for: creature
  always: yes
  events: [attacks, unblocked, deals_damage, deals_total_damage, exerted]
  told: $it attacks
  lines: [set turn $who main, $who attack $it, "*go damage", resolve all]
- scene: attacking along with another
  for: creature
  words: [battle cry, exalted, mentor, training, attacking]
  told: $it attacks along with $ally
  lines: [$who attack $it; $ally, resolve all]
- scene: blocked
  for: creature
  events: [becomes_blocked, blocked_by]
  partner: yes
  words: [landwalk, blockers, blocks]
  told: $it attacks and $enemy blocks
  lines: [set turn $who main, $who attack $it, $foe block $enemy -> $it, go damage, resolve all]
- scene: blocking
  for: creature
  events: [blocks, blocks_creature]
  words: [defender, assigns_by_toughness]
  partner: yes
  told: $it blocks $enemy
  lines: [set turn $foe main, $foe attack $enemy, $who block $it -> $enemy, go damage, resolve all]
- scene: put onto the battlefield
  for: permanent
  zone: none
  events: [enters]
  partner: yes
  words: [was_cast]
  told: an effect puts $it onto the battlefield
  lines: [$who enter $it, resolve all]
- scene: sacrificed
  for: permanent
  events: [sacrificed]
  partner: yes
  told: $it is sacrificed
  lines: [$who sacrifice $it, resolve all]
- scene: discarded
  zone: hand
  events: [discarded]
  partner: yes
  told: $it is discarded
  lines: [$who discard $it, resolve all]
- scene: dealt damage
  for: creature
  events: [dealt_damage, dealt_excess_damage]
  partner: yes
  words: [prevent, redirect]
  told: $it is dealt 2 damage
  lines: [$foe damage 2 -> $it, resolve all]
- scene: targeted
  for: creature
  events: [targeted]
  partner: yes
  told: $player <target|targets> $it with Giant Growth
  lines: [$who cast Giant Growth (paid) -> $it, resolve all]
- scene: tapped
  for: permanent
  events: [becomes_tapped]
  partner: yes
  told: $it becomes tapped
  lines: [$who suppose tap $it, resolve all]
- scene: untapping
  for: permanent
  notes: [tapped]
  company: 2
  events: [becomes_untapped]
  partner: yes
  words: [untaps_at_most, skips]
  told: $it is tapped as $whose turn begins
  lines: [set turn $foe end, go $who upkeep, resolve all, is $it tapped]
- scene: untapping in another's turn
  for: permanent
  notes: [tapped]
  words: [untaps_for_others]
  told: $it is tapped as the other player's turn begins
  lines: [set turn $who end, go $foe upkeep, is $it tapped]
- scene: turned face up
  for: permanent
  notes: [face down]
  events: [turned_face_up]
  told: $it is turned face up
  lines: ["$who set pool {W}{W}{U}{U}{B}{B}{R}{R}{G}{G}", $who turn up $it, resolve all]
- scene: newly arrived
  for: creature
  notes: [sick]
  words: [attacks_as_though_haste]
  told: $it attacks in the turn that it arrives
  lines: [$who attack $it]
- scene: in the graveyard
  zone: graveyard
  told: $it is in the graveyard
- scene: in hand
  zone: hand
  told: $it is in hand

# These are done with a helper, for a card that watches for them. The card's own are tried in any case.
- scene: a spell
  zone: none
  fits: spell
  events: [cast]
  told: $player <cast|casts> $it
  lines: [set turn $who main, $who cost $it, $who cast $it (paid), resolve all]
- scene: a second spell
  zone: none
  fits: spell
  events: [cast]
  key: nth
  told: $player <cast|casts> $it twice
  lines: [set turn $who main, $who cast $it (paid), resolve all, $who cast $it (paid), resolve all]
- scene: a spell countered
  zone: none
  fits: spell
  events: [countered]
  told: an effect counters $it
  lines: [set turn $foe main, $foe cast $it (paid), $who suppose counter $it, resolve all]
- scene: a land drop
  zone: none
  fits: land
  events: [played]
  told: $player <play|plays> $it
  lines: [set turn $who main, $who play $it, resolve all]
- scene: mana
  fits: land
  events: [tapped_for_mana, adds_mana]
  told: $it is tapped for mana
  lines: [$who yields $it, $who tap $it, resolve all]
- scene: mana from a creature
  helper: Llanowar Elves
  events: [tapped_for_mana]
  told: $it is tapped for mana
  lines: [$who yields $it, $who tap $it, resolve all]
- scene: mana from an artifact
  helper: Mox Pearl
  events: [tapped_for_mana]
  told: $it is tapped for mana
  lines: [$who yields $it, $who tap $it, resolve all]
- scene: counters
  events: [counters_put, counter_put]
  told: an effect puts a $kind counter on $it
  lines: [$who put 1 $kind -> $it, resolve all]
- scene: counters removed
  notes: [$kind=1]
  events: [counters_removed, counter_removed]
  told: an effect removes a $kind counter from $it
  lines: [$who remove 1 $kind -> $it, resolve all]
- scene: burn
  zone: none
  fits: spell
  helper: Shock
  events: [deals_damage]
  told: $player <cast|casts> $it at $victim
  lines: [$who cast $it (paid) -> $foe, resolve all]
- scene: burn upon burn
  zone: none
  fits: spell
  helper: Shock
  events: [deals_damage]
  abilities: [dealt_as_though]
  told: $player <cast|casts> $it at $victim twice
  lines: [$who cast $it (paid) -> $foe, resolve all, $who cast $it (paid) -> $foe, resolve all]

# These befall a player.
- scene: an attack
  events: [declares_attack, declares_attack_on]
  told: $player <attack|attacks> with $ally
  lines: [set turn $who main, $who attack $ally, resolve all]
- scene: life gained
  events: [gains_life]
  told: $player <gain|gains> 3 life
  lines: [$who gain 3, resolve all]
- scene: life lost
  events: [loses_life, dealt_damage]
  told: $player <are|is> dealt 2 damage
  lines: [$foe damage 2 -> $who, resolve all]
- scene: cards drawn
  events: [draws, draws_cards]
  told: $player <draw|draws> two cards
  lines: [$who draw 2, resolve all]
- scene: a token
  events: [created, enters]
  told: $player <create|creates> a token
  lines: [$who suppose create a 1/1 white Soldier creature token, resolve all]
- scene: scrying
  events: [scries]
  told: $player <scry|scries>
  lines: [$who suppose scry 1, resolve all]
- scene: surveilling
  events: [surveils]
  told: $player <surveil|surveils>
  lines: [$who suppose surveil 1, resolve all]
- scene: milling
  events: [milled]
  told: $player <mill|mills> two cards
  lines: [$who suppose mill two cards, resolve all]
- scene: an early step
  events: [step]
  steps: [untap, upkeep, draw, main]
  told: $whose $step begins
  lines: [set turn $foe end, go $who $go, resolve all]
- scene: a later step
  events: [step]
  steps: [combat, attackers, end of combat, main 2, end]
  told: $whose $step begins
  lines: [go $who $go, resolve all]

# Every scene is also tried like this, if one of the cards has all the words of one list.
- circumstance: each player at 1 life
  words: [[life_floor], [life, at_most]]
  lines: [set life 1, opp set life 1]
- circumstance: each player at 10 life
  words: [[life, affects, boost, times]]
  lines: [set life 10, opp set life 10]
- circumstance: empty libraries
  words: [[if_would, draws, library, exists]]
  empty: library
  lines: [set library 0, opp set library 0]

# Other ways to cast or play the card, for the `words` of the other card or its `own`. $deed is the usual way.
- way: after another spell
  words: [occurrences, nth, happened, spells_of]
  own: [earlier_spells, occurrences, happened, spells_of]
  for: spell
  told: as the turn's second spell
  lines: [cast $spell (paid), resolve all, $cost, $deed]
- way: in the other player's turn
  words: [as_though_flash, sorcery_timing, turn_of, during]
  own: [turn_of]
  for: spell
  told: in opp's turn
  lines: [set turn opp main, $cost, $deed]
- way: without paying what it asks
  own: [unless_pay]
  told: and decline to pay
  lines: [choose no, $deed]
- way: with no mana
  words: [alternative_cost, may_play]
  for: spell
  told: with no mana
  lines: [can cast $it (any)]
- way: from the graveyard
  words: [may_play]
  zone: graveyard
  told: from your graveyard
  lines: [$deed]
- way: from the library
  words: [may_play]
  zone: library
  told: from the top of your library
  lines: [$deed]
- way: after another land
  words: [extra_lands]
  for: land
  told: as the turn's second land
  lines: [play $land, resolve all, $deed]
