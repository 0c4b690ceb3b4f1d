# Effects that a resolving spell or ability starts, and how long they last.
- version: 2

- rule: start-changing-objects
  cites: [611.2c, 611.2d]
  says: An effect from a resolution changes only the objects that it finds as it begins, by the numbers that it finds then.
  when:
    - doing: {instruction: {effect: {affects: $things, with: $changes}, until: $until, whole: $effect}, context: $context}
    - not: {undecided: $effect}
    - holds: {condition: {can_begin: $until}, in: $context}
    - each: {of: {present: $things}, in: $context, is: $object}
    - collect:
        of: [$place, $fixed]
        where:
          - member: {of: $changes, is: $change, place: $place}
          - any:
              - each: {of: {fixed: $change}, in: "= but($context, 'candidate', $object)", is: $fixed}
              # The activated abilities of another object are those that it has now.
              - - each: {of: $change.gain_activated, in: $context, is: $lender}
                - has_ability: {object: $lender, ability: $lent}
                - test: head($lent) == 'cost' or $lent.unread == 'activated'
                - holds: {condition: $lent.while, in: "= but($context, 'self', $lender)"}
                - let: {$fixed: {gain: "= but($lent, 'while', null)"}}
          # An ability that it can't have is never given, even once the bar is gone (113.11).
          - not:
              - test: $fixed.gain
              - in_force: {ability: {affects: $barred, with: $bars}, context: $theirs}
              - member: {of: $bars, is: {cant_have: $ability}}
              - matches: {thing: $fixed.gain, filter: {instance_of: $ability}, in: null}
              - each: {of: $barred, in: $theirs, is: $object}
        is: $all
  then:
    - affected: {object: $object, changes: = lasts($all), until: $until, context: $context}

- rule: start-changing-the-rules
  cites: [611.2a, 603.7a]
  says: A resolution may also start a rule-changing effect, a replacement effect or a delayed trigger.
  when:
    - doing: {instruction: {effect: $ability, until: $until, once: $once}, context: $context}
    - test: head($ability) != 'affects' and not $until.next_untap
    - holds: {condition: {can_begin: $until}, in: $context}
    - each: {of: {open_ended: $ability}, in: $context, is: $open}
    - each: {of: {with_its_host: $open}, in: $context, is: $placed}
    - each: {of: {with_numbers: $placed}, in: $context, is: $fixed}
  then:
    - proposes: {event: {starts: $fixed, until: $until, once: $once, context: $context, player: $context.you}}

- rule: emblem
  cites: [114.2, 114.3, 114.4]
  says: An emblem's abilities work for the rest of the game.
  when:
    - $player is told to "get an emblem with $abilities"
    - $ability is among $abilities
  then:
    - an effect of the source for $player starts that says $ability

- rule: effect-in-force
  cites: 611.2a
  says: An effect lasts as long as it says, or else for the rest of the game.
  when:
    - $effect was started to last until $duration
    - any:
        - not: $duration reads "the next turn of someone is over"
        - it is the turn that $effect is about
    - any:
        - not: $duration reads "it is no longer so that something"
        - all:
            - $duration reads "it is no longer so that $condition"
            - $condition is still so
    - the proviso of $effect holds
  then:
    - $effect is in force as a started effect

- rule: its-turn-has-come
  cites: 611.2a
  says: An effect about a player's next turn works during that turn alone.
  when:
    - $effect was started in turn $began to last until "the next turn of $things is over"
    - it is some step of turn $now in the turn of $player
    - $now is more than $began
    - '"the controller of $things" names $player'
  then:
    - it is the turn that $effect is about

- rule: for-as-long-as
  cites: [611.2b, 702.26f]
  says: An effect that lasts for as long as something is so ends for good when that stops, or what it watches leaves or phases out.
  when:
    - $effect was started to last until "it is no longer so that $condition"
    - not: $condition is still so
  then:
    - as a state-based action $effect ends for the controller of $effect

- rule: duration-ends-at-once
  cites: 611.2b
  says: A duration is over the moment that its source untaps or changes hands, even if the same resolution puts that back.
  when:
    - any:
        - all:
            - $source becomes untapped
            - $word is "tapped"
        - all:
            - $source changes controller
            - $word is "controller"
    - $effect lasts for as long as $word holds of $source
  then:
    - $effect ends for the controller of $effect

- rule: duration-ends-too-soon
  cites: 611.2b
  says: A duration that ends while the ability is on the stack is over, even if things are put back before it resolves.
  when:
    - any:
        - all:
            - $source becomes untapped
            - $word is "tapped"
        - all:
            - $source changes controller
            - $word is "controller"
    - $object waits to start an effect for as long as $word holds of $source
  then:
    - from now on the duration that $object sets is over

- rule: until-end-of-turn
  cites: 514.2
  says: Effects that last until the end of a turn end in its cleanup step.
  when:
    - the cleanup step of $player begins
    - it is some step of turn $now
    - any:
        - $effect was started to last until "the end of the turn" or "the end of combat"
        - it is the turn that $effect is about
        - all:
            - $effect was started in turn $began to last until "the end of your next turn"
            - the controller of $effect is $player
            - $now is more than $began
  then:
    - $effect is over

- rule: until-end-of-combat
  cites: 511.2
  says: Effects that last until end of combat end with that step.
  when:
    - the end of combat step ends
    - $effect was started to last until "the end of combat"
  then:
    - $effect is over

- rule: until-your-next-turn
  cites: 611.2a
  says: An effect that lasts until a player's next turn ends as that turn begins.
  when:
    - the turn of $player reaches the untap step
    - $effect was started to last until "your next turn"
    - the controller of $effect is $player
  then:
    - $effect is over

- rule: until-a-step-begins
  cites: [611.2a, 500.4]
  says: An effect that lasts until a step ends as that step begins.
  when:
    - the $step step of $player begins
    - $effect was started to last until $duration
    - any:
        - all:
            - the controller of $effect is $player
            - any:
                - all:
                    - $step is upkeep
                    - $duration reads "your next upkeep"
                - all:
                    - $step is end
                    - $duration reads "your next end step"
        - all:
            - $step is untap
            - $duration reads "the next untap step of $things"
            - '"the controller of $things" names $player'
  then:
    - $effect is over

- rule: until-the-next-untap-step
  cites: 611.2a
  says: An effect about a player's next untap step ends with that step.
  when:
    - the untap step ends by $player
    - $effect was started to last until "the next untap step of $things is over"
    - '"the controller of $things" names $player'
  then:
    - $effect is over

- rule: granted-to-a-permanent-spell
  cites: [400.7b, 611.3d]
  says: A permanent keeps what a static ability granted it as a spell, if that works on the battlefield.
  when:
    - $spell moves from the stack to the battlefield, becoming $permanent by $player at time $time
    - collect:
        of: {gain: $ability}
        where:
          - $spell has $ability as $id
          - test: $id[0] == 2 and $ability.from == null
          - not: {effect: "= $id[1]"}
          - not: the word for $ability does nothing on the battlefield
        is: $gains
    - $gains is not empty
    - it is some step of turn $turn
  then:
    - adds:
        fact: {effect: $time, ability: {affects: [$permanent], with: $gains}, context: "= context($permanent, $player)", turn: $turn}

- table: keywords-for-spells-alone
  cites: 400.7b
  says: These keywords do their work while a spell is cast or on the stack, and none on the battlefield.
  sentence: $keyword does nothing on the battlefield
  columns: [keyword]
  rows:
    [affinity, cascade, casualty, conspire, convoke, delve, demonstrate, emerge, flash, freerunning, improvise, prowl,
     replicate, ripple, split second, storm]
