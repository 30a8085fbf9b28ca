"""The player's own tables, in the campaign's `tables/` folder.

offers     what a file would add, by way of `importing` unless it is our TOML already
overrides  what a table may do under a built-in name
nesting    which tables call themselves, or nest too far
adding     the files to write, without costing the player any other table
browsing   the tables that are there, and any table as TOML to start from
sections   our TOML as text: writing a table, and cutting one out
"""
