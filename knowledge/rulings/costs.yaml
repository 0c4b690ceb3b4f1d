# What a spell or ability costs, and when that is settled.
- version: 2

- ruling: tax-counts-earlier-spells
  cites: 601.2f
  says: Spells cast this turn before it arrived are counted, itself included.
  words: [counts, third]
  cards:
    Damping Sphere: 2018-04-27
  explains:
    - an effect of $this changes the cost
  when:
    - $player is casting something
    - $this has timestamp $arrived
    - earlier this turn something is cast by $player at time $time
    - $time is less than $arrived

- ruling: increase-before-reduction
  cites: 601.2f
  says: Its increase is added to the mana cost or alternative cost first, and reductions come off afterwards.
  words: [reductions, unchanged]
  cards:
    Damping Sphere: 2018-04-27
  explains:
    - an effect of $this changes the cost
  when:
    - any:
        - an effect makes it cost something less
        - an alternative cost is used

- ruling: x-comes-before-the-reduction
  cites: [601.2b, 601.2f]
  says: X is chosen first, and the reduction comes off the resulting total.
  words: [reduce, costs]
  cards:
    Foundry Inspector: 2016-09-20
  explains:
    - an effect of $this changes the cost
  when:
    - a player is casting something
    - the value of X is more than 0

- ruling: reduction-counts-toward-x
  cites: [107.3a, 602.2b]
  says: The mana paid for X is generic, so it is reduced too.
  words: [states, certain]
  cards:
    Training Grounds: 2010-06-15
  explains:
    - an effect of $this changes the cost
  when:
    - a player is activating an effect of something
    - there is the value of X

- ruling: own-cost-is-locked-in
  cites: [601.2f, 601.2g]
  says: Its cost is fixed before mana is made, so a creature that lowered it can then be sacrificed for mana.
  words: [locked, add]
  cards:
    Ghalta, Primal Hunger: 2018-01-19
  explains:
    - $creature is sacrificed
  when:
    - $this is still being cast
    - $creature is a creature

- ruling: cost-is-locked-in
  cites: [601.2f, 601.2h]
  says: A spell keeps the discount even if the Helm is sacrificed to pay for it.
  words: [part, reduction]
  cards:
    Helm of Awakening: 2004-10-04
  explains:
    - $this is sacrificed
  when:
    - something is still being cast

- ruling: minimum-is-locked-in
  cites: [601.2f, 601.2h]
  says: The total is fixed before paying, so tapping or sacrificing it as part of the payment changes nothing.
  words: [paid, locked]
  cards:
    Trinisphere: 2020-08-07
  explains:
    - $this is sacrificed
    - $this becomes tapped
  when:
    - $spell is still being cast
    - $spell is not a copy of a spell

- ruling: negative-power-counts
  cites: 107.1b
  says: A creature with negative power lowers the total, and a total of zero or less takes nothing off.
  words: [less, remains]
  cards:
    Ghalta, Primal Hunger: 2018-01-19
  explains:
    - the total mana cost is something
  when:
    - $player is casting $this
    - $player controls $creature
    - $creature is on the battlefield
    - $creature is a creature
    - $creature has power $power
    - $power is less than 0

- ruling: colored-mana-is-still-to-pay
  cites: 118.7a
  says: However much power there is, {G}{G} is still to pay.
  words: [reduce, below]
  cards:
    Ghalta, Primal Hunger: 2018-01-19
  explains:
    - an effect of $this makes it cost $off less
  when:
    - $increase is the total of the mana value in $more where:
        - an effect makes it cost $more more
    - the mana value in $off is more than 10 plus $increase

- ruling: ability-reduction-is-generic-only
  cites: 118.7a
  says: Colored mana in an activation cost is never reduced.
  words: [represented, parts]
  cards:
    Training Grounds: 2010-06-15
  explains:
    - an effect of $this changes the cost
  when:
    - the cost starts at $base
    - not: an effect makes it cost something more
    - the generic part of $base is 1
    - the mana value in $base is more than 1

- ruling: reduction-leaves-one-mana
  cites: 601.2f
  says: All the generic mana can go, provided that the cost keeps one mana of some kind.
  words: [represented, generic]
  cards:
    Training Grounds: 2010-06-15
  explains:
    - an effect of $this changes the cost
  when:
    - the cost starts at $base
    - not: an effect makes it cost something more
    - the generic part of $base is 1 or 2

- ruling: floor-adds-nothing
  cites: 601.2f
  says: A cost with no generic mana stays as it is, and a free one does not rise to {1}.
  words: [particular, payment]
  cards:
    Training Grounds: 2010-06-15
  explains:
    - an effect of $this changes the cost
  when:
    - the cost starts at $base
    - not: an effect makes it cost something more
    - the generic part of $base is 0

- ruling: reduction-cancels-increases
  cites: [601.2f, 602.2b]
  says: It works on the total cost, so it can cancel what another effect adds.
  words: [account, reduces]
  cards:
    Training Grounds: 2010-06-15
  explains:
    - an effect of $this changes the cost
  when:
    - an effect makes it cost something more

- ruling: both-reductions-apply
  cites: 601.2f
  says: A spell that is both white and blue gets both reductions.
  words: [blue, white]
  cards:
    Grand Arbiter Augustin IV: 2006-05-01
  explains:
    - $effect of $this makes it cost something less
  when:
    - $other_effect of $this makes it cost something less
    - the place of $other_effect is not the place of $effect

- ruling: down-to-nothing
  cites: 601.2f
  says: It can bring a cost down to nothing, but no further.
  words: [lower, below]
  cards:
    Helm of Awakening: 2004-10-04
  explains:
    - the total mana cost is $mana
  when:
    - an effect of $this changes the cost
    - the mana value in $mana is 0

- ruling: tax-hits-its-controller
  cites: 601.2f
  says: Her own controller's noncreature spells cost more too.
  words: [affects, own]
  cards:
    Thalia, Guardian of Thraben: 2018-03-16
  explains:
    - an effect of $this changes the cost
  when:
    - $player controls $this
    - $player is casting something

- ruling: minimum-comes-last
  cites: 601.2f
  says: It looks at the cost after alternative costs, increases and reductions, and raises what is still under three.
  words: [reductions, unchanged]
  cards:
    Trinisphere: 2020-08-07
  explains:
    - the total mana cost is something
  when:
    - an effect of $this changes the cost
    - any:
        - an effect makes it cost something more
        - an effect makes it cost something less
        - an alternative cost is used
    - the cost after increases and reductions is $mana
    - the mana value in $mana is less than 3

- ruling: free-spell-has-x-at-zero
  cites: 107.3b
  says: A spell cast for free has X at 0.
  words: [casting, paying]
  cards:
    Omniscience: 2018-07-13
  explains:
    - the rules refuse $spell because something
    - the total mana cost is something
  when:
    - $player is casting $spell
    - $this is on the battlefield
    - $player controls $this
    - $spell was cast from the hand
    - the caster chose an option for no mana
    - $spell has the mana cost $cost
    - $cost has an X in it

- ruling: free-spell-keeps-its-timing
  cites: 117.1a
  says: A free spell is still cast only when its type allows.
  words: [follow, permissions]
  cards:
    Omniscience: 2018-07-13
  explains:
    - the rules refuse $spell because something
  when:
    - $player is casting $spell
    - $this is on the battlefield
    - $player controls $this
    - not: $spell may be cast whenever an instant could
    - not: $player could cast a sorcery now

- ruling: free-spell-keeps-additional-costs
  cites: 118.9d
  says: "Only the mana cost is waived: kicker may still be paid, and a required additional cost must be."
  words: [kicker, mandatory]
  cards:
    Omniscience: 2018-07-13
  explains:
    - the total mana cost is something
  when:
    - $player is casting $spell
    - $this is on the battlefield
    - $player controls $this
    - $spell was cast from the hand
    - the caster chose an option for no mana
    - any:
        - all:
            - the caster chose an option also paying $cost
            - there is $cost
        - all:
            - $effect of $spell says "casting it also costs something"
            - $effect is not optional

- ruling: artifact-means-on-the-battlefield
  cites: 109.2
  says: Abilities that an artifact card has in other zones, such as cycling, still work.
  words: [cycling, starting]
  cards:
    Stony Silence: 2017-03-14
  explains:
    - the total mana cost is something
  when:
    - $this is on the battlefield
    - a player is activating an effect of $card
    - $card is an artifact
    - $card is not on the battlefield

- ruling: creature-means-on-the-battlefield
  cites: 109.2
  says: Abilities of creature cards in other zones, such as cycling, get no discount.
  words: [unearth, reduced]
  cards:
    Training Grounds: 2010-06-15
  explains:
    - the total mana cost is something
  when:
    - $player is activating an effect of $card
    - $this is on the battlefield
    - $player controls $this
    - $card is a creature
    - $card is not on the battlefield

- ruling: phyrexian-keeps-its-color
  cites: 202.2d
  says: It is black even when life was paid for its Phyrexian symbols.
  words: [symbols, appears]
  cards:
    Dismember: 2011-06-01
  explains:
    - '"black" is true of $this'

- ruling: no-commander-no-payment
  cites: 903.4f
  says: A player with no commander can't activate its drawing ability at all.
  words: [commander, have]
  cards:
    War Room: 2020-11-10
  explains:
    - the rules refuse something because something
  when:
    - a player is told to "pay some life"
    - the source is $this
    - not:
        - $card is a commander
        - the controller owns $card
