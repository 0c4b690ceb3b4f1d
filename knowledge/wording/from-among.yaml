# Counters that are picked from among several kinds, or taken from among several permanents.
- version: 2

- phrase: listed_kinds
  reads:
    <counter_kind> (, and|, or|and|or|,) <listed_kinds>: [$counter_kind, $listed_kinds]
    <counter_kind>: [$counter_kind]

- phrase: action
  reads:
    put your choice of a counter from among <listed_kinds> on <thing>: {add_one: {choose: {one_among: $listed_kinds}}, on: $thing}
    put <some_counters> and a counter from among <counter_kind>, <counter_kind2>, <counter_kind3>, or <counter_kind4> on <known>:
      subject: $known
      does:
        either:
          - {do: [$some_counters, {put_counters: $counter_kind, on: SUBJECT, amount: 1, together: yes}]}
          - {do: [$some_counters, {put_counters: $counter_kind2, on: SUBJECT, amount: 1, together: yes}]}
          - {do: [$some_counters, {put_counters: $counter_kind3, on: SUBJECT, amount: 1, together: yes}]}
          - {do: [$some_counters, {put_counters: $counter_kind4, on: SUBJECT, amount: 1, together: yes}]}
    move any number of counters from among <filter> onto <known>:
      subject: $known
      does: {move_counters: any, from: {except: SUBJECT, from: {each: $filter}}, to: SUBJECT, amount: all, up_to: yes}

- phrase: static
  reads:
    ~ enters with your choice of two different counters on it from among <listed_kinds>:
      as_enters: [{add_one: {choose: {one_among: $listed_kinds}, count: 2}, on: self}]
