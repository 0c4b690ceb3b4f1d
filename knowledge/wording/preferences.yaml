# Where two wordings read the same words differently, this says which is meant. `judgecall lint --ambiguity` finds them.
- version: 2

# Both give a reading. The preferred one is what the cards mean, or says the same in the plainer form.
- prefer: (a|an) <sort> or another <sort2> you control
  in: ability_holder
  to: (a|an) <filter> or another <filter2>
- prefer: when you do, if <condition>, <effect>
  in: sentence
  to: when you do, <effect>
- prefer: cast <object> without paying its mana cost
  in: action
  to: cast(s) <to_cast> from your <zone> without paying (its mana cost|their mana costs)
- prefer: exile <target_elsewhere> with <how_many> <counter_kind> counter(s) on it
  in: action
  to: <deed>
- prefer: put(s) any number of cards from your hand on the bottom of your library
  in: action
  to: (put|puts|return|returns) <returned> <destination>
- prefer: (a|an)? <base_size>? <colors>? <subtype_name>* artifact creature(s) <with_body>?
  in: becoming
  to: (a|an)? <base_size>? <colors>? <subtype_name>* <type_name>+ <with_body>?
- prefer: <duration>, <subject> <grants> ,? and <subject2> <grants2>
  in: clause
  to: <duration>, <subject> each? <grants>
- prefer: <kind> <target> controls don't untap during (their|that player's) next untap step
  in: clause
  to: <subject> each? <predicates>
- prefer: <rule> this turn
  in: clause
  to:
    - <shielding>
    - prevent all <combat>? damage (that would be dealt by <things> this turn|that would be dealt this turn by <things>|!<a_target_spell> <things> would deal this turn)
    - prevent all <combat>? damage that would be dealt (to <things> this turn|this turn to <things>)
- prefer: <shielding>
  in: clause
  to: the next time <would_damage_this_turn>, <damage_fate>
- prefer: <target> fights <target2>
  in: clause
  to: <subject> each? <predicates>
- prefer: prevent all <combat>? damage (that would be dealt by <things> this turn|that would be dealt this turn by <things>|!<a_target_spell> <things> would deal this turn)
  in: clause
  to: <shielding>
- prefer: prevent all <combat>? damage that would be dealt (to <things> this turn|this turn to <things>)
  in: clause
  to: <shielding>
- prefer: prevent all <combat>? damage that would be dealt to <known> this turn by <group>
  in: clause
  to: <shielding>
- prefer: prevent all <combat>? damage that would be dealt to you this turn by <group>
  in: clause
  to: <shielding>
- prefer: <clause>
  in: clauses
  to: <clause> (,? then|,? and|, and then|,) <clauses>
- prefer: (a|an|one or more)? <counter_kind> counter(s) on (it|them)
  in: counters_on
  to: <fixed> or more <counter_kind>? counters on (it|them)
- prefer: (a|one or more)? counter(s) on (it|them)
  in: counters_on
  to: <fixed> or more <counter_kind>? counters on (it|them)
- prefer: damage equal to its power to <damaged>
  in: damage
  to: damage equal to <amount> to <damaged>
- prefer: damage to itself equal to its power
  in: damage
  to: damage to <damaged> equal to <amount>
- prefer: <the_source> deals <new_damage> <to_the_same>? instead
  in: damage_fate
  to: (instead <effect>|!<a_may> <effect> instead)
- prefer: each creature and each player
  in: damaged
  to: <things>
- prefer: remove(s) <how_many> <counter_kind>? counter(s) from <object>
  in: deed
  to: remove(s) <counters_among>
- prefer: attack(s) <attacked> (with one or more creatures)?
  in: doing
  to:
    - attack(s) <attacked> with <fixed> or more creatures
    - attack(s) <attacked> with one or more <filter>
- prefer: attack(s) with <how_much> creatures
  in: doing
  to:
    - attack(s) with <how_much> <filter>
    - attack(s) with one or more <filter>
- prefer: attack(s) with one or more <filter>
  in: doing
  to: attack(s) with <how_much> <filter>
- prefer: cast(s) (a|an) <kind> from (your|a|their) <zone>
  in: doing
  to: cast(s) <one>
- prefer: cast(s) a spell or play(s) a land you don't own
  in: doings
  to: <doing> or <doing2>
- prefer: play(s) a land or cast(s) a spell from anywhere other than (your|their) hand
  in: doings
  to: <doing> or <doing2>
- prefer: <clause> unless you <toll>
  in: effect
  to: <clause> unless <one_player> <toll> <where>?
- prefer: <clauses>
  in: effect
  to:
    - <clause>, then <effect>
    - <clauses> <where>
- prefer: <player> <action> unless (they|that player) <toll>
  in: effect
  to: <clause> unless <one_player> <toll> <where>?
- prefer: "!<player_attacks> &<many_players> <player_test> <doings>"
  in: event
  to: <player_test> <doings>
- prefer: "!<player_attacks> <one> <happenings>"
  in: event
  to: <fixed> or more <filter> attack
- prefer: <fixed> or more <filter> attack a player
  in: event
  to: "!<player_attacks> <one> <happenings>"
- prefer: a (face-down|face down) <filter> is turned face up
  in: event
  to: "!<player_attacks> <one> <happenings>"
- prefer: <one> entered under your control this turn
  in: fact
  to: <how_much> <filter> entered under your control this turn
- prefer: <sort> (, <sort2>)? ,? or creature <body>
  in: filter
  to: <kind> <qualifier>*
- prefer: deal(s) <combat>? damage to <many_players>
  in: happening
  to: deal(s) <combat>? damage to <recipient>
- prefer: transforms into ~
  in: happening
  to: transforms into <one>
- prefer: <happening>
  in: happenings
  to: <happening> (,|,? or) <happenings>
- prefer: blocks or becomes blocked by <one>
  in: happenings
  to: <happening> (,|,? or) <happenings>
- prefer: (a|an) <filter>
  in: holding
  to: <how_much> <filter>
- prefer: <how_much> other <land_type>
  in: holding
  to: <how_much> <filter>
- prefer: no <filter>
  in: holding
  to: <how_much> <filter>
- prefer: <wide_adjective>* <subtypes> creature(s) <carrier>?
  in: kind
  to:
    - <adjective> <sort> <or> <sort2> <sort3>
    - <sort> (, <sort2>)? (, <sort3>)? ,? or <last_member>
- prefer: <sort> card or card with <keyword_name> <qualifier>*
  in: filter
  to: <kind> <qualifier>*
- prefer: the exiled card(s)
  in: known
  to: the <done> <noun>+
- prefer: (all)? <kind> exiled with (~|it)
  in: lenders
  to: <thing>
- prefer: (its controller|that source's controller|that spell's controller)
  in: new_recipient
  to: <one_player>
- prefer: (a|an) <filter>
  in: one
  to: (a|an) <filter> or (a|an) <filter2>
- prefer: <enchanted>
  in: one_party
  to: (a|an|any|each|all)? <filter>
- prefer: target spell
  in: one_party
  to: (each of)? <target>
- prefer: pay !<x_symbol> <payment>
  in: optional
  to: "!<reveals_x> <orders>"
- prefer: pay x life
  in: optional
  to: "!<reveals_x> <orders>"
- prefer: <one_party>
  in: party
  to:
    - <one_party> (and|or|and/or) <one_party2>
    - <one_party>, <one_party2>, (and|or) <one_party3>
- prefer: <group> get(s) <signed>/<signed2> for each <own_count>
  in: plain_static
  to: <subject> each? <grants>
- prefer: ~ can't be countered
  in: plain_static
  to: <subject> each? <grants>
- prefer: ~ has &<spell_keyword> <keyword>
  in: plain_static
  to: <subject> each? <grants>
- prefer: ~ has flash
  in: plain_static
  to: <subject> each? <grants>
- prefer: play cards
  in: playing
  to: play (a|an)? <kind>
- prefer: block(s) it <duration> if able
  in: predicate
  to: block(s) <known> <duration> if able
- prefer: gain(s) your choice of <keyword> (, <keyword2>)? (, <keyword3>)? ,? or <keyword4> <duration>
  in: predicate
  to: <grants> <duration>
- prefer: <predicate>
  in: predicates
  to: <predicate> (,? and|,? then|,) <predicates>
- prefer: (an additional)? one additional? mana of any color <per>
  in: production
  to: (an additional)? <how_many> additional? mana of <palette> <per>?
- prefer: with toughness greater than its power
  in: qualifier
  to: <body>
- prefer: <player_test>
  in: recipient
  to: <one>
- prefer: <player_test> can't cast <kind> from <cast_zones>
  in: rule
  to: <player_test> can't <barred>
- prefer: if <player_test> would gain life (while <condition>)?, (you|they|that player) gain(s) <scaled> life instead
  in: rule
  to: if <would_happen>, <done_instead>
- prefer: if <would_move>, <elsewhere_instead>
  in: rule
  to: if <would_happen>, <done_instead>
- prefer: if you would draw one or more cards, you draw that many cards plus <fixed> instead
  in: rule
  to: if <would_happen>, <done_instead>
- prefer: then? <effect>
  in: sentence
  to: mill <cards>, then <taking>
- prefer: (each|all|the)? (card|cards) <done> this way
  in: several
  to: (each|all|the)? !<the_other> <filter> <done> this way
- prefer: (a|an)? <kind> <qualifier>*
  in: spells
  to: <kind> and <kind2>
- prefer: cast (a|an)? <filter>
  in: spending
  to: cast (a|an)? <filter> or (a|an)? <filter2>
- prefer: (has|had) <counters_on>
  in: state
  to: has <how_much> <counter_kind> counters on it
- prefer: as long as ~ is on the battlefield, it <grants>
  in: static
  to: as long as <condition>, <plain_static>
- prefer: as long as ~ is on the stack, <plain_static>
  in: static
  to: as long as <condition>, <plain_static>
- prefer: as long as ~ is paired with another creature, (each of those creatures|both creatures) <grants>
  in: static
  to: as long as <condition>, <plain_static>
- prefer: if ~ would be put into a graveyard from anywhere, <elsewhere_instead>
  in: static
  to: <plain_static> <where>?
- prefer: you may cast <kind> from your hand without paying their mana costs
  in: static
  to: you may cast <kind> <qualifier>* without paying their mana costs
- prefer: ~ is <colors>
  in: static
  to: <plain_static> <where>?
- prefer: ~ is every creature type
  in: static
  to: <plain_static> <where>?
- prefer: ~ is every nonbasic land type
  in: static
  to: <plain_static> <where>?
- prefer: <known>
  in: thing
  to: <several>
- prefer: <player>
  in: thing
  to: <group>
- prefer: <thing>
  in: things
  to:
    - <thing> and <thing2>
    - <thing>, <thing2>, and <thing3>
- prefer: pay(s) <payment>
  in: toll
  to: <cost> or <cost2>
- prefer: with (base)? power and (base)? toughness each equal to (its|their) mana value
  in: with_body
  to: with (base)? power and toughness each equal to <amount>

# The other wording gives up, mostly at a pronoun that only the preferred one can place.
- prefer: <kind> <player_test> cast(s) that target(s) one or more <filter>
  in: casts
  to: each? <kind> <qualifier>* (<player_test> cast(s))? <qualifier2>*
- prefer: each <filter> deals <how_many> damage to its controller
  in: clause
  to: <subject> each? <predicates>
- prefer: each other creature becomes a copy of <target> <duration>
  in: clause
  to: <subject> each? <predicates>
- prefer: prevent that damage and that creature's owner shuffles it into their library
  in: damage_fate
  to: <preventing> (and|,|, then) <clauses>
- prefer: put that many <counter_kind> counters on that creature instead
  in: damage_fate
  to: (instead <effect>|!<a_may> <effect> instead)
- prefer: each opponent and each <kind> they control
  in: damaged
  to: <things>
- prefer: <clauses> <where>
  in: effect
  to: <clause>, then <effect>
- prefer: draw a card if &<its> <condition>
  in: effect
  to: <clause> if <condition>
- prefer: its controller may draw a card if &<its> <condition>
  in: effect
  to: <clause> if <condition>
- prefer: <known>
  in: own
  to: <several>
- prefer: other <filter> that shares at least one creature type with it
  in: own_count
  to: other <filter>
- prefer: other <filter> with the same name as that creature
  in: own_count
  to: other <filter>
- prefer: each? <kind> you cast <cast_origin> <qualifier>? (has|have) <abilities>
  in: plain_static
  to: <rule>
- prefer: cost(s) <fixed_mana> less to cast <per_spell>
  in: price_change
  to: cost(s) <fixed_mana> less (to cast|to activate)? <per>?
- prefer: cost(s) <fixed_mana> more to cast <per_spell>
  in: price_change
  to: cost(s) <fixed_mana> more (to cast|to activate)? <per>?
- prefer: each opponent can't cast <kind> with mana value greater than the number of <filter> that player controls
  in: rule
  to: <player_test> can't <barred>
- prefer: <known> can't attack if defending player <standing>
  in: static
  to: ~ <grants> if <condition>
- prefer: <known> can't attack unless defending player <standing>
  in: static
  to: <plain_static> unless <condition>
- prefer: as long as you control exactly one creature, that creature <grants>
  in: static
  to: as long as <condition>, <plain_static>
- prefer: as long as ~ is in the command zone or on the battlefield, <plain_static>
  in: static
  to: as long as <condition>, <plain_static>
- prefer: as long as ~ is in your graveyard (and <condition>)?, <plain_static>
  in: static
  to: as long as <condition>, <plain_static>
- prefer: as long as ~ is on the stack, spells that target it <price_change>
  in: static
  to:
    - as long as <condition>, <plain_static>
    - as long as ~ is on the stack, <plain_static>
- prefer: each <filter> <grants> as long as it <state>
  in: static
  to: <plain_static> as long as <condition>
- prefer: behold (a|an) <kind> and exile it
  in: toll
  to: <cost> and <cost2>
- prefer: paying life equal to its mana value
  in: toll_by
  to: paying <payment>
