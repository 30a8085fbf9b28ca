"""What every game shares: the oracle, the cards, the map and the story's memory."""

# The heading of a note that was given none.
UNTITLED = "Note"

# Each action is "module:function" in this package, imported when it is played.
# These need a hero who is alive and not in a fight, which is for the game to say.
IN_PERSON = {
    "parley": "folk.parley:parley",
    "add-tagalong": "folk.tagalongs:add",
    "scrounge": "folk.tagalongs:send_scrounging",
}
ACTIONS = {
    "ask": "prompts.oracle:ask",
    "card": "prompts.cards:card",
    "note": "notes:note",
    "roll": "prompts.rolling:roll",
    "table": "prompts.rolling:table",
    "chapter": "memory:chapter",
    "cast": "memory:show_cast",
    "add-cast": "memory:add_to_cast",
    "remove-cast": "memory:drop_from_cast",
    "threads": "memory:show_threads",
    "add-thread": "memory:add_thread",
    "close-thread": "memory:close_thread",
    "clocks": "memory:show_clocks",
    "add-clock": "memory:add_clock",
    "tick-clock": "memory:tick_clock",
    "remove-clock": "memory:drop_clock",
    "tagalongs": "folk.tagalongs:show",
    "dismiss-tagalong": "folk.tagalongs:dismiss",
    **IN_PERSON,
}
