# Space sculptor's sectors (702.158).
- version: 1

- words: filter
  are:
    in_sector(values): in the sector $in_sector

- words: things
  are:
    sector_of(things): the sector of $sector_of
