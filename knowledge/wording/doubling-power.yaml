# Doubling and tripling power and toughness (701.10, 701.11), which work on negative numbers too.
- version: 1

- phrase: doubled_size
  reads:
    power: [{doubling: {power: SUBJECT}}, 0]
    toughness: [0, {doubling: {toughness: SUBJECT}}]
    power and toughness: [{doubling: {power: SUBJECT}}, {doubling: {toughness: SUBJECT}}]

- phrase: action
  reads:
    double <its> <doubled_size> <duration>: {subject: $its, does: {effect: {affects: SUBJECT, with: [{boost: $doubled_size}]}, until: $duration}}
    double the <doubled_size> of <target> <duration>: {subject: $target, does: {effect: {affects: SUBJECT, with: [{boost: $doubled_size}]}, until: $duration}}
    double the <doubled_size> of <group> <duration>: {effect: {affects: $group, with: [{boost: {fill: $doubled_size, SUBJECT: {that: candidate}}}]}, until: $duration}
    triple <its> power and toughness <duration>:
      subject: $its
      does: {effect: {affects: SUBJECT, with: [{boost: [{doubling: {times: [2, {power: SUBJECT}]}}, {doubling: {times: [2, {toughness: SUBJECT}]}}]}]}, until: $duration}
