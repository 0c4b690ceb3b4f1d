# The names by which a player may ask for a way of casting, and keywords that bear on casting but offer no cost.
- version: 1

- rule: names-of-options
  when:
    - member:
        of:
          - [kicker, [kicked, kick, multikicker, multikicked]]
          - [alternative, [alternate, alt, alternative cost, pitch]]
          - [additional, [additional cost, extra, behold, evidence, collect evidence]]
          - [free, [without paying]]
          - [morph, [morphed, megamorph, megamorphed, face down]]
          - [disguise, [disguised]]
          - [overload, [overloaded]]
          - [bestow, [bestowed]]
          - [evoke, [evoked]]
          - [dash, [dashed]]
          - [blitz, [blitzed]]
          - [escape, [escaped]]
          - [prototype, [prototyped]]
          - [entwine, [entwined]]
          - [bargain, [bargained]]
          - [gift, [gifted, promised]]
          - [foretell, [foretold]]
          - [plot, [plotted]]
          - [warp, [warped]]
          - [cleave, [cleaved]]
          - [splice, [spliced]]
          - [fuse, [fused]]
          - [surge, [surged]]
          - [awaken, [awakened]]
          - [disturb, [disturbed]]
          - [replicate, [replicated]]
          - [buyback, [bought back]]
          - [jump-start, [jump start, jumpstart]]
          - [web slinging, [web-slinging]]
          - [more than meets the eye, [converted]]
        is: [$option, $words]
    - member: {of: $words, is: $word}
  then:
    - spelling: {word: $word, option: $option}

- rule: life-paid-for-compleated
  when:
    - announces: {phyrexian: $n}
    - test: $n > 0
    - casting: {spell: $spell}
    - ability: {object: $spell, ability: compleated}
  then:
    - other_cost: {instruction: {make: {sets: {cast_with: $spell, option: [compleated, $n, null, null]}}}, place: [8], late: no}

- rule: compleated
  cites: 702.150a
  says: It enters with two fewer loyalty counters for each Phyrexian symbol that was paid with life.
  when:
    - cast_with: {option: [compleated, $n, _, _], object: $spell}
    - event: {event: {moves: $spell, to: battlefield, becomes: $new, counters: $counters, whole: $event}}
    - member: {of: $counters, is: [loyalty, $loyalty]}
    - collect:
        of: [$kind, $amount]
        where: [member: {of: $counters, is: [$kind, $amount]}, test: $kind != 'loyalty']
        is: $others
  then:
    - replaces:
        event: $event
        source: $new
        id: compleated
        rank: 3
        becomes: = but($event, 'counters', joined($others, (('loyalty', max($loyalty - 2 * $n, 0)),)))

- rule: split-second
  cites: 702.61a
  says: While it is on the stack, no other spell can be cast, and no ability activated but a mana ability.
  when: [keyword: split second]
  then:
    - means: {keyword: split second, ability: {cant: [cast: another, {activated: anything, mana_ability: no}], from: [stack]}}

- rule: cumulative-upkeep
  cites: 702.24a
  says: Each upkeep it gets an age counter, and is sacrificed unless the cost is paid for each of them.
  when: [keyword: {ability: {cumulative upkeep: $cost, whole: $keyword}}]
  then:
    - means:
        keyword: $keyword
        ability:
          whenever: [{step: upkeep, player: you}]
          if: {exists: {present: self}}
          do:
            - {put_counters: age, on: self, amount: 1}
            - {pay: [{repeat: {counters: age, of: self}, do: $cost}], else: [sacrifice: self]}
