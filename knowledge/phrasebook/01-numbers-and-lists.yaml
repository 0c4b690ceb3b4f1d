# Comparing, counting and naming.
- version: 2

- {sentence: $a is $b, if: [match: {value: $b, is: $a}]}
- {sentence: $a is not $b, if: [test: $a != $b]}
- {sentence: $a is more than $b, if: [test: $a > $b]}
- {sentence: $a is less than $b, if: [test: $a < $b]}
- {sentence: $a is at least $b, if: [test: $a >= $b]}
- {sentence: $a is at most $b, if: [test: $a <= $b]}
- {sentence: $n is odd, if: [test: $n % 2 == 1]}
- {sentence: there is $thing, if: [test: $thing], means: "It is not nothing, 0, no or an empty list."}
- {sentence: $list is not empty, if: [test: $list]}
- {sentence: "$item is among $list[ in place $place]", if: [member: {of: $list, is: $item, place: $place}]}
- {sentence: $n is each number from $low to $high, if: [member: {of: "= numbers($low, $high)", is: $n}]}
- sentence: $a and $b are $pair either way round
  if: [match: {value: $pair, is: [$one, $other]}, member: {of: [[$one, $other], [$other, $one]], is: [$a, $b]}]

- {sentence: $n is the number of ways in which, if: [count: {where: $block, is: $n}]}
- {sentence: $n is the number of different $thing where, if: [count: {of: $thing, where: $block, is: $n}]}
- {sentence: $n is the total of $amount where, if: [sum: {of: $amount, where: $block, is: $n}]}
- {sentence: $n is the least $amount where, if: [min: {of: $amount, where: $block, is: $n}]}
- {sentence: $n is the greatest $amount where, if: [max: {of: $amount, where: $block, is: $n}]}
- {sentence: $list is the list of each $thing where, if: [collect: {of: $thing, where: $block, is: $list}]}

- {noun: $a plus $b, is: = $a + $b}
- {noun: $a minus $b, is: = $a - $b}
- {noun: $a times $b, is: = $a * $b}
- {noun: the lesser of $a and $b, is: "= min($a, $b)"}
- {noun: $a or else $b, is: = $a or $b, means: "The first, unless it is nothing."}
- {noun: $a along with $b, is: "= joined($a, $b)"}
- {noun: the size of $list, is: = len(listed($list))}
- {noun: the first of $list, is: "= listed($list)[0]"}
- {noun: the last of $list, is: "= listed($list)[-1]"}
- {noun: the setting <setting>, if: [game_setting: {name: $setting, value: $n}], is: $n}
