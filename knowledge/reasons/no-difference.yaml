# Something in the game looks as if it should matter, and does not.
- version: 2

- rule: evasion-comes-too-late
  cites: [509.1b, 509.1h]
  says: Evasion is checked only as blockers are declared.
  when:
    - wondering: {now: no, verb: life, thing: $player}
    - moment: after
    - event: {event: {step: damage}}
    - attacking: {object: $attacker, defender: $player}
    - blocking: {attacker: $attacker, object: $blocker}
    - $attacker has flying
    - $blocker does not have flying
    - $blocker does not have reach
  then:
    - a judge would stress "$attacker has flying, but that matters only as blockers are declared, and $blocker was blocking it already" about $player

- rule: fear-lets-some-block
  cites: 702.36b
  says: An artifact creature or a black one can block a creature with fear.
  when:
    - wondering: {player: $player}
    - blocking: {attacker: $attacker, object: $blocker}
    - $attacker has fear
  cases:
    - when: [$blocker is an artifact]
      then:
        - a judge would stress "$attacker has fear, but $blocker is an artifact creature and so can block it" about $attacker and $player
    - when: [color: {object: $blocker, color: B}]
      then:
        - a judge would stress "$attacker has fear, but $blocker is black and so can block it" about $attacker and $player

- rule: lifelink-needs-damage
  cites: [702.15b, 615.1]
  says: Prevented damage is never dealt, so it gains no life.
  when:
    - wondering: {now: no, verb: life, thing: $player}
    - replaces: {event: {deals_damage: $source}, ability: {prevent: _}}
    - $source has lifelink
    - $player controls $source
  then:
    - a judge would stress "$source has lifelink, which gains life only for damage that is dealt and not for what is prevented" about $player

- rule: deathtouch-is-for-creatures
  cites: [702.2b, 120.3c]
  says: Deathtouch destroys only creatures.
  when:
    - wondering: {now: no, thing: $walker}
    - moment: before
    - event: {event: {deals_damage: $source, to: $walker}}
    - $source has deathtouch
    - $walker is a planeswalker
    - $walker is not a creature
  then:
    - a judge would stress "$source has deathtouch, which destroys only creatures, so $walker just loses loyalty" about $walker

- rule: a-discount-is-no-mana-value
  cites: [202.3, 601.2f]
  says: A reduction changes what is paid, and never the mana value.
  when:
    - wondering: {now: yes, verb: can cast, answer: no, player: $player}
    - in_force: {source: $forbidder, ability: {cant: $patterns}}
    - test: "'mana_value' in words($patterns)"
    - in_force: {source: $source, ability: {costs_less: _}, context: $context}
    - test: $context.you == $player
  then:
    - a judge would say "$source can lower what is paid for a spell, but never its mana value" about $forbidder

- rule: it-was-cast-already
  cites: 601.3
  says: A prohibition stops a player from beginning to cast a spell, and does nothing to one on the stack.
  when:
    - wondering: {now: no}
    - resolves: {object: $spell}
    - happened: {word: cast, event: {cast: $spell, whole: $event}}
    - in_force: {source: $source, ability: {cant: $patterns}, context: $context}
    - member: {of: $patterns, is: {cast: _, whole: $pattern}}
    - test: subject($pattern) != 'self' and not $pattern.nth
    - holds: {condition: {fits: $event, pattern: $pattern}, in: "= bind($context, $event)"}
  then:
    - a judge would say "$source stops such a spell from being cast, but $spell is on the stack already and resolves" about $spell

- rule: a-copy-takes-no-status
  cites: 707.2
  says: Status is not copied.
  when:
    - wondering: {now: yes, thing: $object, verb: is, word: $word}
    - test: $word in ('tapped', 'untapped')
    - copying: {object: $object}
    - called: {object: $object, name: $card}
    - $object is untapped
    - $object is on the battlefield
  then:
    - a judge would stress "being tapped is a status, which $card does not copy" about $object

- rule: vigilance-leaves-it-free
  cites: 702.20b
  says: A creature that attacks with vigilance can still pay {T}.
  when:
    - wondering: {now: yes, verb: can activate, answer: yes, thing: $attacker}
    - attacking: $attacker
    - $attacker is untapped
    - $attacker has vigilance
  then:
    - a judge would stress "$attacker has vigilance, so attacking did not tap it" about $attacker
