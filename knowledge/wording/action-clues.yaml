# The keyword actions that an unread trigger could be watching.
- version: 1

- clues: events
  are:
    '\bshuffle': shuffles
    '\bexplore': explores
    '\bconnive': connives
    '\binvestigate': investigates
    '\bproliferate': proliferates
    '\bexert': exerted
    '\bdiscover': discovers
    '\bclash': clashes
    '\bmanifests? dread': manifests_dread
    '\bcollects? evidence': collects_evidence
    '\b(earth|water|fire|air)bend': earthbends
    '\bthe ring tempts|\bring-bearer': is_tempted
    '\brolls?\b': rolls
    '\bflips?\b': [wins_flip, loses_flip]
