"""A player's file to validated tables, kept in the campaign's `tables/` folder.

source      a file's text, the lines that found no use, and what is in doubt
reading     a file to tables, by way of cells/, rows/ and validator
formats/    Foundry, Datasworn, Tracery and the Obsidian plugins, as those tools read them
linking     the rollers between notes that are added together
candidates  what a file would add, and under what names
overrides   what a table may do under a built-in name
nesting     which tables call themselves, or nest too far
adding      the files to write, without costing the player any other table
browsing    the tables that are there already
toml_text   writing a table as TOML, and cutting one out
"""
