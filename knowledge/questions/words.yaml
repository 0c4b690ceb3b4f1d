# What is done to the words of a story before it is read. docs/stories.md explains this folder.
- version: 2

- story_words: spellings
  are: {
    "don't": do not, dont: do not, "doesn't": does not, doesnt: does not, "didn't": did not, didnt: did not,
    "can't": can not, cant: can not, cannot: can not, "couldn't": could not, "won't": will not, wont: will not,
    "wouldn't": would not, "isn't": is not, isnt: is not, "aren't": are not, arent: are not, "wasn't": was not,
    wasnt: was not, "weren't": were not, "haven't": have not, havent: have not, "hasn't": has not, hasnt: has not,
    "hadn't": had not, "i'm": i am, im: i am, "i've": i have, ive: i have, "i'll": i will, "i'd": i would,
    "they're": they are, theyre: they are, "they've": they have, theyve: they have, "they'll": they will,
    "they'd": they would, "we're": we are, "we've": we have, "you're": you are, "you've": you have, "it'll": it will,
    "it's": it is, "he's": he is, hes: he is, "she's": she is, shes: she is, "that's": that is, thats: that is,
    "there's": there is, theres: there is, "what's": what is, whats: what is, "who's": who is, whos: who is,
    "where's": where is, wheres: where is, "how's": how is, "everything's": everything is, "let's": let us,
    nonland: non land, nontoken: non token, nonbasic: non basic, noncreature: non creature, opps: "opp 's", gonna: going to, wanna: want to, gotta: have to, cuz: because, bc: because, thru: through,
    w/: with, w/o: without, p/t: pt, "&": and, "+": and, u: you, ur: your, b4: before, til: until, till: until,
    cz: command zone, gobbos: goblins, gobbo: goblin, creats: creatures, crits: creatures, ctrs: counters, gy: graveyard, yard: graveyard, grave: graveyard, bin: graveyard, yards: graveyards, bf: battlefield,
    dmg: damage, hp: life, cmdr: commander, general: commander, pw: planeswalker, walker: planeswalker, mv: cmc,
    colour: color, colours: colors, coloured: colored, colourless: colorless, etbs: etb, resp: response,
    afterward: afterwards, onto: on to, upon: on, whilst: while, 1st: first, 2nd: second, 3rd: third, 4th: fourth,
    t1: turn 1, t2: turn 2, t3: turn 3, t4: turn 4, vs: against, versus: against, eot: end of turn, "'em": them, em: them,
  }

# These say nothing that could change an answer: a story's board holds only what it mentions.
- story_words: fillers
  are: [
    still, already, just, also, even, actually, really, currently, simply, basically, literally,
    altogether, exactly, obviously, anyway, anyways, please, pls, ok, okay, hey, hi, lol, btw, um, well, promptly,
    merely, legally, successfully, finally, eventually, ultimately, technically, definitely, though, tho, yet,
    initially, originally, likewise, naturally, happily, quickly, totally, completely, entirely, sadly, unfortunately,
    ugh, wait, lmao, omg, hmm, uh, bro, kinda, thx, ever, only, precisely, automatically, properly, manually, separately, somehow, trusty, poor, pesky, annoying,
    good, old, little, lone, single, own,
  ]

# In a wording, `cast~` stands for every form of the verb. These are the forms that no rule of spelling gives.
- story_words: verbs
  are: {
    have: [has, had], get: [got, gotten], do: [does, did, done], go: [goes, went, gone], make: [made], take: [took, taken],
    give: [gave, given], draw: [drew, drawn], steal: [stole, stolen], swing: [swung], deal: [dealt], pay: [paid],
    choose: [chose, chosen], lose: [lost], win: [won], come: [came], bring: [brought], die: [dying], leave: [left],
    throw: [threw, thrown], send: [sent], wear: [wore, worn], hold: [held], spend: [spent], become: [became],
    feed: [fed], shoot: [shot], blow: [blew, blown], fight: [fought], sac: [sacked, sacced, sacking, saccing, sack, sacks],
    stick: [stuck], keep: [kept], find: [found], shrink: [shrank, shrunk], grow: [grew, grown], eat: [ate, eaten],
    fall: [fell, fallen], see: [saw, seen], sit: [sat], begin: [began, begun], burn: [burnt], run: [ran], say: [said],
  }

# A spell or ability with one of these words is aimed at the other side, unless the story says otherwise.
- story_words: harmful
  are: [
    damage, destroy, exile, counter, lose_life, discard, tap, sacrifice, control, mill, cant, lose_abilities, fight,
    exchange_control, lose, goad, detain, hand, library,
  ]

# A "name" that a command could not find is the rest of a sentence if it has one of these.
- story_words: never in a name
  are: [
    i, it, my, they, their, them, then, what, how, does, do, is, are, can, if, when, again, instead, first, twice, with,
    out, that, has, have, was, after, while, but, still, now,
  ]

# The land that stands for "three lands" or "three mana", by the color that is needed.
- story_words: lands
  are: {W: Plains, U: Island, B: Swamp, R: Mountain, G: Forest, C: Wastes}
