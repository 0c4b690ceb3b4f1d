- version: 1

- rule: blood-moon-no-entry-triggers
  ruling: {card: Blood Moon, date: 2020-08-07}
  cites: [305.7, 603.6a]
  says: A nonbasic land has lost its "when this enters" ability by the time that it would trigger.
  explains: [near_miss: {source: $land, form: {enters: $land}}]
  when:
    - name: {object: $moon, name: Blood Moon}
    - zone: {object: $moon, zone: battlefield}
    - type: {object: $land, type: Land}
    - not: {supertype: {object: $land, supertype: Basic}}
    - face: {object: $land, face: $face}
    - member: {of: $face.abilities, is: {whenever: [enters: self], whole: $ability}}
    - not: {ability: {object: $land, ability: $ability}}

- rule: blood-moon-no-entry-replacements
  ruling: {card: Blood Moon, date: 2020-08-07}
  cites: [305.7, 614.12]
  says: A nonbasic land's own text on how it enters is gone too, so it arrives untapped and nothing is chosen for it.
  explains: [replaces: {source: $land, ability: null, event: {moves: _, becomes: $land}}]
  when:
    - name: {object: $moon, name: Blood Moon}
    - zone: {object: $moon, zone: battlefield}
    - type: {object: $land, type: Land}
    - not: {supertype: {object: $land, supertype: Basic}}

- rule: blood-moon-only-a-mountain
  ruling: {card: Blood Moon, date: 2020-08-07}
  cites: 305.7
  says: A nonbasic land trades its land types and its own abilities for being a Mountain that taps for {R}.
  explains: [alters: {object: $land, effect: $effect}]
  when:
    - name: {object: $moon, name: Blood Moon}
    - changes: {effect: $effect, object: $land, context: $context}
    - test: $context.self == $moon

- rule: blood-moon-keeps-supertypes
  ruling: {card: Blood Moon, date: 2020-08-07}
  cites: [305.7, 305.8]
  says: "Names and supertypes stay as they were: the land does not become basic or stop being legendary."
  explains: [is_so: {object: $land, word: $word}, is_not_so: {object: $land, word: $word}]
  when:
    - name: {object: $moon, name: Blood Moon}
    - zone: {object: $moon, zone: battlefield}
    - type: {object: $land, type: Land}
    - not: {supertype: {object: $land, supertype: Basic}}
    - zone: {object: $land, zone: battlefield}
    - test: $word in ('basic', 'legendary', 'snow')
