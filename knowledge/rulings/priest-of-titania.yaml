- version: 1

- rule: priest-of-titania-counts-itself
  ruling: {card: Priest of Titania, date: 2004-10-04}
  cites: 109.2
  says: It is an Elf, so it is among those counted.
  explains: [would_add: {event: {produces: $it}}]
  when:
    - name: {object: $it, name: Priest of Titania}
    - subtype: {object: $it, subtype: Elf}
