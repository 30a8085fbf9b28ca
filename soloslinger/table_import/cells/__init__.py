"""The first step of reading: a text file to grids of cells.

markdown, delimited, plain  part each line into cells
tabular                     makes grids of the lines that have several cells
lists                       of those that have numbers or bullets
bare                        and of those that have neither, unless they are prose
inline                      makes a grid of a line that is a whole list
numbered_headings           makes a list of headings that are rows
sections                    runs all of those, and gives each grid its title and headings

A line that is left out of a grid may be the title of the next. If not, it is passed over.
"""
