# What `why` says besides the steps of a proof.
- version: 2

- {sort: stress, words: {stress: 9, say: 7, add: 4, mention: 2, point to that: 0}}
- sentence: a judge would <stress>[ $text] about $things
  then: [reason: {text: $text, about: $things, weight: $stress}]
  means: It is told if the question or its proof is about one of the things. "Point to that" tells the conditions alone.
