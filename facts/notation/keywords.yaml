# Keyword abilities. The rules of section 702 say what each one means.
- version: 1

- words: ability
  are:
    deathtouch: deathtouch
    defender: defender
    double strike: double strike
    first strike: first strike
    flash: flash
    flying: flying
    haste: haste
    hexproof: hexproof
    indestructible: indestructible
    lifelink: lifelink
    menace: menace
    reach: reach
    shroud: shroud
    trample: trample
    vigilance: vigilance
    changeling: changeling
    devoid: devoid
    infect: infect
    wither: wither
    prowess: prowess
    undying: undying
    persist: persist
    convoke: convoke
    delve: delve
    improvise: improvise
    enchant(filter) in?(zone): enchant $enchant
    equip(instruction*) only?(filter): equip $equip
    protection(filter): protection from $protection
    hexproof from(filter): hexproof from $value
    landwalk(filter): landwalk ($landwalk)
    ward(instruction*): ward $ward
    affinity(filter): affinity for $affinity
    cycling(instruction*) search?(filter): cycling $cycling
    kicker(instruction*): kicker $kicker
    flashback(instruction*): flashback $flashback
    morph(instruction*): morph $morph
    cumulative upkeep(instruction*): cumulative upkeep $value
