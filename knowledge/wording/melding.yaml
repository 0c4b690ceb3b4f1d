# The abilities that meld a pair of cards (701.42). What they meld into says which other card is meant.
- version: 1

- phrase: meld_partner
  reads:
    midnight scavengers: Midnight Scavengers
    hanweir garrison: Hanweir Garrison
    bruna, the fading light: Bruna, the Fading Light
    phyrexian dragon engine: Phyrexian Dragon Engine
    the mightstone and weakstone: The Mightstone and Weakstone
    argoth, sanctum of nature: Argoth, Sanctum of Nature
    fang, fearless l'cie: Fang, Fearless l'Cie

- phrase: meld_result
  reads:
    chittering host: {fill: &meld [{exile: [self, {choose: [permanent, {named: PARTNER}, {owner: you}, {controller: you}]}], as: pair}, {meld: {that: pair}, into: MELDED}], PARTNER: Midnight Scavengers, MELDED: Chittering Host}
    hanweir, the writhing township: {fill: *meld, PARTNER: Hanweir Garrison, MELDED: "Hanweir, the Writhing Township"}
    brisela, voice of nightmares: {fill: *meld, PARTNER: "Bruna, the Fading Light", MELDED: "Brisela, Voice of Nightmares"}
    ~, planeswalker: {fill: *meld, PARTNER: The Mightstone and Weakstone, MELDED: "Urza, Planeswalker"}
    ~, gaea incarnate: {fill: *meld, PARTNER: "Argoth, Sanctum of Nature", MELDED: "Titania, Gaea Incarnate"}
    ragnarok, divine deliverance: {fill: *meld, PARTNER: "Fang, Fearless l'Cie", MELDED: "Ragnarok, Divine Deliverance"}

- phrase: fact
  reads:
    you both own and control ~ and (a|an) <sort> named <meld_partner>:
      - {check: self, is: [{in: battlefield}, {owner: you}, {controller: you}]}
      - {exists: {each: [$sort, {named: $meld_partner}, {owner: you}, {controller: you}]}}

- phrase: action
  reads:
    exile them, then meld them into <meld_result>: $meld_result

- phrase: passage
  reads:
    if ~ and a creature named <meld_partner> are attacking, and you both own and control them, exile them, then meld them into ~, lost to phyrexia. it enters tapped and attacking:
      if:
        - {check: self, is: [{in: battlefield}, attacking, {owner: you}, {controller: you}]}
        - {exists: {each: &partner [creature, attacking, {named: $meld_partner}, {owner: you}, {controller: you}]}}
      then:
        - {exile: [self, {choose: *partner}], as: pair}
        - {meld: {that: pair}, into: "Mishra, Lost to Phyrexia", tapped: yes, attacking: yes}
