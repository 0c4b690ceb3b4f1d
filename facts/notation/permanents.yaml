# More words about what a permanent is, how it enters, who controls it and when it is there.
- version: 1

- words: ability
  common: from?(zone*) while?(condition)
  are:
    enter_as_copies(things) who(filter): whatever $who enters does so copying $enter_as_copies
    # Of several tokens, the player picks one kind.
    may_create_instead(event) tokens(token*): if $may_create_instead, you may make as many of one of $tokens in their place
    takes_tokens(filter): tokens that $takes_tokens would create are created for you
    explores_twice(filter): $explores_twice explores twice in place of once
    draws_to_connive(filter): you draw a card before $draws_to_connive connives
    keeps_damage(filter): damage stays on $keeps_damage in the cleanup step
    without_ward(filter): ward does not trigger for $without_ward
    draws_in_step(filter): you draw in the draw step of $draws_in_step
    more_devotion(number): your devotion is greater by $more_devotion
    dies_by_power(filter): damage is measured against the power of $dies_by_power
    uses_a_turn(number) for(event): the limit is $uses_a_turn each turn when $for

- words: change
  are:
    remove_subtypes(values): no longer has the subtype $remove_subtypes
    lose_this_ability: loses this ability
    lose_every(text): loses every kind of $lose_every
    # The ability's controller may pay this at any time to end the whole effect (116.2c).
    ends_for(instruction*): stays so until you $ends_for
    # Only as an exception to copying. It tests the values that were copied.
    if_copy_is(filter) then(change*): $then if the copy is $if_copy_is

- words: instruction
  are:
    phase_in(things): $phase_in phases in
    # `first` comes before the action, which is done `times` times and is not replaced again.
    replaced_action(instruction) times(number) first(instruction*): do $first, then $replaced_action $times times
    end_effect: end the effect
    resolves_anyway: this ability resolves even with no legal target
    keep_number(amount): note the number $keep_number for this
    settle_token(token): settle on $settle_token

- words: token
  are:
    named_card(text): a token with the characteristics of the card $named_card
    # Its abilities know what created it as the `maker`.
    knowing_its_maker(token): $knowing_its_maker
    of_chosen_kind(token): $of_chosen_kind of the chosen color and type

- words: event
  common: player?(filter) nth?(filter) provided?(condition) together?(flag) only?(restriction*)
  are:
    phases_in(filter): $phases_in phases in
    # `player` has it now, and `other` had it.
    changes_control(filter) other?(filter): $changes_control changes hands[ from $other][ to $player]

- words: filter
  are:
    prime: prime
    fit_to_bear(things): that $fit_to_bear could be attached to
    created_with(things): created with $created_with
    unboosted_power(filter): with base power $unboosted_power
    unboosted_toughness(filter): with base toughness $unboosted_toughness

- words: amount
  are:
    tenth(amount): a tenth of $tenth, rounded up
    ever_exiled_with(things): the number of cards that have been exiled with $ever_exiled_with
    bushido_points(things): the points of bushido of $bushido_points
    number_among(things): the number that is $number_among
    unboosted_power(things): the base power of $unboosted_power
    unboosted_toughness(things): the base toughness of $unboosted_toughness

- words: things
  are:
    commonest_colors(things): the most common colors among $commonest_colors
    attachments_left(things): what was attached to $attachments_left as it left
    began_untapped(things): what $began_untapped controlled untapped as this turn began
    maker: the permanent that created this
    last_exiled(things): the last exiled of $last_exiled

- words: condition
  are:
    caused_by_trigger(filter): a triggered ability of $caused_by_trigger causes it
    caused_by_own(things): a spell or ability of $caused_by_own causes it
    resolving_for(filter): a spell or ability that $resolving_for controls causes it
    never_triggered: this ability has not triggered before
    early_turn(number): it is one of your first $early_turn turns
    caused_by_keyword(text): a $caused_by_keyword triggered ability causes it
