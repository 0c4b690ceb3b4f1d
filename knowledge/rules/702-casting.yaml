# The names by which a player may ask for a way of casting, and keywords that bear on casting but offer no cost.
- version: 2

- rule: compleated
  cites: 702.150a
  says: It enters with two fewer loyalty counters for each Phyrexian symbol that was paid with life.
  when:
    - cast_with: {option: [compleated, $symbols, _, _], object: $new}
    - entering: $new
    - cast_from: $new
    - event: {event: {counters_put: $new, kind: loyalty, amount: $n, player: $player, whole: $event}}
  then:
    - replaces:
        event: $event
        source: $new
        id: compleated
        ability: compleated
        context: = context($new, $player)
        rank: 4
        becomes: = but($event, 'amount', $n - 2 * $symbols) if $n > 2 * $symbols else null

- keyword: split second
  cites: 702.61a
  says: While it is on the stack, no other spell can be cast, and no ability activated but a mana ability.
  means: {cant: [cast: another, {activated: anything, mana_ability: no}], from: [stack]}

- keyword: cumulative upkeep COST
  cites: 702.24a
  says: Each upkeep it gets an age counter, and is sacrificed unless the cost is paid for each of them.
  means:
    whenever: [{step: upkeep, player: you}]
    if: {exists: {present: self}}
    do:
      - {put_counters: age, on: self, amount: 1}
      - {pay: [{repeat: {counters: age, of: self}, do: COST}], else: [sacrifice: self]}
