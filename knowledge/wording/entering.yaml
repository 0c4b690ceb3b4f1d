# Replacement effects on how a permanent enters (614.1c, 614.1d, 614.12).
- version: 1

# How ~ enters.
- phrase: entry
  reads:
    tapped: {enters_tapped: self}
    with <entry_counters> (and <entry_counters2>)?: [$entry_counters, $entry_counters2]
    with <entry_counters>, <entry_counters2>, (<entry_counters3>,)? and <entry_counters4>: [$entry_counters, $entry_counters2, $entry_counters3, $entry_counters4]
    with <entry_counters> plus <entry_counters2>: [$entry_counters, $entry_counters2]
    tapped (and)? with <entry_counters>: [{enters_tapped: self}, $entry_counters]

- phrase: entry_counters
  reads:
    (an additional <how_many>|(an|a)? <how_many>? additional?) <counter_kind> counter(s) (on (it|them))? <per>? <where>?: {enters_with: $counter_kind, amount: {fill: {times: [$how_many, $per]}, X: $where}}
    a number of additional? <counter_kind> counters on (it|them) equal to <amount>: {enters_with: $counter_kind, amount: $amount}

- phrase: static
  reads:
    ~ enters <entry>: {subject: self, does: $entry}
    (~ enters <entry> if <condition>|if <condition>, (~|it) enters <entry>): {subject: self, does: {+: [$entry], if: $condition}}
    ~ enters <entry> unless <condition>: {subject: self, does: {+: [$entry], if: {not: $condition}}}
    ~ enters with <entry_counters>. it escapes with <entry_counters2> instead: [{+: $entry_counters, if: {not: {check: self, is: {cast_with: escape}}}}, {+: $entry_counters2, if: {check: self, is: {cast_with: escape}}}]
    ~ escapes with your choice of <counter_choices> on it: {as_enters: [{if: {check: self, is: {cast_with: escape}}, then: [{add_one: {choose: {one_among: $counter_choices}}, on: self}]}]}
    as (a|an) <filter> enters, it <change>: {enters_as: [$change], who: $filter}
    ~ escapes with <entry_counters>: {+: $entry_counters, if: {check: self, is: {cast_with: escape}}}
    as ~ enters, you may <toll>. if you don't, (it|~) enters tapped: {enters_tapped: self, unless_pay: [$toll]}
    as ~ enters, choose <kept_choice>: {as_enters: [$kept_choice]}
    as ~ enters, <effect>: {as_enters: [$effect]}
    ~ enters tapped. as it enters, <effect>: [{enters_tapped: self}, {as_enters: [$effect]}]
    you may have ~ enter as a copy of (any|a|an) <filter> <exceptions>?: {enters_as_copy: {choose: $filter}, except: $exceptions, optional: yes}
    you may have ~ enter as a copy of another <filter> <exceptions>?: {enters_as_copy: {choose: [another, $filter]}, except: $exceptions, optional: yes}
    ~ enters with <entry_counters>. if <condition>, it enters with <entry_counters2>: [$entry_counters, {+: $entry_counters2, if: $condition}]
    if <condition>, (~|it) enters with <entry_counters> and with <entry_ability>: {subject: self, does: [{+: $entry_counters, if: $condition}, {enters_as: $entry_ability, who: self, while: $condition}]}
    ~ enters with your choice of <counter_choices> on it: {as_enters: [{add_one: {choose: {one_among: $counter_choices}}, on: self}]}
    you may have ~ enter tapped as a copy of (any|a|an) <filter> <exceptions>?: {enters_as_copy_and: {choose: $filter}, except: $exceptions, then: [{will_enter_tapped: self}]}
    you may have ~ enter as a copy of (any|a|an) <filter>, except <copy_counters> (, <copy_counters2>)? (,? and <exception>)?: {enters_as_copy_and: {choose: $filter}, except: [$exception], then: [$copy_counters, $copy_counters2]}
    as ~ enters, choose <listed_options>: {as_enters: [{keep_choice: {choose: {one_among: $listed_options}}}]}
    ~ enters tapped. as it enters, choose <listed_options>: [{enters_tapped: self}, {as_enters: [{keep_choice: {choose: {one_among: $listed_options}}}]}]
    ~ enters under the control of an opponent of your choice: {as_enters: [{pick: opponent, as: heir}, {will_enter_under: {that: heir}}]}
    you may have ~ enter tapped. if you do, <effect>: {as_enters: [{may: [{will_enter_tapped: self}], then: [$effect]}]}
    as ~ enters, <effect>. <entry_sentence> (. <entry_sentence2>)?: {as_enters: [$effect, $entry_sentence, $entry_sentence2]}
    as ~ enters, <effect>. then you may <toll>. if you don't, it enters tapped: {as_enters: [$effect, {pay: [$toll], else: [{will_enter_tapped: self}]}]}
    as ~ enters, you may <toll>. if you do, <effect> (. if you don't, <effect2>)?: {as_enters: [{pay: [$toll], then: [$effect], else: $effect2}]}
    as ~ enters, you may reveal (a|an) <kind> from your hand. ~ enters tapped unless you revealed (a|an) <kind2> this way or <condition>: {enters_tapped: self, if: {not: $condition}, unless_pay: [{reveal: {choose: $kind, in: hand, of: actor}}]}
    if ~ would enter, (you may)? <toll> instead. if you do, put ~ onto the battlefield. if you don't, put it into its owner's graveyard: {enters_only_if: [$toll]}

- phrase: kept_choice
  reads:
    (a|an) &<card_type> <filter>: {keep_choice: {choose: $filter}}
    another &<card_type> <filter>: {keep_choice: {choose: [another, $filter]}}
    two colors: {keep_choice: {choose: {one_among: [W, U, B, R, G]}, count: 2}}
    two players: {keep_choice: {choose: player, count: 2}}
    a color and <pickable>: [{do: [{pick: color, as: hue}, {pick: $pickable, as: second}]}, {keep_choice: [{that: hue}, {that: second}]}]

- phrase: listed_options
  reads:
    <subtype_options>: $subtype_options
    artifact, enchantment, instant, sorcery, or planeswalker: [Artifact, Enchantment, Instant, Sorcery, Planeswalker]
    a color other than white: [U, B, R, G]
    a color other than blue: [W, B, R, G]
    a color other than black: [W, U, R, G]
    a color other than red: [W, U, B, G]
    a color other than green: [W, U, B, R]
    <color> or <color2>: [$color, $color2]
    <type_name>, <type_name2>, (<type_name3>,)? (<type_name4>,)? or <type_name5>: [$type_name, $type_name2, $type_name3, $type_name4, $type_name5]
    a card type other than creature or land: [Artifact, Battle, Enchantment, Instant, Kindred, Planeswalker, Sorcery]
    artifact, creature, enchantment, instant, or sorcery: [Artifact, Creature, Enchantment, Instant, Sorcery]

- phrase: subtype_options
  reads:
    <subtype_name> ,? or <subtype_name2>: [$subtype_name, $subtype_name2]
    <subtype_name>, <subtype_options>: [$subtype_name, $subtype_options]

- phrase: copy_counters
  reads:
    it enters with <due_counters>: {fill: $due_counters, SUBJECT: self}
    it enters with <due_counters> if it's (a|an) <sort>: {if_it_enters_as: $sort, then: [{fill: $due_counters, SUBJECT: self}]}
    it enters with <due_counters> if you control that creature: {if: {check: {that: original}, is: {controller: you}}, then: [{fill: $due_counters, SUBJECT: self}]}

- phrase: entry_ability
  reads:
    <quotation>: [{gain: $quotation}]
    <keyword> (and <keyword2>)?: [{gain: $keyword}, {gain: $keyword2}]

- phrase: entry_sentence
  reads:
    (~|it) enters with <due_counters>: {fill: $due_counters, SUBJECT: self}

- phrase: due_counters
  reads:
    (an additional <how_many>|(an|a)? <how_many>? additional?) <counter_kind> counter(s) on (it|them) <per>? <where>?: {will_enter_with: $counter_kind, on: SUBJECT, amount: {fill: {times: [$how_many, $per]}, X: $where}}
    a number of additional? <counter_kind> counters on (it|them) equal to <amount>: {will_enter_with: $counter_kind, on: SUBJECT, amount: $amount}

- phrase: counter_choices
  reads:
    (a|an)? <counter_kind> counter? (,? or|,) <counter_choices>: [$counter_kind, $counter_choices]
    (a|an)? <counter_kind> counter: [$counter_kind]

- phrase: entrants
  reads:
    <group>: {is: $group}
    <kind> and <kind2> <qualifier>: [{any: [[$kind], [$kind2]]}, $qualifier]

- phrase: rule
  reads:
    <entrants> enter(s) tapped: {enters_tapped: $entrants}
    <entrants> enter(s) as a copy of (~|<enchanted>): {enter_as_copies: {first_of: [$enchanted, self]}, who: $entrants}
    <entrants> enter(s) untapped: {enters_untapped: $entrants}
    <entrants> enter(s) with <entry_counters>: {+: $entry_counters, who: $entrants}
    <kind> in graveyards can't enter: {cant: {moves: $kind, from: graveyard, to: battlefield}}
    <kind> in graveyards and libraries can't enter: {cant: [{moves: $kind, from: graveyard, to: battlefield}, {moves: $kind, from: library, to: battlefield}]}

- phrase: plain_static
  reads:
    <entrants> enter(s) with <entry_counters> and as (a|an) <creature_type> in addition to its other types: [{+: $entry_counters, who: $entrants}, {enters_as: [{add_subtypes: $creature_type}], who: $entrants}]

- phrase: predicate
  reads:
    enters with <due_counters>: $due_counters

- phrase: counted
  reads:
    <filter> you already control: {count: {each: [$filter, {controller: you}]}}
    (creature|creatures) (it|~) devoured: {devoured: self}

- phrase: condition
  reads:
    tribute wasn't paid: {check: self, is: {not: {marked: paid tribute}}}
    (it|~) devoured a creature: {number: {devoured: self}, is: {at_least: 1}}
