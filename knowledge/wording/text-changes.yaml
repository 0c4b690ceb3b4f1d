# Changing one word of a text into another (612).
- version: 2

- phrase: swapped_words
  reads:
    one color word with another: {words: color}
    one basic land type with another: {words: basic land type}
    one color word with another or one basic land type with another: {words: color or basic land type}
    one creature type with another: {words: creature type}
    one creature type with <creature_type>: {words: creature type, to: $creature_type}

- phrase: action
  reads:
    change the text of <thing> by replacing all instances of <swapped_words> <duration>?: {change_text: $thing, and: $swapped_words, until: $duration}

- phrase: sentence
  reads:
    the new creature type can't be <creature_type>: {amend: change_text, set: {barred: $creature_type}}
