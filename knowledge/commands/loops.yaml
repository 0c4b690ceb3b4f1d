# What has to be known of the notation, to tell whether a change from one round or lap of a loop to the next can matter.
- version: 2

- table: what-a-word-measures
  says: An amount or condition that is not listed here is taken to measure anything at all.
  sentence: the word $word measures $gauge
  columns: [word, gauge]
  rows:
    - [life, life]
    - [counters, counters]
    - [power, power]
    - [helping_power, power]
    - [fight, power]
    - [fight_each_other, power]
    - [outgrown, size]
    - [toughness, toughness]
    - [unboosted_power, anything]
    - [unboosted_toughness, anything]
    - [commonest_colors, anything]
    - [unspent, mana]
    - [all_unspent, mana]
    - [commander_casts, commander_casts]
    - [casts_from_command, commander_casts]
    - [speed, speed]
    - [count, objects]
    - [for_each, objects]
    - [devotion, objects]
    - [has_namesakes, objects]
    - [kin, objects]
    - [fewest, objects]
    - [share, objects]
    - [occurrences, history]
    - [different, history]
    - [total, history]
    - [last_turn, history]
    - [earlier_spells, cast]
    - [spells_of, cast]
    - [times_resolved, resolved]
    - [times_activated, activated]
    - [flip_coin, chance]
    - [flip_coins, chance]
    - [flip_until_loss, chance]
    - [roll, chance]
    - [clash, chance]

# Such a word is about the spell or event in hand, only combines others, or has its last value once one round is over.
- table: words-that-do-not-drift
  says: These amounts and conditions come out the same in rounds that are alike.
  sentence: the word $word does not drift
  columns: [word]
  rows:
    [X, that, if, not, any, check, number, exists, happened, this_combat, did, during, turn_of, day, night, lacked,
     newly_yours, of_mana_ability, first_draw_of_draw_step, citys_blessing, plus, minus, times, half, natural, greatest,
     least, distinct, party, mana_value, colors_spent, mana_spent, mana_from, snow_spent, devoured, excess_damage,
     things_paid, times_kicked, times_paid, opponents_attacked, flips, votes_for, starting_life, adds_mana, protected]

- table: words-that-only-give
  says: A larger amount here takes nothing away, unless through something else that a loop keeps track of.
  sentence: the word $word only gives
  columns: [word]
  rows:
    [add, gain_life, create, investigate, put_counters, enters_with, boost, base_power, base_toughness, costs_less, draw,
     mill, scry, surveil, look, untap, tap_creatures]

- table: abilities-that-may-pile-up
  says: One more of such an ability changes nothing, or only what the next round shows.
  sentence: abilities of the kind $word may pile up
  columns: [word]
  rows:
    [cost, spell, whenever, when, affects, cant, must, prevent, unpreventable, costs_less, may_play, enters_with,
     enters_tapped, as_enters, enters_as_copy, additional_cost, alternative_cost, cast_only, never_triggers, extra_lands,
     hand_size, player_has, keeps_mana, spends_as, as_though_flash, no_game_effect, enters_untapped, no_legend_rule,
     sees_top, may_stay_tapped, attacks_as_though_haste, activates_as_though_haste, attacks_despite_defender,
     always_regenerates, survives_no_life, life_floor, ignores_hexproof, as_turned_up, as_attacks, cant_pay_life]

- table: limits-on-use
  says: What has one of these words is not like a copy of it that has not been used this turn.
  sentence: the word $word limits use
  columns: [word]
  rows: [loyalty, times_a_turn, once_a_turn, once_this_turn]

- table: thresholds-of-keywords
  says: The rules for these keywords count permanents up to a number.
  sentence: the keyword $word waits for $number permanents
  columns: [word, number]
  rows:
    - [ascend, 10]

- table: counters-that-end-things
  says: The rules themselves act on a number of these counters. The second column names its setting, or gives a bound.
  sentence: the rules watch $kind counters up to $limit
  columns: [kind, limit]
  rows:
    - [poison, poison_to_lose]
    - [lore, 9]

# `how` tells what was found. `ends` is yes if some round can't be finished.
- {fact: repeating, fields: [player, how, ends], says: $player repeats a round, quiet: yes}

- {sentence: $player can repeat a round without end as $how, if: [repeating: {player: $player, how: $how, ends: no}]}
- {sentence: $player has to stop repeating a round as $how, if: [repeating: {player: $player, how: $how, ends: yes}]}
- {sentence: a judge would begin with $text for $player, then: [reason: {text: $text, about: $player, weight: 14}]}
