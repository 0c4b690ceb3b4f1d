# Words that only the meanings of keywords use.
- version: 1

- words: condition
  are:
    first_blitz_is(instruction): "the first blitz cost of this is to $first_blitz_is"
