- version: 1

- rule: urborg-no-swamp-elsewhere
  ruling: {card: "Urborg, Tomb of Yawgmoth", date: 2021-03-19}
  cites: 113.6
  says: Away from the battlefield it is not a Swamp.
  explains: [is_not_so: {object: $it, word: swamp}]
  when:
    - name: {object: $it, name: "Urborg, Tomb of Yawgmoth"}
    - not: {zone: {object: $it, zone: battlefield}}

- rule: urborg-only-the-battlefield
  ruling: {card: "Urborg, Tomb of Yawgmoth", date: 2021-03-19}
  cites: 109.2
  says: It changes lands on the battlefield, not land cards in other zones.
  explains: [is_not_so: {object: $card, word: swamp}]
  when:
    - name: {object: $it, name: "Urborg, Tomb of Yawgmoth"}
    - zone: {object: $it, zone: battlefield}
    - type: {object: $card, type: Land}
    - not: {zone: {object: $card, zone: battlefield}}

- rule: urborg-only-adds
  ruling: {card: "Urborg, Tomb of Yawgmoth", date: 2021-03-19}
  cites: [305.6, 305.7]
  says: Every land gains the Swamp type and so taps for {B}, and keeps everything else that it had.
  explains: [alters: {object: $land, effect: $effect}]
  when:
    - name: {object: $it, name: "Urborg, Tomb of Yawgmoth"}
    - changes: {effect: $effect, object: $land, context: $context}
    - test: $context.self == $it
    - face: {object: $land, face: $face}
    - test: "'Swamp' not in listed($face.subtypes)"

- rule: urborg-loses-to-the-moon
  ruling: {card: "Urborg, Tomb of Yawgmoth", date: 2021-03-19}
  cites: [305.7, 613.8a]
  says: Once it is set to a basic land type it makes no Swamps, whichever effect came first.
  explains: [is_not_so: {object: $land, word: swamp}, could_produce: {permanent: $land}]
  when:
    - name: {object: $it, name: "Urborg, Tomb of Yawgmoth"}
    - zone: {object: $it, zone: battlefield}
    - type: {object: $land, type: Land}
    - zone: {object: $land, zone: battlefield}
    - not: {subtype: {object: $land, subtype: Swamp}}
    - not: {ability: {object: $it, ability: {affects: _}}}
    - subtype: {object: $it, subtype: $subtype}
    - test: $subtype in ('Plains', 'Island', 'Mountain', 'Forest')
