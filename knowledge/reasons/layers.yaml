# The clause of each layer, for the effects that apply in it.
- version: 2

- {rule: in-layer-2, cites: 613.1b, says: Control changes in layer 2., explains: [applying: {layer: "2"}]}
- {rule: in-layer-4, cites: 613.1d, says: Types change in layer 4., explains: [applying: {layer: "4"}]}
- {rule: in-layer-5, cites: 613.1e, says: Colors change in layer 5., explains: [applying: {layer: "5"}]}
- {rule: in-layer-6, cites: 613.1f, says: Abilities are added and removed in layer 6., explains: [applying: {layer: "6"}]}
- {rule: in-layer-7a, cites: 613.4a, says: Abilities that define a size apply in layer 7a., explains: [applying: {layer: 7a}]}
- {rule: in-layer-7b, cites: 613.4b, says: Effects that set a size apply in layer 7b., explains: [applying: {layer: 7b}]}
