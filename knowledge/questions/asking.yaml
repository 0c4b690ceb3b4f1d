# The questions. A `line` is a command, in which IT, TO, WHO and KIND stand for what `of`, `to`, `who` and `kind` say.
# `about` helps a pronoun to find its card, and `needs` is where the card has to be for the question to make sense.
- version: 2

- story_phrase: question
  reads:
    <asked> <after_asking>*: [$after_asking, {question: $asked}]
    <clipped> <after_asking>* after? &<asks>: [$after_asking, {question: $clipped}]
    <clause> ,? (right|correct|yes) .: [{question: {ask: whether, clause: $clause}}, {link: stop}]

# Questions with no verb, which only a question mark shows to be questions.
- story_phrase: clipped
  reads:
    how many triggers: {ask: triggers}
    how many <counter_kind>? counters (on <anyone>)?: {ask: counters, kind: $counter_kind, of: {first_of: [$anyone, {noun: {pronoun: it}}]}}
    how many cards: {ask: line, line: tally cards drawn}
    how many <noun>: {ask: made, kind: $noun}
    how much damage: {ask: damage}
    how much life: {ask: line, line: tally life gained}
    how much mana: {ask: mana}
    (how big|what size): {ask: line, line: pt IT, of: {noun: {pronoun: it}}, about: creature, needs: battlefield}
    <its>? (final|new)? <stats>: {ask: line, line: {join: [$stats, " IT"]}, of: {first_of: [$its, {noun: {pronoun: it}}]}, about: creature, needs: battlefield}
    (how much)? <its>? (final|starting)? loyalty: {ask: counters, kind: loyalty, of: {first_of: [$its, {noun: {pronoun: it}}]}}
    <whose>? <life_total>: {ask: line, line: WHO life, who: $whose}
    (total|final)? cost: {ask: cost, clause: {does: {do: cast}}}
    (max|biggest|maximum) x: {ask: cost, line: max x, clause: {does: {do: cast}}}
    (max|maximum) mana: {ask: line, line: max mana, paying: yes}
    lethal: {ask: lethal}

- story_phrase: after_asking
  reads:
    <aside>: $aside
    (with|given) <holdings>: {given: $holdings}
    after &<asks>: {when: {done: yes}}
    (from|off|off of) <cause>: {cause: $cause}
    (from|off|off of|on) (the|that) (sacrifice|death|attack|cast|casting|damage|block): {cause: []}
    ",? or not": {link: and}

- story_phrase: does
  reads: {(do|does|did|will|would|should|shall): yes}

- story_phrase: is
  reads: {(is|are|was|were|am|'s|will be|would be): yes}

- story_phrase: can
  reads: {(can|could|may): yes}

- story_phrase: ends_with
  reads:
    (end~ up|wind~ up|finish~|end~|<gets> left) (with|at|on|having)?: yes
    (end~ up holding|have|has|got|control|be at|be on|keep|hold) (left|remaining|in play|on the battlefield|out)?: yes

- story_phrase: then
  reads: {(now|then|finally): yes}

- story_phrase: asked
  reads:
    (so|and)? what (happens|happened|will happen|would happen) (next|here|now|then)? (to <bare_things>)?: {ask: open, of: $bare_things}
    (how does (this|that|it) (work|play out|resolve|go)|what is the (result|outcome|ruling)|what now): {ask: open}
    how (does|do|will|would) <card> (work|interact|play|combo) (with|against|under) <card2>: {ask: pair, cards: [$card, $card2]}
    (how|what) (do|does|will|would|happens with)? <card> and <card2> (work|interact|play|do)? together?: {ask: pair, cards: [$card, $card2]}
    (does|do) <card> (work with|interact with|affect|combo with) <card2>: {ask: pair, cards: [$card, $card2]}
    do <card> and <card2> (work together|interact|combo): {ask: pair, cards: [$card, $card2]}
    (what does <card> (do|say)|how does <card> work|what is <card> &<stop>): {ask: card, cards: [$card]}
    what <is> on the stack: {ask: line, line: stack, holds: yes}
    <about_a_card>: $about_a_card
    <about_cost>: $about_cost
    <about_mana>: $about_mana
    <about_a_player>: $about_a_player
    <about_events>: $about_events
    <is> <subject> (able|allowed|permitted|free) to <predicate>: {ask: can, clause: {subject: $subject, does: $predicate}}
    <does> <subject> (be (able|allowed) to|have enough mana? to|have the mana to) <predicate>: {ask: can, clause: {subject: $subject, does: $predicate}}
    <is> it (legal|possible|allowed) (for <player>)? to <predicate>: {ask: can, clause: {subject: {first_of: [$player, {noun: {player: me}}]}, does: $predicate}}
    <is> <thing> a (legal|valid) target for <thing2>: {ask: can, clause: {subject: $thing2, does: {do: deed, does: [target], at: [$thing]}}}
    <does> (heroic|enrage|landfall|raid|constellation|magecraft|revolt|morbid|battalion|alliance|valiant|eerie) (trigger|happen): {ask: whether, clause: {subject: {noun: {pronoun: it}}, does: {do: trigger}}}
    <does> <keyword> (trigger|happen|kick in|apply): {ask: whether, clause: {subject: {noun: {pronoun: it}, having: $keyword}, does: {do: trigger}}}
    <does> <keyword> (bring|return) <bare_thing> back?: {ask: whether, clause: {subject: $bare_thing, does: {do: return, by_keyword: $keyword}}}
    <does> <thing> (let|allow) <subject> to? <predicate>: {ask: can, clause: {subject: $subject, does: $predicate}, given: [$thing]}
    <does> <thing> (stop|prevent|keep) <subject> from <predicate>: {ask: whether, clause: {subject: $subject, does: $predicate}, given: [$thing], stops: yes}
    <does> <thing> (stop|prevent|shut off|shut down|turn off) <trigger>: {ask: whether, clause: {subject: $trigger, does: {do: trigger}}, given: [$thing], stops: yes}
    <does> <thing> (stop|shut off|shut down|turn off|disable|blank) <thing2>: {ask: whether, clause: {subject: $thing2, does: {do: work}}, given: [$thing], stops: yes}
    <does> <thing> (make|cause) <subject> to? <happening>: {ask: whether, clause: {subject: $subject, does: $happening}, given: [$thing]}
    <does> <subject> (trigger|set off) (<keyword> on)? <bare_thing>: {ask: whether, clause: {subject: $bare_thing, does: {do: trigger, cause: $subject}}}
    <does> &<ing> <action> <modifier>* (trigger|set off) (<keyword> on)? <bare_thing>: {ask: whether, first: {+: $action, how: $modifier}, clause: {subject: $bare_thing, does: {do: trigger}}}
    <does> <ability_of> <deed_done>: {ask: whether, clause: {subject: {noun: {player: me}}, does: {do: deed, and: $deed_done, by_ability: $ability_of}}}
    (<does>|<can>) <player> (get to)? keep <things>: {ask: whether, clause: {subject: {group: $things}, does: {do: survive}}}
    <does> (tapping|activating)? <thing> (give|make|produce|add|get) <player>? any? mana: {ask: can, clause: {subject: $thing, does: {do: tap, mana: any}}}
    <does> (the|any|some)? (leftover|excess|extra|remaining|rest of the|trample|second)? (damage|hit) (hit|reach|(go|get|carry|trample|spill) (through|over)? to) <player>: {ask: whether, clause: {subject: $player, does: {do: take_damage}}}
    <does> (the|any|some)? (leftover|excess|extra|remaining|trample)? damage (go|get|carry|trample|spill) (through|over): {ask: whether, clause: {subject: {noun: {player: defender}}, does: {do: take_damage}}}
    <does> (the|its)? (<keyword>|damage|poison|legend rule) <deed_done>: {ask: whether, clause: {subject: {noun: {pronoun: it, that: yes}}, does: {do: deed, and: $deed_done}}}
    <is> (that|this|it) enough to <deed_done>: {ask: whether, clause: {subject: {noun: {pronoun: it, that: yes}}, does: {do: deed, and: $deed_done}}}
    <does> (that|this) mean that? <subject> <can> <predicate>: {ask: can, clause: {subject: $subject, does: $predicate}}
    <does> (that|this) mean that? <subject> <predicate>: {ask: whether, clause: {subject: $subject, does: $predicate}}
    <can> <player> pay (<number> life)? to draw <number>? (card|cards)?: {ask: can, clause: {subject: $player, does: {do: activate, does: [draw]}}}
    <does> (one|a|a single|its|the) (ping|activation|shot) <deed_done>: {ask: whether, clause: {subject: {noun: {pronoun: it}, that_can: yes}, does: {do: deed, and: $deed_done}}}
    who (gets|has) <thing> back (with|from|through|via)? (undying|persist)?: {ask: line, line: controller IT, of: $thing, about: moved, needs: battlefield}
    <does> &<ing> <action> <modifier>* <happening>: {ask: whether, first: {+: $action, how: $modifier}, clause: {subject: {noun: {player: me}}, does: $happening}}
    <does> <thing> double <trigger>: {ask: triggers, of: $trigger, given: [$thing], more_than: 1}
    <can> <player> (tap~ <things> (for mana)? and|use~ <things> to) &<to_cast> <predicate>: {ask: can, given_to: $player, given: $things, clause: {subject: $player, does: $predicate}}
    <thing> <modifier>* <enters> with how many <counter_kind>? counters: {ask: counters, kind: $counter_kind, of: {noun: {pronoun: it}}, first: {do: cast, what: [$thing], how: $modifier}}
    <subject> (go~|drop~|end~ up) (up|down)? (to|at|on) what: {ask: level, of: $subject}
    <does> (they|both|the two) (trade|both die|kill each other): {ask: whether, clause: {subject: {noun: {pronoun: fighters}}, does: {do: die}}}
    <does> &<ing> <action> <modifier>* <deed_done>: {ask: whether, first: {+: $action, how: $modifier}, clause: {subject: {noun: {pronoun: it, that: yes}}, does: {do: deed, and: $deed_done}}}
    how (big|large) <does> <cause> make <thing>: {ask: line, line: pt IT, of: $thing, about: creature, needs: battlefield, by: $cause}
    <does> anything trigger: {ask: line, line: whether triggered > 0}
    <is> <subject> <adverb>* <complement>: {ask: whether, clause: {subject: $subject, does: $complement, with: $adverb}}
    <is> <subject> <adverb>* !<ing> <passive> <modifier>*: {ask: whether, clause: {subject: $subject, does: {+: $passive, how: $modifier}, with: $adverb}}
    <is> <subject> going to <predicate>: {ask: whether, clause: {subject: $subject, does: $predicate}}
    <is> (it|the game|that|this) a draw: {ask: line, line: whether winner = draw}
    <is> (that|this|it) lethal: {ask: lethal}
    <can> <subject> <adverb>* <predicate>: {ask: can, clause: {subject: $subject, does: $predicate, with: $adverb}}
    <does> <subject> <adverb>* (get to|have to|need to)? <predicate>: {ask: whether, clause: {subject: $subject, does: $predicate, with: $adverb}}

- story_phrase: stats
  reads:
    (power and toughness|power toughness|pt|size|stats|stat line|statline): pt
    power: power
    toughness: toughness

- story_phrase: its_or_their
  reads:
    <its> (final|new|current|resulting)?: $its
    their: {noun: {pronoun: they}}

- story_phrase: about_a_card
  reads:
    with how many <counter_kind>? counters <does> <thing> <enters>: {ask: counters, kind: $counter_kind, of: $thing, arriving: yes}
    how many <counter_kind>? counters <does> <thing> (<enters> with|start with) <on_it>?: {ask: counters, kind: $counter_kind, of: $thing, arriving: yes}
    (how much|what) loyalty <does> <thing> (<enters> (with|at)|start with|start at): {ask: counters, kind: loyalty, of: $thing, arriving: yes}
    (how (big|large)|what size) <is> <thing> <then>?: {ask: line, line: pt IT, of: $thing, about: creature, needs: battlefield}
    (how (big|large)|what size) <does> <thing> (be|get|end up|become|end up being|come in|enter|come back|enter as|come in as): {ask: line, line: pt IT, of: $thing, about: creature, needs: battlefield}
    what (<is>|<does>) <its_or_their> <stats> (be|become|end up as|end up being)?: {ask: line, line: {join: [$stats, " IT"]}, of: $its_or_their, about: creature, needs: battlefield}
    what (<is>|<does>) the (final)? <stats> (of|on) <thing> be?: {ask: line, line: {join: [$stats, " IT"]}, of: $thing, about: creature, needs: battlefield}
    (what|how much) <stats> (<does>|<is>) <thing> <ends_with>?: {ask: line, line: {join: [$stats, " IT"]}, of: $thing, about: creature, needs: battlefield}
    what <is> the <stats>: {ask: line, line: {join: [$stats, " IT"]}, of: {noun: {pronoun: it}}, about: creature, needs: battlefield}
    (where|(in|to)? (which|what) zone) <is> <thing> (in|put into?|sent to?)?: {ask: line, line: where IT, of: $thing, about: moved}
    (where|(in|to)? (which|what) zone) <does> <thing> (go|end up|finish|wind up|be|land|end|get put) (in|to|into)?: {ask: line, line: where IT, of: $thing, about: moved}
    who (controls|has|gets|keeps|will control|ends up (with|controlling)|(has|gets) control of) <thing>: {ask: line, line: controller IT, of: $thing, about: permanent, needs: battlefield}
    (under)? whose control (<is>|<does>) <thing> (under|enter|return|come back|end up)? under?: {ask: line, line: controller IT, of: $thing, about: permanent, needs: battlefield}
    (what|which) color(s) (<is>|<does>) <thing> (have|be|end up|become)?: {ask: line, line: colors IT, of: $thing, about: permanent}
    what <is> <its_or_their> color(s): {ask: line, line: colors IT, of: $its_or_their, about: permanent}
    (what|which) type(s) (<is>|<does>) <thing> (have|be|end up with)?: {ask: line, line: types IT, of: $thing, about: permanent}
    what <is> <its_or_their> (types|type line): {ask: line, line: types IT, of: $its_or_their, about: permanent}
    what <is> <its_or_their> <mana_value> (on the battlefield|in play)?: {ask: line, line: mana value IT, of: $its_or_their}
    what <is> the <mana_value> of <thing>: {ask: line, line: mana value IT, of: $thing}
    what <mana_value> (<does>|<is>) <thing> have?: {ask: line, line: mana value IT, of: $thing}
    (how much|what) loyalty (<does>|<is>) <thing> (<ends_with>|<enters> with|start with|start at|on|at|left with)?: {ask: counters, kind: loyalty, of: $thing}
    what <is> <its_or_their> loyalty: {ask: counters, kind: loyalty, of: $its_or_their}
    what <is> the loyalty (of|on) <thing>: {ask: counters, kind: loyalty, of: $thing}
    how many <counter_kind>? counters <does> <anyone> (<ends_with>|<enters> with|come back with|return with|start with) <on_it>?: {ask: counters, kind: $counter_kind, of: $anyone}
    how many <counter_kind>? counters (<is>|end up|will end up|remain) (there|left)? on <anyone>: {ask: counters, kind: $counter_kind, of: $anyone}
    with? how many <counter_kind>? counters <is> <anyone> (on|at|left with?): {ask: counters, kind: $counter_kind, of: $anyone}
    how many (<counter_kind>? counters|&<of_a_card>) <does> <anyone> (get|gain|receive|pick up): {ask: counters, kind: $counter_kind, of: $anyone, new: yes}
    how many <counter_kind>? counters (<does> <player> (put|get)|go|<gets> (put|placed)) on <anyone>: {ask: counters, kind: $counter_kind, of: $anyone, new: yes}
    how much poison <does> <anyone> (<ends_with>|get|take): {ask: counters, kind: poison, of: $anyone}
    how much energy <does> <anyone> (<ends_with>|get): {ask: counters, kind: energy, of: $anyone}
    (what|what size|how big) <does> (that|this) make <thing>: {ask: line, line: pt IT, of: $thing, about: creature, needs: battlefield}
    what <does> <thing> (end up as|become|end up being|come back as|come in as|enter as): {ask: line, line: pt IT, of: $thing, about: creature, needs: battlefield}
    (how (big|large)|what size) <does> <thing> (come back as|return as|come in at|end up as|grow to|grow): {ask: line, line: pt IT, of: $thing, about: creature, needs: battlefield}
    how many <counter_kind>? counters (<is> left|remain|<is> there): {ask: counters, kind: $counter_kind, of: {noun: {pronoun: it}}}

- story_phrase: of_a_card
  reads: {<does> <determiner>? <card>: yes}

- story_phrase: to_cast
  reads: {<casting>: yes, <card_verb>: yes, (put|play|equip|activate): yes}

- story_phrase: mana_value
  reads: {(mana value|cmc|converted mana cost): yes}

- story_phrase: what_price
  reads: {(what|how much) (total)? mana?: yes}

- story_phrase: about_cost
  reads:
    what is <card> cost <player>?: {ask: cost, clause: {does: {do: cast, what: [{noun: $card}]}, subject: $player}}
    <what_price> is it cost <player>? to <predicate>: {ask: cost, clause: {subject: {first_of: [$player, {noun: {player: me}}]}, does: $predicate}}
    <what_price> <does> it cost <player>? to <predicate>: {ask: cost, clause: {subject: {first_of: [$player, {noun: {player: me}}]}, does: $predicate}}
    <what_price> <is> it to <predicate>: {ask: cost, clause: {subject: {noun: {player: me}}, does: $predicate}}
    what <is> the total? cost (to|of) <predicate>: {ask: cost, clause: {subject: {noun: {player: me}}, does: $predicate}}
    <what_price> <does> <ability_of> cost <player>? (to activate)?: {ask: cost, clause: {does: {do: activate, and: $ability_of}, subject: $player}}
    what <is> <ability_of> cost: {ask: cost, clause: {does: {do: activate, and: $ability_of}}}
    <what_price> <does> <thing> cost <player>? to (equip): {ask: cost, clause: {does: {do: activate, what: [$thing], which: {keyword: equip}}, subject: $player}}
    <what_price> <does> <thing> cost <player>? to (activate|use): {ask: cost, clause: {does: {do: activate, what: [$thing]}, subject: $player}}
    <what_price> <does> <thing> cost <player>? to <keyword_verb>: {ask: cost, clause: {does: {do: activate, what: [$thing], which: {keyword: $keyword_verb}}, subject: $player}}
    <what_price> <does> <thing> <modifier2>* (cost|end up costing|run) (for? <player>)? (to <casting>|to play|this time|next time|the next time)? <modifier>*: {ask: cost, clause: {does: {do: cast, what: [$thing], way: $casting, how: [$modifier2, $modifier]}, subject: $player}}
    <what_price> <does> &<ing> <predicate> cost <player>?: {ask: cost, clause: {subject: {first_of: [$player, {noun: {player: me}}]}, does: $predicate}}
    <what_price> <does> <player> (have to|need to|end up)? (pay|paying|spend|owe|need) (for <thing> <modifier>*)?: {ask: cost, clause: {does: {do: cast, what: [$thing], how: $modifier}, subject: $player}}
    how much <is> <thing> (for <player>)? (to cast)? <modifier>*: {ask: cost, clause: {does: {do: cast, what: [$thing], how: $modifier}, subject: $player}}
    what <is> the (total|final)? mana? (cost|price) ((of|for) <thing> (when|if)? cast? <modifier>*)?: {ask: cost, clause: {does: {do: cast, what: [$thing], how: $modifier}}}
    what <is> <its> (total|final)? cost: {ask: cost, clause: {does: {do: cast, what: [$its]}}}
    <largest_x> (that)? <player> <can> (cast|pay for|afford for|afford on|choose for|pay on|get on|put into) <thing> (for|with)?: {ask: cost, line: max x, clause: {does: {do: cast, what: [$thing]}, subject: $player}}
    <largest_x> (for|on) <thing>: {ask: cost, line: max x, clause: {does: {do: cast, what: [$thing]}}}
    <largest_x> (<player> <can> (pay|afford|choose|get|do|manage))?: {ask: cost, line: max x, clause: {does: {do: cast}, subject: $player}}
    how (big|large|high) <can> (x (be|go|get)|<player> make x) ((for|on|in|with) <thing>)?: {ask: cost, line: max x, clause: {does: {do: cast, what: [$thing]}, subject: $player}}
    <can> (<player> (make|choose|set|pick|have) x|x be) (=|to|as|equal|be)? <number>: {ask: can, clause: {does: {do: cast, how: [{x: $number}]}, subject: $player}}
    <can> <player> (pay for|afford) <thing> <modifier>*: {ask: can, clause: {does: {do: cast, what: [$thing], how: [{pays: yes}, $modifier]}, subject: $player}}
    <can> <player> (pay|afford) <mana>: {ask: line, line: {join: [WHO can pay, $mana], with: " "}, who: $player, paying: yes}
    <what_price> <does> <player> (have to|need to)? (pay|need|spend) to <predicate>: {ask: cost, clause: {subject: $player, does: $predicate}}
    <is> (that|this) enough mana? (to cast|for|to pay for) <thing>: {ask: can, clause: {subject: {noun: {player: me}}, does: {do: cast, what: [$thing], how: [{pays: yes}]}}}
    <is> <holdings> (enough|sufficient) mana? (on their|by themselves|alone)? (to <casting>|to play|for|to pay for) <thing> <modifier>*: {ask: can, clause: {subject: {noun: {player: me}}, does: {do: cast, what: [$thing], how: [{using: $holdings}, {pays: yes}, $modifier]}}}

- story_phrase: largest_x
  reads:
    what <is> (the|my) (biggest|largest|highest|max|maximum|most) possible? (value (of|for))? x: yes

- story_phrase: what_mana
  reads:
    (what|which) (kind of|kinds of|type of|types of|color of|colors of)? (mana|color|colors)?: yes
    how much mana?: yes

- story_phrase: about_mana
  reads:
    <what_mana> (could|can) <thing> produce: {ask: line, line: could produce IT, of: $thing, about: source, needs: battlefield}
    (what|which) (colors|types) (of mana)? can <thing> (make|tap for|add): {ask: line, line: could produce IT, of: $thing, about: source, needs: battlefield}
    (what|which) (kind of|type of|color of)? (mana|color)? (<does>|can|is) <thing> (tap for|make|produce|add|give|yield) <player>? (to (my|their) mana? pool)? (when tapped|(when|if) (i|they) tap it)?: {ask: yield, of: $thing}
    how much mana? (<does>|can) <thing> (tap for|make|produce|add|give|yield) <player>? (to (my|their) mana? pool)? (when tapped|(when|if) (i|they) tap it)?: {ask: yield, of: $thing, amount: yes}
    how (much|many) <color>? mana <does> &<ing> <action> (add|make|give|produce) <player>?: {ask: line, line: tally mana, first: $action}
    how much mana? <does> <player> get (from|out of|by tapping|from tapping|for tapping|when (i|they) tap|if (i|they) tap) <thing> (for mana)?: {ask: yield, of: $thing, amount: yes}
    <what_mana> <does> <player> get (from|out of|by tapping|from tapping|for tapping) <thing>: {ask: yield, of: $thing}
    what <is> the (most|max|maximum) (amount of)? mana (that)? <player> <can> (make|produce|get|generate|have|float): {ask: line, line: WHO max mana, who: $player, paying: yes}
    how much (total)? mana <can> <player> (make|produce|get|generate|float|tap for) (at most)?: {ask: line, line: WHO max mana, who: $player, paying: yes}
    how much mana <does> <player> have (available|access to): {ask: line, line: WHO max mana, who: $player, paying: yes}
    how much mana <is> (that|this|it): {ask: mana}
    what <is> <whose> (max|maximum) mana: {ask: line, line: WHO max mana, who: $whose, paying: yes}
    (what|what mana|how much mana) (<is>|ends up) (left|floating)? in <whose> mana? pool: {ask: line, line: WHO pool, who: $whose}
    (what|what mana|how much mana) <does> <subject> (have floating|have in (my|their) mana? pool|end up with in (my|their) mana? pool): {ask: line, line: WHO pool, who: $subject}
    (what mana|how much mana) <does> <subject> (get|make|add|end up with|have): {ask: mana, who: $subject}
    (what|what mana|how much mana) <does> <player> get (when|if) <player2> tap~ <thing> (for mana)?: {ask: yield, of: $thing}
    (what|what mana|how much mana) <does> tapping <thing> (add|give|make|produce|get) <player>? (to (my|their) mana? pool)?: {ask: yield, of: $thing}
    (what|what mana|how much mana) <does> &<ing> <action> (add|give|make|produce|get) <player>? (to (my|their) mana? pool)?: {ask: line, line: pool, first: $action}

- story_phrase: life_total
  reads: {(final|new)? life (total|totals)?: yes}

- story_phrase: about_a_player
  reads:
    how many cards (<is>|<does>) <subject> (holding|hold|end up holding|end up with|have left): {ask: count, who: $subject, where: {do: be_in, zone: hand}}
    to? what (<is>|<does>) <whose> <life_total> (be|at|end up at|end up as|end up|become|(go|fall|drop|rise|climb) (up|down)? to?)?: {ask: line, line: WHO life, who: $whose}
    (what|how much) <life_total> (<is>|<does>) <subject> (<ends_with>|on|at|go to|drop to|left with|left on|left at|go down to|go up to)? (out of <number>)?: {ask: line, line: WHO life, who: $subject, from_life: $number}
    (what|where) (<is>|<does>) <subject> (at|on|go to|drop to|go down to|go up to|have? gone (up|down)? to|end up at|end up on|end on|end at|finish on|finish at|be at|be on): {ask: level, of: $subject}
    who (wins|won|will win|would win|is the winner) (the game)?: {ask: line, line: winner}
    how many cards (<is>|end up|<does> <subject> <ends_with>) left? <location>: {ask: count, who: $subject, where: $location}
    how many <noun> <does> <subject> (end~|wind~) up with: {ask: count, kind: $noun, who: $subject, ends_with: yes}
    how many <noun> (<does>|<is>) <subject> (<ends_with>|left with) <location>?: {ask: count, kind: $noun, who: $subject, where: $location}
    how many <noun> (<is>|end up|remain) there? left? <location>?: {ask: count, kind: $noun, where: $location}
    how many (of <whose>)? <noun> (survive|live|<is> left): {ask: count, kind: $noun, who: $whose}
    (where|what) <does> (that|this|it) (leave|put|take|bring) <whose> <life_total> (at|to)?: {ask: line, line: WHO life, who: $whose}
    (where|what) (<life_total>)? <does> (that|this|it) (leave|put|take|bring) <subject> (at|on|to)?: {ask: level, of: $subject}

- story_phrase: cause
  reads: {<trigger>: $trigger, "!<player> !<starts_a_clause> <thing>": $thing, it: {noun: {pronoun: it}}}

- story_phrase: about_events
  reads:
    how many separate? triggers <does> <thing> (get|have|make): {ask: triggers, of: $thing}
    how many cards <does> <subject> get: {ask: line, line: WHO tally cards drawn, who: $subject}
    how many (extra)? cards (<does>|<can>) <subject> (get to|end up)? (draw|drawing): {ask: line, line: WHO tally cards drawn, who: $subject}
    how many cards <does> <subject> (have to)? discard: {ask: line, line: WHO tally discarded, who: $subject}
    how many cards <does> <subject> mill: {ask: line, line: WHO tally milled, who: $subject}
    how much life? <does> <subject> (end up)? (gain|gaining|get back): {ask: line, line: WHO tally life gained, who: $subject}
    how much life <does> <subject> get: {ask: line, line: WHO tally life gained, who: $subject}
    how much life? <does> <subject> (end up)? (lose|losing): {ask: line, line: WHO tally life lost, who: $subject}
    how much (total|combat|trample)? damage? <does> <subject> (end up)? (take|taking|get dealt): {ask: damage, to: $subject}
    how much (total|combat)? damage? <does> <subject> (end up)? (deal|dealing|do|hit for) (to <target>)?: {ask: damage, of: $subject, to: $target}
    how much (total|combat|trample)? damage? (<is> dealt|gets dealt) (to <target>)?: {ask: damage, to: $target}
    how much (total|combat|trample)? damage? ((goes|gets|tramples|comes|carries|spills) (through|over) (to <target>)?|(hits|reaches|goes to) <target>): {ask: damage, to: {first_of: [$target, {noun: {player: defender}}]}}
    how many <noun> ((<does>|<can>) <subject> (get|make|create|have made|have gotten|have got|end up making|end up getting|get to make) (out of (that|this|it))?|<gets> (made|created)): {ask: made, kind: $noun, who: $subject}
    how many (of <whose>)? (creatures|things) die: {ask: deaths, who: $whose}
    how many times <does> <subject> (trigger|go off): {ask: triggers, of: $subject}
    how many <card> triggers (<does> <player> get|<is> there|go on the stack|happen|<is> (that|it))?: {ask: triggers, of: {noun: $card}, every: yes}
    how many <trigger_word> (<does> <player> get|<is> there|go on the stack|happen) (from <thing>)?: {ask: triggers, of: $thing}
    how many (abilities|things) trigger: {ask: triggers}
    (which|what) (cards|abilities|permanents|creatures|of my (cards|permanents|creatures))? (trigger|triggers|will trigger|would trigger|triggered): {ask: triggers, listed: yes}
    who (draws|gets to draw|ends up drawing) (the|a)? (card|cards)?: {ask: line, line: tally who cards drawn}
    who (gains|gets) the? life: {ask: line, line: tally who life gained}
    who loses the? life: {ask: line, line: tally who life lost}
    who (gets|makes|creates) (the|a) (token|tokens|<subtype> (token|tokens)?|<card>): {ask: line, line: tally who tokens}
    how much life <does> <cause> (give|gain|get|net) <player>: {ask: line, line: WHO tally life gained, who: $player, by: $cause}
    how much life <does> <cause> (cost|drain|take from|drain from) <subject>: {ask: line, line: WHO tally life lost, who: $subject, by: $cause}
    how much <does> <cause> drain <subject>? for?: {ask: line, line: WHO tally life lost, who: {first_of: [$subject, {noun: {player: opp}}]}, by: $cause}
    how many cards <does> <cause> (draw|give|get|net) <player>?: {ask: line, line: WHO tally cards drawn, who: $player, by: $cause}
    how many <noun> <does> <cause> (make|create|give|get|produce|leave behind|leave) <player>?: {ask: made, kind: $noun, who: $player, by: $cause}
    how many cards <is> (that|it|this): {ask: line, line: tally cards drawn}
    how many separate? triggers <is> (that|it|this): {ask: triggers}
    how many <noun> <is> (that|it|this): {ask: made, kind: $noun}
    how much damage <is> (that|it|this) (to <target>)?: {ask: damage, to: $target}
    (which|what) of (them|these|those) (trigger|triggers|will trigger|would trigger): {ask: triggers, listed: yes}
    how much damage? <can> <player> (get|push|trample|put|assign|send) (through|over)? (to <target>)?: {ask: damage, to: {first_of: [$target, {noun: {player: defender}}]}}
    what <is> the (most|max|maximum) damage <player> <can> (get|push|trample|assign|deal) (through|over)? with? (to <target>)?: {ask: damage, to: {first_of: [$target, {noun: {player: defender}}]}}
    how much life? <does> <subject> get drained for?: {ask: line, line: WHO tally life lost, who: $subject}
    how much life <does> <cause> make <subject> lose: {ask: line, line: WHO tally life lost, who: $subject, by: $cause}
    how much life <does> <cause> gain: {ask: line, line: tally life gained, by: $cause}
