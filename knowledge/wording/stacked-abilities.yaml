# Abilities on the stack, told apart by their kind and their source.
- version: 2

- phrase: stacked_ability
  reads:
    activated ability: activated_ability
    triggered ability: triggered_ability

- phrase: kind
  reads:
    <stacked_ability> (, <stacked_ability2>)? ,? or <adjective>+ spell: {any: [$stacked_ability, $stacked_ability2, [$adjective, spell]]}
    <sort> spell, <sort2> spell, (<stacked_ability>,)? or <stacked_ability2>: {any: [[$sort, spell], [$sort2, spell], $stacked_ability, $stacked_ability2]}

- phrase: quality
  reads:
    activated and triggered abilities: ability

- phrase: filter
  reads:
    <stacked_ability> <qualifier>* from (a|an) <source_kind>: [$stacked_ability, $qualifier, {from_source: $source_kind}]
    activated or triggered ability <qualifier>* from (a|an) <source_kind>: [ability, $qualifier, {from_source: $source_kind}]
    loyalty ability of a planeswalker: [activated_ability, loyalty_ability, {from_source: [planeswalker, permanent]}]

- phrase: source_kind
  reads:
    <adjective>* <sort> source: [$adjective, $sort]
    <adjective>+ source: $adjective
    <sorts> source: $sorts
    <sorts>: [$sorts, permanent]

- phrase: action
  reads:
    counter all abilities <qualifier>: {counter: {each: [ability, $qualifier]}}

- phrase: passage
  reads:
    counter <target>. that permanent's activated abilities can't be activated this turn:
      {subject: $target, does: [{counter: SUBJECT}, {effect: {cant: {activated: [permanent, {is: {source_of: SUBJECT}}]}}, until: end_of_turn}]}

- phrase: sentence
  reads:
    if a permanent's ability is countered this way, destroy that permanent: {destroy: {those: {source_of: {ref: outcome, of: counter}}, which: permanent}}
    if a permanent's ability is countered this way, activated abilities of that permanent can't be activated this turn:
      {effect: {cant: {activated: [permanent, {is: {source_of: {ref: outcome, of: counter}}}]}}, until: end_of_turn}
