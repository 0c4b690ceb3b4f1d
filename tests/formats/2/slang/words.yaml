- version: 2

- nicknames: {Colossal Dreadmaw: [big teeth]}

- story_words: fillers
  are: [mate]

- story_phrase: deed
  reads:
    yeet~: {does: [move], harms: yes, command: bounce IT, result: [{do: be_in, zone: hand}]}
