# What a story says is so, and what it says happens.
- version: 2

# A story is any run of pieces. It starts with a full stop, so that its first piece may follow a link too.
- story_phrase: piece
  reads:
    <question>: $question
    <link>: $link
    <aside>: $aside
    <clause>: $clause
    ",? (which|that) <player> <adverb>* <deed> <modifier>*": [{link: and}, {subject: $player, does: {do: deed, and: $deed, at: [{noun: {pronoun: it}}], how: $modifier}, with: $adverb}]
    ",? which <player> <card_verb> <modifier>*": [{link: and}, {subject: $player, does: {do: use, what: [{noun: $card_verb, article: verb}], at: [{noun: {pronoun: it}}], how: $modifier}}]
    ",? which <player> (sacrifice~|sac~) (to|with) <thing>": [{link: and}, {subject: $player, does: {do: use, what: [$thing], paying: [{noun: {pronoun: it}}], does: [sacrifice]}}]
    ",? !<question> which <adverb>* <predicate>": [{link: and}, {subject: {noun: {pronoun: it}}, does: $predicate, with: $adverb, is_relative: yes}]
    ",? !<question> who <adverb>* <predicate>": [{link: and}, {subject: {noun: {pronoun: he}}, does: $predicate, with: $adverb, is_relative: yes}]
    <link>+ <aside>* <predicate>: [$link, $aside, {goes_on: $predicate}]
    <link>+ (with|having) <holdings> &<clause_start>: [$link, {given: $holdings}]
    <link>+ &<fragment> <holdings>: [$link, {given: $holdings}]
    <stop> !<pronoun> <holdings> &<pause>: [{link: and}, {listed: $holdings}]
    <link>+ <aside>* !<pronoun> <bare_thing> <modifier>* &<pause>: [$link, $aside, {likewise: $bare_thing, how: $modifier}]
    <link>+ so (<be>|does|do) <subject> &<pause>: [$link, {so_is: $subject}]
    <link>+ &<chat_start> <chat_word>* <chat_topic> <chat_start>* &<pause>: [$link]
    <stop> (at|on) <number> (life|&<pause>|&<aside>) <aside>*: [{link: and}, {subject: {noun: {player: me}}, does: {do: life, amount: $number}}, $aside]
    <link>+ !<aside> <modifier>+: [$link, {adds: $modifier}]
    (it is)? <number> life for <player> (,|and|, and) <number2> life? for <player2>: [{subject: $player, does: {do: life, amount: $number}}, {subject: $player2, does: {do: life, amount: $number2}}]

# Small talk: words that say nothing of the game, around one that shows it to be small talk.
- story_phrase: chat_topic
  reads:
    (argument|argued|arguing|debate|debated|dispute|disagreement|disagree|disagreed|confused|confusing|curious|wondering|wondered|question|questions|fnm|lgs|prerelease|newbie|noob|beginner|settle|unsure|clarify|clarification|confirm|checking|sanity|hypothetical|hypothetically|apologies|happened|yesterday|tonight|playgroup|bet|understand|appreciated): yes
    (not sure|newer player|returning player|this is (obvious|dumb|basic|a dumb question)|came up|last night|the other day|new player|new to (the game|magic)|double check|make sure|help (me|us)|need help|rules check|judge call|kitchen table): yes

- story_phrase: chat_word
  reads:
    (i|we|my|our|me|us|a|an|the|this|that|it|at|about|over|on|in|for|of|to|from|with|had|have|has|got|am|are|is|was|were|want|wanted|need|here|some|bit|little|very|quick|big|small|dumb|stupid|silly|simple|rules|rule|ruling|friend|friends|group|pod|game|night|store|shop|table|last|week|weekend|today|can|could|you|someone|anyone|help|out|how|works|work|interaction|something|sorry|so|up|one|if): yes

- story_phrase: chat_start
  reads: {<chat_word>: yes, <chat_topic>: yes}

- story_phrase: clause_start
  reads: {<pause>: yes, <question>: yes, <clause>: yes}

- story_phrase: fragment
  reads:
    <none>: yes
    <number> (mana|lands): yes
    <determiner>? <attachment> (on|attached to) <bare_thing>: yes
    <bare_thing> <trait>+ &<pause>: yes
    <bare_things> <trait>* <location>: yes

- story_phrase: link
  reads:
    .: {link: stop}
    ",": {link: and, comma: yes}
    (and|plus|also|meanwhile|too|as well|however): {link: and}
    but: {link: but}
    (then|next|later|later on|later that turn|later this turn|later in the turn|afterwards|after that|after this|after which|subsequently|thereafter|at that point|from there): {link: then}
    (so|which means|meaning|so that|so now): {link: so}
    (now|right now|at the moment|at this point|so far|to start|to begin with|first|at first): {link: now}
    (what|how about|what about) if: {link: if, asks_again: yes}
    (if|say|even if|suppose|supposing|assume|assuming|imagine|given|provided|let us say|in case) that?: {link: if}
    (after|once|when|whenever|as soon as|at the moment|the moment|because|since|now that|given that): {link: after}
    (while|although|whereas|as|seeing as|(forgetting|not realizing|not realising|not noticing|knowing|realizing|noticing|but forget|but forgot) that?): {link: while}
    (before|until): {link: before}
    the (same)? turn (that)? &<clause>: {link: after}
    having &<predicate>: {link: after}
    (a|one)? (quick|simple|rules|judge|noob|newbie|dumb)? (question|q|scenario|situation|ruling) (here|for you|time)?: {link: stop}
    (thanks|thank you|thanks in advance|cheers|judge|hello|right|correct|yeah|sorry): {link: and}

# These say nothing either, and are left out where a line can't be read with them in.
- story_phrase: idle
  reads:
    (in total|in all|all told|overall|regardless|nevertheless|nonetheless|now|right now|currently|at all|at the moment|for now|as well|too|instead|anymore|as usual|as normal|normally|in the end|in fact|of course|for some reason|in this case|in that case|in theory|at least once|there|here): yes
    (this|that|in the same|in one|all in one|all in the same|during the same) (turn|main phase|game): yes
    (from top to bottom|from the top|in order|top to bottom|top first): yes

- story_phrase: step
  reads:
    upkeep step?: upkeep
    draw step: draw
    (second|postcombat|post combat) main phase?: main 2
    main phase? 2: main 2
    (first|precombat|pre combat)? main phase?: main
    (beginning|start) of combat step?: combat
    declare attackers step?: attackers
    declare blockers step?: blockers
    combat damage step: damage
    end of combat: end of combat
    combat (phase|step)?: combat
    (end step|endstep|end of the? turn): end
    cleanup step?: cleanup
    untap step: untap
    turn: turn

- story_phrase: moment
  reads:
    (the beginning of|the start of)? (<whose>|the|that|this)? (next|following) <step>: {step: $step, whose: $whose, next: yes}
    the end of (<whose>|the|that|this) turn: {step: end, whose: $whose}
    (the beginning of|the start of)? (<whose>|the)? <step> (on|of|in|during) <whose2> turn: {step: $step, whose: $whose2}
    (the beginning of|the start of)? (<whose>|the)? <step>: {step: $step, whose: $whose}

# When something happens.
- story_phrase: when
  reads:
    for the rest of (the|this) turn: {timeless: yes}
    (postcombat|post combat|in main (two|2)): {combat: over}
    for (that|my turn|their turn): {timeless: yes}
    the (whole|entire) (time|turn|game): {timeless: yes}
    (rather than|instead of|not) (<color>|<number>) &<pause>: {timeless: yes}
    (next|this) time: {timeless: yes}
    (instantly|out of spite|for value|by mistake|by accident|on purpose|with tax|with commander tax|for the win|for lethal): {timeless: yes}
    (after|once|when) (combat)? damage (is|has been) dealt: {combat: over}
    (this|that) combat: {combat: over}
    (to|from|by) commander damage: {timeless: yes}
    (after|once|when) (all)? the triggers (are|is) done: {done: yes}
    after <its> (etb|trigger) !<resolves>: {done: yes}
    out of (that|this|them|those): {timeless: yes}
    (each|every) time: {timeless: yes}
    for a moment: {timeless: yes}
    after (the|its|all the|both) (trigger|triggers) !<resolves>: {done: yes}
    (to|from) (wither|infect|lifelink|deathtouch|the damage|combat damage|the deathtouch|the legend rule|lethal damage|state based actions): {timeless: yes}
    from (attacking|last turn|my attack|their attack|tapping for mana): {timeless: yes}
    the? same turn: {timeless: yes}
    with the (first|first strike) (hit|strike|damage): {timeless: yes}
    (when|once|after) (it|that|this|all) is all? (done|over|finished): {done: yes}
    at the moment !<subject>: {timeless: yes}
    on (their|its) own: {timeless: yes}
    (in all|all together|in the process|in exchange|in return|by the end|this way|that way|this time|for good|at the very end|when it is all over|when this is over|in this scenario|in this situation): {timeless: yes}
    (for|to|under|because of|due to|thanks to) the (legend|legendary) rule: {timeless: yes}
    without <ability_word>: {timeless: yes}
    (before|prior to) (this|that): {timeless: yes}
    in response to <trigger>: {responds: trigger, to: $trigger}
    in response to <bare_thing> ((on|targeting|at|aimed at) <targets>)?: {responds: yes, to: $bare_thing, at: $targets}
    in response: {responds: yes}
    (with|while) <trigger> (is|are|was|were)? (on the stack|waiting|pending): {responds: trigger, to: $trigger}
    before <trigger> (resolve~|can resolve): {responds: trigger, to: $trigger}
    (with|while) <bare_thing> (is|are|was|were|'s)? on the stack: {responds: yes, to: $bare_thing}
    before <bare_thing> (resolve~|can resolve): {responds: yes, to: $bare_thing}
    (while|when)? on the stack: {responds: yes}
    (holding|retaining) priority: {responds: yes}
    (before|prior to) (combat? damage|damage is dealt|combat damage is dealt): {combat: blocks}
    (after|once) (blocks|blockers|blocking) (are declared)?: {combat: blocks}
    (before (blocks|blockers|blocking)|after (attacks|attackers)) (are declared)?: {combat: attacks}
    (while|when|as) (attacking|it is attacking): {combat: attacks}
    (during|in|mid) combat: {combat: during}
    (after|post|following) (combat|combat damage|damage|the attack|the swing|combat is over|damage is dealt|combat damage is dealt|the fight): {combat: over}
    (before combat|precombat|pre combat|before attacking): {timeless: yes}
    (on|in|during|at|by|come) <moment>: {moment: $moment}
    (the)? (next|following) turn: {moment: {step: turn, next: yes}}
    (a turn later|one turn later|on a later turn|the turn after): {moment: {step: turn, next: yes}}
    end of turn: {moment: {step: end}}
    (after|once) (the|this|my|that) turn (ends|is over): {moment: {step: turn, next: yes, whose: {noun: {player: next}}}}
    (last turn|on (an earlier|a previous|my last|their last|my previous|the previous) turn|previously|earlier in the game|a while ago|ages ago|turns ago): {earlier: yes}
    (<how_many>|a few|several|some) turn(s) (ago|earlier|back): {earlier: yes}
    (since|from) (last turn|an earlier turn|before|turn <number>|the start of (my|the) turn): {timeless: yes}
    for (a while|ages|(<how_many>|a few|several) turn(s)): {timeless: yes}
    (earlier|so far)? this turn: {present: yes}
    (earlier|so far)? (this|that|the same|in the same|in one|on the same) (turn|game): {timeless: yes}
    (earlier|earlier in the turn|straight away|right away|right after|at instant speed|on? turn <number>|for the turn|first|as normal|normally|as usual|right now|now|at all|here|in this case|in that case|instead|too|as well|either|beforehand|anymore|any more): {timeless: yes}
    immediately !<coming_back>: {timeless: yes}
    (at once|at the same (time|moment)|simultaneously|together|in one go): {together: yes}
    (afterwards|in the end|at the end|in total|total|overall|all told|all in all|after that|after all that|after all this|after this|as a result|from that|from this|out of it|out of this|then|when all is said and done): {done: yes}
    not having (drawn|cast|played|done) (anything|a card|any cards|a spell|any spells): {timeless: yes}
    (rather than|instead of|and not|not) (to|in|into|at|on)? (the|my|their)? <zone>: {timeless: yes}
    (rather than|instead of|and not|not) (to|at|on)? (<player>|<hers>) &<pause>: {timeless: yes}
    the first time: {timeless: yes}
    right (afterwards|after that): {done: yes}
    (after|once|when) (everything|it all|all that|all this|all of that|all of this|that all|the stack|both|both spells|all the? triggers|all the? spells|the triggers|the dust) (has|have|is)? (resolve~|clear~|empty|empties|done|over|settle~): {done: yes}

- story_phrase: aside
  reads:
    as <whose> (<subtype>|<category>) &<pause>: {when: {timeless: yes}}
    (nobody|no one|neither player) (has|controls) (any|a) <none_of>: {given: [{none: [$none_of]}]}
    (on|with|into) an empty (board|battlefield): {given: [{none: [creature]}]}
    (despite|in spite of|forgetting about|ignoring) (the|its)? (<keyword>|protection): {when: {timeless: yes}}
    instead of (blocking|attacking|paying mana|paying its (mana)? cost): {when: {timeless: yes}}
    with (a storm count of|storm at|storm count) <number>: {subject: {noun: {player: me}}, does: {do: storm, amount: $number}}
    with <number> other? spells (cast)? (before it|already)? (this turn)?: {subject: {noun: {player: me}}, does: {do: storm, amount: $number}}
    assigning (lethal|lethal damage|the minimum) to <bare_thing>: {mentions: $bare_thing}
    the stack is empty: {when: {timeless: yes}}
    with nothing dead: {when: {timeless: yes}}
    instead of &<ing> (<card_verb>|<deed>|casting) <bare_thing>: {mentions: $bare_thing, instead_of: $card_verb}
    which (empties|leaves) <whose> hand empty?: {when: {timeless: yes}}
    (let~|letting) (combat)? damage (happen|resolve|be dealt): {when: {combat: over}}
    instead of (casting|playing|hard casting) (it|him|her): {when: {timeless: yes}}
    with <bare_thing> keeping <player> alive: {given: [$bare_thing]}
    the (pump|buff|bonus|effect|boost) (wear~ off|end~|expire~) (at end of turn|at the end of the? turn|in cleanup)?: {when: {moment: {step: turn, next: yes, whose: {noun: {player: next}}}}}
    (at|on|with) <number> life: {subject: {noun: {player: me}}, does: {do: life, amount: $number}}
    with <player> (at|on) <number> life?: {subject: $player, does: {do: life, amount: $number}}
    <number> other? spells (have been|were) cast (this turn|before it|so far): {subject: {noun: {player: me}}, does: {do: storm, amount: $number}}
    (rather than|instead of|and not|not) (at|on)? !<pronoun> <bare_thing> &<pause>: {given: [$bare_thing]}
    nothing (of <hers>)? (has)? (died|left the battlefield): {when: {timeless: yes}}
    (all|both)? ready (to tap|to go|to use)?: {when: {timeless: yes}}
    (which is|that is|it is)? <whose> first spell (of|this) the? turn: {when: {timeless: yes}}
    (as|with|which is|which was)? <whose> last card (in hand)?: {when: {timeless: yes}}
    with (nobody|no one|nothing) blocking: {when: {timeless: yes}}
    (neither|none of them|without) (having been|being|was|were) cast: {when: {timeless: yes}}
    (in|it is|this is|playing)? (a|an)? <number> (player|man|way)? (commander|edh|cedh) (game|pod|match)?: {game: commander, players: $number}
    (me|i) and <number> (opponents|others|friends) &<pause>: {game: usual, players: $number, noun: yes}
    (hold~|retain~) priority &<stop>: {when: {responds: yes}}
    <place> (cast|time) (from the (command)? zone)? &<pause>: {subject: {noun: {some: [{role: commander}]}, article: the}, does: {do: casts, nth: $place}}
    (with|including|counting) (the)? (commander)? tax: {when: {timeless: yes}}
    behind <things>: {given: $things}
    (starting|starting out|going)? (from|at|on) <number> life: {subject: {noun: {player: me}}, does: {do: life, amount: $number}}
    (besides|apart from|other than|aside from) <things> (itself|herself|himself)?: {given: $things}
    (despite|in spite of) (being summoning sick|summoning sickness): {when: {timeless: yes}}
    (as much|for as much) as (possible|i can): {when: {timeless: yes}}
    without &<ing> <voluntary>: {when: {timeless: yes}}
    (everything|all|all of them|all of it) (is|are)? untapped &<pause>: {when: {timeless: yes}}
    (with)? (every|each|all the|all|both) (copy|copies|trigger|triggers) (going|aimed|pointed|targeting|hitting) (at|to)? <targets>: {subject: {noun: {player: me}}, does: {do: aim, what: $targets}}
    (no|not one) (creature|creatures|permanent|permanents) (has|have)? (died|left the battlefield): {when: {timeless: yes}}
    nothing (has)? (died|left the battlefield): {when: {timeless: yes}}
    (all)? <whose> lands <be> all? tapped: {subject: $whose, does: {do: have, what: [{none: [land]}]}}
    <when>: {when: $when}
    (with|having) &<fragment> <holdings>: {given: $holdings}
    (under|underneath|despite|in spite of) <things>: {given: $things}
    (through|against|facing|staring down) <things>: {given: $things, theirs: yes}
    (because of|due to|thanks to) <things>: {given: $things}
    (in|it is|this is|we are (in|playing)|i am (in|playing)|playing)? (a|an|our|my)? (<number> player)? (commander|edh|cedh) (game|pod|match): {game: commander, players: $number}
    (in|playing|we are playing|it is|this is) (commander|edh|cedh): {game: commander}
    (commander|edh) &<stop>: {game: commander}
    (in|it is|this is|we are (in|playing))? (a|an)? <number> player (game|pod|match): {game: usual, players: $number}
    (in|playing)? (a|an)? (modern|legacy|pioneer|standard|vintage|pauper|casual|draft|limited|cube|kitchen table|1v1) (game|match|event|tournament)? &<stop>: {game: usual}
    (it is|it was) <moment>: {when: {moment: $moment}}
    (it is|it was) (<whose>) (first|second|third) turn: {when: {moment: {step: turn, whose: $whose}}}
    <moment> (begins|starts|comes|arrives|rolls around|comes around): {when: {moment: $moment}}
    <whose> turn &<stop>: {when: {moment: {step: turn, whose: $whose}}}
    (the|this|my|that) turn (ends|passes): {when: {moment: {step: turn, next: yes, whose: {noun: {player: next}}}}}
    (everything|it all|all that|the stack) resolve~: {when: {done: yes}}
    (nothing else|nothing more|that is it|that is all|no responses|no response|no tricks|nothing else happens|(no one|nobody) responds|nothing else is going on): {when: {timeless: yes}}
    (no|without) (blocks|block): {subject: {noun: {pronoun: all}}, does: {do: unblocked}}
    (nothing|nobody|no one|neither|none of them) (blocks|is blocked|are blocked|gets blocked): {subject: {noun: {pronoun: all}}, does: {do: unblocked}}
    the? storm count? (is|of)? at? <number>: {subject: {noun: {player: me}}, does: {do: storm, amount: $number}}

# What a player does only by choice, so that to say that it was not done adds nothing.
- story_phrase: voluntary
  reads:
    (use~|activate~|equip~|move~|tap~|sacrifice~|sac~|crack~|pump~|play~|cast~|animate~|kill~|remove~) <bare_things>: {what: $bare_things}
    (use~|activate~|play~|cast~|do~) (anything|any (spells|abilities|lands)) else?: {}
    spend~ (it|any of it|the mana|any mana|any of the mana): {}
    attack~ (with <bare_things>)? !<target>: {what: $bare_things}
    (make~|hit~) (a|my|their) land drop: {}

- story_phrase: resolves
  reads: {(resolve~|is|are|has|have|go~): yes}

- story_phrase: on_to
  reads: {on to: yes}

- story_phrase: food
  reads: {<determiner>? food: yes}

- story_phrase: stop
  reads: {"(,|.)": yes}

- story_phrase: subject
  reads:
    <opponent> and (i|me): {noun: {player: both}}
    (i|me) and <opponent>: {noun: {player: both}}
    (i|me) and my? <number> opponents: {noun: {player: both}, players: $number}
    <anyone>: $anyone
    <trigger>: $trigger
    (a|an|one|some) (effect|ability): {noun: {player: me}}
    "&<with_and> <things>": {group: $things}

- story_phrase: with_and
  reads:
    <thing> (and|, and|plus|as well as|along with): yes
    <thing> , <with_and>: yes

- story_phrase: clause
  reads:
    its <complement>: {subject: {noun: {pronoun: it}}, does: $complement}
    there <be> <holdings>: {given: $holdings}
    <location> ,? (<be>|there <be>) <holdings>: {given: $holdings, where: $location}
    <whose> (whole|entire)? (board|side|battlefield|field) (<be>|has|holds|consists of|,) <holdings>: {subject: $whose, does: {do: have, what: $holdings, where: {do: be_in, zone: battlefield}}}
    the? (board|battlefield|table) (<be>|has|holds|,) <holdings>: {given: $holdings}
    <whose> <category> <location>? (<be>|,) <holdings>: {subject: $whose, does: {do: have, what: $holdings, where: $location}}
    all (that)? <subject> (have|has|control|controls|got|have got) <location>? <be> <holdings>: {subject: $subject, does: {do: have, what: $holdings, where: $location}}
    the (creature|creatures|permanent|permanents) <be> &<whose> <holdings>: {given: $holdings}
    the? (card|cards|thing|things|creature|creatures|permanent|permanents) <location> <be> <holdings>: {given: $holdings, where: $location}
    the? (card|cards|thing|things|creature|creatures|permanent|permanents|land|lands) <player> (have|has|control|controls) <location>? <be> <holdings>: {subject: $player, does: {do: have, what: $holdings, where: $location}}
    <whose> <zone> (<be>|has|holds|contains|consists of|,) <holdings> (in it)?: {subject: $whose, does: {do: have, what: $holdings, where: {do: be_in, zone: $zone}}}
    the? <zone> (have|has|hold|holds|contain|contains) <holdings> (in (it|them)|between them)?: {given: $holdings, where: {do: be_in, zone: $zone}}
    (<whose>|the|both|all|our|every)? <zone> <be> (otherwise)? empty: {given: [{none: [card], where: {do: be_in, zone: $zone, whose: $whose}}]}
    (<whose>|the)? (board|battlefield|side) <be> (otherwise)? empty: {given: [{none: [permanent]}]}
    the top card of <whose> (library|deck) <be> <things>: {subject: $whose, does: {do: have, what: $things, where: {do: be_in, zone: library}}}
    <whose> commander <be> <thing>: {subject: $thing, does: {do: status, word: commander, whose: $whose}}
    <whose> life total? <be> at? <number>: {subject: $whose, does: {do: life, amount: $number}}
    <its> loyalty <be> at? <number>: {subject: $its, does: {do: counters, kind: loyalty, amount: $number}}
    x (<be>|=|equals) <number>: {adds: [{x: $number}]}
    <subject> <adverb>* <predicate>: {subject: $subject, does: $predicate, with: $adverb}
    <subject> <adverb>* <remark>: {subject: $subject, does: {do: remark, and: $remark}}
    <opinion> <subject> <adverb>* (<remark>|(should|would|will|does|do) not? (<happening>|<deed_done>|be <complement>)|<happening>): {subject: $subject, does: {do: remark}}
    <subject> (all|both|each)? (at|on) <number> life? (,? with? <none>)? &<clause_start>: {subject: $subject, does: {do: level, amount: $number, what: [$none]}}
    <player> <card> in? <targets> <modifier>*: {subject: $player, does: {do: use, what: [{noun: $card}], at: $targets, how: $modifier}}
    <zone> (<be>|has|,) <holdings>: {subject: {noun: {player: me}}, does: {do: have, what: $holdings, where: {do: be_in, zone: $zone}}}
    (lands|creatures) <be> <holdings>: {subject: {noun: {player: me}}, does: {do: have, what: $holdings}}
    it (is|was) <whose> <thing> &<pause>: {subject: $whose, does: {do: have, what: [$thing]}}
    it (is|was) <player> (who|that) <predicate>: {subject: $player, does: $predicate}
    <player> <be> the one (with|who has|who controls|holding) <holdings>: {subject: $player, does: {do: have, what: $holdings}}
    <hers> (is|has|holds) <holdings> &<pause>: {subject: $hers, does: {do: have, what: $holdings, where: {do: be_in, zone: same}}}

# What someone holds the answer to be. The rules decide that.
- story_phrase: opinion
  reads:
    (<player>|they|he|she|the judge) (insist~|claim~|think~|thought|believe~|argue~|reckon~|say~|swear~|assume~|figure~|<be> (sure|convinced|pretty sure)|was told|heard) that?: yes

# What a card's own text says. The card must have one of the words in `since`.
- story_phrase: remark
  reads:
    can not be countered: {since: [countered]}
    can not (die|be destroyed|be killed): {since: [indestructible]}
    can not be (targeted|the target of spells): {since: [hexproof, shroud, targeted]}
    can not be blocked: {since: [becomes_blocked, blocked_by, blocks_creature, blocks]}
    (do|does) not target anything?: {unless: [target]}
    (has|have) no mana (ability|abilities) (of its)?: {unless: [add]}

- story_phrase: category
  reads:
    other? (non land|mana|untapped|relevant|<color>)? (<card_type>|permanent|permanents|source|sources|mana|card|cards|blocker|blockers|thing|things) ((besides|other than|apart from|aside from) lands)?: yes

- story_phrase: adverb
  reads:
    (both|each|all|now|otherwise): {timeless: yes}
    (then|later|next|afterwards): {then: yes}
    ",? <when> ,?": $when

- story_phrase: coming_back
  reads:
    (come~ back|return~): yes

- story_phrase: be
  reads:
    (is|are|am|was|were|'s|be|being): yes
    (have|has|had|is|'s) been: yes
    (will|would) be: yes

- story_phrase: gets
  reads:
    <be> (getting|being)?: yes
    (get~|end~ up|end~ up getting): yes

- story_phrase: helper
  reads:
    (will|would|do|does|did): yes
    (want~|try~|decide~|attempt~|plan~|intend~|manage~|proceed~|hope~|would like|<be> (going|about|trying|planning|hoping|looking)) to: yes
    go~ (to|ahead and) &<predicate>: yes

# These put an action before a "when" that follows it: "I had attacked when they tapped it".
- story_phrase: under_way
  reads:
    (have|has|had|'s) !<holdings>: yes
    <be> &<ing>: yes

- story_phrase: predicate
  reads:
    (respond~|answer~|react~|retaliate~|reply~) (to <target>)? (with|by casting) <things> <modifier>*: {do: use, what: $things, how: [{when: {responds: yes, to: $target}}, $modifier]}
    (respond~|react~) (to <target>)? (by|and|,) <predicate>: {+: $predicate, answers: {responds: yes, to: $target}}
    <state> <when>*: {+: $state, when: $when}
    <action> <modifier>*: {+: $action, how: $modifier}
    <helper> <adverb>* <predicate>: {+: $predicate, helped: $adverb}
    <under_way> <adverb>* <predicate>: {+: $predicate, helped: $adverb, under_way: yes}
    (hold~|retain~) priority (and|to|,) <predicate>: {+: $predicate, answers: {responds: yes}}
    (choose~|opt~|elect~) to <predicate>: {+: $predicate, chooses: yes}
    (never|(do|does|did) not) <happening>: {+: $happening, negated: yes}
    (<be> (not|never)|(do|does|did) not get) (cast|played): {do: nothing}

# What may follow "is".
- story_phrase: complement
  reads:
    (both|all|each|now|back)? <location> <features_with>?: {+: $location, also: $features_with}
    back there: {do: be_in, zone: command}
    (both|all|now)? <status>: $status
    attacking !<target> !<with>: {do: status, word: attacking}
    (both|each|all|now|down|sitting)? (at|on|down to) <amount> (life|loyalty|counter|counters)? each? (with <holdings>)?: {do: level, amount: $amount, what: $holdings}
    (on|set to|set on|naming) <choice>: {do: chosen, choice: $choice}
    (on|attached to|enchanting|equipped to|equipping|sitting on) <target>: {do: attach, to: $target}
    (wearing|carrying|holding|wielding|(equipped|enchanted|suited up) (with|by)) both? <things>: {do: wear, what: $things}
    (copying|a copy of|a token copy of) <bare_thing>: {do: copy, of: $bare_thing}
    <whose> commander: {do: status, word: commander, whose: $whose}
    (a|an) token: {do: status, word: token}
    a morph: {do: status, word: face down}
    (not crewed|uncrewed|a mana ability): {do: nothing}
    <whose> <category> <location>?: {do: belong, to: $whose}
    the <category> <location>: $location
    <hers> !<noun>: {do: belong, to: $hers}
    <whose> &<pause>: {do: belong, to: $whose}
    (controlled by|under the control of) <player>: {do: belong, to: $player}
    owned by <player>: {do: owned, by: $player}
    (exiled|imprinted) (under|with|on) <bare_thing>: {do: held, by: $bare_thing}
    (stuck|locked down|sitting)? under <bare_thing>: {do: under, what: [$bare_thing]}
    (a|an)? <size> creature?: {do: size, size: $size}
    <color>: {do: color, word: $color}
    (a|an)? <card_type>: {do: type, word: $card_type}
    (a|an)? <subtype>: {do: type, word: $subtype}
    (a|an) <card>: {do: type, word: $card}
    (a)? legendary (permanent|creature)?: {do: type, word: legendary}
    a? snow (permanent|land)?: {do: type, word: snow}
    a? basic land?: {do: type, word: basic}
    a? non basic land?: {do: type, word: basic, negated: yes}
    (a|an) <quality>* <sort>+: {do: sort, is: [$quality, $sort]}
    (indestructible): {do: keyword, words: [indestructible]}
    (hexproof): {do: keyword, words: [hexproof]}
    (alive|safe|fine): {do: survive}
    (dead): {do: die}
    (gone): {do: survive, negated: yes}
    tapped out: {do: have, what: [{none: [land]}]}
    (hellbent|empty handed): {do: nothing}
    the monarch: {do: effect, text: you become the monarch}
    (older|the older one|first): {do: older}
    (newer|the newer one): {do: newer}
    (unblocked|not blocked): {do: unblocked}

- story_phrase: with
  reads: {(with|into|for|alone): yes}

- story_phrase: features_with
  reads:
    with <features>: $features

- story_phrase: has
  reads:
    (have|has|had|having|got|(have|has|is|'s) got|(have|has) had): yes

- story_phrase: state
  reads:
    belong~ to <player>: {do: belong, to: $player}
    <has> none: {do: nothing}
    (stay~|remain~|sit~) (home|back|at home): {do: nothing}
    untap~ with <holdings>: {do: have, what: $holdings}
    (have|has) not left the command zone: {do: be_in, zone: command}
    <be> (chilling|sitting|waiting|stuck|parked) <location>: $location
    (have|has)? (played|made) (my|their|a) land (drop)? (for the turn|for turn|this turn): {do: land_drop}
    <be>? stuck (on|at) <holdings>: {do: have, what: $holdings}
    (fly|flies|flew): {do: keyword, words: [flying]}
    <be> (hellbent|tapped out) behind <holdings>: {do: have, what: $holdings}
    <be> the last card in <whose> hand: {do: be_in, zone: hand, whose: $whose}
    (start~|begin~) (the (turn|game)|this turn|out|off)? (at|on|with|from) <number> life? (with <holdings>)?: {do: level, amount: $number, what: $holdings}
    (start~|begin~) <moment> (at|on|with) <number> life? (with <holdings>)?: {do: level, amount: $number, what: $holdings, at_first: {moment: $moment}}
    <be> (hiding|sitting) behind <holdings>: {do: have, what: $holdings}
    <be> (facing|up against|playing against|staring down|staring at|looking at) <holdings>: {do: given, what: $holdings, theirs: yes}
    <be> <complement>: $complement
    <be> not <complement>: {+: $complement, negated: yes}
    (stay~|remain~|become~|count~ as|end~ up) <complement>: $complement
    (<has>|keep~) <features>: {do: all, each: $features}
    <has> <number> life left?: {do: life, amount: $number}
    <has> <number> &<pause>: {do: as_many, amount: $number}
    <has> <holdings>: {do: have, what: $holdings}
    (control~|run~|assemble~|start~ with|open~ (on|with)) <holdings>: {do: have, what: $holdings, where: {do: be_in, zone: battlefield}}
    (hold~|<be> holding) <holdings>: {do: have, what: $holdings, where: {do: be_in, zone: hand}}
    (do|does) not (have|control) (any|a|an) other? <none_of> <location>?: {do: have, what: [{none: [$none_of], where: $location}]}
    (do|does) not have summoning sickness: {do: status, word: ready}
    (named|names|naming) <choice>: {do: chosen, choice: $choice}
    (have|has) not (cast|played|done) (anything|any spells|a spell|a land|any lands|any other spells) else?: {do: nothing}
    (have|has) cast ((no|no other) spells|none|nothing): {do: nothing}
    (have|has)? cast <how_many> (spell|spells) (this turn|earlier this turn|so far|before it): {do: storm, amount: $how_many}
    (have|has) cast <how_many> (spell|spells): {do: storm, amount: $how_many}
    (have|has)? cast <bare_thing> <from_command>? <how_often> <from_command2>? (before|this game)?: {do: casts, what: [$bare_thing], amount: $how_often, from: [$from_command, $from_command2], times_only: yes}
    <be> cast <from_command>? <times> <from_command2>? (before|this game)?: {do: casts, amount: $times}
    (came|entered|was played|was cast|arrived|resolved) (out|in|down|the battlefield)? first: {do: older}
    (came|entered|was played|was cast|arrived|resolved) (out|in|down|the battlefield)? (second|last|later): {do: newer}
    (came|entered|was played|was cast|arrived|was out|was there) (out|in|down|the battlefield)? before <bare_thing> &<pause>: {do: older, than: $bare_thing}
    (came|entered|was played|was cast|arrived) (out|in|down|the battlefield)? after <bare_thing> &<pause>: {do: newer, than: $bare_thing}
    (have|has)? exiled <things> (with it|under it)? &<pause>: {do: hold, what: $things, or_deed: yes}
    (have|has)? (persisted|come back once|came back once): {do: counters, kind: "-1/-1", amount: 1}
    (aim~ it at|point~ it at|target~|drain~) (the other|each other|one another): {do: nothing}
    owns <things>: {do: owns, what: $things}
    (do|does|did|have|has|had|will) not <voluntary>: {do: mention, and: $voluntary}
    (have|has|had) not (drawn (a card|any cards|anything)?|(gained|lost) any? life|taken any? damage): {do: nothing}
    (have|has|had) (not|never) been cast (before)?: {do: nothing}
    (flip~|reveal~|turn~ (up|over)|top deck~|topdeck~) &<spell_named> !<pronoun> <thing>: {do: on_top, what: [$thing]}
    spend~ (none of it|nothing): {do: nothing}
    (assign~) (as little as possible|the minimum|lethal damage|lethal) to <bare_thing>: {do: mention, what: [$bare_thing]}
    never <voluntary>: {do: mention, and: $voluntary}
    <has> (that|the|this) mana (floating|in (my|their) mana? pool)?: {do: floating}
    (do|does|did) not (fly): {do: keyword, words: [flying], negated: yes}
    (do|does|did) not have <abilities>: {do: keyword, words: $abilities, negated: yes}
    (has|have) no <abilities>: {do: keyword, words: $abilities, negated: yes}

- story_phrase: from_command
  reads:
    from (the command zone|there): yes

- story_phrase: action
  reads:
    <card_verb> <targets>?: {do: use, what: [{noun: $card_verb, article: verb}], at: $targets}
    <casting> <things>: {do: cast, what: $things, way: $casting}
    flash~ <things> back: {do: cast, what: $things, way: {option: flashback}}
    flash~ <things> in: {do: cast, what: $things}
    (play~|put~ down|lay~ down|lay~) <things> (as <whose> land (drop|for the turn|for turn)?|for turn|for the turn)?: {do: cast, what: $things}
    make~ (my|a|their) land drop (with|,) <thing>: {do: cast, what: [$thing]}
    make~ (my|a|their) land drop: {do: cast, what: [{noun: {some: [{type: land}]}, article: a}]}
    (put~|slap~|stick~|throw~|toss~|send~|chuck~|attach~|point~|aim~|direct~|move~|suit~|hang~) <things> (on|on to|at|to|over to) <targets>: {do: use, what: $things, at: $targets}
    equip~ <thing> (to|on|on to) <target>: {do: use, what: [$thing], at: [$target], which: {keyword: equip}}
    (equip~|suit~ up) <thing> with <thing2>: {do: use, what: [$thing2], at: [$thing], which: {keyword: equip}}
    equip~ <thing>: {do: equip, what: [$thing]}
    crew~ <thing> with <things>: {do: activate, what: [$thing], which: {keyword: crew}, paying: $things}
    <keyword_verb> <thing>: {do: activate, what: [$thing], which: {keyword: $keyword_verb}}
    (activate~|use~) <ability_of>: {do: activate, and: $ability_of}
    activate~ <things>: {do: activate, what: $things}
    (use~) <things>: {do: use, what: $things}
    (crack~|pop~) <things>: {do: crack, what: $things}
    <loyalty_verb> <thing>?: {do: activate, what: [$thing], which: $loyalty_verb}
    tick~ <thing> up: {do: activate, what: [$thing], which: {loyalty: plus}}
    tick~ <thing> down: {do: activate, what: [$thing], which: {loyalty: minus}}
    (turn~|flip~) <thing> face up: {do: turn_up, what: [$thing]}
    unmorph~ <thing>: {do: turn_up, what: [$thing]}
    tap~ <number> (lands|mana)? (for|to cast|to pay for|to play) <thing>: {do: cast, what: [$thing], pays: yes}
    tap~ <things> (for|to cast|to pay for|to play) &<spell_named> <thing>: {do: cast, what: [$thing], tapping: $things}
    tap~ <things>? (for|to make|to add|to produce) <some_mana>: {do: tap, what: $things, mana: $some_mana}
    (make~|add~|produce~) <some_mana>: {do: tap, mana: $some_mana}
    float~ <mana>: {do: have, what: [{pool: $mana}]}
    tap~ for <sort>: {do: tap, does: [create]}
    tap~ <things>: {do: tap, what: $things}
    (sacrifice~|sac~|feed~) <things> to <ability_of>: {do: activate, and: $ability_of, paying: $things}
    (sacrifice~|sac~|feed~) <things> (to|with|using|into) <thing>: {do: use, what: [$thing], paying: $things, does: [sacrifice]}
    feed~ <bare_thing> <things>: {do: use, what: [$bare_thing], paying: $things, does: [sacrifice]}
    (sacrifice~|sac~) <things>: {do: sacrifice, what: $things}
    (discard~|pitch~) <things> to <thing>: {do: use, what: [$thing], paying: $things, does: [discard], from: hand}
    (discard~) <things>: {do: discard, what: $things}
    delve~ (<pronoun>|<number> cards?) away? (for|to cast) <thing>: {do: cast, what: [$thing], way: {pays: yes}}
    pay~ (<number>|<mana>)? mana? to <action>: $action
    pay~ (<number>|<mana>) mana? and <action>: $action
    pay~ (the|its) <option> cost? (on|for|of) <thing>: {do: cast, what: [$thing], option: $option}
    pay~ <number> life for &<spell_named> <thing>: {do: cast, what: [$thing], unless_cast: yes, life: $number}
    pay~ <number>? life (to|and) <action>: {+: $action, life: yes}
    (pay~|spend~) ((<number>|<mana>) mana? (and <number2> life)?|it|that mana|the mana) (for|on) &<spell_named> !<pronoun> <thing>: {do: cast, what: [$thing], unless_cast: yes, life: $number2}
    (split~|divide~) <thing> ,? <shares>: {do: cast, what: [$thing], shares: $shares}
    (split~|divide~) <thing>: {do: cast, what: [$thing]}
    (sacrifice~|sac~) <things> to (cast|pay for|play) <thing>: {do: cast, what: [$thing], paying: $things}
    (discard~|pitch~|exile~) <things> to (cast|pay for|play) <thing>: {do: cast, what: [$thing], paying: $things, from: hand}
    (have|has|having|make~|let~) <thing> fight <thing2>: {do: deed, does: [fight], at: [$thing, $thing2], command: suppose FIRST fights SECOND}
    (have|has|having) <things> <enters>: {do: enter, what: $things}
    give~ <bare_thing> &<spell_named> <bare_things>: {do: use, what: $bare_things, at: [$bare_thing]}
    move~ <thing> from <thing2> (to|on to|over to) <thing3>: {do: use, what: [$thing], at: [$thing3], which: {keyword: equip}, first_on: $thing2}
    eat~ &<food> <thing>: {do: crack, what: [$thing]}
    (eat~|take~|catch~|face~) (a|an) &<card_verb> <card>: {do: use, what: [{noun: $card, article: verb}], passive: yes}
    investigate~: {do: effect, text: investigate, does: [investigate, create]}
    remove~ (<how_many>|the|its last) <counter_kind>? counter(s) from <thing>: {do: remove, amount: $how_many, kind: $counter_kind, what: [$thing]}
    <gets> (then|later|now)? !<ing> <passive>: $passive
    <fighting>: $fighting
    <happening>: $happening
    <deciding>: $deciding
    <deed_done>: {do: deed, and: $deed_done}
    <deed> !<target>: {do: deed, and: $deed, bare: yes}
    (get~|gain~) <boost> <this_turn>?: {do: deed, passive: yes, does: [boost], command: {join: [suppose IT gets, $boost, until end of turn], with: " "}}
    (go~|move~|pass~|proceed~|get~) (to|into|on to|through) <moment>: {do: go, moment: $moment}
    (pass~|end~) (the|my|their) turn: {do: go, moment: {step: untap, next: yes, whose: {noun: {player: next}}}}
    pass~ !<bare_thing>: {do: go, moment: {step: untap, next: yes, whose: {noun: {player: next}}}}
    (concede~|scoop~|leave~ the game): {do: concede}

# Which way a card comes back, as `tally comebacks` spells it.
- story_phrase: route
  reads:
    (to the battlefield|to play): to battlefield
    from the graveyard: from graveyard
    from exile: from exile

# What may follow "is" or "gets".
- story_phrase: passive
  reads:
    (bounced|returned) back? to (<whose>|its owner 's)? hand: {do: deed, passive: yes, does: [move], harms: yes, command: bounce IT, stays: yes, result: [{do: be_in, zone: hand}]}
    put into (the|a) graveyard: {do: die}
    (returned|brought back) <route>?: {do: return, route: $route}
    (put|returned|sent|shuffled|moved) back? (to|into|in) (<whose>|the|its owner 's|a)? <zone>: {do: go_to, zone: $zone, whose: $whose}
    dealt (any|the)? <number>? combat? damage: {do: take_damage, amount: $number}
    (created|made): {do: made}
    (triggered|set off): {do: trigger}
    <card_verb> (by <player>)?: {do: use, what: [{noun: $card_verb, article: verb}], passive: yes, by: $player}
    (hit|targeted|enchanted) (by|with) <thing>: {do: use, what: [$thing], passive: yes}
    (cast|played|recast): {do: cast, passive: yes}
    attacked by <things>: {do: attack, what: $things, passive: yes}
    (double|chump)? blocked by <things>: {do: block, what: $things, passive: yes}
    (chump blocked|chumped|blocked): {do: block, passive: yes}
    put (on to the battlefield|into play): {do: enter}
    (sacrificed|sacced|sacked): {do: befall, tally: sacrificed, command: sacrifice IT}
    discarded: {do: befall, tally: discarded, command: discard IT}
    milled: {do: befall, tally: milled}
    tapped: {do: status, word: tapped}
    <deed> (by <anyone>)?: {do: deed, and: $deed, passive: yes, by: $anyone}

- story_phrase: shares
  reads:
    <number> damage? (to|at|on) <target> ((,|and|, and) <shares>)?: [{share: $number, of: $target}, $shares]

- story_phrase: spell_named
  reads:
    <determiner>? <adjective>* <card>: yes
    it: yes

- story_phrase: some_mana
  reads:
    (<how_many>|its|any)? mana: any
    <mana> mana?: $mana
    (a|one)? <color> mana?: $color

- story_phrase: loyalty_verb
  reads:
    <signed>: {loyalty: $signed}
    (plus~|uptick~|tick~ up) <number>: {loyalty: {join: [+, $number]}}
    (minus~|downtick~|tick~ down) <number>: {loyalty: {join: ["-", $number]}}
    (plus~|uptick~|tick~ up) &<bare_thing>: {loyalty: plus}
    (minus~|downtick~|tick~ down): {loyalty: minus}
    (ult~|ultimate~): {loyalty: ultimate}

- story_phrase: ability_of
  reads:
    <its> <which>: {what: [$its], which: $which}
    (the|its|their|my|an|a) <which> (of|on|from) <thing>: {what: [$thing], which: $which}
    (the|their|my|an|a) <which>: {what: [{noun: {pronoun: it}}], which: $which}

- story_phrase: fighting
  reads:
    declare~ <things> as (an attacker|attackers): {do: attack, what: $things}
    declare~ <things> as (a blocker|blockers): {do: block, what: $things}
    (assign~|send~|put~|push~) (as much damage as (possible|i can|they can)|the (rest|excess|remainder)|the (remaining|excess|extra) damage|everything else) (to|through to|at|over to) <anyone>: {do: connect, at: [$anyone]}
    (throw~|put~|stick~|jump~) <things> in front of <bare_thing>: {do: block, what: $things, attacker: $bare_thing}
    get~ in unblocked: {do: connect}
    trample~ (over|through) (for <number>)?: {do: connect, amount: $number}
    <attacks> (<target>)? (for <number> damage?)? with <things>: {do: attack, what: $things, defender: $target}
    <attacks> with <things> (at|into) &<player> <target>: {do: attack, what: $things, defender: $target}
    (swing~|send~) <things> in? (at|into) <target>: {do: attack, what: $things, defender: $target}
    (swing~|send~ in) <things>: {do: attack, what: $things}
    turn~ <things> sideways: {do: attack, what: $things}
    (swing~ out|alpha strike~|alpha~): {do: attack, what: [{noun: {pronoun: everything}}]}
    (come~ along|join~ (in|the attack)): {do: attack}
    <attacks> unblocked (into|at) <target>: {do: attack, defender: $target}
    <attacks> <target>? alone? unblocked?: {do: attack, defender: $target}
    <blocks> <thing>? with <things>: {do: block, what: $things, attacker: $thing}
    <blocks> <thing>?: {do: block, attacker: $thing}
    (do|does|did|can|will|choose~|decide~) not to? block <bare_thing>?: {do: unblocked, using: [$bare_thing]}
    (go~|<gets>) (unblocked|through|in): {do: unblocked}
    (<be>|do|does) not get? blocked: {do: unblocked}
    (take~ (it|the hit) &<pause>|let~ (it|them) through|declare~ no (blocks|blockers)): {do: unblocked}
    connect~ (with <target>)? (for <number>)?: {do: connect, at: [$target], amount: $number}
    hit~ <target> for <number> damage?: {do: connect, at: [$target], amount: $number}
    deal~ (its|any|<number>)? combat damage (to <target>)?: {do: connect, at: [$target], amount: $number}

- story_phrase: attacks
  reads:
    (attack~|swing~) (in|back)? (at|into)?: yes
    (crash~|get~) (in|at): yes
    come~ at: yes

- story_phrase: blocks
  reads:
    (double|triple|chump|gang)? block~: yes
    chump~: yes

- story_phrase: happening
  reads:
    (draw~|net~) <player> (<how_many>|any)? card(s): {do: tally, tally: cards drawn, amount: $how_many, does: [draw], command: draw N, for: $player}
    (gain~|give~|net~) <player> (<number>|any)? life: {do: tally, tally: life gained, amount: $number, does: [gain_life, lifelink], command: gain N, for: $player}
    (give~|make~|get~) <player> <determiner> <adjective>* &<token_named> <noun>: {do: create, token: $noun, number: $determiner}
    (die~|hit~ the graveyard): {do: die}
    (survive~|live~|stick~ around|stay~ alive|make~ it !<on_to>) (through? <bare_thing>|combat|the (<keyword>|combat|turn|swing|damage|block|fight|attack|trigger)|that|this)?: {do: survive, of: $bare_thing}
    (stay~|remain~) !<complement>: {do: survive}
    make~ it on to the battlefield: {do: enter}
    discard~ &<pause>: {do: tally, tally: discarded, does: [discard], command: suppose discard N cards}
    lose~ &<determiner> <bare_thing>: {do: lose_card, what: [$bare_thing]}
    lose~ &<card> <bare_thing>: {do: lose_card, what: [$bare_thing]}
    take~ the <number>: {do: take_damage, amount: $number}
    leave~ the stack: {do: resolve}
    leave~ (the battlefield|play): {do: befall, tally: departures}
    <enters> (on|under) <whose> (side|control) (of the (board|table|battlefield))?: {do: enter, for: $whose}
    <enters> for <player>: {do: enter, for: $player}
    <enters> (tapped): {do: enter, status: tapped}
    <enters> (untapped): {do: enter, status: untapped}
    <enters> with <some_counters> <on_it>?: {do: enter, having: $some_counters}
    <enters> as (a copy of)? <bare_thing>: {do: enter, copying: $bare_thing}
    <enters>: {do: enter}
    (put~|cheat~|sneak~) (in|out) <things>: {do: enter, what: $things}
    (put~|cheat~|sneak~) <things> (on to the battlefield|in to play|into play|in|out) (for <player>)?: {do: enter, what: $things, for: $player}
    (come~ back|return~) <route>? again?: {do: return, route: $route}
    (come~ back|return~) <route>? (immediately|right away|straight away|at once|right now): {do: return, route: $route, by_when: now}
    immediately <coming_back> <route>?: {do: return, route: $route, by_when: now}
    (come~ back|return~) <route>? (this|that|the same) turn: {do: return, route: $route, by_when: end}
    come~ back (to|into|in) (<whose>|the|its owner 's|a)? <zone>: {do: go_to, zone: $zone, whose: $whose}
    (go~|return~|move~|end~ up) back? (to|into|in) (<whose>|the|its owner 's|a)? <zone>: {do: go_to, zone: $zone, whose: $whose}
    (move~|put~|send~|return~|leave~|let~) <bare_thing> (go|stay)? back? (to|into|in) (the|my|their)? command zone: {do: choose, answer: yes}
    (leave~|let~|keep~) <bare_thing> (go|stay)? (to|in) (the|my|their)? (graveyard|exile|hand|library): {do: choose, answer: no}
    fall~ off: {do: survive, negated: yes}
    (resolve~|go~ through) !<bare_thing>: {do: resolve}
    (work~|function~|do~ anything): {do: work}
    (connive~|explore~): {do: trigger}
    (persist~|undy~) back?: {do: return, route: to battlefield}
    (cascade~|evolve~|extort~|storm~ off): {do: trigger, only: yes}
    let~ <target> resolve: {do: resolve}
    fizzle~: {do: resolve, negated: yes}
    (trigger~|go~ off|go~ on the stack|fire~ !<bare_thing>|proc~) <how_often>? ((off|from|for|on) of? <bare_thing>)?: {do: trigger, amount: $how_often, cause: $bare_thing}
    get~ (a|an|the|my|any) <trigger_word>: {do: trigger}
    get~ (a|an|the|my|any)? <card> <trigger_word>: {do: trigger, what: [{noun: $card}]}
    get~ <its> <trigger_word>: {do: trigger, what: [$its]}
    gain~ (the|any|some|that|my)? <number>? life: {do: tally, tally: life gained, amount: $number, does: [gain_life, lifelink], command: gain N}
    gain~ <number>: {do: tally, tally: life gained, amount: $number, does: [gain_life, lifelink], command: gain N}
    lose~ (the|any|some|that)? <number>? life: {do: tally, tally: life lost, amount: $number, does: [lose_life], command: suppose you lose N life}
    draw~ (<how_many>|any|the|my|their)? (extra)? card(s): {do: tally, tally: cards drawn, amount: $how_many, does: [draw], command: draw N}
    get~ (my|the|their|a|any) card(s): {do: tally, tally: cards drawn, does: [draw], command: draw N}
    draw~ <number>? !<bare_thing>: {do: tally, tally: cards drawn, amount: $number, does: [draw], command: draw N}
    mill~ <how_many> (card|cards)?: {do: tally, tally: milled, amount: $how_many, does: [mill], command: suppose mill N cards}
    take~ (any|the)? <number>? (combat)? damage: {do: take_damage, amount: $number}
    take~ <number>: {do: take_damage, amount: $number}
    (deal~|do~) (any|its|the)? <number>? damage (to <targets>)?: {do: damage, amount: $number, at: $targets}
    deal~ <number> (to <targets>)?: {do: damage, amount: $number, at: $targets}
    (put~|place~|add~) (its|the)? <some_counters> (on|on to|to) <targets>: {do: put, counters: $some_counters, at: $targets}
    (put~|place~|add~|move~) (its|the) <counter_kind>? counter(s) (on|on to|to) <targets>: {do: put, counters: {do: counters, kind: $counter_kind}, at: $targets}
    give~ <targets> <some_counters>: {do: put, counters: $some_counters, at: $targets}
    (get~|gain~|receive~) <some_counters> <on_it>?: {do: put, counters: $some_counters, passive: yes}
    (get~|gain~|receive~) (the|its|any) <counter_kind>? counter(s): {do: put, counters: {do: counters, kind: $counter_kind}, passive: yes}
    (get~|gain~) <abilities> <this_turn>?: {do: keyword, words: $abilities}
    lose~ <abilities>: {do: keyword, words: $abilities, negated: yes}
    (make~|create~|get~|receive~) (its? <determiner>|any|its)? <adjective>* <noun> <trait>*: {do: create, token: $noun, number: $determiner, traits: [$adjective, $trait]}
    proliferate~ <targets>: {do: effect, text: proliferate, does: [proliferate], at: $targets}
    proliferate~ <times>?: {do: effect, text: proliferate, does: [proliferate], amount: $times}
    (go~|drop~|fall~) (down|up)? to <number> life?: {do: level, amount: $number, claimed: yes}
    win~ (the game)?: {do: win}
    lose~ (the game)? !<number> !<bare_thing>: {do: die, loses: yes}

- story_phrase: token_named
  reads: {<quality>* <sort>: yes, <card>: yes}

- story_phrase: enters
  reads:
    (enter~|etb|lands &<pause>|come~ in|come~ down|come~ out|come~ into play|come~ on to the battlefield|arrive~|hit~ the (battlefield|board|table)) (the battlefield|play)?: yes

- story_phrase: deciding
  reads:
    (pick~|choose~) the order: {do: nothing}
    pay~ (the? <number>)? with <means>: {do: pay, with: $means}
    (send~|point~|aim~|put~|throw~) (every|each|all|all the|all of the|both|the|its) (ping|pings|trigger|triggers|drain|drains|copy|copies|damage) (at|to|on) <targets>: {do: aim, what: $targets}
    (send~|point~|aim~) <trigger> (at|to|on) <targets>: {do: choose, what: $targets}
    (take~|accept~) the (counter|counters|life|card|cards|token|tokens): {do: nothing}
    (choose~|pick~|name~|call~) <choice> (for|with|on) <bare_thing>: {do: choose, choice: $choice, using: [$bare_thing]}
    (take~|accept~|use~) <trigger> &<pause>: {do: choose, answer: yes}
    (choose~|pick~|name~|call~|say~) <choice> !<trait>: {do: choose, choice: $choice}
    (choose~|pick~|keep~) <targets>: {do: choose, what: $targets}
    (have|has|having|let~) <bare_thing> (copy|enter as a copy of|come in as a copy of|become) <bare_thing2>: {do: choose, what: [$bare_thing2], for: $bare_thing}
    (apply~|use~) (the)? <bare_thing> ('s (effect|replacement|replacement effect))? (first|before <bare_thing2>): {do: choose, first: $bare_thing}
    (resolve~|have|has|let~) <target> resolve? first: {do: choose, last: $target}
    pay~ (the|for|for the)? (<number>|<mana>) (mana|extra|more)? (for (<target>|the? ward))?: {do: pay, amount: $number, mana: $mana, for: $target}
    pay~ the? <number>? life: {do: pay, life: yes}
    pay~ (no life|nothing): {do: decline}
    pay~ (for <target>|for? the? (tax|ward|cost|ward cost|extra)|it)?: {do: pay, for: $target}
    ((do|does|did|can|will|choose~|decide~) not to?|(decline~|refuse~) to) pay (the? (<number>|<mana>)? (life|mana)?|for (any of)? <target>|for any of them|it|for? the? (tax|ward|ward cost)|anything)?: {do: decline, for: $target}
    (decline~|say~ no|choose~ not to): {do: choose, answer: no}
    (accept~|say~ yes): {do: choose, answer: yes}
    ((do|does|did) not (respond|do anything)|do~ nothing|(have|has) no (response|responses)): {do: nothing}

# How an action is taken.
- story_phrase: modifier
  reads:
    against &<whose> <targets>: {against: $targets}
    for the <place> time: {time: $place}
    as (my|their) <place> land: {}
    without paying (the|any)? <number>? life: {choice: {word: "no"}}
    with <number> life paid: {x: $number}
    by <thing>: {using: [$thing]}
    (through|via|with|thanks to|due to|because of) persist: {by_keyword: persist}
    (through|via|with|thanks to|due to|because of) undying: {by_keyword: undying}
    as (my|their|the) <place> spell (of|this|for) the? turn: {nth: $place}
    alone: {}
    ",? by? exiling <things> from (my|their) graveyard": {using: $things, from_yard: yes}
    ",? by? exiling <things> (from (my|their) hand)?": {paying: $things, from: hand}
    under <whose> control: {for: $whose}
    ",? (evenly|equally)? (between|among) <targets>": {at: $targets}
    ",? (all|everything|every copy) (at|to|going|on)? (face|them|their face|my opponent|opp)": {at: [{noun: {player: opp}}], aside: {subject: {noun: {player: me}}, does: {do: aim, what: [{noun: {player: opp}}]}}}
    ",? (dealing|splitting|split|with|for|sending|putting)? &<two_shares> <shares>": {shares: $shares}
    for mana: {does: [add]}
    for (a|an) &<card> <thing>: {does: [search], aim: library, at: [$thing]}
    for (a|an) basic? (land|basic): {does: [search]}
    <aside>: {aside: $aside}
    ",? (with|for|where|at|paying|choosing)? x (=|as|of|equal to|equals|being|is|set to|at)? <number>": {x: $number}
    (for|on) <number> !<noun> !<unit>: {x: $number}
    for <number> mana: {}
    (for|at) <number> damage: {amount: $number}
    (up|down)? to <number> loyalty?: {leaving: $number}
    <times>: {times: $times}
    (for free|for nothing|without paying (its|the|their) (mana cost|cost|mana)): {option: free}
    (face down|facedown|as a morph|morphed): {option: morph}
    (for|with|using|via|by paying|paying) (its|the) (alternative|alternate|alt|pitch) cost: {option: alternative}
    ",? (with|for|using|via|paying|by paying|and pay~) (its|the)? <option> cost? paid?": {option: $option}
    <option> !<noun>: {option: $option}
    (without (kicker|the kicker|kicking it)|for (its|the) (full|normal|regular|printed) mana? cost|for full price|the hard way): {option: plainly}
    (with|using|via) (convoke|delve|improvise): {pays: yes}
    ",? by? paying <number> life (for it|instead)?": {life: $number}
    ",? by? (sacrificing|saccing|sacking) <things>": {paying: $things}
    ",? by? (discarding|pitching) <things>": {paying: $things, from: hand}
    ",? by? tapping <things>": {using: $things}
    ",? using <its> colored mana": {colored: $its}
    (from|out of) (<whose>|the)? <zone>: {from: $zone}
    from there: {}
    ",? (on|at|targeting|on to|aimed at|pointed at|aiming at|enchanting|attached to|hitting) <targets>": {at: $targets}
    ",? (as a copy of|copying) <bare_thing>": {at: [$bare_thing], does: [copy_of, enters_as_copy, copy_spell, copy]}
    ",? (naming|choosing|picking|calling|on|for|set to) <choice> !<trait>": {choice: $choice}
    ",? (choosing|picking) <targets>": {at: $targets}
    into <things>: {aside: {given: $things, theirs: yes}}
    (with|using|via) <ability_of>: {by_ability: $ability_of}
    (with|using|via|from|off) <trigger>: {using: [$trigger]}
    ",? (with|using|via|off|off of|thanks to|by casting|by activating|by using|from|through|to) <means>": {using: $means}
    with <some_counters> <on_it>?: {having: $some_counters}
    ",? (in order|hoping|trying|planning|intending|wanting|looking)? to (try (to|and))? <purpose>": {purpose: $purpose}
    ",? &<ing> <purpose>": {purpose: $purpose}
    ",? (and|then)? (choosing|using|picking) the <deed> mode": {purpose: $deed}
    ",? (putting|taking|leaving|bringing) <player> (at|on|to|down to) <number> life?": {leaves_life: $number, of: $player}

- story_phrase: two_shares
  reads:
    <number> damage? (to|at|on) <target> (,|and|, and) <shares>: yes

- story_phrase: unit
  reads: {(life|mana|damage|loyalty|counter|counters|turn|turns): yes}
