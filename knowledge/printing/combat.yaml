# Attacking, blocking, and the assignment of combat damage.
- version: 2

- form: rule
  prints:
    <^kinds f> must attack with at least one creature each combat if able: {must: {declares_attack_on: $f, to: anything}}
    <^kinds f> must attack <one t> with at least one creature each combat if able: {must: {declares_attack_on: $f, to: $t}}
    <^kinds f> can attack <kinds t> as though <they> had no defender: {may_attack: {attacks: $f, to: $t}, despite: defender}
    <^kinds f> can attack <kinds t> as though <they> had haste: {may_attack: {attacks: $f, to: $t}, despite: summoning sickness}
    creatures with <text t>walk can be blocked as though they didn't have it: {ignores_landwalk: {subtype: $t}}
    <^player p> choose* whether and how <kinds f> block: {directs_blocks: $f, who: $p}
    <^kinds f> can block as though <they> were untapped: {blocks_while_tapped: $f}
    <^kinds f> may assign <their> combat damage as though <they> weren't blocked: {assigns_past_blockers: $f, optional: yes}
    <^kinds f> assign* <their> combat damage as though <they> weren't blocked: {assigns_past_blockers: $f}
    <^kinds f> can block an additional creature each combat for each <counted n>: {extra_blocks_for: $n, who: $f}
    <^kinds f> can't block unless <their> controller pays <text m>: {attack_tax: {mana: $m}, for: {blocks: $f}}
    <^kinds f> can't block <kinds g> unless <their> controller pays <text m>: {attack_tax: {mana: $m}, for: {blocks_creature: $f, other: $g}}
    <^kinds f> can't be blocked unless defending player pays <text m> for each creature that's blocking <them>:
      {attack_tax: {mana: $m}, for: {blocked_by: $f, other: creature}}
    <^kinds f> can't attack unless <their> controller pays {X} for each of them: {attack_tax: {mana: "{1}", times: X}, for: {attacks: $f}}
    <^kinds f> can't block unless <their> controller pays {X} for each of them: {attack_tax: {mana: "{1}", times: X}, for: {blocks: $f}}
    if <one g> attacks, <^kinds f> attack* if able: {must: {attacks: $f, provided: {exists: {each: [$g*, being_declared]}}}}
    <^kinds f> can't be blocked unless all creatures defending player controls block <them>:
      cant:
        blocked_by: $f
        other: anything
        provided: {exists: {each: [creature, {not: {declared_blocking: {is: {that: object}}}}], of: {controller_of: {that: other}}}}
    <^kinds p> can't block with more than <words n> creature<s>:
      cant:
        blocks: [creature, {controller: $p}]
        provided: {number: {count: {each: being_declared, of: {controller_of: {that: object}}}}, is: {not: {at_most: $n}}}
    <^kinds f> can't attack unless a creature with greater power also attacks:
      {cant: {attacks: $f, provided: {not: {exists: {each: [being_declared, {power: {not: {at_most: {power: $_}}}}]}}}}}
    <^kinds f> can't block unless a creature with greater power also blocks:
      {cant: {blocks: $f, provided: {not: {exists: {each: [being_declared, {power: {not: {at_most: {power: $_}}}}]}}}}}

- form: keyword_wording
  prints:
    all "bands with other" abilities: {bands with other: anything}
    bands with other <filters f>: {bands with other: $f}

- form: state
  prints:
    attacked during <their> controller's last turn: was_attacker_last_turn
    had to attack this combat: had_to_attack
    came under your control this turn: [newly_controlled, {controller: you}]
    came under <their> controller's control this turn: newly_controlled
    didn't come under <their> controller's control this turn: {not: newly_controlled}
    attacked <one f> during <their> last turn: {attacked_last_turn: $f}
    be* attacking <one f>: {on_the_attack: $f}
    be*n't attacking <one f>: {not: {on_the_attack: $f}}
    (hasn't|haven't) dealt [<combat c>]damage yet: {not: {has_ever_damaged: anything, combat: $c}}

- form: qualifier
  prints:
    that attacked during <their> controller's last turn: was_attacker_last_turn
    that didn't come under <their> controller's control this turn: {not: newly_controlled}
    that be* attacking alone: {such_that: {number: {count: {each: attacking}}, is: {equals: 1}}}
    who be* attacking that player: {on_the_attack: {is: {that: to}}}
    with <text t>walk: {has_landwalk: {subtype: $t}}
    without <text t>walk: {not: {has_landwalk: {subtype: $t}}}
    with abilities: {not: without_abilities}
    that blocked or <past>be* blocked by <one f> this turn:
      {such_that: {any: [{happened: {blocks_creature: $it, other: $f}}, {happened: {blocked_by: $it, other: $f}}]}}
    you attacked this turn: {such_that: {happened: {declares_attack_on: you, to: $it}}}
    you attacked this combat: {such_that: {this_combat: {declares_attack_on: you, to: $it}}}
    whose controller was dealt [<combat c>]damage by <one f> this turn:
      {such_that: {happened: {deals_damage: $f, to: {is: {controller_of: {that: candidate}}}, combat: $c}}}
    dealt combat damage by <one f> this turn: {such_that: {happened: {deals_damage: $f, to: $it, combat: yes}}}

- form: noun
  prints:
    player who attacked <one f> during their last turn: {attacked_last_turn: $f}

- form: fact
  prints:
    it isn't being declared as an attacker: {not: tapped_to_attack}

- form: counted
  prints:
    (creature|creatures) blocking it beyond the first:
      if: {exists: {each: [creature, {blocking_creature: {is: {that: object}}}]}}
      then: {minus: [{count: {each: [creature, {blocking_creature: {is: {that: object}}}]}}, 1]}
      else: 0

- form: action
  prints:
    reselect* which player or permanent <things t> is attacking: {reselect: $t, among: anything}
    reselect* which player <things t> is attacking: {reselect: $t, among: player}

- form: happens
  prints:
    fight*: {fights: $it}

- form: rule
  prints:
    each player may attack only the nearest opponent in the chosen direction and planeswalkers controlled by that opponent:
      {cant: {attacks: creature, provided: {not: {next_in_line: {controller_of: {that: to}}, after: {that: player}, toward: chosen}}}}

- form: qualifier
  prints:
    who be*n't being attacked: {not: under_attack}
    that didn't fight this turn: {not: {such_that: {happened: {fights: $it}}}}
    dealt combat damage this game by a creature with the same name as <things t>: {ever_damaged_by: $t, by_name: yes, combat: yes}

- form: rule
  prints:
    <^kinds f> can't block unless <their> controller pays <text m> for each <counted n>: {attack_tax: {mana: $m, times: $n}, for: {blocks: $f}}
    <^kinds f> can't block <kinds g> unless <their> controller pays <amount n> life:
      {attack_tax: {pay_life: $n}, for: {blocks: [$f*, {declared_blocking: $g}]}}
