"""The formats of known tools, each read as its own tool reads it.

foundry, datasworn, tracery  JSON, whose tables `json_tables` finds and hands to them
plain_json                   rows in JSON that no tool owns
yaml_text                    the same, kept as YAML
iron_vault                   Iron Vault's Markdown oracles
notes                        a text file, read with the help of those below
properties                   the properties at the top of a note
solo_toolkit                 Solo RPG Toolkit's weights and templates
"""
