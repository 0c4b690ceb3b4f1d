# The events of looking at a library.
- version: 2

- events: event
  are:
    - explores_a(object) other(object)

- untold: [explores_a]
