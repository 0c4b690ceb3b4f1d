# How events are told to a player. The first pattern that fits an event decides, and `null` leaves it untold.
# An event with no pattern here is told by its `happening` word, or else by its name.
#
# A pattern is the event's word, then tests of its keys: `key`, `!key`, `key=this|that`. For `sets`, `unsets`, `adjusts`
# and `starts` the word inside comes second. Besides an event's own keys there are those of game/events/forms.py:
#   it      what the first key holds            with    the words of the other events that befall it at that time
#   rule    the state-based action behind it    by      the replacement effects that changed it
#
# In a sentence:
#   $key            its value; $key's is the possessive      [...]           left out if a key in it is empty
#   $*key           like events gather theirs into a list    <one|more>      agrees with the key before it
#   $+key           like events add theirs up                <key:one|more>  counts that key, and # is the number
#   $&key           one total, or one list, for all like events
- version: 2

- tell: votes, coins and piles
  as:
    answers: $it <chooses|choose> $answer
    bends element=air: $it <airbends|airbend>
    bids: $it <bids|bid> $amount life
    sets sector: $*it <is|are> put in $name sector
    coin_falls: $it's coin comes up $side
    is_goaded: $player <goads|goad> $*it
    makes_pile of: $it <puts|put> $of in pile $number
    makes_pile: $it <leaves|leave> pile $number empty
    starts controls_player: $cause gives $player control of a player during their next turn
    starts promised_phases: $cause adds phases after the second main phase
    starts returns_on_crowning: null
    votes: $it <votes|vote> for $for

- tell: casting and paying
  as:
    cast: >-
      $player <casts|cast> $it[ ($manner)][ from $elsewhere][, paying $paid][, targeting $targets]
    activated mana_ability=yes paid: $player <pays|pay> $&paid to activate $*it
    activated mana_ability=yes: null
    activated: $player <activates|activate> $it's[ $which] ability[ ($manner)][, paying $paid][, targeting $targets]
    copied: $player <copies|copy> $other[ $times][, targeting $targets]
    targeted announced: null
    targeted: $source now <targets|target> $*it
    produces tapped stays: $player <taps|tap> $*it for $&mana
    produces: $*it <adds|add> $&mana
    spends announced: null
    spends: $it <pays|pay> $&mana
    pool_empties: $it <loses|lose> unspent mana[, $pool]
    does_not_pay: $it <does|do> not pay[ for $source]
    declines: $it <declines|decline> the option of $source
    unable: $it can't take the option of $source

- tell: the stack
  as:
    resolves: $*it <resolves|resolve>
    lost_target: $*it <is|are> no longer <it:a legal target|legal targets>
    does_nothing: "$*it <does|do> nothing: $reason"
    stacked: $*it <triggers|trigger>[ $times][, targeting $targets]
    removed_from_stack: $*it <triggers|trigger>[ $times], but with no legal target the ability is removed from the stack
    countered: $*it <is|are> countered
    ceases part=departure owner: $*it <leaves|leave> the game with $owner
    ceases rule=token-elsewhere from=graveyard|stack: null
    ceases from=stack: null
    ceases rule=prepared-spell-ceases: the copy of $it in exile ceases to exist
    ceases: $*it <ceases|cease> to exist

- tell: leaving
  as:
    destroyed rule=lethal-damage: $*it <is|are> destroyed by lethal damage
    destroyed rule=deathtouch-damage: $*it <is|are> destroyed by damage from deathtouch
    destroyed: $*it <is|are> destroyed[ ($law)]
    sacrificed rule=saga-is-over: $player <sacrifices|sacrifice> $*it after the final chapter
    sacrificed: $player <sacrifices|sacrifice> $*it[ ($law)]
    discarded: $player <discards|discard> $*it
    milled: $player <mills|mill> $*it
    draws: $it <draws|draw> <&amount:a card|# cards>[ ($*cards)]
    regenerates: $*it <regenerates|regenerate>
    phases_out: $*it <phases|phase> out
    phases_in: $*it <phases|phase> in

- tell: moving
  as:
    moves to=stack: null
    moves to=graveyard with=destroyed|sacrificed|discarded|milled|countered: null
    moves to=graveyard resolved: null
    moves to=hand with=draws: null
    moves created !by: null
    moves played: $player <plays|play> $now[ from $elsewhere][, which enters $state][, with $counters]
    moves to=battlefield from=graveyard|exile: >-
      $*it <returns|return> from $from to the battlefield[ $state][ under $newcomer's control][ with $counters<it:| each>][, attached to $host]
    moves to=battlefield: >-
      $*it <enters|enter> the battlefield[ $state][ from $elsewhere][ under $newcomer's control][ with $counters<it:| each>][, attached to $host]
    moves to=graveyard rule=no-toughness: $*it <dies|die>, having toughness 0 or less
    moves to=graveyard rule=no-loyalty: $*it <goes|go> to the graveyard, having no loyalty
    moves to=graveyard rule=siege-with-no-defense|battle-with-no-defense: $*it <goes|go> to the graveyard, having no defense
    moves to=graveyard rule=legend-rule: $*namesake <goes|go> to the graveyard by the legend rule
    moves to=graveyard rule=world-rule: $*it <goes|go> to the graveyard by the world rule
    moves to=graveyard rule=aura-with-nothing-to-enchant: $*it <goes|go> to the graveyard, not being legally attached
    moves to=graveyard from=battlefield creature: $*it <dies|die>[ ($law)]
    moves to=exile from=battlefield|stack: $*it <is|are> exiled[ until $until_leaves leaves the battlefield]
    moves to=exile: $*it <is|are> exiled[ from $from][ with $aside][, haunting $haunting]
    moves to=hand from=battlefield|stack: $*it <returns|return> to $to
    moves to=library position=top|bottom from=library: $*it <is|are> put on the $position of $to
    moves to=library position=top|bottom: $*it <is|are> put on the $position of $to[ from $from]
    moves to=library position=shuffled: $*it <is|are> shuffled into $to
    moves: $*it <goes|go>[ from $from] to $to[ ($law)]
    creates: >-
      $player <creates|create> <+amount:$a_token token|# $token tokens>[ ($size)][, $state][ with $counters<amount:| each>][, attached to $host]
    shown: $&it <is|are> revealed or looked at
    searches: $it <searches|search> a library
    shuffles: $it <shuffles|shuffle>

- tell: damage, life and counters
  as:
    deals_damage amount=0: null
    deals_damage combat: $*it <deals|deal> $+amount combat damage<it:| each> to <to:|each of >$*to
    deals_damage: $*it <deals|deal> $+amount damage<it:| each> to <to:|each of >$*to
    prevented: $by <prevents|prevent> $&amount damage that $*it would deal to $to
    damage_prevented: null
    loses_life from_damage !by: null
    loses_life paid: $it <pays|pay> $+amount life
    loses_life: $*it <loses|lose> $+amount life<it:| each>
    gains_life: $*it <gains|gain> $+amount life<it:| each>
    counters_put arriving: null
    counters_put: $*it <gets|get> <+amount:$a_kind counter|# $kind counters><it:| each>
    counters_removed kind=loyalty|defense damaged: null
    counters_removed rule=opposite-counters-cancel: >-
      $*it <loses|lose> <+amount:$a_kind counter|# $kind counters>, as +1/+1 and -1/-1 counters cancel
    counters_removed: $*it <loses|lose> <+amount:$a_kind counter|# $kind counters><it:| each>[ ($law)]

- tell: the end of the game
  as:
    in_a_loop: the game is in a loop of $it
    is_drawn resolving: the game is a draw
    is_drawn: this would repeat forever with no way to stop it, so the game is a draw
    fails_to_draw: $it <tries|try> to draw from an empty library
    loses_game conceded: $it <concedes|concede>
    loses_game rule=nothing-to-draw: $it <loses|lose> the game, having had no card to draw
    loses_game rule=no-life: $it <loses|lose> the game, having $life life
    loses_game rule=ten-poison: $it <loses|lose> the game, having $poison poison counters
    loses_game rule=commander-damage-is-lethal: $it <loses|lose> the game to combat damage from one commander
    loses_game: $it <loses|lose> the game[ because of $cause][ ($law)]
    wins_game: $it <wins|win> the game[ because of $cause][ ($law)]
    outlasts: $it <wins|win> the game, as the last player left
    drawn: the game is a draw, as no player is left

- tell: combat
  as:
    attacks: $*it <attacks|attack> $to
    blocks_creature: $*it <blocks|block> $other
    unblocked: $*it <is|are> not blocked
    leaves_combat fighting: $*it <is|are> removed from combat
    sets attacking: $*it <is|are> now attacking $defender
    sets blocked: $*it <becomes|become> blocked
    unsets blocked: $*it <becomes|become> unblocked
    exerted: $player <exerts|exert> $*it
    enlists: $it <enlists|enlist> $other

- tell: permanents
  as:
    becomes_tapped purpose: null
    becomes_tapped: $*it <becomes|become> tapped
    becomes_untapped: $*it <untaps|untap>
    attached: $*it <becomes|become> attached to $to
    unattached: $*it <becomes|become> unattached[ from $to]
    changes_control: $player <gains|gain> control of $*it
    transforms: $it <transforms|transform>[ into $new]
    turned_face_up: $*it <is|are> turned face up
    sets face_down: $*it <is|are> turned face down
    flips: $it <flips|flip>[, and is now $new]
    put_aside how=plot: $*it <becomes|become> plotted
    put_aside: $*it <becomes|become> foretold
    unlocks_door: $player <unlocks|unlock> $door
    locks_door: $player <locks|lock> $door
    copies_inset: $player <makes|make> a copy of $spell in exile
    unsets marked mark=prepared: $*it <becomes|become> unprepared
    unsets hidden_in_exile: $*it <is|are> turned face up in exile
    sets protector: $player <protects|protect> $it
    melds: $it meld into $name
    mutates position=top: $other <mutates|mutate> onto $it, and goes on top
    mutates: $other <mutates|mutate> onto $it, and goes under it
    sets copying: $*it <becomes|become> <it:a copy|copies> of $face
    sets card_copy: $player <copies|copy> $*it
    sets paired !leads: null
    sets paired: $it <is|are> paired with $partner
    unsets paired: $*it <is|are> no longer paired
    chooses: $player <chooses|choose> $choice for $it
    becomes_marked mark=reanimated: null
    becomes_marked "mark=paid tribute": tribute is paid for $it
    becomes_marked: $*it <becomes|become> $mark

- tell: effects that last
  as:
    changes boost: $*it <gets|get> $change[ until $until]
    changes gain: $*it <gains|gain> $change[ until $until]
    changes lose: $*it <loses|lose> $change[ until $until]
    changes lose_abilities: $*it <loses|lose> all abilities[ until $until]
    changes base_power: $*it <has|have> base power $change[ until $until]
    changes base_toughness: $*it <has|have> base toughness $change[ until $until]
    changes base_size: $*it <has|have> base power and toughness $change[ until $until]
    changes switch_pt: $*it <has|have> power and toughness switched[ until $until]
    changes add_types: $*it also <becomes|become> $a_change[ until $until]
    changes add_subtypes: $*it also <becomes|become> $a_change[ until $until]
    changes set_types: $*it <becomes|become> $a_change[ until $until]
    changes set_subtypes: $*it <becomes|become> $a_change[ until $until]
    changes remove_types: $*it <stops|stop> being $a_change[ until $until]
    changes all_creature_types: $*it <has|have> every creature type[ until $until]
    changes add_colors: $*it also <becomes|become> $change[ until $until]
    changes set_colors: $*it <becomes|become> $change[ until $until]
    changes copy: $*it <becomes|become> <it:a copy|copies>[ of $change][ until $until]
    changes control: null
    changes: "$*it <is|are> changed[ by $cause][ until $until][: $quoted]"
    starts regeneration_shield: $*it <gets|get> a regeneration shield
    starts player_has who=you: $player <gains|gain> $granted[ until $until]
    starts skips: $cause will have a player skip the $skipped
    starts skips_turn: $cause will have a player skip a turn
    starts whenever rule: null
    starts whenever !cause: a delayed trigger is set up
    starts whenever: $cause <sets|set> up a delayed trigger
    starts prevent shield !cause: an effect will prevent the next $shield damage[ to $protected][ until $until]
    starts prevent shield: $cause will prevent the next $shield damage[ to $protected][ until $until]
    starts deferred: "an effect[ of $cause] is set up for that player's next turn[: $quoted]"
    starts: "an effect[ of $cause] begins[, until $until][: $quoted]"
    ends rule=for-as-long-as: an effect ends, as its condition no longer holds

- tell: players and the turn
  as:
    step: $player's $step begins
    passed_over step=turn: $player <skips|skip> a turn
    passed_over "step=extra turn": $player <skips|skip> an extra turn
    passed_over: $player <skips|skip> the $step
    gets_extra_turn: $it <gets|get> an extra turn
    plans: the steps left in this turn change
    dawns: it becomes $it
    becomes_monarch: $it <becomes|become> the monarch
    is_tempted: the Ring tempts $it
    sets bears_ring: $it <becomes|become> $player's Ring-bearer
    sets blessed: $it <gets|get> the city's blessing
    sets speed: $it's speed becomes $amount
    adjusts speed: $it's speed rises by $+amount
    wins_flip: $it <wins|win> a coin flip
    loses_flip: $it <loses|lose> a coin flip
    rolls modified: $it <rolls|roll> $natural, for a result of $result
    rolls: $it <rolls|roll> $amount
    ignores_roll: $it <ignores|ignore> a roll of $amount
    takes_initiative: $it <takes|take> the initiative
    ventures other: $it <ventures|venture> on to $room
    ventures: $it <ventures|venture> into $dungeon, starting at $room
    completes_dungeon: $it <completes|complete> $dungeon

- tell: keyword actions
  as:
    scries: $it <scries|scry>[ $amount]
    surveils: $it <surveils|surveil>[ $amount]
    discovers: $it <discovers|discover>[ $amount]
    proliferates: $it <proliferates|proliferate>
    clashes: $*it <clashes|clash>
    manifests_dread: $it <manifests|manifest> dread
    collects_evidence: $it <collects|collect> evidence
    forages: $it <forages|forage>
    chooses_bearer: null
    unsets marked mark=suspected: $*it <is|are> no longer suspected
    earthbends: $it <earthbends|earthbend>
    investigates: $it <investigates|investigate>
    connives: $*it <connives|connive>
    explores: $*it <explores|explore>

# Bookkeeping, and second names for what is told above.
- untold: [
    about_to_untap, adjusts, becomes_blocked, before_untapping, blocked_by, blocks, cycled, declares_attack, did_once,
    draws_cards, ends, evolves, leaves_combat, mentors, moves_on, reaches, resolved, set_off, sets, sets_off, step_ends,
    trains, triggers, unsets, will_enter, begins_extra_turn, explores_a, flips_coins, voting_ends]

# A fight is told by its damage.
- untold: [fights]

# What is said around an event. $did is its sentence, and $would and $cant have "would" or "can't" before its first verb.
- phrases: around
  are:
    changed: "$did ([instead of $+was, ][instead of going to $was_to, ]because of $by)"
    touched: $did ($by <applies|apply>)
    would: $would
    cant: $cant
    replaced: $would, but $by <replaces|replace> that
    impossible: $would, but that can't happen[ because of $by][ ($why)]
    protected: $would, but <it:it has|they have> $keyword
    idle: $*it <resolves|resolve>, and nothing changes[, as $gone has moved and is now a new object]
    rewritten: $by <changes|change> what $player <does|do>

# The rules that replace an event with no ability to name, by id, and the abilities that go by a name of their own.
- phrases: replacement
  are:
    adventure-is-exiled: the rule for Adventures
    omen-is-shuffled-away: the rule for Omens
    buyback: buyback
    regeneration_shield: a regeneration shield
    rebound: rebound
    commander-skips-hand-and-library: the rule for commanders
    enters-by-night: daybound
    excess-goes-to-the-controller: the rule for excess damage
    exiled-as-it-leaves-the-stack: $option
    exiled-in-place-of-the-graveyard: the way it was cast
    finality-counter: a finality counter
    shield-counter: a shield counter
    stun-counter: a stun counter
    protection-from-damage: protection

- preventions: [protection-from-damage, shield-counter]

# What a player is asked by a state-based action that leaves a choice.
- phrases: choice
  are:
    legend-rule: which one to keep, by the legend rule

- phrases: option
  are:
    additional: with an additional cost
    alternative: for an alternative cost
    free: without paying its mana cost
    permission: as an effect allows

- phrases: step
  are:
    untap: untap step
    upkeep: upkeep
    draw: draw step
    main: first main phase
    combat: beginning of combat step
    attackers: declare attackers step
    blockers: declare blockers step
    damage: combat damage step
    end of combat: end of combat step
    main 2: second main phase
    end: end step
    cleanup: cleanup step

- phrases: zone
  are:
    battlefield: the battlefield
    stack: the stack
    exile: exile
    command: the command zone
    graveyard: $owner graveyard
    hand: $owner hand
    library: $owner library
    sideboard: outside the game

- phrases: until
  are:
    end_of_turn: end of turn
    end_of_combat: end of combat
    your_next_turn: $player next turn
    end_of_your_next_turn: the end of $player next turn
    next_untap: the next untap step is over
    next_turn_of: the end of a player's next turn
    no_longer: its condition ends
