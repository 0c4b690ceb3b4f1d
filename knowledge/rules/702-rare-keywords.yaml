# Keywords, and forms of them, that few cards have.
- version: 2

- keyword: aura swap COST
  cites: 702.65a
  says: Aura swap may exchange this permanent with an Aura card in its controller's hand.
  means:
    cost: [COST]
    do: [may: [swap_aura: {choose: [card, subtype: Aura], in: hand, of: you}]]
    keyword: aura swap

- rule: auras-are-exchanged
  cites: [702.65b, 701.12d, 701.12e]
  says: The new Aura takes the old one's place, if it can enchant that and one player owns both; otherwise nothing moves.
  when:
    - $player is told to "exchange this with $cards"
    - $aura is the source
    - $aura is on the battlefield
    - $aura is attached to $host
    - $player owns $aura
    - $card is one of $cards
  then:
    - $player is to "put $card on $host in place of this"

- rule: devour-a-kind
  cites: 702.82c
  says: Devour may take another kind of permanent than creatures.
  when: [keyword: {ability: {devour: $n, of: $kind, whole: $keyword}}, test: $kind]
  then:
    - means:
        keyword: $keyword
        ability:
          as_enters:
            - {may: [{sacrifice: {choose: $kind, of: you, count: any}, as: meal}]}
            - {will_enter_with: +1/+1, on: self, amount: {times: [$n, that: meal]}}
            - {has_devoured: {that: meal}}
