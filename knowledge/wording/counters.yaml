# Moving, doubling and passing on counters (122).
- version: 1

- phrase: counters_moved
  reads:
    <how_many> <counter_kind>? counter(s): {move_counters: {first_of: [$counter_kind, any]}, amount: $how_many}
    all <counter_kind>? counters: {move_counters: {first_of: [$counter_kind, any]}, amount: all}
    any number of <counter_kind>? counters: {move_counters: {first_of: [$counter_kind, any]}, amount: all, up_to: yes}

- phrase: one_holder
  reads:
    <known>: $known
    "!<quantity> <target>": $target
    a second target <filter>: {target: [another, $filter]}

- phrase: some_counters
  reads:
    <how_many> <counter_kind> counter(s): {put_counters: $counter_kind, on: SUBJECT, amount: $how_many}

- phrase: two_kinds
  reads:
    (a|an) <counter_kind> counter? (,|or): yes

- phrase: action
  reads:
    move <counters_moved> from <one_holder> onto <one_holder2>: {+: $counters_moved, from: $one_holder, to: $one_holder2}
    move all <counter_kind> counters from <group> onto ~: {move_counters: $counter_kind, from: $group, to: self, amount: all}
    put <its> <counter_kind>? counters on <thing>: {copy_counters: $its, on: $thing, kind: $counter_kind}
    put those counters on <thing>: {copy_counters: {that: object}, on: $thing}
    double the number of each kind of counter on <things>: {double_counters: $things}
    double the number of each kind of counter you have: {double_counters: you}
    put(s) <some_counters>, <some_counters2>, (<some_counters3>,)? (<some_counters4>,)? and <some_counters5> on <thing>: {subject: $thing, does: [$some_counters, {+: $some_counters2, together: yes}, {+: $some_counters3, together: yes}, {+: $some_counters4, together: yes}, {+: $some_counters5, together: yes}]}
    put(s) (your choice of)? &<two_kinds> <counter_choices> on <thing>: {add_one: {choose: {one_among: $counter_choices}}, on: $thing}
    remove up to <fixed> <counter_kind>? counters from <target>: {remove_counters: {first_of: [$counter_kind, any]}, from: $target, amount: $fixed, up_to: yes}
    exile <known> with <how_many> <counter_kind> counter(s) on it: {subject: $known, does: [{exile: SUBJECT}, {put_counters: $counter_kind, on: SUBJECT, amount: $how_many}]}
    exile <target_elsewhere> with <how_many> <counter_kind> counter(s) on it: {subject: $target_elsewhere, does: [{exile: SUBJECT}, {put_counters: $counter_kind, on: SUBJECT, amount: $how_many}]}
    get(s) a number of <counter_kind> counters equal to <amount>: {put_counters: $counter_kind, on: actor, amount: $amount}
    lose(s) all <counter_kind>? counters: {remove_counters: {first_of: [$counter_kind, any]}, from: actor, amount: all}
    move any number of <counter_kind> counters from ~ onto other creatures: {for_each: {choose: [creature, {not: self}], count: any}, do: [{move_counters: $counter_kind, from: self, to: {that: each}, amount: all, up_to: yes}]}
    distribute <how_many> <counter_kind> counters among any number of <filter>: {share_out: $counter_kind, amount: $how_many, among: $filter}
    distribute a number of <counter_kind> counters equal to <amount> among any number of <filter>: {share_out: $counter_kind, amount: $amount, among: $filter}
    remove up to x counters from <target>: {remove_counters: any, from: $target, amount: X, up_to: yes}
    remove any number of counters from <target>: {subject: $target, does: {remove_counters: any, from: SUBJECT, amount: {counters: any, of: SUBJECT}, up_to: yes}}
    put <counter_kind> counters on <known> equal to <amount>: {put_counters: $counter_kind, on: $known, amount: $amount}
    put that number of <counter_kind> counters on <object>: {put_counters: $counter_kind, on: $object, amount: {ref: amount}}
    put <how_many> <counter_kind> counter(s) on <target>, <how_many2> <counter_kind2> counters on <target2>, and <how_many3> <counter_kind3> counters on a third target <filter>:
      - {put_counters: $counter_kind, on: $target, amount: $how_many}
      - {put_counters: $counter_kind2, on: $target2, amount: $how_many2}
      - {put_counters: $counter_kind3, on: {target: [another, $filter]}, amount: $how_many3}
    put (a|an) <counter_kind> counter on each of up to <number> <filter>: {put_counters: $counter_kind, on: {choose: $filter, count: $number, up_to: yes}, amount: 1}
    put (a|an) <counter_kind> counter on ~ or remove (one|a <counter_kind2> counter) from it: {add_or_remove: $counter_kind, on: self}
    put the same number of each kind of counter on that creature: {copy_counters: self, on: {ref: that, noun: creature}}
    get(s) (an additional|another) <counter_kind> counter: {put_counters: $counter_kind, on: actor, amount: 1}
    get(s) half x <counter_kind> counters, rounded up: {put_counters: $counter_kind, on: actor, amount: {half: X, round: up}}

- phrase: sentence
  reads:
    for each kind of counter on <target>, give that permanent or player another counter of that kind: {each_counter_again: $target}
    then? if there are <how_much> <counter_kind> counters on (it|~), remove (those counters|them|all of them) (,|and|, then) <clauses>: {if: {number: {counters: $counter_kind, of: self}, is: $how_much}, then: [{subject: self, does: [{remove_counters: $counter_kind, from: SUBJECT, amount: all}]}, $clauses]}
    then? if (it|~) has <how_much> <counter_kind> counters on it, remove (those counters|them|all of them) (,|and|, then) <clauses>: {if: {number: {counters: $counter_kind, of: self}, is: $how_much}, then: [{subject: self, does: [{remove_counters: $counter_kind, from: SUBJECT, amount: all}]}, $clauses]}
    for each kind of counter on <target>, put another counter of that kind on it or remove one from it: {add_or_remove: any, on: $target, every: yes}

- phrase: counted
  reads:
    <kind> you had enter under your control this turn: {occurrences: {enters: $kind, player: you}}

- phrase: passage
  reads:
    choose a counter on <thing>. (put an additional counter of that kind on that permanent|give that permanent or player another counter of that kind|put another counter of that kind on that permanent or player): {another_counter: $thing}
    choose a counter on <target>. remove that counter from that permanent or card or put another of those counters on it: {add_or_remove: any, on: $target}

# A card in a graveyard has no counters, so those that follow are put on it as it is exiled.
- phrase: target_elsewhere
  reads:
    <quantity>? target <filter> from <place>: {target: [$filter, $place], and: $quantity}

# The limit is a sentence of its own, which would be taken for a restriction on activating.
- {rewrite: '(Put up to X \S+ counters on ~)\. This ability can''t cause the total number of \S+ counters on ~ to be greater than (\w+)', to: '\1, to a total of no more than \2'}

- phrase: action
  reads:
    put up to x <counter_kind> counters on ~, to a total of no more than <fixed>:
      - {choose_number: {lesser: [X, {minus: [$fixed, {counters: $counter_kind, of: self}]}]}, most_first: yes, as: number}
      - {put_counters: $counter_kind, on: self, amount: {that: number}}
