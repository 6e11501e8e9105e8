"""Assistant memory's projections: its graph, its keyword index and its vectors, and the ranking over them."""

from importlib.resources import files

TABLES = files(__package__).joinpath("tables.sql").read_text("utf-8")
