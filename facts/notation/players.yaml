# Life totals, and what a player is or has done.
- version: 1

- words: instruction
  are:
    exchange_life_with(power|toughness) of(things): exchange life total with the $exchange_life_with of $of
    redistribute_life: redistribute any number of players' life totals
    draw_game: the game is a draw

- words: amount
  are:
    starting_life: the starting life total
    life_as_turn_began(things): the life total of $life_as_turn_began as the turn began
    players_out: the number of players who have lost the game

- words: things
  are:
    neighbor(things) side(left|right): the player to the $side of $neighbor

- words: filter
  are:
    has_searched: who searched a library this way
    goaded: goaded
    attacked: being attacked
