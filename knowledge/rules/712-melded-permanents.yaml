# A melded permanent is one object that two cards represent.
- version: 2

- table: meld-pairs
  cites: 712.5
  says: Seven pairs of cards meld.
  sentence: $melded is melded from $one and $other, whose mana values come to $n
  columns: [melded, one, other, n]
  rows:
    - [Chittering Host, Midnight Scavengers, Graf Rats, 7]
    - ["Hanweir, the Writhing Township", Hanweir Garrison, Hanweir Battlements, 3]
    - ["Brisela, Voice of Nightmares", "Bruna, the Fading Light", "Gisela, the Broken Blade", 11]
    - ["Mishra, Lost to Phyrexia", "Mishra, Claimed by Gix", Phyrexian Dragon Engine, 7]
    - ["Urza, Planeswalker", "Urza, Lord Protector", The Mightstone and Weakstone, 8]
    - ["Titania, Gaea Incarnate", "Titania, Voice of Gaea", "Argoth, Sanctum of Nature", 3]
    - ["Ragnarok, Divine Deliverance", "Fang, Fearless l'Cie", "Vanille, Cheerful l'Cie", 7]

- rule: meld
  cites: [701.42a, 701.42b, 701.42c, 712.4a, 712.14c, 903.3b]
  says: The two cards of a meld pair enter as one permanent. Anything else stays where it is.
  when:
    - a player is told to "meld $things into $melded"
    - $melded is melded from $first and $second, whose mana values come to something
    - $one is one of $things
    - $one is the meld card named $first, with the face something
    - $other is one of $things
    - $other is the meld card named $second, with the face something
  then:
    - $one and $other meld into $melded

- rule: mana-value-of-a-melded-permanent
  cites: [712.8g, 202.3c]
  says: A melded permanent has the mana values of its two front faces together, and a copy of it has none.
  when:
    - $object is the meld card named $melded, with the face $face
    - $melded is melded from something and something, whose mana values come to $n
    - the copiable values of $object are $face
  then:
    - the front of $object has mana value $n

- rule: melded-permanent-leaves
  cites: [712.21, 712.21d, 712.21e]
  says: When a melded permanent leaves the battlefield, one permanent leaves, and both cards arrive wherever it goes.
  when:
    - $object moves from the battlefield
    - $object is the meld card named $melded, with the face something
    - $melded is melded from $one and $other, whose mana values come to something
  then:
    - $object parts into the cards $one and $other

- rule: melded-face-is-not-cast
  cites: [712.4b, 712.8b]
  says: The combined back of a meld pair exists only on the battlefield, so it can't be cast.
  when:
    - a player means to cast or play $card
    - $card is the meld card named $melded, with the face something
    - $melded is melded from something and something, whose mana values come to something
  then:
    - the rules refuse $card because "$card is the back of two melded cards, and can't be cast or played"

- define: followed
  kind: things
  cites: 712.21c
  says: An effect that can find what a melded permanent became finds both cards.
  when:
    - parted: {object: $melded, one: $one, other: $other}
    - any:
        - [test: "$value == $melded and $in.became[$melded]", each: {of: {followed: $other}, is: $x}]
        # Once they are back on the battlefield, the effect's name for the permanent has passed to the first card.
        - [test: "$in.became[$melded] and $value == $in.became[$one]", member: {of: "= $in.became[$other]", is: $x}, zone: $x]
  gives: $x
