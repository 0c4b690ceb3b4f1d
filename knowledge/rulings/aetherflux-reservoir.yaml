- version: 1

- rule: aetherflux-reservoir-counts-earlier-spells
  ruling: {card: Aetherflux Reservoir, date: 2016-09-20}
  cites: 608.2h
  says: Spells cast this turn before it arrived are counted too.
  explains: [resolves: {context: $context}]
  when:
    - name: {object: $context.self, name: Aetherflux Reservoir}
    - match: {value: $context.event, is: {cast: _, player: $player, serial: $trigger}}
    - happened: {word: cast, event: {cast: _, player: $player, serial: $cast}}
    - timestamp: {object: $context.self, time: $arrived}
    - test: $cast < $arrived

- rule: aetherflux-reservoir-counted-on-resolution
  ruling: {card: Aetherflux Reservoir, date: 2016-09-20}
  cites: 608.2h
  says: Spells are counted as the trigger resolves, so one cast in response counts for both triggers.
  explains: [resolves: {context: $context}]
  when:
    - name: {object: $context.self, name: Aetherflux Reservoir}
    - match: {value: $context.event, is: {cast: _, player: $player, serial: $trigger}}
    - happened: {word: cast, event: {cast: _, player: $player, serial: $cast}}
    - test: $cast > $trigger

- rule: aetherflux-reservoir-not-its-own-casting
  ruling: {card: Aetherflux Reservoir, date: 2016-09-20}
  cites: [113.6, 603.2]
  says: Casting it does not trigger it, as it is not yet on the battlefield.
  explains: [event: {event: {cast: $it}}]
  when:
    - name: {object: $it, name: Aetherflux Reservoir}
