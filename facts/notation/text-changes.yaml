# Changing one word of a text into another (612).
- version: 2

- words: instruction
  are:
    # The player picks the old word, and the new one unless `to` gives it.
    change_text(things) words(color|basic land type|creature type|color or basic land type) to?(text) barred?(text) until?(duration): change one $words word in the text of $change_text[ to $to][, but not to $barred][ until $until]

- words: change
  are:
    swap_word(text) to(text): reads $to wherever it read $swap_word
