- version: 2

- rule: no-mode-twice
  cites: 700.2d
  says: The same mode is picked more than once only where the text allows it.
  explains:
    - the rules refuse $object because something
  when:
    - the modes of $object don't fit
