# The kinds of counter that the bundled cards or a clause name. Set-up remarks on any other, as it may be a slip.
- version: 2

- counters: known
  kinds:
    [acorn, aegis, age, arrow, arrowhead, art, awakening, bait, blaze, blessing, blight, blood, bloodline,
     bloodstain, book, bore, bounty, brain, bribery, brick, burden, cage, carrion, cell, charge, chorus, coin,
     collection, component, conqueror, contested, corpse, corruption, credit, croak, crystal, cube, currency, curse,
     day, death, deathtouch, decayed, defense, delay, depletion, descent, devotion, discovery, divinity, doom,
     double strike, dread, dream, echo, egg, elixir, ember, energy, enlightened, eon, everything, exalted,
     experience, exposure, eyeball, eyestalk, fade, fate, feather, feeding, fellowship, fetch, filibuster, film,
     finality, fire, first strike, flame, flood, flying, foreshadow, fungus, funk, fury, fuse, gem, ghostform,
     globe, gold, growth, hack, harmony, haste, hatchling, healing, hexproof, hit, hole, hone, hoofprint, hope,
     hour, hourglass, hunger, husk, ice, impostor, incarnation, incubation, indestructible, infection, influence,
     ingenuity, ingredient, intel, intervention, invasion, invitation, isolation, javelin, judgment, ki, kick,
     knickknack, knowledge, landmark, level, lifelink, loot, lore, loyalty, luck, magnet, manabond, manifestation,
     mannequin, matrix, memory, menace, mine, mining, mire, music, muster, nest, net, night, oil, omen, ore, page,
     pain, palliation, paralyzation, petal, petrification, phylactery, phyresis, pin, plague, plan, plot, point,
     poison, polyp, pressure, prey, primeval, pupa, quest, rad, rally, reach, rebuilding, rejection, reprieve,
     resonance, rev, revival, ribbon, ritual, rope, rust, saurian, scream, scroll, shadow, shell, shield, shoe,
     shred, silver, skewer, sleep, sleight, slime, slumber, soot, soul, spite, spore, stall, stash, storage, story,
     strife, stroopwafel, study, stun, supply, suspect, takeover, task, theft, ticket, tide, time, token, tower,
     traffic, training, trample, trap, treasure, unity, unlock, valor, velocity, verse, vigilance, vitality, void,
     vortex, wage, winch, wind, wish, wreck]
