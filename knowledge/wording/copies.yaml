# Becoming a copy (707), with the exceptions after the duration.
- version: 2

- phrase: original
  reads:
    # Nothing becomes a copy of itself.
    it: {ref: it, besides: SUBJECT}
    <thing>: $thing
    <chosen>: $chosen
    any <filter>: {choose: $filter}
    a second target <filter>: {target: [another, $filter]}
    (a|an) <kind> exiled with it: {choose: $kind, among: {exiled_with: self}}
    target <kind> exiled with it: {target: [$kind, {is: {exiled_with: self}}], in: exile}
    up to one target <kind> on the battlefield or <kind2> in a graveyard: {target: {any: [[$kind, permanent], [$kind2, {not: permanent}]]}, in: [battlefield, graveyard], up_to: yes}

- phrase: predicate
  reads:
    become(s) (a copy|copies) of <original> <duration> <exceptions>: {effect: {affects: SUBJECT, with: [{copy: $original, except: $exceptions}]}, until: $duration}

- phrase: change
  reads:
    become(s) (a copy|copies) of <original> <exceptions>?: {copy: $original, except: $exceptions}

# "Other" is other than the original.
- phrase: clause
  reads:
    each other <filter> becomes a copy of that <noun> <duration>? <exceptions>?:
      subject: {ref: that, noun: $noun}
      does: {effect: {affects: {each: [$filter, {not: {is: SUBJECT}}]}, with: [{copy: SUBJECT, except: $exceptions}]}, until: $duration}

- prefer: each other <filter> becomes a copy of that <noun> <duration>? <exceptions>?
  in: clause
  to: <subject> each? <predicates>

- {prefer: it, in: original, to: <thing>}
