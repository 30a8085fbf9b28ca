"""The second step of reading: grids of cells to raw tables, each a list of rolls and results.

`charts` leaves out what is no table, `columns` tells rolls from results, `layouts` pairs them,
`parts` parts and joins the tables, and `naming` names them.
"""
