- version: 2

- rule: it-becomes-day-or-night
  cites: 731.1
  says: An effect can make it day or night.
  when:
    - a player is told to "it becomes $time"
    - not: the time of day is $time
  then:
    - it becomes $time by the controller

- rule: day-and-night-change
  cites: [731.2a, 731.2b]
  says: Day becomes night after a turn whose player cast no spell, and night becomes day after one in which they cast two.
  when:
    - the untap step of $player is about to begin
    - the time of day is $time
    - the last turn was $previous's
    - $n is the number of ways in which:
        - last turn something is cast by $previous
  cases:
    - when:
        - $time is "day"
        - $n is 0
      then:
        - it becomes "night" by $player
    - when:
        - $time is "night"
        - $n is at least 2
      then:
        - it becomes "day" by $player

- table: day-or-night-begins
  cites: [702.145d, 702.145g]
  says: If it is neither day nor night, a permanent with daybound makes it day, or else one with nightbound makes it night.
  columns: [keyword, time]
  rows: [[daybound, day], [nightbound, night]]
  when:
    - $object has $keyword
    - not: the time of day is something
    - $object is on the battlefield
    - not:
        - $time is "night"
        - $other has daybound
        - $other is on the battlefield
    - it is some step in the turn of $player
  then:
    - it becomes $time by $player

- rule: shows-the-face-of-the-hour
  cites: [702.145c, 702.145f]
  says: A permanent with daybound transforms at night, and one with nightbound by day.
  when:
    - the time of day is $time
    - any:
        - all:
            - $time is "night"
            - $object has daybound
        - all:
            - $time is "day"
            - $object has nightbound
    - $object is on the battlefield
    - $object is a "transform" card with the faces something and something
    - not: $object entered as a copy of something
  then:
    - $object transforms with the time of day

- table: transforms-as-the-hour-turns
  cites: [702.145b, 702.145e]
  says: It transforms at once as day or night comes, before anything else is done.
  columns: [keyword, time]
  rows: [[daybound, night], [nightbound, day]]
  when:
    - it becomes $time by someone
    - $object has $keyword
    - $object is on the battlefield
    - $object is a "transform" card with the faces something and something
    - not: $object entered as a copy of something
  then:
    - $object transforms with the time of day

- rule: enters-by-night
  cites: 702.145b
  says: At night, a card with daybound enters transformed.
  when:
    - the time of day is "night"
    - $card moves to the battlefield, becoming $permanent
    - the event does not have a face
    - $permanent has daybound
    - $card is a "transform" card with the faces $front and something
    - '"daybound" is among the abilities of $front'
  then:
    - a rule about $permanent replaces the event
    - that applies as a copy effect
    - instead its face is 1

- rule: transforms-only-by-the-hour
  cites: [702.145b, 702.145e]
  says: A permanent with daybound or nightbound transforms in no other way.
  when:
    - $object transforms
    - the event is not due to the time of day
    - $object has daybound or nightbound
  then:
    - the event can't happen
