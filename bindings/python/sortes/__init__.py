"""Random tables and generators for tabletop games: roll them, follow their links, tell their exact odds."""

from ._answers import Credit, Drawn, Item, Odds, Outcome, Possibility, Problem, SortesError
from ._catalog import Catalog, check

__all__ = [
    "Catalog",
    "Credit",
    "Drawn",
    "Item",
    "Odds",
    "Outcome",
    "Possibility",
    "Problem",
    "SortesError",
    "check",
]
