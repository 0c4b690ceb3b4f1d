# Players choose what they keep, and lose the rest. Each is one instruction, so that all players act at once (101.4).
- version: 2

# One permanent may be chosen for several of its types.
- phrase: kept_types
  reads:
    (a|an) <sort> ,? and (a|an) <sort2>: [{choose: [$sort, KIND], of: actor}, {choose: [$sort2, KIND], of: actor}]
    (a|an) <sort>, <kept_types>: [{choose: [$sort, KIND], of: actor}, $kept_types]

- phrase: basic_lands_kept
  reads:
    of each basic land type:
      - {choose: [land, {subtype: Plains}], of: actor}
      - {choose: [land, {subtype: Island}], of: actor}
      - {choose: [land, {subtype: Swamp}], of: actor}
      - {choose: [land, {subtype: Mountain}], of: actor}
      - {choose: [land, {subtype: Forest}], of: actor}

- phrase: action
  reads:
    chooses from among the <kind> they control <kept_types>, then sacrifices the rest:
      {sacrifice: {except: {fill: $kept_types, KIND: $kind}, from: {each: $kind, of: actor}}}
    chooses <kept_types> from among the <kind> they control, then sacrifices the rest:
      {sacrifice: {except: {fill: $kept_types, KIND: $kind}, from: {each: $kind, of: actor}}}
    chooses from the lands they control a land <basic_lands_kept>, then sacrifices the rest:
      {sacrifice: {except: $basic_lands_kept, from: {each: land, of: actor}}}
    chooses a party from among creatures they control, then sacrifices the rest:
      sacrifice:
        except: {choose: [creature, {one_of_each: {any: [{subtype: Cleric}, {subtype: Rogue}, {subtype: Warrior}, {subtype: Wizard}]}}], count: any, up_to: yes, of: actor}
        from: {each: creature, of: actor}
    chooses one <filter> they control, then taps the rest: {tap: {except: {choose: $filter, of: actor}, from: {each: $filter, of: actor}}}
    chooses <number> cards in their graveyard and exiles the rest:
      {exile: {except: {choose: card, count: $number, in: graveyard, of: actor}, from: {each: card, in: graveyard, of: actor}}}
    chooses (a|an) <kind> with the greatest <statistic> among <kind2> they control:
      {note: {choose: [$kind, {such_that: {number: $statistic, is: {equals: {greatest: $statistic, among: {each: $kind2, of: actor}}}}}], of: actor}}

- prefer: chooses (a|an) <kind> with the greatest <statistic> among <kind2> they control
  in: action
  to: choose(s) (a|an) <filter> (they|you) control

# Every player comes down to what the player with the fewest has.
- phrase: evening_out
  reads:
    discard(s) cards:
      discard:
        except: {choose: card, in: hand, of: actor, count: {least: {count: {each: card, in: hand, of: {that: candidate}}}, among: {each: player}}}
        from: {each: card, in: hand, of: actor}
      by: {each: player}
    (sacrifice <kind>|a number of <kind> they control equal to the number of <kind2> controlled by the player who controls the fewest, then sacrifices the rest):
      sacrifice:
        except: {choose: $kind, of: actor, count: {least: {count: {each: $kind, of: {that: candidate}}}, among: {each: player}}}
        from: {each: $kind, of: actor}
      by: {each: player}

- phrase: passage
  reads:
    each player chooses <evening_out>. (players|each player) <evening_out2> (and <evening_out3>)? the same way: [$evening_out, $evening_out2, $evening_out3]
    each player chooses (a|an) <kind> they control. destroy the rest:
      [{note: {choose: $kind, of: actor}, by: {each: player}, as: spared}, {destroy: {except: {that: spared}, from: {each: $kind}}}]
    each player chooses a land they control <basic_lands_kept>. return those lands <destination>:
      {move: $basic_lands_kept, and: $destination, by: {each: player}}
    for each player, you choose from among the permanents that player controls <kept_types>. then each player sacrifices all other <kind> they control:
      - {for_each: {each: player}, do: [{note: {fill: $kept_types, KIND: permanent, actor: {that: each}}, as: spared}]}
      - {sacrifice: {except: {that: spared}, from: {each: $kind, of: actor}}, by: {each: player}}

# The player whose upkeep it is picks the target, and is "the first player".
- phrase: behind_in
  reads:
    who controls more <filter> than they do: {count: {each: $filter, of: WHO}}
    who has more cards in hand than they do: {count: {each: card, in: hand, of: WHO}}
    whose graveyard has fewer <kind> in it than their graveyard does: {minus: [0, {count: {each: $kind, in: graveyard, of: WHO}}]}

- phrase: passage
  reads:
    that player chooses target player <behind_in> and is their opponent. the first player may <optional>:
      - note:
          target:
            - player
            - such_that:
                number: {fill: $behind_in, WHO: {that: candidate}}
                is: {at_least: {plus: [{fill: $behind_in, WHO: {that: player}}, 1]}}
          chooser: {that: player}
      - {player: {that: player}, does: $optional}

- {rewrite: '(?<=\. )If the first player does,', to: 'If that player does,'}

- phrase: static
  reads:
    ~ has annihilator x <where>: {affects: self, with: [{gain: {annihilator: $where}}]}
