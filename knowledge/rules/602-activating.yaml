- version: 2

- rule: ability-is-being-activated
  cites: 602.2
  says: An ability is activated by putting it on the stack and paying its costs.
  when:
    - $player is activating $effect of $object
    - $event is the activation of $effect by $player
  then:
    - the cost is worked out for $event
    - it is attempted that $event

- rule: another-cost-to-activate
  cites: [118.9, 602.2b]
  says: An effect may offer a cost to pay in place of an ability's.
  when:
    - $effect says "may be cast for $cost if $condition"
    - the scope of $effect reads "an ability of something is activated"
    - the cost is worked out for $event
    - $condition holds
    - $event matches the scope of $effect
    - a player is activating $other_effect of something
  cases:
    - when:
        - the cost of $other_effect includes "cycle this"
      then:
        - the source of $effect lets it be activated for $cost along with "cycle this"
    - then:
        - the source of $effect lets it be activated for $cost

- rule: power-up
  cites: 702.193a
  says: A power-up ability costs less by its permanent's mana cost on the turn that the permanent entered.
  when:
    - a player is activating $effect of $object
    - the keyword of $effect is "power-up"
    - earlier this turn $object enters
    - $object has the mana cost $mana
  then:
    - $effect makes it cost $mana with X at 0 less

- rule: no-such-ability
  cites: 602.1
  says: Only an ability with a cost and an effect, which the object has now, can be activated.
  when:
    - $object has no such ability
  then:
    - the rules refuse $object because "$object has no such ability"

- rule: only-its-controller-activates
  cites: 602.2
  says: Only an object's controller, or else its owner, may activate its abilities, unless it says otherwise.
  when:
    - $player is activating $effect of $object
    - not: $player controls or else owns $object
    - not: the restrictions of $effect include "by any player"
  then:
    - the rules refuse $object because "$object is another player's"

- rule: ability-in-the-wrong-zone
  cites: 113.6
  says: An ability can be activated only in the zone where it works.
  when:
    - a player is activating $effect of $object
    - $effect is not still in force
  then:
    - the rules refuse $object because "that ability of $object does not work where it is"

- rule: activation-restriction
  cites: 602.5
  says: An ability's own text may limit when it is activated.
  when:
    - a player is activating $effect of $object
    - $restriction is among the restrictions of $effect
  then:
    - $object is allowed only $restriction for its ability the place of $effect

- rule: only-as-a-sorcery
  cites: 602.5d
  says: '"Only as a sorcery" means sorcery timing.'
  when:
    - $subject is allowed only "as a sorcery"
    - not: the controller could cast a sorcery now
    - not:
        - an effect says "as though with flash, $pattern"
        - $pattern reads "an ability of something is activated"
        - the cost is worked out for $event
        - $event matches $pattern
  then:
    - the rules refuse $subject because "that can be done with $subject only when a sorcery could be cast"

- rule: only-as-an-instant
  cites: 602.5e
  says: '"Only as an instant" rules out the middle of casting, activating or resolving.'
  when:
    - $subject is allowed only "as an instant"
    - the ability is being used in the middle of a payment
  then:
    - the rules refuse $subject because "that can't be done with $subject while a cost is being paid"

- rule: only-if
  cites: 602.5
  says: A stated condition must hold.
  when:
    - $subject is allowed only "if $condition"
    - $condition does not hold
  then:
    - the rules refuse $subject because "that can be done with $subject only if $condition"

- rule: only-so-often
  cites: 602.5b
  says: A limit on uses each turn stays with the object, whoever controls it.
  when:
    - $object is allowed only "$most times each turn" for its ability $place
    - $used is the number of ways in which:
        - earlier this turn an ability number $place of $object is activated
    - $used is at least $most
    - not:
        - that ability of $object may be used $more times each turn
        - $used is less than $more
  then:
    - the rules refuse $object because "that ability of $object has been used as often as it may be this turn"

- rule: only-once
  cites: 602.5b
  says: An ability that may be used once is spent for as long as the object lasts.
  when:
    - $object is allowed only "once" for its ability $place
    - $object is marked "used" and $place
  then:
    - the rules refuse $object because "that ability of $object has been used already"
