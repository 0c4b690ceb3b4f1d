# The color indicators of melded permanents, which the source of the bundle lacks. An import replaces them.
- version: 1

- {color_indicator: Chittering Host, colors: []}
- {color_indicator: "Hanweir, the Writhing Township", colors: []}
- {color_indicator: "Brisela, Voice of Nightmares", colors: []}
- {color_indicator: "Mishra, Lost to Phyrexia", colors: [B, R]}
- {color_indicator: "Urza, Planeswalker", colors: [W, U]}
- {color_indicator: "Titania, Gaea Incarnate", colors: [G]}
- {color_indicator: "Ragnarok, Divine Deliverance", colors: [B, G]}
