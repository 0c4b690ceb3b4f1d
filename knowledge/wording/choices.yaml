# Choosing the name of a card of some kind (201.4a).
- version: 1

- phrase: action
  reads:
    choose(s) (a|an) <adjective>* <sort> card name: {pick: card name, which: [$adjective, $sort, card]}
    choose(s) (a|an) <adjective>+ card name: {pick: card name, which: [$adjective, card]}
    choose(s) a card name other than a basic land card name: {pick: card name, which: {not: [basic, land]}}
