# Phasing out for a time, and phasing in (702.26, 610.4).
- version: 2

- phrase: happening
  reads:
    phase(s) in: {phases_in: WHO}

- phrase: predicate
  reads:
    phase(s) out until ~ leaves the battlefield: {phase_out: SUBJECT, until_leaves: self}
    phase(s) in: {phase_in: SUBJECT}

- phrase: sentence
  reads:
    tap that creature as it phases in this way: {amend: phase_out, set: {tapped: yes}}

- phrase: for_good
  reads:
    becomes untapped or leaves the battlefield: [{becomes_untapped: WHO}, {leaves: WHO}]
