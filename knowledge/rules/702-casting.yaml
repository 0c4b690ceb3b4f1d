# The names by which a player may ask for a way of casting, and keywords that bear on casting but offer no cost.
- version: 1

- rule: names-of-options
  when:
    - member:
        of:
          - [kicker, [kicked, kick, multikicker, multikicked]]
          - [alternative, [alternate, alt, alternative cost, pitch]]
          - [additional, [additional cost, extra]]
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
