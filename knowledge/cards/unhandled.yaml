# What can still be said of a card when no rule handles part of it.
- version: 1

# A card of any other type gets an unread ability.
- handled_types: [Artifact, Battle, Creature, Enchantment, Instant, Kindred, Tribal, Land, Planeswalker, Sorcery]

# A static ability that is not handled may affect every aspect, unless its first word is listed here.
# `about` is the event that it names or, for `affects`, the change. Each one that it names must be listed.
- {unhandled: [costs_more, costs_less, costs_at_least], may_affect: [costs]}
- {unhandled: additional_cost, may_affect: [costs, casting], from: stack}
- {unhandled: alternative_cost, may_affect: [costs, casting], from: [stack, battlefield]}
- {unhandled: cast_only, may_affect: [casting], from: stack}
- {unhandled: [may_play, sorcery_timing, extra_lands], may_affect: [casting, costs]}
- {unhandled: as_though_flash, may_affect: [casting, activating]}
- {unhandled: if_produces, may_affect: [mana]}
- {unhandled: [triggers_again, never_triggers], may_affect: [triggers, mana]}
- {unhandled: [prevent, unpreventable, redirect, life_floor, dealt_as_though], may_affect: [damage]}
- {unhandled: [enters_tapped, enters_untapped, enters_with, enters_as], may_affect: [entering]}
- {unhandled: [as_enters, enters_only_if], may_affect: [own_entry]}
- {unhandled: [also_creates, creates_instead], may_affect: [tokens]}
- {unhandled: always_regenerates, may_affect: [dying]}
- {unhandled: hand_size, may_affect: [turn]}
- {unhandled: no_game_effect, may_affect: []}

- {unhandled: affects, about: [boost, base_toughness, switch_pt], may_affect: [pt]}
- {unhandled: affects, about: base_power, may_affect: [pump]}

- {unhandled: [cant, must], about: [attacks, declares_attack], may_affect: [attacking]}
- {unhandled: [cant], about: [blocks, blocks_creature, blocked_by, becomes_blocked], may_affect: [blocking]}
- {unhandled: [must], about: [blocks, blocks_creature, blocked_by, becomes_blocked], may_affect: [blocking, forced_blocks]}
- {unhandled: cant, about: [cast, played], may_affect: [casting]}
- {unhandled: cant, about: activated, may_affect: [activating, mana]}
- {unhandled: cant, about: [targeted, attached], may_affect: [targeting]}
- {unhandled: [cant, if_would], about: becomes_untapped, may_affect: [untapping]}
- {unhandled: [cant, if_would], about: [countered, discarded, milled, moves, leaves, sacrificed], may_affect: [zones]}
- {unhandled: [cant, if_would], about: [dies, destroyed, regenerates], may_affect: [dying]}
- {unhandled: [cant, if_would], about: enters, may_affect: [entering]}
- {unhandled: [cant, if_would], about: [gains_life, loses_life, loses_game, wins_game], may_affect: [life]}
- {unhandled: [cant, if_would], about: [draws, draws_cards, searches, scries, surveils], may_affect: [cards]}
- {unhandled: [cant, if_would], about: [counters_put, counter_put, counters_removed], may_affect: [counters]}
- {unhandled: if_would, about: created, may_affect: [tokens]}
- {unhandled: if_would, about: deals_damage, may_affect: [damage]}
