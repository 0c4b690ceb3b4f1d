# Effects that change how a permanent enters. The game supposes `entering`, and gives the permanent the
# characteristics that it would have on the battlefield.
- version: 1

- rule: as-it-enters
  cites: [614.1c, 614.12a]
  says: What is done "as it enters" is done before it is on the battlefield.
  when:
    - occurs: {form: {enters: $new, whole: $form}, event: $event}
    - in_force: {source: $new, ability: {as_enters: $instructions, whole: $ability}, id: $id, context: $theirs}
    - let: {$context: "= bind($theirs, $form)"}
    - amount: {of: X, in: $context, is: $x}
    - count:
        where:
          - in_force: {ability: {cant: $patterns}, context: $forbidding}
          - member: {of: $patterns, is: $pattern}
          - let: {$put: {counters_put: $new, kind: +1/+1, player: $form.player}}
          - holds: {condition: {fits: $put, pattern: $pattern}, in: $forbidding}
        is: $bans
  then:
    - replaces:
        event: $event
        source: $new
        id: [as, $id]
        ability: $ability
        context: = but($context, 'entering', $new, 'x', $x, 'barren', $bans)
        rank: = 1 if 'will_enter_under' in words($instructions) else 3
        first: $instructions
        becomes: $event

- {define: followed, kind: things, when: [test: $value == $in.entering, not: {was_in: $value}], gives: $value}

- rule: enters-with-counters
  cites: 614.1c
  says: '"Enters with" replaces how the permanent enters.'
  when:
    - occurs: {form: {enters: $new, whole: $form}, event: $event}
    - in_force: {ability: {enters_with: $kind, whole: $ability}, source: $source, id: $id, context: $theirs}
    - let: {$context: "= bind($theirs, $form)"}
    - matches: {thing: $new, filter: {about_to_enter: = $ability.who or 'self'}, in: $context}
    - holds: {condition: $ability.if, in: $context}
    - amount: {of: {natural: $ability.amount}, in: $context, is: $n}
  then:
    - replaces:
        {event: $event, source: $source, id: $id, ability: $ability, context: $context, rank: 3,
         becomes: "= but($event, 'counters', joined($event.counters, (($kind, $n),)))"}

# "Each creature" ranges over the battlefield, where the permanent is not yet, so its test is applied directly.
- define: about_to_enter
  kind: filter
  when:
    - any:
        - [match: {value: $value, is: {is: {each: $filter}}}, matches: {thing: $it, filter: $filter}]
        - matches: {thing: $it, filter: $value}

- rule: enters-tapped
  cites: 614.1d
  says: '"Enters tapped" replaces how the permanent enters.'
  when:
    - occurs: {form: {enters: $new, whole: $form}, event: $event}
    - in_force: {ability: {enters_tapped: $who, whole: $ability}, source: $source, id: $id, context: $theirs}
    - let: {$context: "= bind($theirs, $form)"}
    - matches: {thing: $new, filter: {about_to_enter: $who}, in: $context}
    - holds: {condition: $ability.if, in: $context}
  then:
    - replaces:
        {event: $event, source: $source, id: $id, ability: $ability, context: $context, rank: 3,
         unless: $ability.unless_pay, becomes: "= but($event, 'tapped', 'yes')"}

- rule: enters-untapped
  cites: [614.1d, 616.1]
  says: Applied after whatever would have it enter tapped, "enters untapped" undoes that.
  when:
    - event: {event: {moves: _, to: battlefield, tapped: yes, becomes: $new, whole: $event}}
    - in_force: {ability: {enters_untapped: $who, whole: $ability}, source: $source, id: $id, context: $context}
    - matches: {thing: $new, filter: {about_to_enter: $who}, in: $context}
  then:
    - replaces:
        {event: $event, source: $source, id: $id, ability: $ability, context: $context, rank: 4,
         becomes: "= but($event, 'tapped', null)"}

- rule: enters-as-something-more
  cites: [614.1c, 614.12]
  says: A permanent that "enters as" something is so from the start, for as long as it stays.
  when:
    - occurs: {form: {enters: $new}, event: $event}
    - in_force: {ability: {enters_as: $changes, who: $who, whole: $ability}, source: $source, id: $id, context: $context}
    - matches: {thing: $new, filter: {about_to_enter: $who}, in: $context}
  then:
    - replaces:
        {event: $event, source: $source, id: $id, ability: $ability, context: "= but($context, 'entering', $new)", rank: 3,
         first: {effect: {affects: $new, with: $changes}}, becomes: $event}

- rule: enters-only-at-a-price
  cites: [614.1a, 614.12]
  says: Unless the price is paid first, it never enters, and goes to the graveyard.
  when:
    - occurs: {form: {enters: $new, player: $player}, event: $event}
    - has_ability: {object: $new, ability: {enters_only_if: $cost, whole: $ability}, id: $id}
    - moment: proposed
  then:
    - replaces:
        {event: $event, source: $new, id: $id, ability: $ability, context: "= context($new, $player)", rank: 3,
         unless: $cost, becomes: "= but($event, 'to', 'graveyard', 'counters', null)"}

- rule: own-entry-is-replaced
  cites: [113.6h, 614.12]
  says: A permanent's own effect on its entering applies if it would have that ability on the battlefield.
  when:
    - entering: $object
    - has_ability: {object: $object, ability: $ability, id: $id}
    - test: >-
        'self' in joined($ability.if_would.enters, $ability.if_would.counters_put)
        or (head($ability) == 'enters_as' and $ability.who == 'self')
  then:
    - functions: {object: $object, ability: $ability, id: $id}

- rule: entry-text-is-gone
  cites: 614.12
  says: A permanent that would not have an ability on the battlefield does not enter as that ability says.
  when:
    - occurs: {form: {enters: $new}, event: $event}
    - moment: proposed
    - copiable: {object: $new, face: $face}
    - member: {of: $face.abilities, is: $ability}
    - test: head($ability) in ('enters_with', 'enters_tapped', 'as_enters') and $event.face_down == null
    - not: {ability: {object: $new, ability: $ability}}
  then:
    - replaces: {event: $event, source: $new, id: no entry text, rank: 3, becomes: $event}

- rule: enters-as-a-copy-and-more
  cites: [707.9e, 616.1c]
  says: What else a copy effect says of how the permanent enters applies only if it does enter as a copy.
  when:
    - occurs: {form: {enters: $new, player: $player}, event: $event}
    - entering: $new
    - has_ability: {object: $new, ability: {enters_as_copy_and: $things, whole: $ability}, id: $id}
    - let: {$context: "= but(context($new, $player), 'entering', $new)"}
    - exists: {each: {of: $things, in: $context, is: $_any}}
    - sum: {of: $paid, where: [x_value: {object: $new, x: $paid}], is: $x}
  then:
    - replaces:
        event: $event
        source: $new
        id: [copy, $id]
        ability: $ability
        context: = but($context, 'x', $x)
        rank: 2
        optional: yes
        becomes: $event
        first:
          - {note: $things, as: original}
          - {become_copy: {that: original}, except: $ability.except}
          - do: $ability.then

- rule: choice-among-those-listed
  when: [doing: {instruction: {keep_choice: [$value]}, context: $context}]
  then: [proposes: {event: {chooses: $context.self, value: $value, player: $context.actor}}]

- rule: choice-is-kept
  cites: 607.2d
  says: An object's other abilities refer to what was chosen for it.
  when: [event: {event: {chooses: $object, value: $value}}]
  then:
    - drops: {fact: {chosen: $object}}
    - adds: {fact: {chosen: $object, value: $value}}

# A spell, or the permanent whose "as it enters" is in hand.
- define: yet_to_enter
  kind: things
  when:
    - each: {of: {present: $value}, is: $object}
    - not: {zone: {object: $object, zone: battlefield}}
  gives: $object

- rule: is-to-enter-with-counters
  cites: 614.1c
  says: An effect may say beforehand that a permanent is to enter with counters.
  when:
    - doing: {instruction: {will_enter_with: $kind, on: $things, amount: $amount}, context: $context}
    - each: {of: {yet_to_enter: $things}, in: $context, is: $object}
    - amount: {of: $amount, in: $context, is: $n}
    - test: $n > 0
  then:
    - proposes: {event: {will_enter: $object, key: counters, value: [[$kind, $n]], player: $context.actor}}

- rule: cannot-choose-counters-that-cannot-come
  cites: 614.17b
  says: A player can't choose to have it enter with counters that can't be put on it.
  when: [doing: {instruction: {will_enter_with: +1/+1}, context: $context}, test: $context.barren and $context.paying]
  then: [forbidden: {subject: $context.self, reason: it can't have counters put on it}]

- rule: is-to-enter-tapped
  when:
    - doing: {instruction: {will_enter_tapped: $things}, context: $context}
    - each: {of: {yet_to_enter: $things}, in: $context, is: $object}
  then:
    - proposes: {event: {will_enter: $object, key: tapped, value: yes, player: $context.actor}}

- rule: is-to-enter-under-another
  when:
    - doing: {instruction: {will_enter_under: $players}, context: $context}
    - each: {of: $players, in: $context, is: $player}
  then:
    - proposes: {event: {will_enter: $context.self, key: player, value: $player, player: $context.actor}}

# The effect has just put it onto the battlefield, and says only now what it entered with.
- rule: has-just-entered-with-counters
  cites: 122.6
  says: The counters are put on it before anything else can happen.
  when:
    - doing: {instruction: {will_enter_with: $kind, on: $things, amount: $amount}, context: $context}
    - each: {of: {present: $things}, in: $context, is: $object}
    - zone: {object: $object, zone: battlefield}
    - entry: {of: $context.became, key: _, is: $object}
  then:
    - expands: {instructions: {put_counters: $kind, on: $object, amount: $amount}, context: $context}

- rule: entry-is-noted
  when: [event: {event: {will_enter: $object, key: $key, value: $value, serial: $serial}}]
  then: [adds: {fact: {entry_note: $object, key: $key, value: $value, serial: $serial}}]

- rule: enters-as-was-settled
  cites: [614.12a, 616.1b]
  says: What was settled beforehand applies as the permanent enters, a change of controller first.
  when:
    - entry_note: {object: $object, key: $key, value: $value, serial: $serial}
    - event: {event: {moves: $old, to: battlefield, becomes: $new, whole: $event}}
    - test: $object in ($old, $new)
  then:
    - replaces:
        event: $event
        source: $new
        id: [noted, $serial]
        rank: = 1 if $key == 'player' else 3
        becomes: = but($event, $key, joined($event.counters, $value) if $key == 'counters' else $value)
