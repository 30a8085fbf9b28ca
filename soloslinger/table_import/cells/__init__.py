"""The first step of reading: a text file to grids of cells.

`markdown`, `delimited` or `plain` parts each line into cells. `sections` hands a run of lines with
several cells to `tabular`, and a run with one to `lists`. Both give a `Grid`.
"""
