# Commanders, wherever they are, and the monarch.
- version: 2

- phrase: qualifier
  reads:
    from the battlefield: {in: battlefield}
    except for commanders: {not: commander}

- phrase: action
  reads:
    cast your commander from the command zone without paying its mana cost: {cast: {choose: [commander, {owner: you}], in: command}, free: yes}
    put all commanders you own from the command zone and from your graveyard into your hand:
      {move: {each: commander, in: [command, graveyard], of: you}, to: hand}
    returns each commander they control from the battlefield to the command zone: {move: {each: commander, of: actor}, to: command}
    exile <target> until an opponent becomes the monarch: {exile_until_crowning: $target}

- phrase: measure
  reads:
    the mana value of a commander you own on the battlefield or in the command zone:
      {mana_value: {choose: [commander, {owner: you}], in: [battlefield, command]}}
    the greatest mana value of a commander they own on the battlefield or in the command zone:
      {greatest: {mana_value: {that: candidate}}, among: {each: [commander, {owner: {is: {ref: player}}}], in: [battlefield, command]}}

- phrase: static
  reads:
    if ~ is your commander, choose a color before the game begins. ~ is the chosen color:
      {pregame_color: yes, from: [battlefield, stack, hand, graveyard, exile, library, command]}
    the monarch controls <enchanted>: {affects: enchanted, with: [{control: {each: [player, monarch]}}], while: {exists: {each: [player, monarch]}}}
    <enchanted> doesn't untap during its controller's untap step unless that player is the monarch:
      {cant: {becomes_untapped: [enchanted, {not: {controller: monarch}}], in_untap_step: yes}}

- phrase: standing
  reads:
    (was|were) the monarch as the turn began: {check: WHO, is: monarch_as_turn_began}

- phrase: rule
  reads:
    you can't become the monarch: {cant: {becomes_monarch: you}}
    damage doesn't cause you to lose life: {unhurt: you}
