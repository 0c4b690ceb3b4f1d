- version: 2

- rule: ability-adds-mana
  cites: 106.3
  says: A spell or ability that says to add mana produces it.
  when:
    - $instruction is to add mana
    - $instruction offers $event
  then:
    - following $instruction would mean that $event

- rule: undefined-type
  cites: 106.5
  says: An ability whose type of mana is undefined adds none.
  when:
    - $instruction is to add mana
    - not: following $instruction would mean that something
    - the multiplier of $instruction comes to $n times
    - $n is more than 0
  then:
    - the source adds no mana

- rule: mana-not-offered
  cites: 106.3
  says: An ability adds only the mana that it describes.
  when:
    - $object does not offer $mana
  then:
    - the rules refuse $object because "$object would not add $mana"

- rule: tapping-for-mana
  cites: 106.12
  says: A permanent is tapped for mana when a mana ability of its own with {T} in the cost is activated.
  when:
    - $effect of $object is a mana ability
    - the cost of $effect includes "{T}"
  then:
    - activating $effect is tapping it for mana

- rule: tapped-for-mana-triggers
  cites: 106.12a
  says: Abilities that watch for tapping for mana trigger when such an ability resolves and does produce mana.
  when:
    - $permanent produces something by being tapped
    - the event has just happened
  then:
    - the event counts as this tapping for mana

- rule: tapped-for-mana-replacements
  cites: 106.12b
  says: An effect that applies when a permanent is tapped for mana changes the mana as that ability produces it.
  when:
    - $permanent produces $mana by being tapped
    - $effect says "if $pattern, it makes ..."
    - $pattern reads "something is tapped for mana"
    - this tapping for mana matches $pattern
    - $effect turns $mana into $made
  then:
    - $effect replaces the event
    - instead $made is produced

- rule: another-color
  cites: [106.12b, 106.1a]
  says: An effect that changes the color of mana leaves colorless mana as it is.
  when:
    - $permanent produces $mana by being tapped
    - $effect says "if $pattern, it makes $colors in place of any other color"
    - this tapping for mana matches $pattern
    - $colors names $color
  then:
    - $effect replaces the event
    - instead $mana with its colored part turned to $color is produced

- rule: mana-is-added
  cites: [106.3, 605.1b]
  says: An ability may watch for mana being added, by whatever ability.
  when:
    - a trigger watches for anything like "an ability of something adds mana"
    - the event has just happened
    - $source produces something
  then:
    - the event counts as the event retold as an ability of $source adds mana
