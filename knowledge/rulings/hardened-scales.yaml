- version: 1

- rule: hardened-scales-entering-counters
  ruling: {card: Hardened Scales, date: 2014-09-20}
  cites: 122.6
  says: A creature that enters with +1/+1 counters gets one more.
  explains: [replaces: {source: $it, event: {counters_put: $holder, whole: $event}}]
  when:
    - name: {object: $it, name: Hardened Scales}
    - entering: $holder

- rule: hardened-scales-stacks
  ruling: {card: Hardened Scales, date: 2014-09-20}
  cites: [614.5, 616.1f]
  says: Each one adds another counter.
  explains: [replaces: {source: $it, event: $event}]
  when:
    - name: {object: $it, name: Hardened Scales}
    - replaces: {source: $other, event: $event}
    - name: {object: $other, name: Hardened Scales}
    - test: $other != $it
