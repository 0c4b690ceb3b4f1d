# What is kept so that an ability can look back at it.
- version: 2

- fact: convoked
  fields: [object, by]
  says: $by convoked $object
  on_leaving: carried
- fact: measured_as_cast
  fields: [object, measure, amount]
  says: $measure was $amount as $object was cast
  quiet: yes
  on_leaving: carried
- fact: left_with_base_size
  fields: [object, power, toughness]
  says: $object had base power $power and base toughness $toughness as it left
  on_leaving: remembered
