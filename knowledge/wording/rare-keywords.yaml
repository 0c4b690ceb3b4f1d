# Keyword actions and forms of keywords that few cards have.
- version: 2

- phrase: action
  reads:
    airbend <things>: {airbend: $things}
    fateseal <number>: {fateseal: $number}
    recruit(s): recruit
    planeswalk: planeswalk

- phrase: clause
  reads:
    chaos ensues: chaos_ensues

- phrase: waterbend
  reads:
    waterbend <mana>: {mana: $mana, waterbend: yes}

- phrase: cost
  reads:
    <waterbend>: $waterbend

- phrase: toll
  reads:
    <waterbend>: $waterbend

- phrase: keyword
  reads:
    devour <sort> <digits>: {devour: $digits, of: $sort}
    (~|space) sculptor: space sculptor

- phrase: known
  reads:
    (the amassed army|the army you amassed): {ref: outcome, of: amass}
    the discovered card: {ref: outcome, of: discover}
    the blighted creature: {ref: outcome, of: blight}

- phrase: doing
  reads:
    earthbend(s): {earthbends: WHO}
    manifest(s) dread: {manifests_dread: WHO}
