"""What a catalog gives back."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from fractions import Fraction
from typing import Any, Literal, TypeVar

Answer = TypeVar("Answer")


def from_json(kind: type[Answer], found: Mapping[str, Any], **converted: object) -> Answer:
    """Fills a dataclass from the engine's JSON, which leaves out what is empty."""
    names = [field.name for field in fields(kind)]  # type: ignore[arg-type]
    return kind(**{name: converted.get(name, found.get(name)) for name in names})


@dataclass(frozen=True)
class Problem:
    """What is wrong, where, and how to mend it."""

    severity: Literal["error", "warning", "note"]
    code: str
    """Its kind, such as `unknown-target`."""
    message: str
    hint: str | None
    file: str | None
    line: int | None
    column: int | None


class SortesError(Exception):
    """What Sortes raises. It prints each of its `problems` as the command line does."""

    def __init__(self, message: str, problems: list[Problem]) -> None:
        # Both are arguments of the exception, so that it can be pickled on its way out of a worker process.
        super().__init__(message, problems)
        self.problems = problems

    def __str__(self) -> str:
        return str(self.args[0])


@dataclass(frozen=True)
class Credit:
    """Where an entry comes from, and on what terms."""

    source: str | None
    licence: str | None
    attribution: str | None


@dataclass(frozen=True)
class Drawn:
    """The results of a roll."""

    text: str
    """What `sortes roll` prints."""
    results: list[Any]
    """As `sortes roll --format json` prints them: each a text, or a dict for a table, dice, a map or fields."""
    name: str
    """The full name of what was rolled."""
    seed: str
    """The seed that gives these results again."""
    requested: int
    short: bool
    """Whether different results ran out."""
    state: dict[str, str]
    """A generator's state after the last result. Give it to the next roll to go on from there."""
    attributions: list[Credit]
    problems: list[Problem]
    """What may have changed the results, in the tables that they used."""

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, slots=True)
class Outcome:
    """One result of a batch."""

    text: str
    result: Any

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Possibility:
    """One thing that can come out."""

    value: Any
    chance: Fraction
    percent: float
    table: str | None
    """In deep odds, the table that it comes from."""


@dataclass(frozen=True)
class Odds:
    """The chance of each outcome."""

    name: str
    outcomes: list[Possibility]
    exact: bool
    """False for an estimate."""
    mean: Fraction | None
    rest: Fraction
    """The chance of all that is not listed."""
    note: str | None


@dataclass(frozen=True)
class Item:
    """A list, a table or a generator."""

    name: str
    kind: Literal["list", "table", "generator"]
    title: str | None
    description: str | None
    entries: int | None
    dice: str | None
    file: str
    builtin: bool
