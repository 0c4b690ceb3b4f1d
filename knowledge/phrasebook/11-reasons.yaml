# What `why` says besides the steps of a proof.
- version: 2

- {sort: stress, words: {stress: 9, say: 7, add: 4, mention: 2, point to that: 0}}
- sentence: a judge would <stress>[ $text] about $topics
  then: [reason: {text: $text, about: $topics, weight: $stress}]
  means: >-
    It is told if the question or its proof is about one of the topics: objects, players, or the words of an ability. "Point to that" tells the conditions alone.
