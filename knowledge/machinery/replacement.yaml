# The records of replacement effects and of entering.
- version: 2

- rule: effect-watches-an-action
  when:
    - any:
        - in_force: {ability: {mills_more: _, whole: $ability}, source: $source, id: $id, context: $context}
        - in_force: {ability: {proliferates_twice: _, whole: $ability}, source: $source, id: $id, context: $context}
        - in_force: {ability: {explores_twice: _, whole: $ability}, source: $source, id: $id, context: $context}
        - in_force: {ability: {draws_to_connive: _, whole: $ability}, source: $source, id: $id, context: $context}
  then:
    - watches_actions: {source: $source, id: $id, ability: $ability, context: $context}

- rule: proliferate-several-times
  when: [doing: {instruction: {proliferate_times: $n, as: $name}, context: $context}]
  then: [expands: {instructions: {repeat: $n, do: {proliferate: yes, as: $name}}, context: "= but($context, 'doubled', 'yes')"}]

# The spell that a card became, the card being known as it was before the effect that names it moved it.
- define: spell_from
  kind: filter
  when:
    - zone: {object: $it, zone: stack}
    - each: {of: $value, is: $card}
    - any: [test: $it == $card, became: {object: $card, new: $it}, became: {object: "= $in.became[$card]", new: $it}]

- {define: followed, kind: things, when: [test: $value == $in.entering, not: {was_in: $value}], gives: $value}

# "Each creature" ranges over the battlefield, where the permanent is not yet, so its test is applied directly.
- define: about_to_enter
  kind: filter
  when:
    - any:
        - [match: {value: $value, is: {is: {each: $filter}}}, matches: {thing: $it, filter: $filter}]
        - matches: {thing: $it, filter: $value}

- rule: enters-as-a-copy-and-more
  after: entry-text-is-gone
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
  when: [doing: {instruction: {keep_choice: $things}, context: $context}, each: {of: $things, in: $context, is: $value}]
  then: [proposes: {event: {chooses: $context.self, value: $value, player: $context.actor}}]

# A spell, or the permanent whose "as it enters" is in hand.
- define: yet_to_enter
  kind: things
  when:
    - each: {of: {present: $value}, is: $object}
    - not: {zone: {object: $object, zone: battlefield}}
  gives: $object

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
  after: enters-as-a-copy-and-more
  cites: [614.12a, 616.1b]
  says: What was settled beforehand applies as the permanent enters, a change of controller first.
  when:
    - entry_note: {object: $object, key: $key, value: $value, serial: $serial}
    - event: {event: {moves: $old, to: battlefield, becomes: $new, whole: $event}}
    - test: $object in ($old, $new) and $key != 'counters if'
    - count: {where: [test: $key == 'tapped', may_enter_untapped: $event], is: $rivals}
  then:
    - replaces:
        event: $event
        source: $new
        id: [noted, $serial]
        rank: = 1 if $key == 'player' else 4 if $rivals else 3
        becomes: = but($event, $key, joined($event.counters, $value) if $key == 'counters' else $value)

- rule: counters-wait-for-what-enters
  handles: [if_it_enters_as]
  when:
    - doing: {instruction: {if_it_enters_as: $filter, then: $steps}, context: $context}
    - member: {of: $steps, is: {will_enter_with: $kind, amount: $amount}}
    - amount: {of: $amount, in: $context, is: $n}
  then:
    - proposes: {event: {will_enter: $context.self, key: counters if, value: [$filter, $kind, $n], player: $context.actor}}

- rule: copy-enters-with-counters-for-its-type
  after: enters-as-was-settled
  cites: [707.9f, "614.12"]
  says: Whether a copy gets counters for its type goes by what it will be on the battlefield, static abilities included.
  when:
    - entry_note: {object: $object, key: counters if, value: [$filter, $kind, $n], serial: $serial}
    - event: {event: {moves: $old, to: battlefield, becomes: $new, whole: $event}}
    - test: $object in ($old, $new)
    - matches: {thing: $new, filter: $filter, in: "= context($new, $event.player)"}
  then:
    - replaces:
        {event: $event, source: $new, id: [noted, $serial], rank: 3,
         becomes: "= but($event, 'counters', joined($event.counters, (($kind, $n),)))"}

- rule: affected-player
  when:
    - replaces: $event
    - let: {$about: = $event.to if head($event) == 'deals_damage' else subject($event)}
    - any:
        - [test: "$event.to == 'battlefield' or head($event) in ('produces', 'creates')", let: {$player: $event.player}]
        - - test: $event.to != 'battlefield' and head($event) not in ('produces', 'creates')
          - each: {of: {controller_of: $about}, in: null, is: $player}
  then:
    - affected_player: {event: $event, player: $player}

- rule: may-enter-untapped
  when:
    - in_force: {ability: {enters_untapped: $who}, context: $context}
    - occurs: {form: {enters: $new}, event: $event}
    - matches: {thing: $new, filter: {about_to_enter: $who}, in: $context}
  then:
    - may_enter_untapped: $event

- rule: life-floor-weighs-the-batch
  when: [event: {event: {loses_life: _, from_damage: yes, whole: $event}}, in_force: {ability: {life_floor: _}}]
  then: [weighs_the_batch: $event]

- rule: life-gained-meanwhile
  when:
    - weighs_the_batch: {event: {loses_life: $player}}
    - sum: {of: $amount, where: [alongside: {event: {gains_life: $player, amount: $amount, whole: $_gain}}], is: $direct}
    - sum:
        of: $amount
        where:
          - put_in_place: {instructions: $steps, context: $context, event: $_replaced}
          - test: $context.you == $player and $context.prevented
          - member: {of: "= within($steps, 'gain_life')", is: {gain_life: $quantity, by: null}}
          - amount: {of: $quantity, in: $context, is: $amount}
        is: $added
  then:
    - gains_meanwhile: {player: $player, amount: = $direct + $added}

# Another effect may add to the damage before the shield meets it.
- rule: damage-outruns-a-shield
  when:
    - replaces: {event: {deals_damage: _, whole: $event}, source: $source, id: $id, ability: $ability, context: $context}
    - test: $ability.shield != null
    - collect: {of: $faced, where: [replaces: {source: $source, id: $id, event: $faced}], is: $all}
    - test: len($all) > 1
    - sum: {of: $each.amount, where: [member: {of: $all, is: $each}], is: $total}
    - sum: {of: $amount, where: [prevented: {id: $id, amount: $amount}], is: $used}
    - amount: {of: $ability.shield, in: $context, is: $size}
    - any:
        - test: $total > $size - $used
        - exists: [member: {of: $all, is: $faced}, replaces: {event: $faced, id: $other}, test: $other != $id]
  then:
    - outruns_a_shield: $event

- rule: may-not-enter
  when:
    - replaces: {event: {moves: _, to: battlefield, whole: $event}, rank: 4, becomes: $changed}
    - test: $changed.to != 'battlefield'
  then:
    - may_not_enter: $event

# The effect that puts it onto the battlefield says how, if it turns out to be of some kind.
- rule: enters-as-its-effect-says
  cites: [614.1c, 614.12]
  says: Whether it enters tapped or with more counters depends on what it would be on the battlefield.
  when:
    - event: {event: {moves: _, to: battlefield, becomes: $new, entering: $ways, player: $player, whole: $event}}
    - member: {of: $ways, is: $way, place: $place}
    - test: head($way) != 'enchant'
    - moment: proposed
    - matches: {thing: $new, filter: = $way.who or $way.enters_tapped, in: "= context($new, $player)"}
  then:
    - replaces:
        event: $event
        source: $new
        id: [way, $place]
        rank: 3
        becomes: >-
          = but($event, 'tapped', 'yes') if $way.enters_tapped
          else but($event, 'counters', joined($event.counters, (($way.enters_with, $way.amount),)))
