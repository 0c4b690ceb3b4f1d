# Space sculptor's sectors (702.158).
- version: 1

- words: filter
  are:
    in_sector(values): in the sector $in_sector
