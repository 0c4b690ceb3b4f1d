# What text that was not read could do. These decide the caveats, so they err on the wide side.
# Each key is a regular expression, matched without regard to case; all that match count.
- version: 1

# What kind of line or sentence it is.
- clues: part
  are:
    '^(to solve|visit|prize|companion|choose|when|at |if |you |target|each|\+|-?[0-9])|(?<![.!?]) \. |, (choose|you)': not a label
    '^(awaken|reinforce|suspend|impending|prototype|partner|craft|specialize)\b': not a label
    '^(activate|any player may activate|only .* may activate|this ability (costs|triggers|can''t)|spend only|x can''t|you can''t activate|you may activate this)': about the ability
    '^(spend this mana only|this mana can''t be spent)': limits the mana
    '^when(ever)? (you (cast|cycle|discard) ~|~ is (put|countered|milled)|.{0,80}\bto discard ~)|^(when|at ).*~ (from|is in) your graveyard|^(when|at ).*~ is (suspended|exiled)': own trigger
    '^(as an additional cost|cast ~|~ (costs|can''t be (countered|copied|cast)|has |is )|spend only|x can''t|you can''t cast ~|a deck can|if ~ (is in your opening|would be put)|while |as long as |flashback|buyback|kicker|splice|escape|entwine|escalate|replicate|tiered|you may cast ~)': [about the spell, only about the spell]
    'rather than pay ~|you may (cast|reveal|discard|plot) ~|, (~|it) costs|, ~ (has|can''t be countered)|(?<!spent )to cast ~,|^[\w -]{1,25}—\S': about the spell
    # An unread sentence of an effect. Without the first clue it has no target and no bearing on casting or activating.
    'target|\bsupport\b|\bmodes?\b|•|—|:|\[|\bchoose (one|two|three|four|x|any|up to|both)\b|\bdivided|\bdistribut|^(when|at |as |x\b|while)|\bonly\b|\bactivat|\bspend|\bcosts?\b|\bcast ~|~ can''t be (countered|copied|cast)|~.*\b(from|in) |\bfrom .*~|\bthis ability|[^.]\. ': may be announced
    '\binstead\b|\bthen\b|\bunless\b|\bif\b|, and\b|\band (?!/or\b)|"|\bwhen(ever)?\b': may do more
    '\b(until end of turn|this turn|this combat)$|^until end of turn,|/\+[\dx]+ until end of turn\b': this turn
    '^(until end of turn, )?~ gets ': on itself
    # A trigger on one of these happening to its own card is left unread if it also watches something else.
    '^event: (cast|countered|milled|cycled|discarded|moves(?! from battlefield))\b': off the battlefield

# A static ability that does nothing until one kind of event is about to happen, whatever it goes on to do then.
# These are tried on the whole ability, and then on each sentence.
- clues: only
  are:
    '^(as (~|it) enters,|~ (enters|escapes) |if [^,]*, (~|it) enters |if ~ would enter\b)(?![^•]*•|.*\b(becomes?|copy|as long as)\b|.*\. (?!if |it |as it |then |otherwise|~ enters|you may |put |note ))': own_entry
    '^((as long as|during) [^,.]*, )?(if|the first time) [^.]{0,120}?\b(would (deal|be dealt)\b|damage would be dealt)': damage
    '^((as long as|during) [^,.]*, )?(prevent all [^.]*damage|all [^.]*damage [^.]* is dealt to)(?!.* and it (has|gets|can))[^."]*\.?$(?<!and)': damage
    '^((as long as|during) [^,.]*, )?(if|the first time) [^.]{0,80}?\bwould (die|be destroyed|be put into \S+ graveyard from the battlefield)\b(?! or)': dying
    '^((as long as|during) [^,.]*, )?(if|the first time) [^.]{0,80}?\b(would (die or|leave the battlefield|be put into (?!\S+ graveyard from the battlefield)|mill|discard)|causes you to discard)': zones
    '^((as long as|during) [^,.]*, )?(if|the first time) [^,.]*\bwould (scry|surveil)\b': cards
    '^((as long as|during) [^,.]*, )?(if|the first time) [^,.]*\bwould draw\b': drawing
    '^((as long as|during) [^,.]*, )?(if|the first time) [^,.]*\bwould search\b': searching
    '^((as long as|during) [^,.]*, )?(if|the first time) [^,.]*\bwould ((gain|lose|pay) life|(lose|win) the game)\b': life
    '^((as long as|during) [^,.]*, )?(if|the first time) [^,.]*\bwould (create|be created)\b': tokens
    '^((as long as|during) [^,.]*, )?(if|the first time) [^,.]*\b(counters? would be put|would (put|get) [^,.]*(counters?|\{E\})|would proliferate)': counters
    '^((as long as|during) [^,.]*, )?(if|the first time) (?!~ would)[^,.]*\bwould enter\b': entering
    '^(you may cast ~ (as though it had flash|without paying|by )|~ costs [^.]* to cast|as an additional cost to cast ~|cast ~ only)[^.]*\.?( (if you (cast (it|~)|do)\b|~ costs [^.]* to cast)[^.]*\.?)*$': own_casting
    '^if ~ is in your opening hand\b|^you may reveal ~ from your opening hand|^(reveal|draft) ~ as you draft|^as you draft|^draft ~ face up': before_the_game

# Taken out before `may_affect` is worked out: these say when or how much, and not what.
- clues: aside
  are:
    '^(as long as|during|while) [^,.]*, (?!\w+,| ?or | ?and )': []
    ' (as long as|unless|for each|where x is) (?:(?! and (?:has|have|is|are|gets?|loses?|can|it)\b)[^,.])*': []
    '^if (?![^,.]*\b(would|causes?|tap(s|ped)?|triggers?|spen[dt]|cast|attacks?|blocks?)\b)[^,.]*, (?!\w+,| ?or | ?and )': []
    ' if (you (control|have|''ve)|there (is|are)|an opponent (controls|has)|it has|defending player (controls|has|is))\b(?:(?! and )[^,.])*(?=\.?$)': []
    '\bthat(''s| is| are| has| have| isn''t| aren''t)\b': []
    '\. if you do, put ~ onto the battlefield\. if you don''t, put it into its owner''s graveyard': []
    '\b(has|have)(n''t)? (already|been|cast|attacked|dealt|drawn|entered|gained|lost)\b': []
    '\b(is|are) (put|created|dealt|prevented|tapped|spent)\b': []

# A static ability. If one of its sentences matches nothing, it may affect everything.
- clues: may_affect
  are:
    '\b(has|have|gains?|loses?|is|are|isn''t|aren''t|becomes?|it''s|they''re)\b(?! (\w+ |that much |twice that much )?life\b|( each)? equal to| each$| base power| no maximum| the game| unspent)|^you control|\bcopy of|\btext\b|\bphase|face down|(?<!you )\bcontrol of|\bcontrols? enchanted': characteristics
    '\bgets? .*[\dX*]/-|\bgets? -|''s (power and )?toughness (is|are)|base (power and )?toughness|\bswitch': pt
    '\bgets? (an additional |twice )?[+-]|''s power (is|and)|base power': pump
    '\bmana\b(?! (value|cost))|\bproduce|\bspen[dt]\b|\badds?\b': mana
    '\bcosts?\b|\bpay\b|\bspend\b': costs
    '\bcast\b|\bplay\b|\bflash\b|\bplot\b|\bforetell': casting
    '\bactivat|\bcrews?\b|\bequip\b|\bsaddles?\b|\bstations?\b|\bhaste\b': activating
    '\btarget|\battach|be (enchanted|equipped)|\bremove (~|auras)|hexproof|shroud': targeting
    '\battack|\bgoad|\bexert': attacking
    '\bblock': blocking
    '\btrigger|\bwhen(ever)?\b|\bat the beginning': triggers
    '\bdamage\b': damage
    '\benter|onto the battlefield|\bescapes\b': entering
    '\bwould (be put|die|leave|be destroyed|mill|discard)|\bexile|\bsacrific|\bcountered|\bdestroy|\bregenerat|\bdiscard|\bmill|legend rule|\bmoves to|\bshuffle': zones
    '\bcounters?\b|\{E\}|\bproliferate': counters
    '\blife\b|\b(win|lose)s? the game\b': life
    '^x can''t': [casting, activating]
    '\bdraw|\bsearch|\bscry|\bsurveil|\blook at|\breveal|\bdraft': cards
    '\btokens?\b|\bcreate': tokens
    '\buntap\b': untapping
    '(other player|opponent|each player)''s untap step': turn
    '\bskip|hand size|extra turn|additional (\w+ ){0,2}(step|phase)|\bday\b|\bnight\b': turn
    '\bwould (roll|flip)\b|\b(you|player) (rolls?|flips?) .*\b(die|dice|coins?)\b|\breroll': chance
    '\bwould (explore|connive|investigate|proliferate|copy)\b': keyword_actions
    '\bto ignore this effect\b': special_action
    '^(to solve|visit|prize)': triggers
    '^as ~ (enters|is turned)': [entering, counters]
    '^as ~ (is turned|transforms)': characteristics

# An unread sentence that only starts an effect of one kind. Any other could do anything.
- clues: touches
  are:
    '^(until end of turn, )?(~|it|they|that creature|those creatures|(\w+ ){0,3}creatures( you control)?) gets? \+[\dx]+/\+[\dx]+( until end of turn)?(,? (for each|where x is) [^,]*)?$': pump
    '^(~|it|they|that creature|those creatures|(\w+ ){0,3}creatures( [^,]*)?) can''t (block|be blocked)\b[^,]*$': [blocking, forced_blocks]
    '^(~|it|they|that creature|those creatures|(\w+ ){0,3}creatures( [^,]*)?) can''t attack\b(?! or)[^,]*$': attacking
    '^prevent (all|the next)\b[^,]*\bdamage\b[^,]*$': damage
    '^(the next [^,]*spell|[^,]*spells) you (cast|control)\b[^,]* can''t be countered( this turn)?$': countering
    '^[^,]* can''t cast [^,]*spells\b[^,]*$': casting

- clues: adds_mana
  are:
    '\badds?\b(?! (a|an|one|two) (lore|\S+ counter))|\bproduces?\b|\bthis mana\b|\bunspent mana|\bfirebending\b': mana

# Zones that an ability works from, in place of the battlefield (113.6m). They apply to abilities that are read, too.
- clues: works_from
  are:
    '(?<!on )(?<!than )~ from (your|a|its owner''s) graveyard|~ is in (your|a) graveyard|~ and (?!put )[^.:]{1,40} from your graveyard': graveyard
    '^[^:.]*\b(discard ~|(exile|reveal) ~ from your hand)[^:.]*(:|$)(?<!\.)|put ~ from your hand|~ is in your hand|\byou (cycle|discard) ~|to discard ~': hand
    '~ is (suspended|exiled|in exile)|(return|put) ~ from exile': exile
    '~ (is in|from) the command zone|~ is (on the battlefield or )in the command zone': command
    'is (in the command zone or on the battlefield|on the battlefield or in)': battlefield
    '~ is on the stack|^when you cast ~': stack

# More zones that an unread ability might work from, besides the usual one.
- clues: from
  are:
    '\bcast ~|~ costs|~ can''t be (countered|cast|copied)|~''s mana cost|\bspend only|x can''t|~ has (flash|convoke|delve|improvise|affinity|cascade|storm)|~ is countered|\bit costs|\bplay ~|as you cast it': stack
    '~ (from|in|is in) (your|a|their) hand|\b(discard|cycle|reveal|foretell|plot|draw) ~|~ (is|would be) discarded': hand
    '~ [^.]{0,30}\b(from|in|into) (your|a|their|its owner''s) graveyard': graveyard
    '~ [^.]{0,30}\b(from|in) exile|~ is (exiled|suspended)|~ becomes plotted': exile
    '~ [^.]{0,30}\b(from|in|of) your library|searching your library|~ is milled': library
    'command zone': command
    '~ [^.]{0,40}from anywhere|~ isn''t on the battlefield|^~''s (power|toughness)|^~ is (all|every|also|the|colorless)|every zone': [stack, hand, graveyard, exile, library, command]

# The events that an unread trigger could be watching. `other` is an event that the game never makes by itself,
# and `any` is for a state trigger, which any event could set off.
- clues: events
  are:
    '^when(ever)? (you (control|have)|there (is|are)|(an opponent|a player|~) (controls|has)|no )': any
    '^at |\bat the beginning': step
    '\benter|onto the battlefield|unlock': enters
    '\bdie|\bgraveyard|\bleave|\bexile|\bput into|\breturned|\bdescend|\bchampioned': [dies, leaves, moves, destroyed, sacrificed, discarded, milled]
    '\bdestroy': destroyed
    '\bregenerat': regenerates
    '\bsacrific|\bexploit|\bforage': [sacrificed, moves]
    '\bdiscard|\bconnive': discarded
    '\bmill': milled
    '\bcycle': cycled
    '\bcreate|\binvestigate': created
    '\bcast|\bplay(s|ed)?\b|\bexpend|\bkick|\bspend': [cast, played]
    '\bcop(y|ies)': copied
    '\bcountered|\bcounters? a spell': countered
    '\bactivat|\bcrew|\bsaddle|\bstation|\bboast': activated
    '\btarget|\bcrime': [targeted, cast, activated]
    '\btap|\bcrew|\bsaddle|\badds?\b|\bmana abilit': [becomes_tapped, tapped_for_mana]
    '\buntap': becomes_untapped
    'face up|\bturn ': turned_face_up
    '\btransform|\bconvert': transforms
    'attach': [attached, leaves]
    '\battack|\bexert|\bmentor|\btrain|\benlist': [attacks, declares_attack]
    'block': [blocks, becomes_blocked, blocks_creature, blocked_by, unblocked]
    '\bdamage|\bfight': [deals_damage, deals_total_damage, dealt_damage]
    '\blife\b': [gains_life, loses_life]
    '\bdraw': draws
    '\bscr(y|ies)': scries
    '\bsurveil': surveils
    '\bsearch|\bshuffle': searches
    '\bthe game': [loses_game, wins_game]
    '\bcounters?\b|\{E\}|\bproliferate|\bevolve|\bexplore|\bchapter': [counters_put, counter_put, counters_removed]
    '\b(lose|gain)s? control': [changes_control, leaves]
    '\bexplore': explores
    '\bconnive': connives
    '\bexert': exerted
    '\binvestigate': investigates
    '\bproliferate': proliferates
    '\bshuffle': shuffles
    '\bdiscover': discovers
    '\bmonarch': becomes_monarch
    '\bthe ring\b|ring-bearer': is_tempted
    '\broll': rolls
    '\bflip': [wins_flip, loses_flip]
    '\b(day|night)\b': day_turns
    '\bphases?\b(?= (in|out))': [phases_in, phases_out]
    # These are instructions.
    '\bfight': [fight, fight_each_other]
    '\bclash': clash
    'manifest dread': manifest_dread
    'collect evidence': collect_evidence
    '\bearthbend': earthbend
    'monstrous|renowned|\blevel\b|\bsolve|saddled': becomes_marked
    '\b(roll|flip|clash|vot(e|ing)|dungeon|mutates|specializes|the ring|ring-bearer|chaos ensues|planeswalk|in motion|crank|phases|becomes (day|night)|attraction|manifest dread|collect evidence|discover|gift|\w+bend)\b': other
