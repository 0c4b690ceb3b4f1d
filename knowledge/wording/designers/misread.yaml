# What the grammar would misread in a user's own card, so it is always changed or doubted. Real cards never pass here.
# Reminder text is still in the line. docs/cards.md explains the format.
- version: 1

- {shorthand: '^(?-i:[^a-z]*[A-Z]{3}[^a-z]* [A-Z]{3}[^a-z]*)$(?<![0-9+])', case: lower, always: yes}
- {shorthand: '\{[0-9wubrgcsxtqep/]+\}|(?<![\w''-])x(?![\w''-])|(?<=[+-])x\b', case: upper, always: yes}
- {shorthand: '(?<=[a-z,~0-9] )(?:then|where|instead|if)\b', case: lower, always: yes}
- {shorthand: '</?(?:i|b|em|strong)>|\[/?i\]', to: "", always: yes}

# The card's own name.
- {shorthand: '~this~|[\[{<]?\b(?:CARD_?NAME|LEGENDNAME)\b[\]}>]?|[\[{<](?:card name|name|this)[\]}>]|(?<!\w)@(?!\w)|\b(?-i:NAME|CARD NAME)\b', to: CARDNAME, always: yes}
- {shorthand: 'CARDNAME(?!<in quotes>)', to: "~", always: yes}
- shorthand: 'CARDNAME'
  doubt: in quotation marks the name could mean this card or whatever has the ability. Write "this creature" for the latter
  always: yes

# A spell is cast. Only a land, or a card that may be one, is played.
- {shorthand: '\bplay(s?)(?= (?:(?!lands?\b|cards?\b|may\b)[\w-]+,? ){0,5}spells?\b)(?<!into play)(?<!in play)(?<!from play)(?<!leaves play)', to: 'cast\1', always: yes}
- {shorthand: '\b(when(?:ever)? (?:you|an opponent|a player) )play(s?)(?= ~| an? (?:(?:non-?)?(?:white|blue|black|red|green) )?(?:creature|instant|sorcery|enchantment|planeswalker)(?: or (?:instant|sorcery))?,)', to: '\1cast\2', always: yes}
- {shorthand: '\b(spells? (?:you|your opponents|an opponent) )play(s?)\b', to: '\1cast\2', always: yes}

# A token is created. To put one onto the battlefield would be to choose one that exists.
- shorthand: '\b(?:put|place)(s?) ((?:(?!counters? on|\bput|\bcards?\b)[^.:(])*?(?:\btokens?\b|(?<![+-])\b[0-9X]+/[0-9X]+ )(?:(?!\bcards?\b)[^.(])*?) (?:(?:onto|on|into) the battlefield|in(?:to)? play)(?: under your control)?(?! under)'
  to: 'create\1 \2'
  always: yes

# Rules in parentheses are no reminder.
- {shorthand: '^(?!boast|forecast|exhaust|power-up)([^(]*:[^(]*?)\.? \((?:activate |use |play )?(?:this ability |this )?(?:only )?(once (?:each|per|a) turn|as a sorcery|during your turn)(?: only)?\.?\)\.?$', to: '\1. Activate only \2.', always: yes}
- {shorthand: ',? \(round(?:ed)? (up|down)\)', to: ', rounded \1', always: yes}
- shorthand: '^(?!boast|forecast|exhaust|power-up).*\((?:only(?! \S+ \w+ can)|once (?:each|per|a|only)|max|maximum|minimum|at most|up to|unless|except|but|limit|not|non-?\w+(?= only|\))|other than|including|excluding|sorcery speed|until (?:end of turn|eot)|(?:activate|use|cast|play)(?: this \w+)? only(?! as an instant)|this (?:ability )?(?:only|triggers only once))\b'
  doubt: the words in parentheses look like a rule, and reminder text has no effect. Write them as a sentence
  always: yes

# What stands before a dash is dropped as an ability word, so it must not be a cost or an event.
- {shorthand: '^((?:(?:<mana>|tap|t|\{T\}),? ?){1,3}) ?(?:—|--?|->|=>) (?<!^X — )', to: '\1: ', always: yes}
- {shorthand: '^(?:on |upon )?(?:etb|enters?|entry) ?(?::|—|--?|,) ', to: 'When ~ enters, ', always: yes}
- {shorthand: '^(?:on |upon )?ltb ?(?::|—|--?|,) ', to: 'When ~ leaves the battlefield, ', always: yes}
- {shorthand: '^(?:on|upon) death ?(?::|—|--?|,) ', to: 'When ~ dies, ', always: yes}
- {shorthand: '^(?:on|upon) attack ?(?::|—|--?|,) ', to: 'Whenever ~ attacks, ', always: yes}
- shorthand: '^(?:upkeep|attacks?|blocks?|dies|death|kicked|tapped|untapped|end step|eot|graveyard|once (?:per|each) \w+|(?:on|upon|during|while|in|from) (?:your|each|cast|hit|damage|attack|block|hand|graveyard|exile|tapped|~)[^:.—]*|(?:sac|sacrifice|discard|pay|exile|tap|remove) (?:an?|[0-9]+|two|three|~|\{)[^:.—]*) ?(?:—| --?) (?!•)'
  doubt: the words before the dash look like a cost or an event. Write a cost before a colon, and an event with "when"
  always: yes
- shorthand: '^(?:threshold|metalcraft|hellbent|morbid|delirium|ferocious|formidable|raid|revolt|spell mastery|fateful hour|lieutenant|adamant|addendum|coven|corrupted|celebration|void|infusion) ?(?:—|--? )(?!.*\b(?:if|as long as|only|unless|while|for each|with power)\b)'
  doubt: an ability word has no meaning of its own, and the line gives no condition. Write the condition out
  always: yes
- shorthand: '^(?:landfall|constellation|heroic|magecraft|battalion|enrage|inspired|rally|alliance|valiant|eerie|survival) ?(?:—|--? )(?!.*\b(?:when|whenever|at the|if|as long as)\b)'
  doubt: an ability word has no meaning of its own, and the line gives no event. Write the event out
  always: yes
- shorthand: '^(?!boast|forecast|exhaust|power-up|solved|max speed|to solve|visit|prize|companion|partner)([a-z][a-z ]{2,25}?) (?:—|--?) (?![0-9{]|pay |sac|discard|exile|tap |return |remove )[^(]*\([^)]*\b\1 (?:abilit|effect|trigger|work|is active|only)'
  doubt: the reminder text seems to give the ability word a meaning. Write that meaning into the ability
  always: yes
- shorthand: '^(?:[1-9][0-9]*):'
  doubt: a loyalty cost needs its sign, as in +1 or -1
  always: yes
