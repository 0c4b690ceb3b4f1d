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

- phrase: sentence
  reads:
    for each kind of counter on <target>, give that permanent or player another counter of that kind: {each_counter_again: $target}
    then? if there are <how_much> <counter_kind> counters on (it|~), remove (those counters|them|all of them) (,|and|, then) <clauses>: {if: {number: {counters: $counter_kind, of: self}, is: $how_much}, then: [{subject: self, does: [{remove_counters: $counter_kind, from: SUBJECT, amount: all}]}, $clauses]}
    then? if (it|~) has <how_much> <counter_kind> counters on it, remove (those counters|them|all of them) (,|and|, then) <clauses>: {if: {number: {counters: $counter_kind, of: self}, is: $how_much}, then: [{subject: self, does: [{remove_counters: $counter_kind, from: SUBJECT, amount: all}]}, $clauses]}

- phrase: counted
  reads:
    <kind> you had enter under your control this turn: {occurrences: {enters: $kind, player: you}}

- phrase: passage
  reads:
    choose a counter on <thing>. (put an additional counter of that kind on that permanent|give that permanent or player another counter of that kind|put another counter of that kind on that permanent or player): {another_counter: $thing}

# A card in a graveyard has no counters, so those that follow are put on it as it is exiled.
- phrase: target_elsewhere
  reads:
    <quantity>? target <filter> from <place>: {target: [$filter, $place], and: $quantity}
