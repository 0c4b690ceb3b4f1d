# Life totals, and what a player is or has done.
- version: 1

- words: instruction
  are:
    exchange_life_with(power|toughness) of(things): exchange life total with the $exchange_life_with of $of
    redistribute_life: redistribute any number of players' life totals
    draw_game: the game is a draw
    exile_until_crowning(things): exile $exile_until_crowning until an opponent becomes the monarch
    # Each of the players in order makes the choice, and none may pick what another did.
    pick_in_turn(things) among(things): have $among each pick a different one, $pick_in_turn
    renote(amount): note $renote in place of what was noted before
    # The outcome is the high bidder, and the high bid.
    auction(things) opening(number|any): have $auction bid life, starting with your bid of $opening

- words: amount
  are:
    starting_life: the starting life total
    life_as_turn_began(things): the life total of $life_as_turn_began as the turn began
    cast_this_game: the number of spells with this one's name that you have cast this game
    fifth(amount): a fifth of $fifth, rounded down
    players_out: the number of players who have lost the game

- words: things
  are:
    neighbor(things) side(left|right): the player to the $side of $neighbor

- words: filter
  are:
    has_searched: who searched a library this way
    goaded: goaded
    attacked: being attacked
    monarch_as_turn_began: who was the monarch as the turn began

- words: ability
  common: from?(zone*) while?(condition)
  are:
    unhurt(filter): damage doesn't cause $unhurt to lose life
    pregame_color: if this is your commander, it is the color that was chosen before the game began
