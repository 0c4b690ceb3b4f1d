# Designers' shorthand and older wordings, in order. They apply only to a line of a user's own card that does not read
# as it stands. docs/cards.md explains the format.
- version: 1

# Spelling and punctuation.
- {shorthand: ' +(?=[,.;:](?: |$))', to: ""}
- {shorthand: '(?<=[a-z~])([,:])(?=[a-z~{])', to: '\1 '}
- {shorthand: '(?:!|;|,|\.{2,})$', to: "."}
- {shorthand: '(• [^•]*[^.•"]) (?=•)', to: '\1. '}
- {shorthand: '(?<=\.")\.$', to: ""}
- {shorthand: ' & ', to: ' and '}
- {shorthand: '\bw/o\b', to: without}
- {shorthand: '\bw/ ', to: 'with '}
- {shorthand: '\b(?:can ?not|cant)\b', to: "can't"}
- {shorthand: '\b(does|do|is|are)(?: not|nt)\b', to: '\1n''t'}
- {shorthand: '\bit''s (?=owner|controller|power|toughness|mana (?:value|cost)|converted|cmc)', to: 'its '}
- {shorthand: '\b(its \w*?(?:owner|controller)|(?:target|each|an|that) (?:opponent|player))s(?= (?:hand|library|graveyard|control|upkeep|untap|next|turn))', to: '\1''s'}
- {shorthand: '\btheir owners(?= (?:hands|libraries|control))', to: "their owners'"}
- {shorthand: '\bcolour', to: color}
- {shorthand: '\b(life|death|hex) (link|touch|proof)\b', to: '\1\2'}
- {shorthand: '\b(first|double)-?strike\b', to: '\1 strike'}
- {shorthand: '\b(plains|island|swamp|mountain|forest) walk\b', to: '\1walk'}
- {shorthand: '\bnon[ -](?=(?:white|blue|black|red|green|land|creature|artifact|token|basic|legendary)s?\b)', to: non}
- {shorthand: '([+-][0-9X]+) ?[/\\] ?([+-][0-9X]+)', to: '\1/\2'}
- {shorthand: '(?<![\w/+-])([+-])([0-9X]+)/0\b', to: '\1\2/\g<1>0'}
- {shorthand: '(?<![\w/+-])0/([+-])([0-9X]+)', to: '\g<1>0/\1\2'}
- {shorthand: '\b(?-i:[A-Z][a-z]+)(?= counters?\b)', case: lower}
- {shorthand: '(?<=\." )[a-z]', case: upper}

# The card itself.
- {shorthand: '\bthis (?:creature|artifact|enchantment|land|permanent|planeswalker|spell|card|token|aura|equipment|vehicle|saga)\b(?! type)', to: "~"}
- {shorthand: '\bthis(?=$|[.,:]|''s| (?:enters|etbs?|ltbs?|comes|leaves|dies|attacks|blocks|becomes|deals|does|gets|gains|has|is|can|can''t|doesn''t|costs|fights|to|from|into|onto|until|and|or)\b)(?<!do this)', to: "~"}

# Abbreviations.
- {shorthand: '\bsac(?:k|r)?(s?)\b(?! counter)', to: 'sacrifice\1'}
- {shorthand: '\bsac(?:ced|ed|''d)\b', to: sacrificed}
- {shorthand: '\betb''?(s?)\b', to: 'enters'}
- {shorthand: '\b(creatures|lands|artifacts|tokens|permanents)((?: your opponents control| you control)?) enters\b', to: '\1\2 enter'}
- {shorthand: '\bltb''?s?\b', to: leaves the battlefield}
- {shorthand: '^enters (?=(?:the battlefield )?(?:tapped|with))', to: '~ enters '}
- {shorthand: '\b(?:ueot|(?:until|untill|till?|''til) (?:the )?(?:eot|end of (?:the |this )?turn))\b', to: until end of turn}
- {shorthand: '\beot\b', to: end of turn}
- {shorthand: '\b(?:cmc|mv|converted mana cost)\b', to: mana value}
- {shorthand: '\b(mana value|power|toughness) ?(?:<=|≤) ?([0-9]+|X)', to: '\1 \2 or less'}
- {shorthand: '\b(mana value|power|toughness) ?(?:>=|≥) ?([0-9]+|X)', to: '\1 \2 or greater'}
- {shorthand: '\b(mana value|power|toughness) ([0-9]+)(?:\+| or (?:more|higher))', to: '\1 \2 or greater'}
- {shorthand: '\bwith (?:an? )?(mana value|power|toughness) of (?=[0-9X])', to: 'with \1 '}
- {shorthand: '\bdmg\b', to: damage}
- {shorthand: '\bopp(s?)\b', to: 'opponent\1'}
- {shorthand: '\b(?:gy|yard|grave(?! counter))(s?)\b(?<!named grave)', to: 'graveyard\1'}
- {shorthand: '\b(your|their|''s) (?:deck|lib)\b', to: '\1 library'}
- {shorthand: '\b(?:bf|the field)\b', to: the battlefield}
- {shorthand: '\bthe the\b', to: the}
- {shorthand: '\bpw(s?)\b', to: 'planeswalker\1'}
- {shorthand: '\bpro(?:t|tection)?[ :-]+(?:from )?(?=white|blue|black|red|green)', to: 'protection from '}
- {shorthand: '\bbounce (target [^.,]+?|an? [^.,]+?|another [^.,]+?|~)(?=$|\.|, then)(?<!hand)', to: "return \\1 to its owner's hand"}
- {shorthand: '\b(draws?|mills?|discards?) ([2-9X]|two|three|four|five)(?=$|[.,]| and | then )', to: '\1 \2 cards'}
- {shorthand: '\b(draws?|mills?|discards?) (?:1|one)(?: card)?(?=$|[.,]| and | then | at random)', to: '\1 a card'}
- {shorthand: '\b((?:gain|lose)s? (?:[0-9]+|X))(?=$|[.,]| and )', to: '\1 life'}
- {shorthand: '(?<=\w) then (?=draw|discard|shuffle|scry|put|return)', to: ', then '}
- {shorthand: '\b(?:once (?:per|a) turn)\b', to: once each turn}
- {shorthand: '\b(?:use|play|activate)(?: this ability| this)? only\b', to: Activate only}
- {shorthand: '(?<=\. )(?:only )?(once each turn)(?: only)?(?=\.?$)', to: 'Activate only \1'}
- {shorthand: '\b(Activate only) (?:at sorcery speed|any ?time you could (?:play|cast) a sorcery)', to: '\1 as a sorcery'}

# Older wordings.
- {shorthand: '\bcomes? into play\b|\benters (?:play|battlefield)\b', to: enters}
- {shorthand: '\b(creatures|lands|artifacts|tokens|permanents)((?: your opponents control| you control)?) enters\b', to: '\1\2 enter'}
- {shorthand: '\b(?:is put in(?:to)?|goes to) (?:a|the) graveyard from play\b', to: is put into a graveyard from the battlefield}
- {shorthand: '\bfrom play\b', to: from the battlefield}
- {shorthand: '\bleaves play\b', to: leaves the battlefield}
- {shorthand: '\b(returns? [^.]*?) (?:in)?to play\b', to: '\1 to the battlefield'}
- {shorthand: '\binto play\b', to: onto the battlefield}
- {shorthand: '\b(you control) in play\b', to: '\1'}
- {shorthand: '\bin play\b', to: on the battlefield}
- {shorthand: '\bremove(s?) ((?:(?!counters?\b|remove)[^.:])+?) from the game\b', to: 'exile\1 \2'}
- {shorthand: '\b(exiles? [^.:]+?) in (an?|your|target player''s|target opponent''s) graveyard', to: '\1 from \2 graveyard'}
- {shorthand: '\bremoved from the game\b', to: exiled}
- {shorthand: '\brfg\b', to: exile}
# To bury your own permanent was often to sacrifice it, so only these two forms are certain.
- {shorthand: '<start>bury (target [^.,]+)(?:\.|$)(?<! you control\.)(?<! you control)', to: "Destroy \\1. It can't be regenerated."}
- {shorthand: '<start>bury (all [^.,]+)(?:\.|$)(?<! you control\.)(?<! you control)', to: "Destroy \\1. They can't be regenerated."}
- {shorthand: '\bhis or her\b|\bhis/her\b', to: their}
- {shorthand: '\bhe or she (control|own|ha)(?:s)\b', to: 'they \1'}
- {shorthand: '\bthey ha\b', to: they have}
- {shorthand: '\bhe or she\b|\bhim or her\b', to: that player}
- {shorthand: ' to (?:your|their|that player''s) (?:mana )?pool\b', to: ""}
- {shorthand: '\b(cost to|costs? [^.]{1,20} (?:less|more) to|additional cost to) play\b', to: '\1 cast'}
- {shorthand: '<start>play ~ only\b', to: Cast ~ only}
- {shorthand: '\bshuffles? (?:your|their) library(?: afterwards?)?(?=$|\.)', to: shuffle}
- {shorthand: '^(you may play (?:an|two) additional lands?) (?:each|per) turn', to: '\1 on each of your turns'}
- {shorthand: '\b(?:is|are) unblockable\b', to: "can't be blocked"}
- {shorthand: '^unblockable\.?$', to: "~ can't be blocked."}
- {shorthand: '^(?=(?:can''t (?:block|attack|be (?:blocked|countered))|attacks each|doesn''t untap)\b)', to: '~ '}
- {shorthand: '^~ is indestructible\.?$', to: Indestructible}
- {shorthand: '^attacking doesn''t cause ~ to tap\.?$|^~ doesn''t tap (?:to attack|when attacking)\.?$', to: Vigilance}
- {shorthand: '\b(?:attacks|must attack) each turn if able', to: attacks each combat if able}
- {shorthand: '^at (?:the )?end of turn,', to: 'At the beginning of the end step,'}
- {shorthand: '^at the end of (your|each) turn\b', to: 'At the beginning of \1 end step'}
- {shorthand: '(?<=\w|~) at (?:the )?end of (?:the )?turn(?=$|\.)', to: ' at the beginning of the next end step'}
- {shorthand: '^at (?:the start of )?(?=(?:your|each|each player''s|each opponent''s) (?:upkeep|end step)\b)', to: 'At the beginning of '}
- {shorthand: '^(?:during|on) (your|each player''s) upkeep,? (?=(?:you )?(?:gain|lose) [0-9]|draw |put |create |sacrifice |scry |~ deals )', to: 'At the beginning of \1 upkeep, '}
- {shorthand: '\b(?:puts?) the top card of your library into your graveyard', to: mill a card}
- {shorthand: '\bput the top (\w+) cards of your library into your graveyard', to: 'mill \1 cards'}
- {shorthand: '\bputs the top card of their library into their graveyard', to: mills a card}
- {shorthand: '\bputs the top (\w+) cards of their library into their graveyard', to: 'mills \1 cards'}

# Tokens. One whose color is not given stays unread.
- {shorthand: '\b((?:white|blue|black|red|green|colorless)(?: and (?:white|blue|black|red|green))?) ([0-9X]+/[0-9X]+)(?= )', to: '\2 \1'}
- {shorthand: '\b(creates? (?:an?|\w+)) ([0-9X]+/[0-9X]+ [^.]*?tokens?(?: with [\w ]+?)?) tapped(?=$|\.)', to: '\1 tapped \2'}
- {shorthand: '\b(creates? [^.]*?\b(token)(s?)(?: with [\w ]+?)?) (tapped and attacking)', to: '\1 that are \4'}
- {shorthand: '\b(?:make|summon)(s?)(?= (?:an?|two|three|four|five|X|[0-9]+) (?:[0-9X]+/[0-9X]+|Treasure|Food|Clue|Blood))', to: 'create\1'}
- {shorthand: '\b(creates? \w+ (?:tapped )?[0-9X]+/[0-9X]+ (?:white|blue|black|red|green|colorless)(?: and \w+)?(?-i:(?: [A-Z][\w-]+)+)(?<!Token)(?<!Tokens)(?<!Creature)(?<!Vehicle)(?: artifact)?)(?: creatures?| tokens?)?(?=$|[.,]| with | for each | and (?!\w+ \w+ (?:creature|token)))', to: '\1 creature token'}
- {shorthand: '\b(creates? \w+ (?:Treasure|Food|Clue|Blood))s?(?=$|[.,]| and | for each )', to: '\1 token'}

# Lords and bonuses.
- {shorthand: '<start>(?:all )?your (other )?((?:\w+ )?(?:creatures|tokens|lands|artifacts)|(?-i:[A-Z]\w+))(?= (?:get|have|gain)\b)', to: '\1\2 you control'}
- {shorthand: '\b(?:gain|have|receive)(?= [+-][0-9X]+/[+-][0-9X]+(?! counter))', to: get}
- {shorthand: '\b(?:gains|has|receives)(?= [+-][0-9X]+/[+-][0-9X]+(?! counter))', to: gets}
- {shorthand: '\b(get(s?) [+-][0-9X]+/[+-][0-9X]+,? and|get(s?)) (?=(?:flying|haste|trample|vigilance|lifelink|deathtouch|menace|reach|hexproof|shroud|indestructible|first strike|double strike)\b)', to: '\1 gain\2\3 '}
- {shorthand: '\bgets? (gains?)\b', to: '\1'}
- {shorthand: '<start>(?=[+-][0-9X]+/[+-][0-9X]+ until end of turn\.?$)(?<=: )', to: '~ gets '}
- {shorthand: '\bgive (target [\w ]+?|~) (?=[+-][0-9X]+/[+-][0-9X]+ until)', to: '\1 gets '}

# Mana without braces.
- {shorthand: '\b(adds? )([WUBRG])/([WUBRG])(?![\w/])', to: '\1\2 or \3'}
- {shorthand: '\b(adds? )(?:\{1\}|(?:1|one|a) colorless(?: mana)?|1(?=$|\.))(?!\{)', to: '\1{C}'}
- {shorthand: '\b(adds? )(?:\{2\}|(?:2|two) colorless(?: mana)?|2(?=$|\.))(?!\{)', to: '\1{C}{C}'}
- {shorthand: '\b(adds? )(?:\{3\}|(?:3|three) colorless(?: mana)?|3(?=$|\.))(?!\{)', to: '\1{C}{C}{C}'}
- {shorthand: '\b(adds? (?:1|2|3|one|two|three|a)) blue(?: mana)?\b', to: '\1 Ublue'}
- {shorthand: '\b(adds? )(?:1|one|a) (?=white|Ublue|black|red|green)(\w)\w+(?: mana)?(?=$|\.| for each)', to: '\1\2'}
- {shorthand: '\b(adds? )(?:2|two) (?=white|Ublue|black|red|green)(\w)\w+(?: mana)?(?=$|\.| for each)', to: '\1\2\2'}
- {shorthand: '\b(adds? )(?:3|three) (?=white|Ublue|black|red|green)(\w)\w+(?: mana)?(?=$|\.| for each)', to: '\1\2\2\2'}
- {shorthand: 'Ublue', to: blue}
- {shorthand: '\b(adds? (?:an additional |an amount of )?)<mana>(?=$|[.,"]| (?:or|and|for each|instead|equal)\b)', to: '\1<mana>'}
- {shorthand: '(?<=\})(,? or |, | and/or )(?![0-9X])<mana>(?=$|[.,"]| or\b)', to: '\1<mana>'}
- {shorthand: '(?<=\})(,? or |, )(?![0-9X])<mana>(?=$|[.,"]| or\b)', to: '\1<mana>'}
- {shorthand: '(?<=\})(,? or |, )(?![0-9X])<mana>(?=$|[.,"]| or\b)', to: '\1<mana>'}
- {shorthand: '\b(adds? \S+\}) or (\S+\}) or ', to: '\1, \2, or '}
- {shorthand: '\b(adds? (?:one |1 )?mana of any)(?: colou?r)?(?=$|\.)|\badd (?:1|one|a) (?:mana )?of any color', to: add one mana of any color}
- {shorthand: '\b(pays? (?:an additional )?)<mana>(?: mana)?(?=$|[.,:"]| (?:for each|to|rather|if|and|when)\b)', to: '\1<mana>'}
- {shorthand: '\b(costs? )<mana>(?: mana)?(?= (?:less|more)\b)', to: '\1<mana>'}
- {shorthand: '\b(spells[^.]* cost \S+ (?:less|more)|~ costs \S+ (?:less|more))(?: to play)?(?=$|\.| for each| if )', to: '\1 to cast'}

# Hyphens for dashes.
- {shorthand: '\b(choose (?:up to )?(?:one|two|three|one or both|one or more))(?: ?(?:--?|:|—))? ?(?=•)', to: '\1 — '}
- {shorthand: '\b(choose (?:one|two|one or both|one or more)) ?(?:--?|:|—) (?!•)(?=.*; )', to: '\1 — • '}
- {shorthand: '(• [^•;]*); (?:or |and/or )?', to: '\1. • '}
- {shorthand: '(• [^•;]*); (?:or |and/or )?', to: '\1. • '}
- {shorthand: '(• [^•;]*); (?:or |and/or )?', to: '\1. • '}
- {shorthand: '^[IVX]{1,4}(?:, ?[IVX]{1,4})*(?= ?(?:--?|:|—) )(?<!^X)', case: upper}
- {shorthand: '^(I[IV]*(?:, [IV]+)*|V[I]*) ?(?:--?|:) ', to: '\1 — '}
- {shorthand: '^\+ <mana> ?(?:--?|—) ', to: '+ <mana> — '}
- {shorthand: '^[\[(]?([+-]) ?([0-9]+|X)[\])]?(?: ?:| --?| —|(?<=\])) ', to: '\1\2: '}
- {shorthand: '^(boast|exhaust|forecast|channel|bloodrush|grandeur) ?--? ', to: '\1 — '}
# An ability word is dropped only before an ability that gives its own event or condition.
- {shorthand: '^(?!(?:when|whenever|at|if|choose|target|sacrifice|discard|pay|exile|tap|untap|remove|return|reveal|upkeep|kicked|ward)\b)([a-z][a-z'']+(?: [a-z'']+){0,2})(?: ?--? |: )(?=(?:when|whenever|at the beginning|as long as|if)\b)', to: '\1 — '}
- {shorthand: '^(?!(?:when|whenever|at|if|choose|target|sacrifice|discard|pay|exile|tap|untap|remove|return|reveal|upkeep|kicked|ward)\b)([a-z][a-z'']+(?: [a-z'']+){0,2}) ?--? (?=.*\b(?:as long as|if|for each|Activate only|equal to|where X)\b)', to: '\1 — '}

# An ability with no subject, or no comma.
- {shorthand: '<start>deals? (?=(?:[0-9]+|X) damage|damage equal)', to: '~ deals '}
- {shorthand: '^((?:when ~ (?:enters|dies)|whenever ~ (?:attacks|blocks)|at the beginning of your (?:upkeep|end step))(?: the battlefield)?)(?: ?:| --?| —)? (?=(?:you|draw|gain|lose|put|create|destroy|exile|return|target|each|it|deals?|scry|sacrifice|search|add|tap|untap)\b|~)(?!each (?:turn|combat)|you(?:,| or))', to: '\1, '}
- {shorthand: '^((?:when|whenever|at) [^,:."]+?)(?: ?:| --?| —) ', to: '\1, '}
- {shorthand: '^((?:when|whenever) ~ (?:enters|dies|attacks|blocks)(?: the battlefield)?|at the beginning of [^,]+|whenever you [^,]+), deals? (?=(?:[0-9]+|X) damage)', to: '\1, ~ deals '}
- {shorthand: '\b(damage to )(?:any|a) (creature or player)', to: '\1target \2'}

# An unread cost matters only when it is paid, which would hide a line that is no activated ability at all.
- shorthand: '^(?![^:]*(?:[{"•.]|\b(?:sacrifice|discard|pay|tap|untap|exile|remove|return|reveal|put|mill|exert|unattach|collect|forage|waterbend|blight)\b)|\[?[+-]?[0-9X]+\]?:)[^:]+:'
  doubt: the words before the colon are no cost
