"""Tables as players keep them, made into our TOML.

lines      a text file to lines of cells         documents  Foundry's and Datasworn's JSON
sheets     lines to named drafts, by way of `lists`, `layouts` and `columns`
rolls      a draft to a checked table            ours       our own TOML, read and written
offers     files to what they offer, and under what names
adding     offers to files in the campaign, once `nesting` has passed them
"""
