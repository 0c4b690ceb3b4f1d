# How the costs that were chosen change a spell's text, before its modes and targets are announced.
- version: 2

- rule: entwined-spell-takes-every-mode
  cites: 702.42a
  says: A spell whose entwine cost is paid has all of its modes.
  when:
    - the text being announced is $part
    - $part reads "choose of something"
    - the spell is entwined
  then:
    - the source has all of its modes

- rule: overloaded-spell-says-each
  cites: [702.96a, 702.96b]
  says: A spell whose overload cost is paid says "each" in place of "target".
  when:
    - the text being announced is "target $filter in $zones of $whose"
    - the spell is overloaded
  then:
    - it affects "each $filter in $zones of $whose"
