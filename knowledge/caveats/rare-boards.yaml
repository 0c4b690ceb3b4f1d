# Rare boards on which the rules in force would go wrong.
- version: 1

# It is not on the battlefield yet, so it should leave itself out (614.12).
- rule: entering-permanent-counts-itself
  when:
    - entering: $new
    - event: {event: {moves: _, to: battlefield, becomes: $new, whole: $event}}
    - replaces: {event: $event, source: $source}
    - test: $source != $new
    - ability: {object: $new, ability: {affects: self, while: $condition, with: $changes}}
    - test: "'add_types' in heads($changes) or 'set_types' in heads($changes)"
    - member: {of: "= within($condition, 'each')", is: {each: $filter, in: $zones}}
    - test: $zones == null or 'battlefield' in listed($zones)
    - controller: {object: $new, player: $you}
    - matches: {thing: $new, filter: $filter, in: {self: $new, you: $you}}
  then:
    - doubt: {object: $new, part: {unread: corner, text: whether it counts itself as it enters}}

# "If you cast it" is read as "if it was cast".
- rule: stolen-spell-asks-who-cast-it
  when:
    - resolving: $spell
    - ability: {object: $spell, ability: $ability}
    - test: "'was_cast' in words($ability.if)"
    - happened: {word: cast, event: {cast: $spell, player: $caster}}
    - not: {controller: {object: $spell, player: $caster}}
  then:
    - doubt: {object: $spell, part: {unread: corner, text: who cast it}}

- rule: several-players-win-at-once
  when:
    - doing: {instruction: {win: _}, context: $context}
    - doing: {instruction: {win: _}, context: $other}
    - test: $context.actor != $other.actor
  then:
    - doubt: {object: $context.self, part: {unread: corner, text: several players winning at once}}

# Its controller should choose between the two moves (400.6).
- rule: dying-permanent-is-also-moved-by-a-reprieve
  when:
    - event: {event: {loses_game: $player}}
    - in_force: {ability: {if_would: {loses_game: _}, instead: $steps}, context: $context}
    - test: $context.you == $player
    - any: [event: {event: {destroyed: $object}}, event: {event: {moves: $object, from: battlefield, to: graveyard}}]
    - member: {of: $steps, is: $step}
    - test: head($step) in ('exile', 'move')
    - each: {of: = subject($step), in: $context, is: $object}
  then:
    - doubt: {object: $object, part: {unread: corner, text: which of two zones it goes to}}

# The picks are made a kind at a time, but as many permanents as possible should go.
- rule: permanent-is-of-two-kinds-to-sacrifice
  when:
    - looking: {term: {sacrifice: {choose: $filter, up_to: null}}, context: $context}
    - member: {of: "= within($filter, 'one_of_each')", is: {one_of_each: {any: $kinds}}}
    - each: {of: {each: permanent, of: actor}, in: $context, is: $object}
    - count: {of: $kind, where: [member: {of: $kinds, is: $kind}, matches: {thing: $object, filter: $kind, in: $context}], is: $n}
    - test: $n > 1
  then:
    - doubt: {object: $context.self, part: {unread: corner, text: which type a permanent of several types is sacrificed as}}

# "Pay any amount of life" picks the amount first, and what follows uses it though none could be paid (119.8).
- rule: chosen-amount-of-life-cannot-be-paid
  when:
    - doing: {instruction: {pay_life: $amount}, context: $context}
    - test: not $context.paying
    - amount: {of: $amount, in: $context, is: $n}
    - test: $n > 0
    - in_force: {ability: {cant: $patterns}, context: $theirs}
    - member: {of: $patterns, is: $pattern}
    - holds: {condition: {fits: {loses_life: $context.actor, amount: $n, player: $context.actor}, pattern: $pattern}, in: $theirs}
  then:
    - doubt: {object: $context.self, part: {unread: corner, text: an amount of life that was chosen but can't be paid}}
