# Choosing a card name of some kind (201.4a), choices that an opponent makes, and choices at random.
- version: 2

- phrase: action
  reads:
    choose(s) (a|an) <adjective>* <sort> card name: {pick: card name, which: [$adjective, $sort, card]}
    choose(s) (a|an) <adjective>+ card name: {pick: card name, which: [$adjective, card]}
    choose(s) a card name other than a basic land card name: {pick: card name, which: {not: [basic, land]}}

# Who chooses, where it is not the player who acts.
- phrase: whose_choice
  reads:
    of an opponent's choice: {chooser: {choose: opponent}}
    of your choice: {chooser: you}
    of <target>'s choice: {chooser: $target}

- phrase: at_random
  reads:
    chosen? at random: yes

- phrase: target
  reads:
    target <kind> of an opponent's choice they control: {target: $kind, of: {that: chooser}, chooser: {choose: opponent, as: chooser}}
    target <kind> <whose_choice> <qualifier>*: {target: [$kind, $qualifier], and: $whose_choice}
    any target of an opponent's choice: {target: any_target, chooser: {choose: opponent}}
    target <filter> chosen at random (from among your opponents)?: {target: $filter, at_random: yes}
    any target chosen at random: {target: any_target, at_random: yes}

- phrase: one_player
  reads:
    target opponent chosen at random: {target: opponent, at_random: yes}

- phrase: chosen
  reads:
    (a|an) <kind> of an opponent's choice <qualifier>*: {choose: [$kind, $qualifier], chooser: {choose: opponent}}
    (a|an) <kind> of your choice <qualifier>+: {choose: [$kind, $qualifier], chooser: you}
    <how_many> <kind> at random <qualifier>+: {choose: [$kind, $qualifier], count: $how_many, at_random: yes}
    <how_many> <kind> <qualifier>+ <at_random>: {choose: [$kind, $qualifier], count: $how_many, at_random: yes}
    (a|an) <kind> at random that was exiled with ~: {choose: $kind, among: {exiled_with: self}, at_random: yes}
    (a|an) <kind> exiled with it at random: {choose: $kind, among: {exiled_with: self}, at_random: yes}
    a card at random from each opponent's graveyard: {choose: card, in: graveyard, of: {each: opponent}, count: one_each, at_random: yes}
    <number> of (them|those cards|those permanents) <at_random>: {choose: anything, count: $number, among: {ref: them}, at_random: yes}

- phrase: hand_cards
  reads:
    a card <whose_choice>: {choose: card, in: hand, of: actor, and: $whose_choice}

- phrase: damaged
  reads:
    an opponent chosen at random: {choose: opponent, at_random: yes}
    (a|an) <filter> chosen at random: {choose: $filter, at_random: yes}

- phrase: action
  reads:
    choose(s) a player at random: {pick: player, at_random: yes}
    choose one of your opponents: {pick: opponent}
    choose(s) (a|an) <kind> at random <qualifier>*: {note: {choose: [$kind, $qualifier], at_random: yes}}
    choose(s) (a|an) <kind> <qualifier>+ at random: {note: {choose: [$kind, $qualifier], at_random: yes}}
    choose(s) <number> of (them|those cards) at random: {note: {choose: anything, count: $number, among: {ref: them}, at_random: yes}}
    choose a card at random that was exiled with ~: {note: {choose: card, among: {exiled_with: self}, at_random: yes}}
    look at a card at random in <one_player>'s hand: {look: {choose: card, in: hand, of: $one_player, at_random: yes}}
    choose(s) !<pickable> !<target> <chosen>: {note: $chosen}
    secretly choose an opponent: {pick: opponent}

- phrase: action
  prefer: yes
  reads:
    choose(s) <chosen> and sacrifices it: {sacrifice: $chosen}
    choose(s) <chosen> and exiles it: {exile: $chosen}
    choose(s) <chosen> and puts (a|an) <counter_kind> counter on it: {put_counters: $counter_kind, on: $chosen, amount: 1}

- phrase: cost
  reads:
    reveal the player you chose: {require: {exists: chosen}}

- phrase: qualifier
  reads:
    controlled by the chosen player: {controller: {is: chosen}}

- phrase: state
  reads:
    (is|'s) controlled by the chosen player: {controller: {is: chosen}}

# An opponent picks among cards that were just found.
- phrase: rival_picks
  reads:
    <rival> chooses <number> (of (them|those cards))?:
      - {note: {present: {ref: outcome, of: search}}, as: found}
      - {note: {choose: card, count: $number, among: {that: found}, chooser: $rival}, as: picked}

- phrase: rival
  reads:
    an opponent: {choose: opponent}
    target opponent: {target: opponent}

- phrase: those_picked
  reads:
    (that card|the chosen card(s)): {that: picked}

- phrase: those_left
  reads:
    the (rest|other): {move: {except: {that: picked}, from: {that: found}}}

- phrase: passage
  reads:
    <rival_picks>. put <those_picked> <destination> and <those_left> <destination2> (, then <clause>)?:
      [$rival_picks, {move: $those_picked, and: $destination}, {+: $those_left, and: $destination2}, $clause]
    <rival_picks>. shuffle <those_picked> into your library and put <those_left> <destination>:
      [$rival_picks, {move: $those_picked, to: library, position: shuffled}, {+: $those_left, and: $destination}]

- phrase: sought
  reads:
    up to <number> <joint_filter>: {search: $joint_filter, count: $number, up_to: yes}

- phrase: action
  reads:
    choose(s) <number> <kind> they control and sacrifices the rest:
      {sacrifice: {except: {choose: $kind, count: $number, of: actor}, from: {each: $kind, of: actor}}}
    choose(s) <number> cards in their graveyard and exiles the rest:
      {exile: {except: {choose: card, count: $number, in: graveyard, of: actor}, from: {each: card, in: graveyard, of: actor}}}
