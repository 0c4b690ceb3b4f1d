# What each keyword could change, and from where, for as long as no rule handles it. A keyword that only offers
# another way to cast a card changes nothing until that way is asked for.
- version: 1

- unread_keywords: [deathtouch, lifelink, infect, wither, trample, toxic, absorb, double strike, first strike]
  may_affect: [damage]

- unread_keywords: [defender]
  may_affect: [attacking]

- unread_keywords: [flying, reach, menace, intimidate, fear, shadow, horsemanship, skulk, landwalk]
  may_affect: [blocking]

- unread_keywords: [banding]
  may_affect: [attacking, blocking, damage]

- unread_keywords: [haste]
  may_affect: [attacking, activating, mana]

- unread_keywords: [vigilance]
  may_affect: [attacking]

- unread_keywords: [hexproof, shroud, hexproof from]
  may_affect: [targeting]

- unread_keywords: [enchant]
  may_affect: [targeting, casting, entering]
  from: [battlefield, stack]

- unread_keywords: [protection]
  may_affect: [targeting, blocking, damage]

- unread_keywords: [indestructible, umbra armor]
  may_affect: [zones, damage]

- unread_keywords: [changeling, devoid]
  may_affect: [characteristics]
  from: [battlefield, stack, hand, graveyard, exile, library, command]

- unread_keywords: [living metal]
  may_affect: [characteristics]

- unread_keywords: [phasing, space sculptor]

- unread_keywords: [equip, fortify, level up, outlast, crew, saddle, station, reconfigure, transfigure, aura swap,
    craft]
  as: activated
  may_affect: [activating]

- unread_keywords: [cycling, transmute, reinforce, ninjutsu]
  as: activated
  may_affect: [activating]
  from: [hand]

- unread_keywords: [commander ninjutsu]
  as: activated
  may_affect: [activating]
  from: [hand, command]

- unread_keywords: [unearth, scavenge, embalm, eternalize, encore]
  as: activated
  may_affect: [activating]
  from: [graveyard]

- unread_keywords: [flash]
  may_affect: [casting]
  from: [stack, hand]

- unread_keywords: [convoke, delve, improvise, assist, undaunted, affinity, escalate, spree, tiered]
  may_affect: [costs]
  from: [stack]

- unread_keywords: [kicker, multikicker, entwine, buyback, bargain, replicate, conspire, casualty, squad, offspring,
    gift, teamwork, evoke, dash, blitz, prowl, surge, spectacle, emerge, overload, cleave, awaken, bestow, mutate,
    freerunning, impending, prototype, more than meets the eye, warp, web slinging, sneak, offering, morph, megamorph,
    disguise, fuse, splice, flashback, retrace, jump-start, escape, disturb, harmonize, mayhem]
  may_affect: []

- unread_keywords: [aftermath]
  may_affect: [casting, zones]
  from: [hand, graveyard, exile, stack]

- unread_keywords: [foretell, plot]
  may_affect: [activating]
  from: [hand]

- unread_keywords: [suspend]
  may_affect: [activating, triggers]
  from: [hand, exile]
  events: [step, counters_removed]

- unread_keywords: [madness]
  may_affect: [zones, triggers]
  from: [hand]
  events: [discarded]

- unread_keywords: [dredge]
  may_affect: [cards]
  from: [graveyard]

- unread_keywords: [split second]
  may_affect: [casting, activating]
  from: [stack]

- unread_keywords: [rebound, cipher, paradigm]
  may_affect: [zones]
  from: [stack]

- unread_keywords: [epic]
  from: [stack]

- unread_keywords: [compleated, sunburst, bloodthirst, amplify, devour, tribute, read ahead]
  may_affect: [entering, counters]

- unread_keywords: [riot]
  may_affect: [entering, counters, attacking, activating]

- unread_keywords: [unleash]
  may_affect: [entering, counters, blocking]

- unread_keywords: [ravenous]
  may_affect: [entering, counters, triggers]
  events: [enters]

- unread_keywords: [modular]
  may_affect: [entering, counters, triggers]
  events: [dies]

- unread_keywords: [graft]
  may_affect: [entering, counters, triggers]
  events: [enters]

- unread_keywords: [fading, vanishing]
  may_affect: [entering, counters, triggers]
  events: [step, counters_removed]

- unread_keywords: [decayed]
  may_affect: [blocking, triggers]
  events: [attacks]

- unread_keywords: [enlist]
  may_affect: [attacking]

- unread_keywords: [daybound, nightbound]
  may_affect: [entering, turn]

- unread_keywords: [ascend, start your engines, storied]
  from: [battlefield, stack]

- unread_keywords: [soulbond]
  as: trigger
  may_affect: [triggers]
  events: [enters]

- unread_keywords: [evolve, exploit, fabricate, living weapon, for mirrodin, job select, hideaway, backup]
  as: trigger
  may_affect: [triggers]
  events: [enters]

- unread_keywords: [champion]
  as: trigger
  may_affect: [triggers]
  events: [enters, leaves]

- unread_keywords: [undying, persist, afterlife, soulshift]
  as: trigger
  may_affect: [triggers]
  events: [dies]

- unread_keywords: [haunt]
  as: trigger
  may_affect: [triggers]
  from: [battlefield, stack, exile]
  events: [dies, moves]

- unread_keywords: [recover]
  as: trigger
  may_affect: [triggers]
  from: [graveyard]
  events: [dies]

- unread_keywords: [exalted, battle cry, annihilator, dethrone, melee, mentor, myriad, provoke, training, mobilize]
  as: trigger
  may_affect: [triggers]
  events: [attacks]

- unread_keywords: [firebending]
  as: trigger
  may_affect: [triggers, mana]
  events: [attacks]

- unread_keywords: [flanking, rampage, bushido, afflict, frenzy]
  as: trigger
  may_affect: [triggers]
  events: [blocks, becomes_blocked, blocked_by, unblocked]

- unread_keywords: [ingest, poisonous, renown]
  as: trigger
  may_affect: [triggers]
  events: [deals_damage]

- unread_keywords: [prowess, extort, increment]
  as: trigger
  may_affect: [triggers]
  events: [cast]

- unread_keywords: [storm, gravestorm, cascade, ripple, demonstrate]
  as: trigger
  may_affect: [triggers]
  from: [stack]
  events: [cast]

- unread_keywords: [miracle]
  as: trigger
  may_affect: [triggers]
  from: [hand]
  events: [draws]

- unread_keywords: [ward]
  as: trigger
  may_affect: [triggers]
  events: [targeted]

- unread_keywords: [echo, cumulative upkeep]
  as: trigger
  may_affect: [triggers]
  events: [step]

- {unread_keywords: [hidden agenda], from: [command]}

# Static abilities that are not keywords.
- {unread_keywords: [keeps_mana], as: static, may_affect: [mana]}
- {unread_keywords: [may_stay_tapped], as: static, may_affect: [untapping]}
- {unread_keywords: [untaps_for_others], as: static, may_affect: [untapping, turn]}
- {unread_keywords: [attacks_despite_defender, attack_tax], as: static, may_affect: [attacking]}
- {unread_keywords: [blockers, extra_blocks], as: static, may_affect: [blocking]}
- {unread_keywords: [assigns_by_toughness], as: static, may_affect: [damage]}
- {unread_keywords: [sees_top], as: static, may_affect: [cards]}
- {unread_keywords: [skips], as: static, may_affect: [turn]}
- {unread_keywords: [enters_untapped], as: static, may_affect: [entering]}
