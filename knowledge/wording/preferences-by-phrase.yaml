# Two general wordings, or a special one and a general one. The preferred one gives the reading that was checked against the cards.
- version: 2

- prefer: (put|puts) (a|an) <kind> from your hand or graveyard <destination>
  in: action
  to: (put|puts|return|returns) <returned> <destination>
- prefer: (return|returns) (a|an) <filter> at random from your graveyard <destination>
  in: action
  to:
    - <deed>
    - (put|puts|return|returns) <returned> <destination>
- prefer: cast <object> without paying its mana cost
  in: action
  to: cast(s) <cast_what> <cast_term>*
- prefer: choose (a|an) <filter> at random in your graveyard
  in: action
  to:
    - choose(s) (a|an) <kind> at random <qualifier>*
    - choose(s) !<pickable> !<target> <chosen>
    - choose(s) <chosen>
- prefer: choose <type_name> or <type_name2>
  in: action
  to: choose <type_choice>
- prefer: choose(s) (a|an) <filter> (they|you) control
  in: action
  to:
    - choose(s) !<pickable> !<target> <chosen>
    - choose(s) <chosen>
- prefer: choose(s) <pickable>
  in: action
  to: choose(s) <chosen>
- prefer: chooses (a|an) <kind> with the greatest <statistic> among <kind2> they control
  in: action
  to:
    - choose(s) !<pickable> !<target> <chosen>
    - choose(s) <chosen>
- prefer: exchange control of <target> and <target2>
  in: action
  to: exchange control of target <filter> and target <filter2> that shares a card type with it
- prefer: exile(s) (a|an) <filter> at random from your graveyard
  in: action
  to: <deed>
- prefer: put(s) <object> on top of <a_library> in any order
  in: action
  to: put <how_many> card(s) from your hand on top of your library (in any order)?
- prefer: reveal(s) a card at random from (your|their) hand
  in: action
  to: <deed>
- prefer: attached to creatures you control
  in: arrival
  to: attached to <thing>
- prefer: cast spells with the same name as (a|an) <filter>
  in: barred
  to: cast <filter>
- prefer: from among <pile>
  in: cast_origin_now
  to: from among <those_cards>
- prefer: <spell_choice> <cast_origin_now>
  in: cast_what
  to:
    - (a|an) <spell_kind> <cast_origin_now> <spell_quality>+
    - any number of cards exiled with ~
- prefer: (a|an) <kind> (you|they) control or a card from (your|their) <zone> (or <zone2>)?
  in: chosen
  to: (a|an) <filter> or (a|an) <filter2>
- prefer: (a|an) <kind> with mana value <comparison> from your hand
  in: chosen
  to: <how_many> <filter>
- prefer: <how_many> <kind> <qualifier>+ <at_random>
  in: chosen
  to: (a|an) <kind> exiled with it at random
- prefer: <how_many> <kind> at random <qualifier>+
  in: chosen
  to: a card at random from each opponent's graveyard
- prefer: a card from their hand or a permanent they control
  in: chosen
  to: (a|an) <filter> or (a|an) <filter2>
- prefer: <duration>, <rule>, and <rule2>
  in: clause
  to: <duration>, <one_player> can't <barred>, and that player can't <barred2>
- prefer: <duration>, <subject> <grants>, <subject2> <grants2>, and <subject3> <grants3>
  in: clause
  to:
    - <duration>, <subject> <grants> ,? and <subject2> <grants2>
    - <duration>, <subject> each? <grants>
- prefer: <duration>, you may play lands and cast spells from your graveyard
  in: clause
  to: <play_span>, <leave_holder> may <leave> <cast_term>*
- prefer: <goaded_things> <goaded_for>
  in: clause
  to: <subject> each? <predicates>
- prefer: <player> &<third_person> <acts>
  in: clause
  to: <player> <action>
- prefer: <rule> this combat
  in: clause
  to: <subject> each? <predicates>
- prefer: <rule> this turn
  in: clause
  to: <subject> each? <predicates>
- prefer: <target>'s owner puts it on (their choice of)? the top or bottom of their library
  in: clause
  to: <target>'s owner &<third_person> <acts>
- prefer: each player gains control of all <kind> they own
  in: clause
  to:
    - <player> &<third_person> <acts>
    - <player> <action>
- prefer: the owner of <target> puts it on their choice of the top or bottom of their library
  in: clause
  to: the owner of <target> &<third_person> <acts>
- prefer: the owner of <target> shuffles it into their library
  in: clause
  to: the owner of <target> &<third_person> <acts>
- prefer: the owner of <target> shuffles it into their library, then <acts>
  in: clause
  to: the owner of <target> &<third_person> <acts>
- prefer: you? !<third_person> <action>
  in: clause
  to: <player> <action>
- prefer: you? may <optional>
  in: clause
  to: <player> may <optional>
- prefer: <deed>
  in: cost
  to:
    - sacrifice one or more <filter>
    - exile ~ and <number> other <filter>
- prefer: put <number> cards from your graveyard on the bottom of your library
  in: cost
  to: put(s) <chosen> &<into_a_library> <destination>
- prefer: put a card from your hand on top of your library
  in: cost
  to: put(s) <chosen> &<into_a_library> <destination>
- prefer: <filter>
  in: counted
  to:
    - <kind> that entered under your control this turn
    - player(s) being attacked
    - opponent(s) you attacked this turn
- prefer: card(s) named ~ in (each graveyard|all graveyards)
  in: counted
  to: card(s) named ~ in each graveyard
- prefer: time(s) (it|~) was kicked
  in: counted
  to: times <known> was kicked
- prefer: each opponent and each battle they protect
  in: damaged
  to: <things>
- prefer: cast(s) <one>
  in: doing
  to:
    - cast(s) (a|an) <kind> with one or more targets
    - cast(s) (a|an) <kind> that targets only a single <filter>
- prefer: <clauses>
  in: effect
  to:
    - <clause> if <condition>
    - for each <filter>, <clauses>
- prefer: put up to one <kind> milled this way into your hand
  in: effect
  to: <clauses>
- prefer: when you next cast <one> this turn, <effect>
  in: effect
  to: when you next <announcings> this turn, copy (that spell or ability|it) <times>?
- prefer: (a|an) <kind> is attacking
  in: fact
  to: <how_much> <filter> (is|are) attacking
- prefer: <how_much> <kind> (are|is) (in <place>|on the battlefield)
  in: fact
  to: no <filter> are on the battlefield
- prefer: one or more cards left your graveyard this turn
  in: fact
  to: <fixed> or more cards left your graveyard this turn
- prefer: (each|all) <filter>
  in: group
  to: all <kind> from the battlefield
- prefer: instant spell, sorcery spell, activated ability, or triggered ability
  in: kind
  to: <sort> spell, <sort2> spell, (<stacked_ability>,)? or <stacked_ability2>
- prefer: '!<a_single_play> <playing> <play_source>'
  in: leave
  to: play <cards_there>
- prefer: <color>
  in: option
  to: <option_word>
- prefer: '!<reveals_x> <orders>'
  in: optional
  to: <deed> or <cost>
- prefer: <chosen>
  in: original
  to: (a|an) <kind> exiled with it
- prefer: you may cast spells that have a cycling ability from your graveyard
  in: permission
  to: you may <playing> <play_source> <play_terms>?
- prefer: you may play <cards_there>
  in: permission
  to: you may <playing> <play_source> <play_terms>?
- prefer: <number> of <pile>
  in: picked
  to: <quantity> of those <kind>
- prefer: any number of those <kind>
  in: picked
  to: any number of <pile>
- prefer: (a|any|all)? graveyard(s)
  in: place
  to: all <zone> (and <zone2>)?
- prefer: <grants> <duration>
  in: predicate
  to: <grants> for as long as it has <counters_on>
- prefer: other than (a|an) <simple_kind>
  in: qualifier
  to: other than (a basic land card|basic land cards)
- prefer: that (was|were) put there (from anywhere)? this turn
  in: qualifier
  to: that was put there from anywhere this turn
- prefer: that's blocking <known>
  in: qualifier
  to: (that's|that is|that are) <description>
- prefer: <kind> with mana value equal to the chosen number can't be cast
  in: rule
  to: <filter> can't be cast
- prefer: <player_test> can't cast spells with the same name as a card exiled with ~
  in: rule
  to: <player_test> can't <barred>
- prefer: attach target aura attached to a creature to another creature
  in: sentence
  to: then? <effect>
- prefer: if (that spell|a spell cast (from your graveyard)? this way) would be put into (your|a) graveyard, exile it instead
  in: sentence
  to: then? <effect>
- prefer: if those spells would be put into (your|a) graveyard, exile them instead
  in: sentence
  to: then? <effect>
- prefer: if you don't put (the card|it) into your hand, you may put it <destination>
  in: sentence
  to: then? <effect>
- prefer: if you don't put (the card|it) onto the battlefield, put it into your hand
  in: sentence
  to: then? <effect>
- prefer: <rest> <destination>
  in: sorting
  to: <picked_or_one> <destination>
- prefer: it's a spell with lesser mana value
  in: spell_test
  to: it's a spell <spell_quality>+
- prefer: (didn't|don't|doesn't) <did> (a|an|any)? <filter> this way
  in: standing
  to: didn't <deed_this_way>
- prefer: (has|have) <how_much> card(s) in (your|their)? hand
  in: standing
  to: (has|have) no <kind> in hand
- prefer: <did> (a|an|at least one|one or more) <filter> this way
  in: standing
  to:
    - <did> <fixed> or more <filter> this way
    - <deed_this_way>
- prefer: control(s) <holding>
  in: standing
  to: control(s) <holding> or <holding2>
- prefer: <enchanted> doesn't untap during its controller's untap step unless that player is the monarch
  in: static
  to: <plain_static> unless <condition>
- prefer: <known> can't attack unless you control more <filter> than defending player
  in: static
  to: <plain_static> unless <condition>
- prefer: <play_limit>, you may cast (a|an) <spell_kind> from your hand without paying its mana cost
  in: static
  to: <play_limit>, <permission> <play_rider>?
- prefer: as ~ enters, choose <kept_choice>
  in: static
  to: as ~ enters, <effect>
- prefer: as ~ enters, pay any amount of life
  in: static
  to: as ~ enters, <effect>
- prefer: each spell a player casts costs <fixed_mana> more to cast for each other spell that player has cast this turn
  in: static
  to: <plain_static> <where>?
- prefer: if a creature an opponent controls attacks, all creatures that opponent controls attack if able
  in: static
  to: if <one> attacks, <subject> also? attack(s) if able
- prefer: you may cast <kind> from your hand without paying their mana costs
  in: static
  to:
    - <permission> <play_rider>?
    - <plain_static> <where>?
- prefer: you may cast aura spells with enchant creature as though they had flash
  in: static
  to: <plain_static> <where>?
- prefer: target <kind> of an opponent's choice they control
  in: target
  to: target <kind> <whose_choice> <qualifier>*
- prefer: paying an amount of {E} equal to its mana value
  in: toll_by
  to: paying <payment>
- prefer: paying life equal to (the|that) spell's mana value
  in: toll_by
  to: paying <payment>
