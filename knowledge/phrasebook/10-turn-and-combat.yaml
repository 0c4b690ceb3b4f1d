# The turn, and combat.
- version: 2

- sentence: it is[ the] $step step[ of turn $n][ in the turn of $player]
  if: [turn: {player: $player, step: $step, number: $n}]
- {sentence: the time of day is $time, is: [daytime: $time]}
- {sentence: the rest of the turn is $steps, if: [to_come: {steps: $steps}]}
- sentence: $effect skips[ the] $what[ step]
  if: [passed_over: {id: $effect_id}]
  then: [passed_over: {step: "= $what + ' step' if $step else $what", id: $effect_id}]
- {sentence: at most $n of $filter may untap, if: [untap_limit: {filter: $filter, most: $n, context: $its_context}]}
- sentence: the maximum hand size of $player is $most
  if:
    - game_setting: {name: maximum_hand_size, value: $usual}
    - collect:
        of: [$time, $size]
        where:
          - in_force: {ability: {hand_size: $amount, who: $who}, context: $theirs, time: $time}
          - matches: {thing: $player, filter: $who, in: $theirs}
          - amount: {of: = 1000000 if $amount == 'unlimited' else $amount, in: $theirs, is: $size}
        is: $sizes
    - let: {$set: "= max($sizes) if $sizes else (0, $usual)"}
    - sum:
        of: $n
        where:
          - in_force: {ability: {hand_size_change: $amount, who: $who}, context: $theirs, time: $time}
          - test: $time >= $set[0]
          - matches: {thing: $player, filter: $who, in: $theirs}
          - amount: {of: $amount, in: $theirs, is: $n}
        is: $more
    - let: {$most: "= max($set[1] + $more, 0)"}
  means: The setting, or what the latest effect makes it, with the changes of later effects.
- {event: the $step step of $player begins, is: {step: $step, player: $player}}
- {event: the $step step ends, is: {step_ends: $step}}
- {event: the turn of $player reaches the $step step, is: {reaches: $step, player: $player}, means: A turn begins by reaching untap.}
- {event: the untap step of $player is about to begin, is: {before_untapping: $player}}
- {event: $player is about to untap, is: {about_to_untap: $player}}
- {event: the turn is to go on with $steps, is: {plans: $steps}, told: {player: $the_context.you}}
- {event: $player gets an extra turn, is: {gets_extra_turn: $player}}
- {event: it becomes $time, is: {dawns: $time}}
- {event: day and night change places to $time, is: {day_turns: $time}, watched: yes}

- {sentence: $player declares $step, if: [declaring: {step: $step, player: $player}]}
- {sentence: "$object is attacking[ $defender]", is: [attacking: {object: $object, defender: $defender}]}
- {sentence: "$object is blocking[ $attacker]", is: [blocking: {object: $object, attacker: $attacker}]}
- {sentence: $player could attack $defender, if: [each: {of: attackable, in: {you: $player}, is: $defender}]}
- {sentence: $player defends against $attacker, if: [each: {of: {defending_against: $attacker}, in: null, is: $player}]}
- {sentence: $player might declare $object against $other, if: [could_declare: {object: $object, other: $other, player: $player}]}
- sentence: $effect requires of $what that $player declare $object against $other
  then: [would_obey: {requirement: [$effect_source, $effect_id, $what], object: $object, other: $other, player: $player}]
- sentence: $effect makes $player pay $cost for $object so that $event
  then:
    - combat_cost:
        instructions: $cost
        context: = but(bind($effect_context, $event), 'actor', $player)
        object: $object
        id: [$effect_source, $effect_id]
- sentence: $effect has $instructions followed as attackers are declared
  then: [done_as_declared: {with: $effect, instructions: $instructions}]
- sentence: $blocker would block $attacker that has $ability
  if: [evades: {object: $attacker, blocker: $blocker, ability: $ability}]
  means: And no effect lets it block as though the attacker did not.
- {sentence: combat damage is being assigned, if: [assigning: _]}
- sentence: $player may have $attacker assign its damage as though unblocked
  then: [may_go_round: {source: $attacker, player: $player}]
- {sentence: $n damage from $source is lethal to $object, if: [lethal: {source: $source, object: $object, amount: $n}]}
- {event: "$object attacks[ $defender]", is: {attacks: $object, to: $defender}}
- {event: $player attacks with $n creatures, is: {declares_attack: $player, amount: $n}}
- {event: $player attacks $defender with $n creatures, is: {declares_attack_on: $player, to: $defender, amount: $n}, watched: yes}
- {event: $object leaves combat, is: {leaves_combat: $object}}
- sentence: $creature enters under $player to attack one of $defenders
  if:
    - event: {event: {moves: _, to: battlefield, becomes: $creature, player: $player, whole: $an_event}}
    - let: {$allowed: = $an_event.joins_attack or $an_event.attacking}
    - test: $allowed
    - collect: {of: $each, where: [each: {of: {open_to_attack: $allowed}, in: {you: $player}, is: $each}], is: $defenders}
    - test: $defenders
  means: Those that the effect allows and that can be attacked, starting with what is attacked already.
- sentence: $creature enters under $player to block $attacker
  if:
    - event: {event: {moves: _, to: battlefield, becomes: $creature, player: $player, whole: $an_event}}
    - member: {of: $an_event.blocking, is: $attacker}
- sentence: $mate is in a band with $attacker
  if: [in_band: {object: $mate, band: $band}, in_band: {object: $attacker, band: $band}, test: $mate != $attacker]
- sentence: $attacker is $named or in a band with it
  if: [each: {of: [$named, {each: {banded_with: $named}}], in: null, is: $attacker}]
- sentence: $object bands with other $quality
  if: [ability: {object: $object, ability: {bands with other: $quality}}]
- sentence: $attacker has been blocked this combat by another than $blocker
  if: [holds: {condition: {this_combat: {blocked_by: {is: $attacker}, other: {not: {is: $blocker}}}}, in: null}]
- sentence: an effect lets $object attack $defender despite $what
  if:
    - in_force: {ability: {may_attack: $pattern, despite: $what}, context: $theirs}
    - holds: {condition: {fits: {attacks: $object, to: $defender}, pattern: $pattern}, in: $theirs}
- {event: $creature takes part in a fight, is: {fights: $creature, incidental: yes}}
- {event: $object is tapped to attack, is: {becomes_tapped: $object, to_attack: yes}}
- sentence: the resolving text speaks of a defending player who could be $player or another
  if:
    - resolving: $top
    - stacked: {object: $top, instructions: $steps, context: $theirs}
    - test: "'defending_player' in words($steps) and 'attacking' not in words($steps)"
    - collect: {of: $each, where: [each: {of: defending_player, in: $theirs, is: $each}], is: $players}
    - test: len($players) > 1
    - member: {of: $players, is: $player}
  means: A text that speaks of attacking creatures has a defending player for each of them.
