"""The words of the command language, with the usage that `help` and error messages show."""

from __future__ import annotations

from ..notation.zones import PLACES

PLAYERS_ZONES = tuple(zone for zone in PLACES if zone != "stack")
"""Where set-up can put a card."""
ZONE_ALIASES = {"command zone": "command", "yard": "graveyard", "board": "battlefield"}
STEP_ALIASES = {
    **dict.fromkeys(("main 1", "main1", "first main", "precombat main"), "main"),
    **dict.fromkeys(("main2", "second main", "postcombat main"), "main 2"),
    "beginning of combat": "combat",
    "declare attackers": "attackers",
    "declare blockers": "blockers",
    "combat damage": "damage",
    "end of turn": "end",
}

SET_UP = {
    "new": ("new [commander] [me; ann; bob]", "a fresh game, in that turn order"),
    "place": ("PLAYER [ZONE]: 2 Forest; Sol Ring (tapped)", "put cards there; nothing triggers"),
    "take": ("take OBJECTS", "take cards off the board; nothing triggers"),
    "set life": ("set life 7", "a player's life"),
    "set pool": ("set pool {G}{G}", "a player's unspent mana"),
    "set turn": ("set turn PLAYER STEP", "whose turn and which step it is"),
    "set library": ("set library 0", "the library's exact size, with the named cards on top"),
    "set storm": ("set storm 2", "how many spells the player has cast this turn"),
    "set room": ("set room Goblin Lair", "the room of a dungeon that the player is in"),
    "set completed": ("set completed Undercity", "a dungeon that the player has completed"),
    "set initiative": ("set initiative", "the player has the initiative"),
    "set": ("set poison 3", "any kind of counter on a player"),
}
ACTIONS = {
    "tap": ("tap OBJECT [for {U}]", "tap it for mana"),
    "cast": ("cast CARD [(options)] [-> TARGETS]", "options: x=2, mode=1, paid, free, kicked, flashback..."),
    "activate": ("activate OBJECT [(which)] [-> TARGETS]", "which: +1, its place (2) or a keyword (equip)"),
    "play": ("play CARD", "play a land"),
    "turn up": ("turn up OBJECT", "turn it face up"),
    "unlock": ("unlock DOOR", "pay to unlock that door of a Room"),
    "resolve": ("resolve", "resolve the top of the stack"),
    "resolve all": ("resolve all", "go on until the stack is empty"),
    "attack": ("attack OBJECTS [-> DEFENDER]", "declare attackers"),
    "block": ("block OBJECTS -> ATTACKER", "declare blockers"),
    "go": ("go [PLAYER] STEP", "pass until that step begins"),
    "choose": ("choose yes; NAME; first NAME|KEYWORD", "queue answers to coming choices; 'choose clear' drops them"),
    "concede": ("concede", "the player leaves the game"),
    "repeat": ("repeat 3 ACTION | ACTION", "that round, that many times, as one action"),
}
EFFECTS = {
    "enter": ("enter CARDS", "new cards enter the battlefield"),
    "destroy": ("destroy OBJECTS", "destroy them at once"),
    "bury": ("bury OBJECTS", "they die without being destroyed"),
    "exile": ("exile OBJECTS", "exile them"),
    "bounce": ("bounce OBJECTS", "return them to their owners' hands"),
    "sacrifice": ("sacrifice OBJECTS", "sacrifice them"),
    "untap": ("untap OBJECTS", "untap them"),
    "discard": ("discard CARDS", "discard them"),
    "damage": ("damage 3 -> TARGETS", "deal damage to each"),
    "put": ("put 2 charge -> OBJECT", "put counters on it"),
    "remove": ("remove 2 loyalty -> OBJECT", "remove counters from it"),
    "draw": ("draw 2", "draw cards"),
    "gain": ("gain 3", "gain life"),
    "suppose": ("suppose EFFECT", "any effect in Oracle wording, which may name things in the game"),
}
QUERIES = {
    "could produce": ("could produce OBJECT", "the types of mana that it could produce"),
    "yields": ("yields OBJECT", "what tapping it for mana gives now"),
    "max mana": ("max mana", "the most mana that the player can have at once"),
    "can pay": ("can pay {1}{U}{U}", "from the pool and mana abilities"),
    "can cast": ("can cast CARD [(options)]", "timing, permission, targets and payment; (any) tries every way"),
    "castable": ("castable", "the player's cards that can be cast now, in any way"),
    "can play": ("can play CARD", "the same for a land"),
    "can activate": ("can activate OBJECT [(which)]", "the same for an ability"),
    "can unlock": ("can unlock DOOR", "the same for a door of a Room"),
    "can attack": ("can attack OBJECTS [-> DEFENDER]", "whether that is legal, costs included"),
    "can block": ("can block OBJECTS [-> ATTACKER]", "the same for blocking"),
    "cost": ("cost CARD [(options)]", "its total mana cost"),
    "max x": ("max x CARD", "the largest X that can be paid"),
    "mana value": ("mana value OBJECT", "its mana value"),
    "triggers": ("triggers", "what triggered during the last action"),
    "triggered": ("triggered [OBJECT]", "how many times its abilities, or any, have triggered in this game"),
    "what if": ("what if ACTION", "what would trigger, and what it would all come to"),
    "what happened": ("what happened", "the events of the last action, again"),
    "log": ("log", "the game so far"),
    "stack": ("stack", "the stack, top first"),
    "pool": ("pool", "the player's unspent mana"),
    "life": ("life", "the player's life"),
    "count": ("count ZONE [NAME] | PHRASE", "how many the player has there, or how many fit: count Elves you control"),
    "winner": ("winner", "a player, draw or none"),
    "where": ("where OBJECT", "its zone, or gone; it follows the card as it moves"),
    "controller": ("controller OBJECT", "who controls it"),
    "colors": ("colors OBJECT", "its colors"),
    "types": ("types OBJECT", "its supertypes, card types and subtypes"),
    "counters": ("counters KIND on OBJECT", "how many it has; a player may be named too"),
    "pt": ("pt OBJECT", "its power and toughness"),
    "power": ("power OBJECT", "its power"),
    "toughness": ("toughness OBJECT", "its toughness"),
    "is": ("is OBJECT tapped", "any status or color"),
    "is in": ("is OBJECT in ZONE", "whether 'where' gives that zone"),
    "is a": ("is OBJECT a TYPE", "any type, subtype or supertype"),
    "has": ("has OBJECT KEYWORD", "whether it has that ability"),
    "outcomes": ("outcomes QUESTION", "each answer that another order of replacements or triggers would give"),
    "tally": ("tally WHAT [of OBJECT] [-> OBJECT]", "cards drawn, life gained, damage, deaths and more, since set-up"),
    "whether": ("whether QUESTION = ANSWER", "any question as a yes or no; also !=, >, < and includes"),
    "loop": ("loop ACTION | ACTION", "how many times that round can be repeated, or infinite"),
}
USAGE = {**SET_UP, **ACTIONS, **EFFECTS, **QUERIES}
UNTYPED = ("place", "is a", "is in")
"""The verbs that no line begins with."""

PROOFS = {
    "why": ("why [N]", "the reasons for the last answer, or what line N of them rests on"),
    "why all": ("why all", "its whole derivation"),
    "why not": ("why not ACTION|SENTENCE|RULE", "what forbids it, or the line of a rule that fails"),
    "export": ("export [all] mermaid|graphviz [FILE]", "the last reasons as a diagram, or every step"),
    "share": ("share [markdown|script]", "the last answer as a chat message, with a script that replays it"),
}
SESSION = {
    "board": ("board", "the game, by player; 'show library' lists a library"),
    "show": ("show OBJECT", "an object or player as it is now, and the effects that made it so"),
    "undo": ("undo", "take back the last change"),
    "redo": ("redo", "make it again"),
    "save": ("save FILE", "write the game as a script"),
    "load": ("load FILE", "replace the game with a saved one"),
    "deck": ("deck [PLAYER] [ZONE] FILE", "fill a zone from a decklist; with a colon for FILE, paste it"),
    "examples": ("examples [NAME]", "list the example boards, or open one"),
    "budget": ("budget [N]", "the work that one command may do, roughly in seconds"),
    "help": ("help [TOPIC]", "these lists"),
    "quit": ("quit", "leave"),
}
KNOWLEDGE = {
    "card": ("card NAME [--notation]", "what is understood of a card, or its YAML to paste"),
    "read": ('read "TEXT" [as TYPE]', "how a wording is understood, or the first word that is not"),
    "rule": ("rule CLAUSE_OR_ID", "the rules that cite a clause, or one rule as it is written"),
    "interactions": ("interactions A; B", "how two cards work together, with the commands to replay it"),
    "define": ("define TERM", "what a keyword or a term of the game means"),
    "search": ("search WORDS", "look through the rules, rulings and glossary"),
    "rulings": ("rulings NAME", "the rulings known for a card"),
    "facts": ("facts [TYPE]", "the facts that hold now"),
    "ask": ("ask SENTENCE", "as in: ask $land could produce {U}; or ask TYPE: {field: $x}"),
    "trace": ("trace on|off|RULE", "show rules as they fire, or follow one rule"),
    "reload": ("reload", "take up edits to knowledge files, and keep the game"),
}
SHELL_USAGE = {**PROOFS, **SESSION, **KNOWLEDGE}

TOPICS = {
    "set-up": SET_UP,
    "actions": ACTIONS,
    "effects": EFFECTS,
    "questions": QUERIES,
    "proofs": PROOFS,
    "session": SESSION,
    "knowledge": KNOWLEDGE,
}

_THIRD_PERSON = ("tap", "cast", "activate", "play", "attack", "block", "choose", "enter", "destroy", "exile", "bounce")
ALIASES = {
    **{verb + "s": verb for verb in (*_THIRD_PERSON, "sacrifice", "untap", "discard", "put", "remove", "draw", "gain")},
    **dict.fromkeys(("attack with", "attacks with"), "attack"),
    **dict.fromkeys(("turn face up", "unmorph"), "turn up"),
    **dict.fromkeys(("mv", "cmc"), "mana value"),
    **dict.fromkeys(("resolve everything", "resolve the stack"), "resolve all"),
    "can produce": "could produce",
    "yield": "yields",
    "sac": "sacrifice",
    "new game": "new",
    "mana pool": "pool",
    "life total": "life",
    "concedes": "concede",
    **dict.fromkeys(("color", "colour", "colours"), "colors"),
    "can attack with": "can attack",
}

RESERVED = (
    *("activate", "activates", "ask", "attack", "attacks", "block", "blocks", "board", "bounce", "bounces", "can"),
    *("card", "cast", "casts", "choose", "chooses", "cmc", "cost", "could", "count", "counters", "damage", "deck"),
    *("destroy", "destroys", "discard", "discards", "draw", "draws", "enter", "enters", "examples", "exile"),
    *("exiles", "export", "facts", "gain", "gains", "go", "has", "help", "i", "is", "life", "load", "mana", "mv"),
    *("my", "new", "play", "plays", "pool", "pt", "put", "puts", "quit", "redo", "reload", "remove", "removes"),
    *("resolve", "rule", "rulings", "sac", "sacrifice", "sacrifices", "save", "set", "stack", "take", "tap"),
    *("taps", "trace", "triggers", "turn", "undo", "unmorph", "untap", "untaps", "what", "why", "yield", "yields"),
)
"""What a player's name can't begin with. It never grows: saved games may use any other word, so new commands yield."""
