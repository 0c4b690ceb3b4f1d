# Adventures that are sorceries. The source of the bundle lacks them, and an import replaces them.
- version: 1

- second_face: Alter Fate
  cost: "{1}{B}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities: [spell: [{move: {target: [creature, card], in: graveyard, of: you}, to: hand}]]

- second_face: Bakery Raid
  cost: "{G}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities: [{spell: [{create: {predefined: Food}}]}]

- second_face: Battle Display
  cost: "{R}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities: [spell: [{destroy: {target: artifact}}]]

- second_face: Bear Down
  cost: "{1}{G}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities: [spell: [{destroy: {target: {any: [artifact, enchantment]}}}]]

- second_face: Beat a Path
  cost: "{2}{R}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities:
    - spell:
        - {note: {target: creature, count: 2, up_to: yes, as: them}}
        - {effect: {cant: {blocks: {is: {that: them}}}}, until: end_of_turn}

- second_face: Betroth the Beast
  cost: "{W}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities: [{spell: [{create: {predefined: Royal Role}, attached_to: {target: creature, of: you}}]}]

- second_face: Birthright Boon
  cost: "{1}{W}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities:
    - spell:
        - {search: [{subtype: [Aura, Equipment]}, card], as: found}
        - {reveal: {that: found}}
        - {move: {that: found}, to: hand}
        - shuffle

- second_face: Bone Offering
  cost: "{2}{B}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities:
    - spell:
        - create:
            name: ""
            types: [Creature]
            subtypes: [Skeleton]
            colors: [B]
            power: 4
            toughness: 1
            abilities: [menace]
          tapped: yes

- second_face: Bring Back
  cost: "{G/W}{G/W}{G/W}{G/W}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities:
    - spell: [{create: {name: "", types: [Creature], subtypes: [Human], colors: [W], power: 1, toughness: 1}, count: 2}]

- second_face: Bring to Life
  cost: "{2}{U}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities:
    - spell:
        - effect:
            affects: {target: [{not: creature}, artifact], of: you, as: it}
            with: [{add_types: [Artifact, Creature]}, {base_power: 0}, {base_toughness: 0}]
        - {put_counters: +1/+1, on: {that: it}, amount: 4}

- second_face: Bubble Up
  cost: "{2}{U}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities:
    - {spell: [{move: {target: [{any: [instant, sorcery]}, card], in: graveyard, of: you}, to: library, position: top}]}

- second_face: Can't Wake Up
  cost: "{1}{U}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities: [spell: [{mill: 4, by: {target: player}}]]

- second_face: Cast Off
  cost: "{3}{W}{W}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities: [spell: [{destroy: {each: [creature, {not: {subtype: Giant}}]}}]]

- second_face: Cleave Shadows
  cost: "{1}{B}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities:
    - spell:
        - {effect: {affects: {each: [creature, {controller: opponent}]}, with: [{boost: [-1, -1]}]}, until: end_of_turn}

- second_face: Croaking Curse
  cost: "{1}{U}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities:
    - {spell: [{tap: {target: creature, as: it}}, {create: {predefined: Cursed Role}, attached_to: {that: it}}]}

- second_face: Curry Favor
  cost: "{B}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities:
    - spell:
        - {note_amount: {count: {each: {subtype: Knight}, of: you}}, as: knights}
        - {gain_life: {that: knights}}
        - {lose_life: {that: knights}, by: {each: opponent}}

- second_face: Deathly Ride
  cost: "{1}{B}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities: [{spell: [{move: {target: [creature, card], in: graveyard, of: you}, to: hand}]}]

- second_face: Dig Deep
  cost: "{1}{G}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities:
    - spell:
        - {note: {target: creature, as: it}}
        - {mill: 4, as: milled}
        - {put_counters: +1/+1, on: {that: it}, amount: {count: {those: {that: milled}, which: [creature, card]}}}

- second_face: Dread Whispers
  cost: "{1}{B}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities: [spell: [{draw: 1}, {lose_life: 1}]]

- second_face: Entropic Decay
  cost: "{1}{B}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities: [{spell: [{mill: 4}]}]

- second_face: Entry Denied
  cost: "{1}{U}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities: [{spell: [{move: {target: [creature, {not: {controller: you}}, {mana_value: {at_most: 3}}]}, to: hand}]}]

- second_face: Explosive Crystal
  cost: "{4}{R}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities: [{spell: [{damage: 4, to: {target: any_target, count: any}, from: self, divided: yes}]}]

- second_face: Faith & Grief
  cost: "{3}{W}{W}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities:
    - spell: [{move: {target: [{any: [artifact, enchantment]}, card], in: graveyard, of: you, count: 2, up_to: yes}, to: hand}]

- second_face: Fertile Footsteps
  cost: "{2}{G}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities:
    - spell: [{search: [basic, land, card], as: found}, {move: {that: found}, to: battlefield}, shuffle]

- second_face: Fetch Quest
  cost: "{5}{G}{G}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities:
    - spell:
        - {mill: 7, as: milled}
        - move:
            choose: {any: [creature, enchantment, land]}
            among: {those: {present: {that: milled}}, which: where_milled}
          to: battlefield

- second_face: Forktail Sweep
  cost: "{1}{R}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities: [{spell: [{damage: 1, to: {each: [creature, {not: {controller: you}}]}, from: self}]}]

- second_face: Foul Rebirth
  cost: "{2}{B}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities:
    - spell:
        - {sacrifice: {choose: [{not: {subtype: Demon}}, creature], of: actor}, as: offering}
        - if: {did: offering}
          then:
            - create:
                name: ""
                types: [Creature]
                subtypes: [Vampire, Demon]
                colors: [W, B]
                power: 4
                toughness: 3
                abilities: [flying]

- second_face: Garenbrig Growth
  cost: "{G}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities:
    - spell: {move: {target: [{any: [creature, land]}, card], in: graveyard, of: you}, to: hand}

- second_face: Gift of the Fae
  cost: "{1}{W}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities: [spell: [{effect: {affects: {target: creature}, with: [{boost: [2, 1]}, {gain: flying}]}, until: end_of_turn}]]

- second_face: Granted
  cost: "{3}{U}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities:
    - spell:
        - may: [{reveal: {choose: [{not: creature}, card], in: sideboard, of: you, as: wish}}, {move: {that: wish}, to: hand}]

- second_face: Grove's Bounty
  cost: "{X}{G}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities: [{spell: [{put_counters: +1/+1, on: {target: creature, of: you, count: any}, amount: X, divided: yes}]}]

- second_face: Hare Raising
  cost: "{G}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities:
    - spell:
        - {note_amount: {count: {each: creature, of: you}}, as: crowd}
        - effect:
            {affects: {target: creature, of: you}, with: [{gain: vigilance}, {boost: [{that: crowd}, {that: crowd}]}]}
          until: end_of_turn

- second_face: Harvest Fear
  cost: "{3}{B}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities: [spell: [{discard: {choose: card, in: hand, of: actor, count: 2}, by: {target: opponent}}]]

- second_face: Heart's Desire
  cost: "{G}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities:
    - spell:
        - {create: {name: "", types: [Creature], subtypes: [Human], colors: [W], power: 1, toughness: 1}}

- second_face: Journey On
  cost: "{G}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities:
    - spell:
        - create: {predefined: Map}
          count:
            {plus: [1, {count: {each: [opponent, {such_that: {exists: {each: artifact, of: {that: candidate}}}}]}}]}

- second_face: Lasting Fayth
  cost: "{4}{G}{G}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities:
    - spell:
        - {create: {name: "", types: [Creature], subtypes: [Hero], colors: [], power: 1, toughness: 1}, as: hero}
        - {put_counters: +1/+1, on: {that: hero}, amount: {count: {each: land, of: you}}}

- second_face: Locthwain Scorn
  cost: "{1}{B}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities:
    - spell:
        - {effect: {affects: {target: creature}, with: {boost: [-3, -3]}}, until: end_of_turn}
        - {gain_life: 2}

- second_face: Lupari Shield
  cost: "{1}{G}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities:
    - spell:
        - {effect: {affects: {each: {subtype: Human}, of: you}, with: [{gain: indestructible}]}, until: your_next_turn}

- second_face: Oaken Boon
  cost: "{3}{G}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities: [spell: [{put_counters: +1/+1, on: {target: creature}, amount: 2}]]

- second_face: Overture
  cost: "{4}{U}{U}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities:
    - {spell: [{mill: {half: {count: {each: card, in: library, of: actor}}, round: down}, by: {target: opponent}}]}

- second_face: Plant Beans
  cost: "{1}{G}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities: [spell: [{effect: {extra_lands: 1, who: you}, until: end_of_turn}]]

- second_face: Plant Tadpoles
  cost: "{X}{U}{U}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities:
    - spell:
        - {tap: {target: creature, count: X, as: it}}
        - effect: {cant: {becomes_untapped: {is: {that: it}}, in_untap_step: yes}}
          until: {next_untap: {controller_of: {that: it}}}

- second_face: Price of Beauty
  cost: "{B}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities: [{spell: [{create: {predefined: Wicked Role}, attached_to: {target: creature, of: you}}]}]

- second_face: Rage of Winter
  cost: "{1}{U}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities:
    - spell:
        - {tap: {target: creature, as: it}}
        - effect: {cant: {becomes_untapped: {is: {that: it}}, in_untap_step: yes}}
          until: {next_untap: {controller_of: {that: it}}}

- second_face: Reactor Raid
  cost: "{2}{B}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities: [{spell: [{pay: [{sacrifice: {choose: {any: [artifact, creature]}, of: actor}}], then: [{draw: 2}]}]}]

- second_face: Retrieve Prey
  cost: "{1}{G}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities:
    - spell:
        - {exile: {target: [creature, card], in: graveyard, of: you, as: it}}
        - {effect: {may_play: {that: it}, only: spells}, until: end_of_your_next_turn}

- second_face: Rider in Need
  cost: "{2}{W}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities:
    - spell:
        - {create: {name: "", types: [Creature], subtypes: [Knight], colors: [W], power: 2, toughness: 2, abilities: [vigilance]}}

- second_face: Rob the Hoard
  cost: "{1}{W}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities:
    - {spell: [{move: {target: [card, {any: [artifact, enchantment, legendary]}], in: graveyard, of: you}, to: hand}]}

- second_face: Sand Augury
  cost: "{1}{U}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities: [spell: [{scry: 1}, {draw: 1}]]

- second_face: Seasonal Ritual
  cost: "{G}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities: [spell: [{add: {one_type: any_color}}]]

- second_face: Squeak By
  cost: "{W}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities:
    - spell:
        - {effect: {affects: {target: creature, of: you, as: it}, with: [{boost: [1, 1]}]}, until: end_of_turn}
        - effect: {cant: {blocked_by: {is: {that: it}}, other: [creature, {power: {at_least: 3}}]}}
          until: end_of_turn

- second_face: Steam Clean
  cost: "{1}{U}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities: [spell: [{move: {target: [permanent, {not: land}]}, to: hand}]]

- second_face: Stoke Genius
  cost: "{1}{R}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities: [{spell: [{discard: {each: card, in: hand, of: actor}}, {draw: 2}]}]

- second_face: Stolen Goodies
  cost: "{3}{G}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities: [{spell: [{put_counters: +1/+1, on: {target: creature, of: you, count: any}, amount: 3, divided: yes}]}]

- second_face: Tail the Suspect
  cost: "{G}{U}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities: [{spell: [{investigate: 1}, {effect: {extra_lands: 1, who: you}, until: end_of_turn}]}]

- second_face: Throw a Line
  cost: "{W}{B}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities:
    - spell: [{put_counters: +1/+1, on: {target: creature, count: 2, up_to: yes, at_least: 1}, amount: 2, divided: yes}]

- second_face: Train Troops
  cost: "{4}{W}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities:
    - spell:
        - create:
            name: ""
            types: [Creature]
            subtypes: [Knight]
            colors: [W]
            power: 2
            toughness: 2
            abilities: [vigilance]
          count: 2

- second_face: Treats to Share
  cost: "{G}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities: [spell: [{create: {predefined: Food}}]]

- second_face: Unlikely Meeting
  cost: "{2}{U}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities:
    - spell: [{search: [{subtype: Doctor}, card], as: found}, {reveal: {that: found}}, {move: {that: found}, to: hand}, shuffle]

- second_face: Venture Deeper
  cost: "{U}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities: [spell: [{mill: 4, by: {target: player}}]]

- second_face: Welcome Home
  cost: "{5}{G}{G}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities:
    - spell:
        - {create: {name: "", types: [Creature], subtypes: [Bear], colors: [G], power: 2, toughness: 2}, count: 3}

- second_face: Ysgard's Call
  cost: "{X}{W}{W}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities:
    - spell:
        - {create: {name: "", types: [Creature], subtypes: [Soldier], colors: [W], power: 1, toughness: 1}, count: X}

- second_face: Zoological Study
  cost: "{2}{G}"
  types: [Sorcery]
  subtypes: [Adventure]
  abilities:
    - spell:
        - {mill: 5, as: milled}
        - {move: {choose: [creature, card], among: {those: {present: {that: milled}}, which: where_milled}}, to: hand}
