# The aspects of the game that an unread ability may affect. An answer depends on an aspect when it read one of
# its `facts`, when one of its `events` was about to happen, or when the game put one of its `questions` to the rules.
- version: 1

- {aspect: characteristics, always: yes, says: "control, types, colors, names or abilities"}
- {aspect: pt, facts: [power, toughness], questions: [survival], says: power and toughness}
- {aspect: pump, facts: [power, toughness], says: "power, or toughness upwards only, so that it kills nothing"}
- {aspect: mana, questions: [spending], events: [produces, pool_empties], says: what mana is made or how it is spent}
- {aspect: costs, questions: [pricing], says: what a spell or ability costs}
- {aspect: casting, questions: [intends, casting], says: "whether, when or how a card can be cast or played"}
- {aspect: activating, questions: [activating], says: whether an ability can be activated}
- {aspect: targeting, questions: [seeking], events: [attached], says: what can be targeted or attached}
- {aspect: attacking, questions: [attackers], says: what can or must attack}
- {aspect: blocking, questions: [blockers], says: what can or must block}
- {aspect: triggers, questions: [triggered], says: whether and how often abilities trigger}
- {aspect: damage, questions: [combat damage], events: [deals_damage], says: damage}
- {aspect: entering, events: [enters], says: how a permanent enters}
- {aspect: zones, events: [moves, destroyed, sacrificed, discarded, milled, countered], says: where cards go}
- {aspect: counters, events: [counters_put, counters_removed], says: counters}
- {aspect: life, events: [gains_life, loses_life, loses_game, wins_game], says: "life, winning and losing"}
- {aspect: cards, events: [draws, searches, scries, surveils], says: drawing and searching}
- {aspect: drawing, events: [draws], says: drawing}
- {aspect: searching, events: [searches], says: searching}
- {aspect: countering, events: [countered], says: whether a spell can be countered}
- {aspect: tokens, events: [created], says: tokens}
- {aspect: untapping, events: [becomes_untapped], says: untapping}
- {aspect: turn, events: [step], says: "steps, turns and hand size"}
- {aspect: dying, events: [dies, destroyed], says: what becomes of a permanent that would die}
- {aspect: chance, events: [rolls, wins_flip, loses_flip], says: dice and coins}
- {aspect: keyword_actions, events: [explores, connives, investigates, proliferates, copied], says: "exploring, conniving and the like"}
# `activate` declines an ability with this one.
- {aspect: special_action, says: a special action that a player may take}
# A rule makes this one a doubt about `entering` while the permanent itself enters.
- {aspect: own_entry, says: how the permanent itself enters}
# A rule makes this one a doubt about everything while the card itself is being cast or is on the stack.
- {aspect: own_casting, says: how the card itself is cast}
- {aspect: before_the_game, says: nothing in a game under way}
