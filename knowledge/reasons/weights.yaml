# How `why` picks its lines and their clauses.
- version: 2

- table: telling-facts
  says: These steps of a proof are worth a line, and the weightier come first. Every game has the rest.
  sentence: a step that finds $kind weighs $weight
  columns: [kind, weight]
  rows:
    - [forbidden, 10]
    - [unpayable, 10]
    - [not_on_offer, 10]
    - [impossible, 9]
    - [does_nothing, 9]
    - [removed_from_stack, 9]
    - [near_miss, 8]
    - [adds_nothing, 8]
    - [replaces, 8]
    - [rewrites, 8]
    - [could_produce, 6]
    - [produces_nothing, 7]
    - [total_cost, 7]
    - [triggered, 7]
    - [state_triggered, 7]
    - [applying, 7]
    - [mana_value, 6]
    - [stands_in, 6]
    - [barred_mana, 6]
    - [wrong_source, 6]
    - [remark, 6]
    - [reflects, 7]
    - [ability, 5]
    - [cast_with, 5]
    - [mana_stays, 5]
    - [kept_as, 5]
    - [passed_over, 5]
    - [skipped, 5]
    - [land_plays, 5]
    - [other_activation_cost, 5]
    - [final_chapter, 4]
    - [back_face_value, 4]
    - [strikes_first, 4]
    - [lethal, 3]
    - [excess, 4]
    - [commander_damage, 4]
    - [permitted, 4]
    - [house_setting, 4]
    - [tallied, 4]
    - [may_fight, 4]
    - [uncontrolled, 5]
    - [bestowed, 4]

- table: telling-rules
  says: A step of one of these rules or defines weighs this instead.
  sentence: a step of the rule $id weighs $weight
  columns: [id, weight]
  rows:
    - [too-little-mana, 6]
    - [game-is-over, 5]
    - [player-has-left, 5]
    - [devotion, 5]
    - [party, 5]
    - [historic, 4]
    - [commander_colors, 4]
    - [snow_spent, 4]

- table: telling-events
  says: An event weighs 5, but for these.
  sentence: an event of $word weighs $weight
  columns: [word, weight]
  rows:
    - [loses_game, 8]
    - [wins_game, 8]
    - [is_drawn, 8]
    - [destroyed, 6]
    - [sacrificed, 6]
    - [countered, 6]
    - [ceases, 6]
    - [cast, 2]
    - [played, 2]
    - [activated, 2]
    - [attacks, 2]
    - [blocks_creature, 2]
    - [unblocked, 2]
    - [spends, 2]
    - [becomes_tapped, 2]
    - [becomes_untapped, 2]
    - [starts, 2]
    - [changes_control, 2]
    - [targeted, 0]
    - [step, 0]
    - [shown, 0]

- table: facts-that-lend-their-clauses
  says: The line above such a step may cite its clause.
  sentence: a step that finds $kind lends its clauses
  columns: [kind]
  rows:
    [state_based, state_based_choice, means, dealt_with, condition_met, orders_replacements, triggered_mana_ability,
     suppressed, damage, assigns, deals_now, all_at_once, decided_in_turn, in_step, finishes_in, would_yield,
     reduces_as, comes_off_generic, define, effect, offers, prohibited, summoning_sick, untargetable, left_as_it_was]

- table: parts-of-a-cost
  says: What a sum calls the mana that each rule puts into a cost. The last two go by the option that was chosen.
  sentence: what the rule $id adds to a cost is called $name
  columns: [id, name]
  rows:
    - [mana-cost-is-the-start, mana cost]
    - [activation-cost, activation cost]
    - [mandatory-additional-cost, additional cost]
    - [cost-of-a-mode, modes]
    - [spliced-cost, splice]
    - [commander-tax, commander tax]
    - [alternative-cost-is-the-start, alternative]
    - [announced-additional-cost, additional]

- table: everyday-clauses
  says: A line cites one of these only if it has room (1), or has no other (2).
  sentence: the clause $clause is everyday to the degree $degree
  columns: [clause, degree]
  rows:
    - [101.2, 1]
    - [119.3, 1]
    - [120.1, 1]
    - [122.1, 1]
    - [122.6, 1]
    - [603.2, 1]
    - [614.1a, 1]
    - [614.6, 1]
    - [601.2h, 1]
    - [613.6, 1]
    - [118.7a, 1]
    - [118.9, 1]
    - [120.3e, 1]
    - [400.7, 1]
    - [107.3a, 2]
    - [110.2, 2]
    - [112.2, 2]
    - [113.6b, 2]
    - [113.6h, 2]
    - [113.7a, 2]
    - [115.1, 2]
    - [115.5, 2]
    - [119.4, 2]
    - [120.8, 2]
    - [202.2, 2]
    - [208.3, 2]
    - [601.2, 2]
    - [601.2a, 2]
    - [303.4, 2]
    - [701.3c, 2]
    - [602.2, 2]
    - [602.2b, 2]
    - [603.6, 2]
    - [608.2h, 2]
    - [111.3, 2]
    - [111.4, 2]
    - [603.2c, 2]
    - [608.1, 2]
    - [608.3a, 2]
    - [608.3c, 2]
    - [611.2a, 2]
    - [613.1, 2]
    - [613.3, 2]
    - [613.4, 2]
    - [613.7, 2]

- table: keywords-that-share-a-rule
  says: Of a rule that serves several keywords, a line cites only the section of the keyword at work.
  sentence: the section $section is that of $word
  columns: [section, word]
  rows:
    [[701.40, manifest], [701.58, cloak], [702.4, double strike], [702.7, first strike], [702.9, flying],
     [702.17, reach], [702.27, buyback], [702.34, flashback], [702.35, madness], [702.37, morph], [702.56, replicate],
     [702.62, suspend], [702.74, evoke], [702.81, retrace], [702.109, dash], [702.113, awaken], [702.122, crew],
     [702.127, aftermath], [702.128, embalm], [702.129, eternalize], [702.133, jump-start], [702.143, foretell],
     [702.146, disturb], [702.152, blitz], [702.157, squad], [702.162, more than meets the eye], [702.168, disguise],
     [702.170, plot], [702.171, saddle], [702.172, spree], [702.175, offspring], [702.176, impending],
     [702.180, harmonize], [702.183, tiered], [702.185, warp], [702.194, teamwork]]

- table: what-bears-on-a-question
  says: An ability or event that failed is a reason for the answer if it has one of these words.
  sentence: the question $question turns on $words
  columns: [question, words]
  rows:
    - [life, [gain_life, lose_life, set_life, pay_life, damage, lifelink, gains_life, loses_life, deals_damage, extort]]
    - [pool, [add, produces, if_produces, pool_empties, spends]]
    - [counters, [put_counters, remove_counters, counters_put, counters_removed, enters_with, proliferate]]
    - [count hand, [draw, draws, draws_cards, discard, discarded, hand]]
    - [count graveyard, [destroy, sacrifice, mill, discard, counter, graveyard, dies]]
    - [count exile, [exile]]
    - [count library, [draw, draws, mill, search, library]]
    - [count battlefield, [create, creates, battlefield, destroy, sacrifice, exile, control]]
    - [pt, [boost, switch_pt, "+1/+1", "-1/-1"]]
    - [is tapped, [enters_tapped, tap, untap, tapped, becomes_tapped, becomes_untapped]]
    - [is untapped, [enters_tapped, tap, untap, tapped, becomes_tapped, becomes_untapped]]
    - [triggers, [whenever, never_triggers, triggers_again]]
    - [cost, [costs_more, costs_less, costs_at_least, costs_extra]]
    - [max x, [costs_more, costs_less, costs_at_least, costs_extra, add]]
    - [can cast, [costs_more, costs_less, costs_at_least, costs_extra, cant, may_play, sorcery_timing, add]]
    - [can play, [cant, may_play, extra_lands]]
    - [can activate, [costs_more, costs_less, cant, add]]
    - [can pay, [add, if_produces]]
    - [max mana, [add, if_produces]]
    - [yields, [if_produces, tapped_for_mana]]
    - [could produce, [if_produces]]
    - [winner, [win, lose, loses_game, wins_game]]
    - [controller, [control, changes_control]]
    - [colors, [set_colors, add_colors]]
