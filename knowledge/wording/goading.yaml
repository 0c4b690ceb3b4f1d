# Goaded creatures (701.15).
- version: 2

- phrase: quality_word
  reads:
    goaded: goaded

- phrase: goaded_for
  reads:
    goaded for the rest of the game: forever
    goaded <duration>: $duration

- phrase: goaded_things
  reads:
    (it's|the token is): {ref: it}
    the tokens are: {ref: outcome, of: create}

- phrase: clause
  reads:
    <goaded_things> <goaded_for>:
      subject: $goaded_things
      does: {effect: [{must: {attacks: {is: SUBJECT}}}, {must: {attacks: {is: SUBJECT}, to: [player, {not: you}]}}], until: $goaded_for}

- phrase: action
  reads:
    untap and goad <thing>: {subject: $thing, does: [{untap: SUBJECT}, {goad: SUBJECT}]}
    tap and goad <thing>: {subject: $thing, does: [{tap: SUBJECT}, {goad: SUBJECT}]}

- phrase: done
  reads:
    goaded: goad
