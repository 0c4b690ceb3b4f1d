# The game goes through the layers in the order given here. In each, it has these rules say what the effects that it
# is `applying` would alter, and tries one effect before another to find which `would_change` which.
- version: 2

- table: order-of-layers
  cites: [613.1, 613.4]
  says: Copying comes first, then control, text, types, colors and abilities, and power and toughness last.
  columns: [layer]
  rows: ["1", "2", "3", "4", land types, "5", "6", can't have, 7a, 7b, 7c, 7d]
  then:
    - layer $layer comes in place $row

- table: layers
  cites: [613.1, 613.4]
  says: Each kind of change has its layer.
  columns: [layer, words]
  rows:
    - ["1", [copy]]
    - ["2", [control]]
    - ["3", [swap_word, named]]
    - ["4", [add_types, set_types, remove_types, add_supertypes, remove_supertypes]]
    - ["4", [add_subtypes, set_subtypes, remove_subtypes, lose_subtypes, all_creature_types]]
    - ["5", [add_colors, set_colors]]
    - ["6", [gain, lose, lose_abilities, lose_nonmana_abilities, gain_activated, gain_keywords]]
    - ["6", [lose_every, lose_this_ability, ends_for]]
    - [can't have, [cant_have]]
    - [7b, [base_power, base_toughness]]
    - [7c, [boost]]
    - [7d, [switch_pt]]
  when:
    - $word is among $words
  then:
    - $word applies in layer $layer

- rule: effect-carries-on
  cites: 613.6
  says: An effect that has begun to apply goes on in later layers, to the same objects, even if its ability is removed.
  when: [begun: {effect: $effect, ability: $ability, context: $context, time: $time}]
  then: [continuous: {effect: $effect, ability: $ability, context: $context, time: $time}]

- rule: characteristic-defining-ability
  cites: 604.3a
  says: An ability is characteristic-defining only if it is part of the object's own text, and has no condition.
  when:
    - $part is an ungranted, unconditional ability that defines a characteristic
  then:
    - $part comes from a characteristic-defining ability

- rule: defining-abilities-first
  cites: 613.3
  says: Within a layer, the effects of characteristic-defining abilities go before all others.
  when:
    - $part applies in layer $layer with timestamp something and defining $defining
  cases:
    - when:
        - there is $defining
      then:
        - $part is in group 0 of layer $layer
    - then:
        - $part is in group 1 of layer $layer

- rule: timestamp-order
  cites: 613.7
  says: Within a layer, an effect with an earlier timestamp goes before one with a later.
  when:
    - $part applies in layer $layer with timestamp $time and defining something
  then:
    - within its group $part comes in place $time of layer $layer

- rule: turned-face-down
  cites: 613.7f
  says: A permanent that is turned face down gets a new timestamp.
  when:
    - $object is being turned face down
  then:
    - $object gets a new timestamp

- table: changes-that-override
  cites: 613.7
  says: These changes undo what came before them in their layer, so their timestamps matter.
  sentence: $word overrides earlier changes
  columns: [word]
  rows:
    [control, named, set_types, remove_types, remove_supertypes, set_subtypes, lose_subtypes, set_colors, lose,
     lose_every, remove_subtypes, lose_abilities, lose_nonmana_abilities, base_power, base_toughness]

- rule: simultaneous-timestamps
  cites: 613.7m
  says: Permanents that enter together get their timestamps player by player in turn order, each player ordering their own.
  when:
    - $object has just entered with others, and makes a $word change to $thing
    - $other has just entered with others, and makes a $other_word change to $thing
    - $other is not $object
    - $word applies in layer $layer
    - $other_word applies in layer $layer
    - any:
        - $word overrides earlier changes
        - $other_word overrides earlier changes
    - $player controls $object
    - $player sits $n places after the active player
  then:
    - $player stamps $object in round $n

- rule: effect-depends-on-another
  cites: 613.8a
  says: An effect depends on another that would change whether it exists, what it applies to or what it does.
  when:
    - applying $other would change $one
  then:
    - $one depends on $other

- rule: dependent-effect-waits
  cites: [613.8b, 613.8c]
  says: An effect waits until those that it depends on have applied, unless they depend on each other in a loop.
  when:
    - $one depends on $other
    - not: $other depends on $one, perhaps through others
  then:
    - $one waits for another effect

- rule: effect-follows-a-permanent-spell
  cites: 400.7a
  says: An effect that changed a permanent spell goes on applying to the permanent that it becomes.
  when:
    - applying: {effect: $part, ability: $ability}
    - test: is_number($part[1])
    - not: {begun: $part}
    - member: {of: $ability.affects, is: $spell}
    - $spell has left the stack
    - $spell became $permanent
    - $permanent is on the battlefield
  then:
    - applies_to: {effect: $part, object: $permanent}

- rule: copy-effect
  cites: [613.1a, 613.2a]
  says: Copy effects apply first.
  when:
    - an effect changes $object so that it "is a copy of $things, except $exceptions"
    - any:
        - $face is among the settled values of the change
        - all:
            - $things reads "what was chosen for this"
            - the source keeps the values $face of what was chosen
        - all:
            - not: $things reads "what was chosen for this"
            - $things names $original
            - a copy of $original except $exceptions has the values $face
  then:
    - that sets the copiable values of $object to $face

- rule: control-effect
  cites: 613.1b
  says: Control changes in layer 2.
  when:
    - an effect changes $object so that it "is controlled by $players"
    - $players names $player
  then:
    - that sets the controller of $object to $player

- rule: name-effect
  cites: [613.1c, 612.8]
  says: Setting a name is a change of text, in layer 3.
  when:
    - an effect changes $object so that it "is named $name"
  then:
    - that sets the name of $object to $name

- rule: basic-land-type-is-set
  cites: [305.7, 613.1d]
  says: An effect may give a land a basic land type in place of its own.
  when:
    - an effect changes $object so that it "has the subtypes $subtypes"
    - $subtypes names $subtype
    - '"the basic land types" names $subtype'
  then:
    - that gives $object the subtype $subtype

- table: type-effect
  cites: 613.1d
  says: Types, subtypes and supertypes change in layer 4.
  columns: [word, characteristic, how]
  rows:
    - [add_types, type, add]
    - [set_types, type, add]
    - [remove_types, type, clear]
    - [add_subtypes, subtype, add]
    - [set_subtypes, subtype, add]
    - [remove_subtypes, subtype, clear]
    - [add_supertypes, supertype, add]
    - [remove_supertypes, supertype, clear]
  when:
    - an effect changes $object so that it $change
    - the word for $change is $word
    - the subject of $change names $value
  cases:
    - when:
        - $how is "add"
      then:
        - that gives $object the $characteristic $value
    - then:
        - that takes from $object every $characteristic just $value

- rule: set-types-replace-the-old
  cites: 205.1a
  says: Setting a card type replaces the old ones.
  when:
    - an effect changes $object so that it "is only something"
  then:
    - that takes from $object every type

- rule: set-subtypes-replace-their-kind
  cites: 205.1a
  says: Setting a subtype replaces the old subtypes of the same kind.
  when:
    - an effect changes $object so that it "has the subtypes $subtypes"
    - $subtypes names $subtype
    - $subtype goes with $type
  cases:
    - when:
        - $type is "Land"
      then:
        - that takes from $object every subtype that is "going with $type" of its old land types
    - then:
        - that takes from $object every subtype that is "going with $type"

- rule: lose-subtypes-of-a-kind
  cites: 613.1d
  says: Losing all the subtypes of one kind is a type change.
  when:
    - an effect changes $object so that it "loses all $type types"
  then:
    - that takes from $object every subtype that is "going with $type"

- rule: every-creature-type
  cites: 613.1d
  says: Gaining every creature type is a type change.
  when:
    - an effect changes $object so that it "is every creature type"
  then:
    - that gives $object the subtype "every creature type"

- rule: color-effect
  cites: 613.1e
  says: Colors change in layer 5.
  when:
    - an effect changes $object so that it "also has the colors $colors" or "has the colors $colors"
    - $colors names $color
    - $color is not "C"
  then:
    - that gives $object the color $color

- rule: set-colors-replace-the-old
  cites: 105.3
  says: A new color replaces the old ones, unless it is in addition.
  when:
    - an effect changes $object so that it "has the colors something"
  then:
    - that takes from $object every color

- rule: set-power-or-toughness
  cites: [613.4a, 613.4b]
  says: Power and toughness are defined, then set, before anything modifies them.
  when:
    - an effect changes $object so that it $change
    - any:
        - all:
            - $change reads "has base power $amount"
            - $characteristic is "power"
        - all:
            - $change reads "has base toughness $amount"
            - $characteristic is "toughness"
    - $amount comes to $n
  then:
    - that sets the $characteristic of $object to $n

- rule: base-power-is-kept
  cites: [208.4b, 613.4b]
  says: Base power is what power is once it has been set, before anything modifies it.
  when:
    - the game is at layer "7c"
    - some effect defines or sets a size
    - $object has power $n
    - not: $object has a base power of $n
    - $object is in some zone
  then:
    - by rule the base power of $object is $n

- rule: base-toughness-is-kept
  cites: [208.4b, 613.4b]
  says: Base toughness is what toughness is once it has been set, before anything modifies it.
  when:
    - the game is at layer "7c"
    - some effect defines or sets a size
    - $object has toughness $n
    - not: $object has a base toughness of $n
    - $object is in some zone
  then:
    - by rule the base toughness of $object is $n

- rule: effect-offers-a-way-to-end-it
  cites: 116.2c
  says: Paying to end an effect is a special action, which may be taken whenever the player has priority.
  when:
    - an effect changes $object so that it "stays so until you $cost"
  then:
    - that lets the controller of $object end it for $cost

- rule: modify-power-and-toughness
  cites: 613.4c
  says: Bonuses and penalties apply after power and toughness are set.
  when:
    - an effect changes $object so that it "gets $bonus"
    - the first of $bonus comes to $power as a bonus
    - the last of $bonus comes to $toughness as a bonus
  then:
    - that changes the power of $object by $power
    - that changes the toughness of $object by $toughness

- rule: switch-power-and-toughness
  cites: 613.4d
  says: Switching comes last, and two switches cancel.
  when:
    - an effect changes $object so that it "has power and toughness switched"
    - $n is the number of ways in which:
        - an effect changes $object so that it "has power and toughness switched"
    - $n is odd
    - $object has power $power
    - $object has toughness $toughness
  then:
    - that sets the power of $object to $toughness
    - that sets the toughness of $object to $power

- rule: creature-without-numbers
  cites: 208.5
  says: A creature with no value for its power or toughness has 0.
  when:
    - the game is at layer "7a"
    - an effect has begun to apply to $object
    - $object is a creature
    - any:
        - all:
            - not: $object has power something
            - $characteristic is "power"
        - all:
            - not: $object has toughness something
            - $characteristic is "toughness"
  then:
    - by rule the $characteristic of $object is 0

- rule: dependency
  cites: [613.8a, 613.8b]
  says: An effect waits for another in its layer that would change whether it exists, what it applies to or what it does.
  explains:
    - $object has the subtype something
    - $object has the type something
    - $object has something
    - $object has the color something
    - someone controls $object
    - something is not true of $object
    - $object could produce something
    - $object could produce no mana
    - $object has the size something by something
  when:
    - an effect of something on $object depended on another

- rule: text-went-with-the-land-type
  cites: 305.7
  says: A land whose type is set to a basic one no longer has its old land types, or the abilities of its own text.
  explains:
    - $object has the subtype something
    - something is not true of $object
    - $object could produce something
    - $object could produce no mana
    - $object has no such ability
  when:
    - any:
        - $land is $object
        - an effect of $land on $object depended on another
    - $land has lost what went with its land types

- rule: abilities-were-taken
  cites: 613.1f
  says: An effect has taken abilities from it.
  explains:
    - something is not true of $object
    - $object could produce no mana
    - $object has no such ability
  when:
    - an effect has taken abilities from $object
