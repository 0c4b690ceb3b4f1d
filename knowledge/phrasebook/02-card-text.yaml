# What a card says: its abilities and instructions, and the things, amounts and conditions in them.
- version: 2

- sentence: $effect[ of $source] says $ability
  if: [in_force: {with: $effect, ability: {like: $ability, whole: $effect_ability}}]
  means: An ability or a lasting effect that is working now.
- {sentence: $effect is still in force, if: [in_force: {source: $effect_source, id: $effect_id}]}
- sentence: $effect is an ability of $source[ and says $ability]
  if:
    - $ability?: [has_ability: {with: $effect, ability: {like: $ability, whole: $effect_ability}}]
    - $ability!: [has_ability: {with: $effect}]
  means: Keywords are spelled out, and it need not be working now.
- {sentence: "$object has, itself or by a keyword, $ability", if: [has_ability: {object: $object, ability: $ability}]}
- {sentence: $ability can trigger from $zone, if: [goes_off_in: {ability: $ability, zone: $zone}]}
- {sentence: $effect works where it is, is: [functions: {with: $effect}]}
- sentence: $effect is about its own entering
  if:
    - test: >-
        head($effect_ability) in ('as_enters', 'enters_as_copy', 'unread')
        or (head($effect_ability) == 'enters_with' and $effect_ability.who in (null, 'self'))
        or $effect_ability.enters_tapped == 'self'
        or listed(listed($effect_ability.cant or $effect_ability.if_would)[0].counters_put) == ('self',)
- sentence: $effect replaces its own entering
  if:
    - test: >-
        'self' in joined($effect_ability.if_would.enters, $effect_ability.if_would.counters_put)
        or (head($effect_ability) == 'enters_as' and $effect_ability.who == 'self')

- sentence: $player is told to $instruction
  if:
    - doing: {instruction: {like: $instruction, whole: $an_instruction}, context: $a_context}
    - let: {$player: $a_context.actor}
- sentence: $player is to $instruction[ $n times][ for $source]
  then:
    - $the_instruction?:
        - $n!:
            - expands:
                instructions: {like: $instruction, as: $the_instruction.as}
                context: {like: $the_context, actor: $player, part: $house_cause}
        - $n?:
            - expands:
                instructions: {repeat: $n, do: {like: $instruction, as: $the_instruction.as}, as: $the_instruction.as}
                context: {like: $the_context, actor: $player, part: $house_cause}
    - $the_instruction!:
        - follows_up: {instructions: $instruction, context: {like: "= context($source, $player)", part: $house_cause}}
  means: In place of the instruction that the rule is about, or else after its event.
- sentence: $player does this[ for $source]
  then:
    - $the_instruction?: [expands: {instructions: $block, context: {like: $the_context, actor: $player, part: $house_cause}}]
    - $the_instruction!: [follows_up: {instructions: $block, context: {like: "= context($source, $player)", part: $house_cause}}]
  means: The same, with the instructions below it in the notation.
- {sentence: $instructions are followed, then: [follows_up: {instructions: $instructions, context: $instructions_context}]}
- sentence: $word can be done to several at once, adding up $amount and keeping $apart apart
  then: [simultaneous: {word: $word, amount: $amount, apart: $apart}]
- {sentence: it is remarked that $text, then: [remark: {text: $text}]}
- {sentence: it is assumed that $text, then: [assumes: {text: $text}]}

- {sentence: $text reads $wording, if: [match: {value: $text, is: {like: $wording}}]}
- {sentence: $list includes $wording, if: [exists: [member: {of: $list, is: {like: $wording}}]]}
- {sentence: $text mentions $wording, if: [test: $wording_word in words($text)]}
- sentence: $text contains $wording[ as $part]
  if: [member: {of: "= within($text, $wording_word)", is: {like: $wording, whole: $part}}]
- {sentence: "$thing has[ a] <detail>", if: [test: "$thing[$detail]"]}
- {sentence: $thing is <flag>, if: [test: "$thing[$flag]"]}
- {sentence: <manner>, if: [test: "$the_context[$manner]"]}
- {noun: the <detail> of $thing, is: "= $thing[$detail]"}
- {noun: the <role>, is: "= $the_context[$role]"}
- {noun: the instruction, is: $the_instruction}
- {noun: the ability, is: $the_ability}
- {noun: the word for $thing, is: = head($thing), means: "Its keyword, or the notation's word for it."}
- {noun: the subject of $thing, is: = subject($thing), means: "What an event happens to, or an instruction acts on."}
- {noun: the source of $effect, is: $effect_source}
- {noun: the controller of $effect, is: $effect_context.you}
- {noun: the place of $effect, is: $effect_id, means: Which of its source's abilities it is.}

- {sentence: $things names $thing, if: [each: {of: $things, in: $things_context, is: $thing}]}
- sentence: $thing is one of $things[ that is $filter]
  if:
    - $filter!: [each: {of: {present: $things}, in: $things_context, is: $thing}]
    - $filter?: [each: {of: {those: {present: $things}, which: $filter}, in: $things_context, is: $thing}]
  means: Of the things named, one that is still there.
- sentence: $thing fits $filter[ as said by $source][ for $player]
  if:
    - $player!: [matches: {thing: $thing, filter: $filter, in: $filter_context}]
    - $player?: [matches: {thing: $thing, filter: $filter, in: "= context($source, $player)"}]
- sentence: $player has $thing that is $filter[ in $zone]
  if: [each: {of: {each: $filter, in: $zone, of: you}, in: "= context(null, $player)", is: $thing}]
- {sentence: $condition holds, if: [holds: {condition: $condition, in: $condition_context}]}
- sentence: $quantity comes to $n[ where that amount is $old]
  if:
    - $old!: [amount: {of: $quantity, in: $quantity_context, is: $n}]
    - $old?: [amount: {of: $quantity, in: "= but($quantity_context, 'amount', $old)", is: $n}]
- sentence: $quantity comes to $n times[ for $event]
  if:
    - $event!: [amount: {of: {natural: $quantity}, in: $quantity_context, is: $n}]
    - $event?: [amount: {of: {natural: $quantity}, in: "= bind($quantity_context, $event)", is: $n}]
  means: Once if the text gives no number, and never less than 0 times.
- sentence: the part of $quantity that falls to $thing is $n
  if:
    - amount:
        of: "= ($the_context.shares[$thing] or 0) if $the_instruction.divided else $quantity"
        in: = but($the_context, 'candidate', $thing)
        is: $n
  means: Its share if the instruction divides the amount, and otherwise all of it.

# Card language that the notation lacks, or prints like something else.
- {quote: "$things is changed[ so that it $changes]", of: ability, is: {affects: $things, with: $changes}}
- {quote: as this spell resolves $instruction, of: ability, is: {spell: $instruction}}
- {quote: $things has a regeneration shield, of: ability, is: {regeneration_shield: $things}}
- {quote: "start[ once] $ability[ until $duration]", of: instruction, is: {effect: $ability, until: $duration, once: $once}}
- {quote: exile $things by $text, of: instruction, is: {set_aside: $things, how: $text}}
- {quote: cast $things for free, of: instruction, is: {cast: $things, free: yes}}
- {quote: return $things to $zone under their owners' control, of: instruction, is: {move: $things, to: $zone, under: owner}}
- {quote: pay a loyalty cost of $amount, of: instruction, is: {loyalty: $amount}}
- {quote: has the subtypes $things, of: change, is: {set_subtypes: $things}}
- {quote: has the supertype $text, of: change, is: {add_supertypes: $text}}
- {quote: also has the colors $things, of: change, is: {add_colors: $things}}
- {quote: also has the types $things, of: change, is: {add_types: $things}}
- {quote: $things itself, of: filter, is: {is: $things}}
- {quote: sharing a color with $things, of: filter, is: {color: {colors_of: $things}}}
- {quote: of the color $text, of: filter, is: {color: $text}}
- {quote: with a subtype among $things, of: filter, is: {subtype: $things}}
- {quote: $filter untaps in your untap step, of: event, is: {becomes_untapped: $filter, in_untap_step: yes, player: you}}
- {quote: $things draws $amount cards, of: instruction, is: {draw: $amount, by: $things}}
