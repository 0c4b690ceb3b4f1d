# Keywords that say what an object is.
- version: 1

- rule: changeling
  cites: 702.73a
  says: Changeling makes an object every creature type, in every zone.
  when: [keyword: changeling]
  then: [means: {keyword: changeling, ability: {affects: self, with: [all_creature_types], defining: yes}}]

- rule: devoid
  cites: 702.114a
  says: Devoid makes an object colorless, in every zone.
  when: [keyword: devoid]
  then: [means: {keyword: devoid, ability: {affects: self, with: [set_colors: []], defining: yes}}]
