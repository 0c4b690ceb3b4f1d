# Effects that change how a permanent enters. The game supposes `entering`, and gives the permanent the
# characteristics that it would have on the battlefield.
- version: 2

- rule: as-it-enters
  cites: [614.1c, 614.12a]
  says: What is done "as it enters" is done before it is on the battlefield.
  when:
    - occurs: {form: {enters: $new, whole: $form}, event: $event}
    - in_force: {source: $new, ability: {as_enters: $instructions, whole: $ability}, id: $id, context: $theirs}
    - let: {$context: "= bind($theirs, $form)"}
    - amount: {of: X, in: $context, is: $x}
    - count:
        where:
          - in_force: {ability: {cant: $patterns}, context: $forbidding}
          - member: {of: $patterns, is: $pattern}
          - let: {$put: {counters_put: $new, kind: +1/+1, player: $form.player}}
          - holds: {condition: {fits: $put, pattern: $pattern}, in: $forbidding}
        is: $bans
  then:
    - replaces:
        event: $event
        source: $new
        id: [as, $id]
        ability: $ability
        context: = but($context, 'entering', $new, 'x', $x, 'barren', $bans)
        rank: = 1 if 'will_enter_under' in words($instructions) else 3
        first: $instructions
        becomes: $event

- rule: enters-with-counters
  cites: 614.1c
  says: '"Enters with" replaces how the permanent enters.'
  when:
    - $permanent would enter
    - $effect says "enters with $amount $kind counters if $condition"
    - $effect takes note of the entering
    - $permanent, about to enter, fits the beneficiary of $effect or else "this"
    - $condition holds
    - $amount comes to $n times
  then:
    - $effect changes how it enters
    - instead it enters with $n more $kind counters

- rule: enters-tapped
  cites: 614.1d
  says: '"Enters tapped" replaces how the permanent enters.'
  when:
    - $permanent would enter
    - $effect says "$who enters tapped if $condition unless you $cost"
    - $effect takes note of the entering
    - $permanent, about to enter, fits $who
    - $condition holds
  then:
    - $effect would have it enter tapped, unless $cost is paid

- rule: enters-untapped
  cites: [614.1d, 616.1]
  says: Of "enters tapped" and "enters untapped", the one that its controller applies last decides.
  when:
    - $effect says "$who enters untapped"
    - $permanent would enter
    - $permanent, about to enter, fits $who
    - the permanent is to enter tapped, or an effect would have it do so
  then:
    - $effect replaces the event
    - instead its tapped status is nothing

- rule: card-is-on-its-way
  cites: [614.13a, 614.13c]
  says: While its entering is replaced, a card is out of reach, and is not counted among the top cards of a library.
  when:
    - $card moves to the battlefield, becoming $permanent
    - the event is about to happen
  then:
    - $card is on its way to becoming $permanent

- rule: entering-card-is-not-chosen
  cites: 614.13a
  says: A card that is entering can't be chosen to change zones for an effect on how it, or another, enters.
  when:
    - $card has yet to become something
    - a choice is made for an instruction to change zones
  then:
    - $card can't be chosen to go elsewhere

- rule: entering-card-goes-nowhere-else
  cites: 614.13a
  says: What is done as permanents enter does not move the cards that are to become them.
  when:
    - $card has yet to become $permanent
    - any:
        - $card is discarded
        - all:
            - $card moves, becoming $other
            - $other is not $permanent
  then:
    - the event can't happen

- rule: enters-as-something-more
  cites: [614.1c, 614.12]
  says: A permanent that "enters as" something is so from the start, for as long as it stays.
  when:
    - occurs: {form: {enters: $new}, event: $event}
    - in_force: {ability: {enters_as: $changes, who: $who, whole: $ability}, source: $source, id: $id, context: $context}
    - matches: {thing: $new, filter: {about_to_enter: $who}, in: $context}
  then:
    - replaces:
        {event: $event, source: $source, id: $id, ability: $ability, context: "= but($context, 'entering', $new)", rank: 3,
         first: {effect: {affects: $new, with: $changes}}, becomes: $event}

- rule: enters-only-at-a-price
  cites: [614.1a, 614.12]
  says: Unless the price is paid first, it never enters, and goes to the graveyard.
  when:
    - occurs: {form: {enters: $new, player: $player}, event: $event}
    - has_ability: {object: $new, ability: {enters_only_if: $cost, whole: $ability}, id: $id}
    - moment: proposed
  then:
    - replaces:
        {event: $event, source: $new, id: $id, ability: $ability, context: "= context($new, $player)", rank: 3,
         unless: $cost, becomes: "= but($event, 'to', 'graveyard', 'counters', null)"}

- rule: own-entry-is-replaced
  cites: [113.6h, 614.12]
  says: A permanent's own effect on its entering applies if it would have that ability on the battlefield.
  when:
    - $object is entering
    - $effect is an ability of $object
    - $effect replaces its own entering
  then:
    - $effect works where it is

- rule: entry-text-is-gone
  cites: 614.12
  says: A permanent that would not have an ability on the battlefield does not enter as that ability says.
  when:
    - $permanent would enter
    - the event is about to happen
    - the copiable values of $permanent are $face
    - $ability is among the abilities of $face
    - $ability reads "enters with some something counters", "something enters tapped" or "as it enters, something"
    - the event is not face-down
    - $permanent does not have $ability
  then:
    - a rule about $permanent changes how it enters

- rule: choice-is-kept
  cites: 607.2d
  says: An object's other abilities refer to what was chosen for it.
  when:
    - $value is chosen for $object
  then:
    - it is no longer so that something was chosen for $object
    - from now on $value was chosen for $object

- rule: is-to-enter-with-counters
  cites: 614.1c
  says: An effect may say beforehand that a permanent is to enter with counters.
  when:
    - a player is told to "$things enters with $amount more $kind counters"
    - $object is one of $things
    - $object is not on the battlefield
    - $amount comes to $n
    - $n is more than 0
  then:
    - $object is to enter with $n $kind counters

- rule: cannot-choose-counters-that-cannot-come
  cites: 614.17b
  says: A player can't choose to have it enter with counters that can't be put on it.
  when:
    - a player is told to "something enters with something more +1/+1 counters"
    - the permanent is barred from counters
    - there is the payment
  then:
    - the rules refuse the source because "it can't have counters put on it"
