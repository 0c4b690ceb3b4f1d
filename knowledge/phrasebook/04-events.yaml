# Things that happen. An event is a condition, a conclusion, or a part of a longer sentence.
# `told` is what it takes from the instruction that a rule is about. One that is `watched` is only another name for
# some event, as dying is for a move. So is each event that the notation words and that is not here.
- version: 2

- sentence: <event>
  if:
    - $watched!: [event: {event: {like: $event, whole: $an_event}}]
    - $watched?: [occurs: {event: $an_event, form: $event}]
  then:
    - $the_instruction?: [proposes: {event: {like: $event, part: $house_cause}}]
    - $the_instruction!:
        - $the_event?: [entails: {event: $event, part: $cause}]
        - $the_event!: [state_based: {event: $event}]
  means: >-
    As a conclusion it carries out the instruction that the rule is about, or is a result of its event; with neither, it is a
    state-based action.
- {sentence: $event happens, if: [event: {event: {like: $event, whole: $an_event}}]}
- {sentence: "next, $event", is: [proposes: {event: $event}]}
- {sentence: "as a result, $event", then: [entails: {event: $event, part: $cause}]}
- sentence: once for all of them, $event
  then: [entails: {event: $event, part: null}]
  means: A result that comes just once, however many causes it has.
- {sentence: "as a state-based action, $event", is: [state_based: {event: $event}]}
- sentence: as a state-based action, $player is to $instruction[ for $source]
  if: [state_based_choice: {instruction: $instruction}]
  then: [state_based_choice: {instruction: $instruction, context: "= context($source, $player)"}]
- {sentence: the event <moment>, if: [moment: $moment]}
- {sentence: earlier this turn $event, if: [happened: {word: $event_word, event: $event}]}
- {sentence: last turn $event, if: [happened_before: {word: $event_word, event: $event}]}
- {sentence: it is attempted that $event, is: [attempts: {form: $event}]}
- {sentence: "it is prohibited[ by $source] that $event", is: [prohibited: {form: $event, source: $source}]}
- {sentence: $form is that <event>, if: [match: {value: $form, is: $event}]}
- {sentence: $event can't happen, then: [impossible: {event: $event}]}
- sentence: $event matches[ one of] $pattern
  if:
    - $of?: [member: {of: $pattern, is: $each}, holds: {condition: {fits: $event, pattern: $each}, in: $pattern_context}]
    - $of!: [holds: {condition: {fits: $event, pattern: $pattern}, in: $pattern_context}]
- sentence: an effect forbids that $event
  if: ["an effect says \"it can't happen that $patterns\"", $event matches one of $patterns]
- sentence: $event counts as $form
  if: [occurs: {event: {like: $event, whole: $an_event}, form: $form}]
  then: [occurs: {event: $event, form: {like: $form, usually: {player: $event.player, serial: $event.serial}}}]
  means: One event has several names, and abilities watch for these.
- sentence: $effect takes note of $event
  if: [let: {$next_effect_context: "= bind($effect_context, $event)"}]
  means: From here on, "that much" and "that creature" in its text are those of this event.
- {noun: the event, is: $the_event}
- {noun: the event retold as <event>, is: "= recast($the_event, $event_word, subject($event))"}

- sentence: from now on <fact>
  then:
    - $the_instruction?: [proposes: {event: {sets: $fact, player: $the_context.you}}]
    - $the_instruction!: [adds: {fact: $fact}]
- {sentence: it is no longer so that <fact>, then: [drops: {fact: $fact}]}
- sentence: in addition, <fact>
  then: [adjusts: {fact: {like: $fact, without: amount}, by: $fact_amount, part: $cause}]
  means: Its amount is added to what there was.
- {sentence: a tally of $object changes, if: [adjusts: {fact: $change}, let: {$object: = subject($change)}]}
- {event: for $player it becomes so that <fact>, is: {sets: $fact, player: $player}}
- {event: for $player it stops being so that <fact>, is: {unsets: $fact, player: $player}}

- {event: <event> by $player, is: {like: $event, player: $player}}
- {event: <event> at time $time, is: {like: $event, serial: $time}, means: A later event has a greater time.}
- {event: <event> because of $source, is: {like: $event, source: $source}}
- {event: <event> with the outcome $resolved, is: {like: $event, resolved: $resolved}, means: '"yes" if it resolved.'}
- {event: <event> with $value as its <detail>, is: {like: $event, $detail: $value}}

- {event: $player loses the game, is: {loses_game: $player}, given: [not: {lost: $player}]}
- {event: $player wins the game, is: {wins_game: $player}, given: [not: {game_over: _}]}
- {event: $player gains $n life, is: {gains_life: $player, amount: $n}, told: {source: $the_context.self, cause: $the_context.you}}
- event: $player loses $n life[ from damage]
  is: {loses_life: $player, amount: $n, from_damage: $damage}
  told: {paid: "= 'yes' if head($the_instruction) == 'pay_life' else null"}
- {event: $player declares the game drawn, is: {is_drawn: $player}}
- {event: $player finds no card to draw, is: {fails_to_draw: $player}}
- {event: $player draws a card, is: {draws: $player}}
- {event: $player is about to draw $n cards, is: {draws_cards: $player, amount: $n}}
- {event: $player becomes the monarch, is: {becomes_monarch: $player}}
- event: $source deals[ $n][ combat] damage to $recipient
  is: {deals_damage: $source, to: $recipient, amount: $n, combat: $combat}
  told: {cause: $the_context.you}
- {event: $recipient is dealt $n damage, is: {dealt_damage: $recipient, amount: $n}, watched: yes}
- {event: $recipient is dealt $n excess damage, is: {dealt_excess_damage: $recipient, amount: $n}, watched: yes}
- {event: $source deals $n damage in all, is: {deals_total_damage: $source, amount: $n}, watched: yes}
- {event: damage to $recipient is prevented, is: {damage_prevented: $recipient}}
- event: $n[ $kind] counters are put on $holder[ by <agent>]
  is: {counters_put: $holder, kind: $kind, amount: $n, by_effect: $agent}
  told: {player: $the_context.actor, by_effect: = $the_context.paying != 'cost', during: $the_context.stack_object}
- {event: $player gets $n $kind counters, is: {counters_put: $player, kind: $kind, amount: $n}, given: [seat: $player]}
- event: $n[ $kind] counters are removed from $holder
  is: {counters_removed: $holder, kind: $kind, amount: $n}
  told: {player: $the_context.actor}
- {event: $kind counter number $n is put on $holder, is: {counter_put: $holder, kind: $kind, amount: 1, place: $n}, watched: yes}
- {event: $kind counter number $n is removed from $holder, is: {counter_removed: $holder, kind: $kind, amount: 1, place: $n}, watched: yes}
- event: $object is to enter with $n $kind counters
  is: {will_enter: $object, key: counters, value: [[$kind, $n]], player: $the_context.actor}

- event: $object moves[ from $from][ to $zone][ tapped][, becoming $new][ attached to $host][ attacking $defender][ until $source leaves]
  is:
    {moves: $object, from: $from, to: $zone, tapped: $tapped, becomes: $new, attached_to: $host, attacking: $defender,
     until_leaves: $source}
- event: $object is exiled[ until $source leaves]
  is: {moves: $object, to: exile, until_leaves: $source}
  told: {source: $the_context.self, hidden: $the_instruction.face_down, during: $the_context.stack_object}
- {event: $card moves to exile haunting $creature, is: {moves: $card, to: exile, haunting: $creature}}
- {event: $card is played onto the battlefield with face $n, is: {moves: $card, to: battlefield, face: $n, played: yes}}
- {event: $object ceases to exist, is: {ceases: $object}}
- {event: $object leaves the game from $zone, is: {ceases: $object, from: $zone}}
- event: $object is destroyed[ by <agent>]
  is: {destroyed: $object, by_effect: $agent}
  told: {by_effect: yes, no_regeneration: $the_instruction.no_regeneration, cause: $the_context.you,
    source: "= $the_context.self or term('effect_of', $the_context.you)"}
- event: $object is sacrificed[ to be exploited]
  is: {sacrificed: $object, exploited: $exploited}
  told: {player: $the_context.actor, source: $the_context.self, cause: $the_context.you, during: $the_context.stack_object}
# An effect that is only supposed has a stand-in for its source, which tells whose it is.
- event: $card is discarded
  is: {discarded: $card}
  told:
    source: &imposed "= $the_context.self or (term('effect_of', $the_context.you) if $the_context.actor != $the_context.you else null)"
    by_effect: = null if $the_context.paying else 'yes'
- event: $player sacrifices $object
  is: {sacrificed: $object, player: $player}
  told: {source: *imposed, cause: $the_context.you, during: $the_context.stack_object}
- {event: $player discards $card, is: {discarded: $card, player: $player}}
- {event: $card is cycled, is: {cycled: $card}, told: {player: $the_context.actor, x: $the_context.x}}
- {event: $card is shown, is: {shown: $card}}
- event: $object is countered
  is: {countered: $object}
  told:
    {goes_to: $the_instruction.goes_to, position: $the_instruction.position, source: $the_context.self,
     player: $the_context.actor}

- {event: $object becomes tapped, is: {becomes_tapped: $object}, told: {player: $the_context.actor}}
- {event: $player taps $object, is: {becomes_tapped: $object, player: $player}}
- event: $object becomes untapped[ in its untap step]
  is: {becomes_untapped: $object, in_untap_step: $step}
  told: {player: $the_context.actor}
- {event: $object becomes attached to $host, is: {attached: $object, to: $host}}
- {event: $object becomes unattached from $host, is: {unattached: $object, to: $host}}
- {event: $object comes off $host, is: {comes_off: $object, other: $host}, watched: yes}
- {event: $object changes controller, is: {changes_control: $object}}
- {event: "$object transforms[ with the time of day]", is: {transforms: $object, by_the_hour: $day}}
- {event: $object is turned face up, is: {turned_face_up: $object}}
- {event: $object phases out with $host, is: {phases_out: $object, with: $host}}
- {event: $value is chosen for $object, is: {chooses: $object, value: $value}}
- {event: $thing becomes a target, is: {targeted: $thing}}
- {event: "$copy is made as a copy[ of $original]", is: {copied: $copy, other: $original}}
