- version: 1

- rule: torpor-orb-others-triggers-too
  ruling: {card: Torpor Orb, date: 2011-06-01}
  cites: [603.6a, 101.2]
  says: It stops not just the creature's own triggers but also those of anything that would see it enter.
  explains: [suppressed: {source: $source, by: $it, form: $form}]
  when:
    - name: {object: $it, name: Torpor Orb}
    - test: $source != subject($form)

- rule: torpor-orb-any-wording
  ruling: {card: Torpor Orb, date: 2011-06-01}
  cites: 603.6a
  says: "The trigger need not mention creatures: it is stopped whenever what entered is one."
  explains: [suppressed: {source: $source, id: $id, by: $it, form: $form}]
  when:
    - name: {object: $it, name: Torpor Orb}
    - noticed: {source: $source, id: $id, form: $form, ability: $ability}
    - test: "'creature' not in words($ability.whenever) and 'self' not in words($ability.whenever)"

- rule: torpor-orb-no-replacements
  ruling: {card: Torpor Orb, date: 2011-06-01}
  cites: [603.6d, 614.1c]
  says: Entering tapped or with counters is a replacement effect, which it does not stop.
  explains: [replaces: {source: $new, ability: $ability, event: {moves: _, becomes: $new, player: $player}}]
  when:
    - name: {object: $it, name: Torpor Orb}
    - zone: {object: $it, zone: battlefield}
    - type: {object: $new, type: Creature}
    - test: head($ability) in ('enters_with', 'enters_tapped')

- rule: torpor-orb-no-as-enters
  ruling: {card: Torpor Orb, date: 2011-06-01}
  cites: [603.6d, 614.1c]
  says: What is done "as" a creature enters is not a trigger, so it still happens.
  explains: [replaces: {source: $new, ability: $ability, event: {moves: _, becomes: $new, player: $player}}]
  when:
    - name: {object: $it, name: Torpor Orb}
    - zone: {object: $it, zone: battlefield}
    - type: {object: $new, type: Creature}
    - test: head($ability) == 'as_enters'

- rule: torpor-orb-as-it-is-there
  ruling: {card: Torpor Orb, date: 2011-06-01}
  cites: [603.6a, 611.3c]
  says: What counts is whether it is a creature on the battlefield, with continuous effects applied.
  explains: [suppressed: {source: $source, by: $it, form: $form}]
  when:
    - name: {object: $it, name: Torpor Orb}
    - face: {object: = subject($form), face: $face}
    - test: "'Creature' not in listed($face.types)"

- rule: torpor-orb-works-as-it-enters
  ruling: {card: Torpor Orb, date: 2011-06-01}
  cites: 603.6a
  says: A creature that enters together with it triggers nothing.
  explains: [suppressed: {source: $source, by: $it, form: $form}]
  when:
    - name: {object: $it, name: Torpor Orb}
    - event: {event: {moves: _, becomes: $it}}
