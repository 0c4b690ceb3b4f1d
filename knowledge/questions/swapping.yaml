# A follow-up that puts another card into the last story. It is tried at the start of a line, apart from the pieces.
- version: 2

# What is `firm` can mean nothing else, so the line is declined if it goes on.
- story_phrase: swap
  reads:
    <swap_start> (what|how about|what about) if (it|that|this) <swap_is> <swap_card> <swap_end>?: {new: $swap_card, and: $swap_end, is: yes, firm: yes}
    <swap_start> (what|how about|what about) if (the|my|their)? <swap_old> <swap_is> <swap_card> <swap_instead>?: {new: $swap_card, old: $swap_old, instead: $swap_instead, is: yes, firm: yes}
    <swap_start> (if|say|suppose) (it|that|this) <swap_is> <swap_card> <swap_end>?: {new: $swap_card, and: $swap_end, is: yes}
    <swap_start> (what|how) about <swap_card> <swap_end>?: {new: $swap_card, and: $swap_end}
    <swap_start> (what about|how about)? (with|using)? <swap_card> <swap_end>: {new: $swap_card, and: $swap_end, firm: yes}
    <swap_start> the? same (thing|question)? but? (with|for) <swap_card> <swap_end>?: {new: $swap_card, and: $swap_end}
    <stop> (and|or) <swap_card>: {new: $swap_card}

- story_phrase: swap_start
  reads: {"<stop>+ (and|but|so|or|now|then)? ,?": yes}

- story_phrase: swap_instead
  reads: {instead: yes}

- story_phrase: swap_is
  reads: {(is|was|were|had been): yes}

- story_phrase: swap_card
  reads:
    (a|an|the)? <card>: $card
    the <subtype>: $subtype
    <whose> <card>: {and: $card, whose: $whose}

- story_phrase: swap_old
  reads: {<card>: $card, <subtype>: $subtype}

- story_phrase: swap_end
  reads:
    instead: {instead: yes}
    ",? (instead of|rather than|in place of|and not|not) (a|an|the|my|their)? <swap_old>": {instead: yes, old: $swap_old}
