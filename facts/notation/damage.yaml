# Words for damage that has been dealt, and for shields against it.
- version: 1

- words: filter
  are:
    # The game keeps this record only for a source whose own text has one of these two words.
    has_ever_damaged(filter) combat?(flag): that has dealt damage to $has_ever_damaged this game[ (combat $combat)]
    ever_damaged_by(things) by_name?(flag) combat?(flag): dealt damage by $ever_damaged_by this game[ (combat $combat)]

- words: things
  are:
    just_damaged_by(things): what $just_damaged_by just dealt damage to

- words: instruction
  are:
    shield_among(things) on(things) amount(amount) divided(flag): divide a shield from $shield_among against $amount damage among $on
    heal(things): remove all damage marked on $heal
