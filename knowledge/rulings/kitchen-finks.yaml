- version: 1

- rule: kitchen-finks-last-known-counters
  ruling: {card: Kitchen Finks, date: 2013-06-07}
  cites: [702.79a, 603.10a]
  says: Persist looks at whether it had a -1/-1 counter as it last was on the battlefield.
  explains: [near_miss: {source: $it, form: {dies: $it}}]
  when:
    - name: {object: $it, name: Kitchen Finks}
    - counters: {holder: $it, kind: -1/-1}

- rule: kitchen-finks-token-stays-gone
  ruling: {card: Kitchen Finks, date: 2013-06-07}
  cites: [702.79a, 111.7]
  says: A token's persist triggers, but the token has ceased to exist and does not return.
  explains: [triggered: {source: $it, context: $context}]
  when:
    - name: {object: $it, name: Kitchen Finks}
    - token: $it
    - test: head($context.event) == 'dies'

- rule: kitchen-finks-nonactive-returns-first
  ruling: {card: Kitchen Finks, date: 2013-06-07}
  cites: 603.3b
  says: When several players' persist creatures die together, the active player's triggers go on first and so resolve last.
  explains: [triggered: {source: $it, context: $context}]
  when:
    - name: {object: $it, name: Kitchen Finks}
    - triggered: {source: $other, context: $theirs}
    - test: head($context.event) == 'dies' and subject($theirs.event) == $other and $theirs.you != $context.you
    - ability: {object: $other, ability: persist}

- rule: kitchen-finks-counters-had-not-cancelled
  ruling: {card: Kitchen Finks, date: 2013-06-07}
  cites: [704.3, 704.8]
  says: If -1/-1 counters kill it while it has +1/+1 counters, it dies with both kinds and persist does not trigger.
  explains: [near_miss: {source: $it, form: {dies: $it}}]
  when:
    - name: {object: $it, name: Kitchen Finks}
    - counters: {holder: $it, kind: -1/-1}
    - counters: {holder: $it, kind: +1/+1}
