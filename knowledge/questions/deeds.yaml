# Verbs for what a card does to something.
#   does     words of the notation, which pick out the ability or the mode that is meant
#   command  what to suppose when the story names no card that does it
#   result   how to tell that it was done; any one of a list will do
- version: 2

- story_phrase: deed
  reads:
    (kill~|eat~|burn~|shoot~|finish~ off|take~ out|take~ down|wipe~ out|wipe~|sweep~|nuke~): {
      does: [destroy, damage, boost, put_counters, fight, sacrifice, exile], harms: yes, command: destroy IT,
      result: [{do: die}, {do: befall, tally: destroyed}, {do: be_in, zone: exile}]}
    (destroy~|blow~ up): {does: [destroy, damage], harms: yes, command: destroy IT, result: [{do: befall, tally: destroyed}]}
    (get~ rid of|get~ &<it>|remove~|deal~ with|answer~): {
      does: [destroy, damage, exile, move, boost], harms: yes, command: destroy IT, result: [{do: survive, negated: yes}]}
    exile~: {does: [exile], harms: yes, command: exile IT, result: [{do: befall, tally: exiled}]}
    (bounce~|pick~ up): {does: [move], harms: yes, command: bounce IT, result: [{do: be_in, zone: hand}]}
    counter~: {does: [counter], harms: yes, aim: spell, command: suppose counter IT, result: [{do: befall, tally: countered}]}
    (steal~|borrow~|grab~|nab~|snatch~|threaten~|take~ control of|gain~ control of|take~): {
      does: [control, exchange_control], harms: yes, command: suppose gain control of IT, result: [{do: change_sides}]}
    (tap~ down): {does: [tap], harms: yes, command: suppose tap IT, result: [{do: status, word: tapped}]}
    untap~: {does: [untap], command: untap IT, result: [{do: status, word: untapped}]}
    (ping~|zap~|damage~): {does: [damage], harms: yes, result: [{do: take_damage}]}
    (shrink~|weaken~): {does: [boost, put_counters], harms: yes}
    (pump~|buff~|boost~|grow~|firebreathe~) up?: {does: [boost, put_counters]}
    (animate~|wake~ up|fire~ up): {does: [add_types, set_types], result: [{do: type, word: creature}]}
    (regenerate~|put~ a regeneration shield on): {does: [regenerate], command: suppose regenerate IT, result: [{do: survive}]}
    (save~|protect~|rescue~): {does: [gain, prevent, regenerate, boost, exile, move], responds: yes, result: [{do: survive}, {do: be_in, zone: hand}]}
    (blink~|flicker~): {does: [exile], command: "suppose exile IT, then return it to the battlefield under its owner's control", result: [{do: return, route: to battlefield}]}
    (copy~|clone~|make~ a token? copy of|create~ a token? copy of): {does: [copy_of, enters_as_copy, copy_spell, copy]}
    (reanimate~|bring~ back|recur~|get~ back|return~|buy~ back): {does: [move], aim: card, result: [{do: be_in, zone: battlefield}, {do: be_in, zone: hand}]}
    (fetch~|search~ for|search~ up|tutor~ for|tutor~|find~|go~ get): {does: [search], aim: library, result: [{do: be_in, zone: library, negated: yes}]}
    (target~|hit~|aim~ at|point~ at|enchant~): {does: [target, enchant]}
    (transform~|flip~): {does: [transform], command: suppose transform IT}
    elk~: {does: [set_subtypes], harms: yes}
    fight~: {does: [fight], harms: yes}
    drain~: {does: [lose_life], harms: yes, result: [{do: befall, tally: life lost}]}

# Those that stand around their object: "blow it up".
- story_phrase: deed_done
  reads:
    <deed> <targets>: {+: $deed, at: $targets}
    (blow~|pump~) <targets> up: {does: [destroy, boost], at: $targets}
    (finish~|kill~|pick~|take~|knock~) <targets> (off|down|out): {
      does: [destroy, damage], harms: yes, command: destroy IT, result: [{do: die}], at: $targets}
    tap~ <targets> down: {does: [tap], harms: yes, command: suppose tap IT, result: [{do: status, word: tapped}], at: $targets}
    (bring~|get~) <targets> back (in|to|into) <whose> hand: {does: [move], aim: card, result: [{do: be_in, zone: hand}], at: $targets}
    (bring~|get~) <targets> back (from <whose>? the? graveyard)?: {does: [move], aim: card, result: [{do: return}, {do: be_in, zone: hand}], at: $targets}
    (return~|bounce~|send~) <targets> back? to (<whose>|its owner 's)? hand: {
      does: [move], command: bounce IT, result: [{do: be_in, zone: hand}], at: $targets}
    (return~|bring~|reanimate~) <targets> (from (<whose>|the) graveyard)? back? (to|on to) the battlefield: {
      does: [move], aim: card, command: suppose return IT to the battlefield, result: [{do: return, route: to battlefield}], at: $targets}
    (make~|turn~) <targets> (in to|into)? (a|an) <quality>* <sort>*: {does: [set_types, add_types, set_subtypes, add_subtypes, base_power], at: $targets, result: [{do: sort, is: [$quality, $sort]}]}
    (make~|turn~) <targets> (in to|into)? (a|an) <card>: {does: [set_subtypes, add_subtypes, copy], at: $targets, result: [{do: type, word: $card}]}
    (make~|turn~) <targets> <color>: {does: [set_colors, add_colors], at: $targets, choice: {word: $color}}
    keep~ <targets> (alive|in the game|on the battlefield|in play|around): {does: [gain, prevent], at: $targets, result: [{do: survive}]}
    (give~|grant~) <targets> (protection from|pro) <color>: {
      does: [protection], at: $targets, choice: {word: $color}, responds: yes,
      command: {join: [suppose IT gains protection from, $color, until end of turn], with: " "}}
    (give~|grant~) <targets> <ability> <this_turn>?: {
      does: [$ability], at: $targets, command: {join: [suppose IT gains, $ability, until end of turn], with: " "},
      result: [{do: keyword, words: [$ability]}]}
    (give~|pump~) <targets> (by|for)? <boost> !<counter_word_only> <this_turn>?: {
      does: [boost], at: $targets, command: {join: [suppose IT gets, $boost, until end of turn], with: " "}}
    switch~ (<its>|their)? (power and toughness|pt|stats): {does: [switch_pt], at: $its}

- story_phrase: counter_word_only
  reads: {counter(s): yes}

- story_phrase: it
  reads: {(it|him|her) &<pause>: yes}

- story_phrase: to
  reads: {to: yes}

- story_phrase: this_turn
  reads:
    until the? end of the? turn: yes
    for the turn: yes

# What a spell or an ability is used for: "to copy my Giant", "making two Goblins".
- story_phrase: purpose
  reads:
    (have|has|having|make~|let~) <thing> fight <thing2>: {does: [fight], at: [$thing, $thing2]}
    <deed_done>: $deed_done
    <deed> !<bare_thing>: $deed
    (draw~|cantrip~) (<how_many> card(s)|cards|<number>)?: {does: [draw]}
    gain~ (<number>|some)? life: {does: [gain_life]}
    (make~|create~|get~) <determiner>? <adjective>* <noun> <trait>*: {does: [create]}
    (make~|add~|get~|produce~) (<number>? mana|<mana>): {does: [add]}
    deal~ <number>? damage? (to <targets>)?: {does: [damage], at: $targets, harms: yes}
    (put~|add~|place~|move~) (the|its)? <how_many>? <counter_kind>? counter(s) ((on|to|on to) <targets>)?: {does: [put_counters], at: $targets}
    give~ <targets> <some_counters>: {does: [put_counters], at: $targets}
    tap~ <targets>: {does: [tap], at: $targets, harms: yes}
    (put~|cheat~|sneak~|drop~|flash~) (in|out) <things>: {does: [move], aim: hand, at: $things}
    put~ <things> (on to the battlefield|in to play|into play|in|out): {does: [move], aim: hand, at: $things}
    (scry~|surveil~) <number>?: {does: [scry, surveil]}
    proliferate~: {does: [proliferate]}
    mill~ (<targets>)? (for? <number> (card|cards)?)?: {does: [mill], at: $targets, harms: yes}
    make~ <player> (discard|sacrifice|sac) (<how_many> (card|cards|creature))?: {does: [discard, sacrifice], at: [$player], harms: yes}

- story_phrase: option
  reads:
    (kicked|kicker): kicked
    (overloaded|overload): overload
    (evoked|evoke): evoke
    (bestowed|bestow): bestow
    (dashed|dash): dash
    (blitzed|blitz): blitz
    (entwined|entwine): entwine
    (bargained|bargain): bargain
    (flashed back|flashback): flashback
    (escaped|escape): escape
    (prototyped|prototype): prototype
    buyback: buyback
    (spectacle): spectacle
    (surge|surged): surge
    (emerge|emerged): emerge
    (morph|megamorph): morph
    (disguise|disguised): disguise
    (retrace): retrace
    (jump start): jump-start
    (fuse|fused): fuse
    (cleave|cleaved): cleave
    (awaken): awaken
    (prowl): prowl
    (disturb): disturb
    (warp|warped): warp
    (offspring): offspring
    (unkicked): plainly

# Verbs for casting a card in some way.
- story_phrase: casting
  reads:
    (hard cast~|hardcast~): {option: plainly}
    (cast~|went|tap~ out (for|to cast)|drop~|slam~|jam~|fire~ off|fire~|run~ out|summon~|sling~|flash~ in|follow~ (it|that|this)? up? with|try~ !<to>|lead~ with): {}
    (recast~|replay~): {again: yes}
    (resolve~|land~|stick~): {resolves: yes}
    kick~: {option: kicked}
    overload~: {option: overload}
    evoke~: {option: evoke}
    bestow~: {option: bestow}
    dash~ (in|out)?: {option: dash}
    blitz~ (in|out)?: {option: blitz}
    entwine~: {option: entwine}
    (flash~ back|flashback~): {option: flashback}
    escape~: {option: escape}
    morph~: {option: morph}
    (pitch cast~|alt cast~): {option: alternative}
    (convoke~|delve~|improvise~) out?: {pays: yes}

# Verbs for activating an ability that has a keyword.
- story_phrase: keyword_verb
  reads:
    cycle~: cycling
    unearth~: unearth
    suspend~: suspend
    (foretell~|foretold): foretell
    plot~: plot
    embalm~: embalm
    eternalize~: eternalize
    level~ up: level up
    channel~: channel
    crew~: crew
    outlast~: outlast
    scavenge~: scavenge
    ninjutsu~ in?: ninjutsu

# Which of a permanent's abilities.
- story_phrase: which
  reads:
    <signed> (loyalty? ability)?: {loyalty: $signed}
    (plus|uptick) <number> ability?: {loyalty: {join: [+, $number]}}
    (minus|downtick) <number> ability?: {loyalty: {join: ["-", $number]}}
    (0|zero) ability?: {loyalty: "0"}
    (plus|uptick) ability?: {loyalty: plus}
    (minus|downtick) ability?: {loyalty: minus}
    (ultimate|ult) ability?: {loyalty: ultimate}
    <place> activated? ability: {place: $place}
    (mana) ability: {does: [add]}
    (sacrifice|sac) ability: {does: [sacrifice]}
    (tap) ability: {does: [tap_symbol]}
    (draw|card draw) ability: {does: [draw]}
    (token|token making) ability: {does: [create]}
    (life gain|lifegain) ability: {does: [gain_life]}
    (regeneration|regen) ability?: {does: [regenerate]}
    firebreathing ability?: {does: [boost]}
    (animation) ability?: {does: [add_types]}
    <keyword> (ability|cost)?: {keyword: $keyword}
    <deed> ability: {does: {first_of: [$deed]}}
    loyalty (ability|abilities): {loyalty: any}
    activated? (ability|abilities): {}
