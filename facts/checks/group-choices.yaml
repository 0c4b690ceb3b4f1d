# The events of votes, coins, piles, goading and extra turns, and how they are told.
- version: 2

- events: event
  are:
    - answers(player) answer(anything)
    - begins_extra_turn(player) instructions?(anything) context?(anything)
    - bends(player) element(text)
    - bids(player) amount(number)
    - coin_falls(player) side(text)
    - flips_coins(player)
    - is_goaded(object)
    - makes_pile(player) number(number) of?(anything)
    - votes(player) for(anything)
    - voting_ends(player) other(anything)

- tell: votes, coins and piles
  as:
    answers: $it <chooses|choose> $answer
    bends element=air: $it <airbends|airbend>
    bids: $it <bids|bid> $amount life
    sets sector: $*it <is|are> put in $name sector
    coin_falls: $it's coin comes up $side
    is_goaded: $player <goads|goad> $*it
    makes_pile of: $it <puts|put> $of in pile $number
    makes_pile: $it <leaves|leave> pile $number empty
    starts controls_player: $cause gives $player control of a player during their next turn
    starts promised_phases: $cause adds phases after the second main phase
    starts returns_on_crowning: null
    votes: $it <votes|vote> for $for

- untold: [begins_extra_turn, flips_coins, voting_ends]
