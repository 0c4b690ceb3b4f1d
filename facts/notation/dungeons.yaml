# Words for dungeons and the initiative.
- version: 1

- words: instruction
  are:
    venture_into(text): venture into $venture_into

- words: event
  are:
    # `other` is the dungeon.
    ventures(filter) other?(filter): $ventures ventures into the dungeon
    completes_dungeon(filter): $completes_dungeon completes a dungeon
    takes_initiative(filter): $takes_initiative takes the initiative

- words: filter
  are:
    with_initiative: with the initiative
    your_dungeon: a dungeon you own

- words: condition
  are:
    has_completed(text): you've completed $has_completed

- words: amount
  are:
    dungeons_completed: the number of differently named dungeons you've completed
