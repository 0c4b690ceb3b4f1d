# Card names in a text, and objects that have the same name (201.2).
- version: 2

- phrase: plain_name
  reads:
    <name_word> <name_part>*: {join: [$name_word, $name_part], with: " "}

- phrase: name_word
  reads:
    <capitalized>'s: {join: [$capitalized, "'s"]}
    <capitalized>: $capitalized

- phrase: card_name
  reads:
    <plain_name>, <plain_name2>: {join: [$plain_name, $plain_name2], with: ", "}
    <plain_name>, the <plain_name2>: {join: [$plain_name, $plain_name2], with: ", the "}
    <capitalized>'s <plain_name>: {join: [$capitalized, $plain_name], with: "'s "}

- phrase: namesakes
  reads:
    <target>: $target
    (a|an) <filter>: {each: $filter}

- phrase: qualifier
  reads:
    named <card_name> or <card_name2>: {named: [$card_name, $card_name2]}
    with the same name as <namesakes>: {named: {names_of: $namesakes}}
    with the same name as another <filter>:
      {such_that: {exists: {each: [$filter, {not: self}, {not: {is: {that: candidate}}}, {named: {names_of: {that: candidate}}}]}}}
    which have the same name as <known>: {named: {names_of: $known}}
    that doesn't have the same name as another <filter>:
      {not: {such_that: {exists: {each: [$filter, {not: {is: {that: candidate}}}, {named: {names_of: {that: candidate}}}]}}}}
    and? with a different name than each <filter>: {not: {named: {names_of: {each: $filter}}}}

- phrase: state
  reads:
    has the same name as <known>: {named: {names_of: $known}}
    has the same name as (a|an) <filter>: {named: {names_of: {each: $filter}}}
    has the chosen name: {named: {ref: outcome, of: pick, else: chosen}}

# A name that ends in an exclamation mark ends its sentence too.
- {rewrite: '(?<=\. Exile ~)$', to: .}

- phrase: state
  reads:
    has the same mana value as <known>: {mana_value: {equals: {mana_value: $known}}}

- phrase: fact
  reads:
    you've cast a spell named <card_name> and a spell named <card_name2> this turn:
      [{happened: {cast: {named: $card_name}, player: you}}, {happened: {cast: {named: $card_name2}, player: you}}]
