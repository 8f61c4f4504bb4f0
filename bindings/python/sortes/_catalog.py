"""Loading, rolling and checking tables."""

import json
import os
import sys
from collections.abc import Callable, Iterator, Mapping
from decimal import Decimal
from fractions import Fraction
from types import SimpleNamespace
from typing import Any, TypeVar

from . import _native
from ._answers import Credit, Drawn, Item, Odds, Outcome, Possibility, Problem, SortesError, from_json

Path = str | os.PathLike[str]
Files = Mapping[str, str | bytes]
Given = TypeVar("Given")


class Catalog:
    """Tables, compiled once and ready to roll. Threads may share a catalog."""

    def __init__(
        self,
        *paths: Path,
        files: Files | None = None,
        lang: str = "en",
        builtin: bool = True,
        format: str | None = None,
        auto_link: bool = False,
        auto_dice: bool = False,
    ) -> None:
        """Reads files and folders of any format that Sortes knows.

        `files` adds some from memory, by name. `lang` is `en` or `fr`. `format` names the format where it cannot be
        told. `auto_link` turns prose such as "Roll twice" into links, and `auto_dice` rolls the dice in prose.
        """
        sources = _sources(
            paths, files, lang=lang, builtin=builtin, format=format, auto_link=auto_link, auto_dice=auto_dice
        )
        self._tables = _with_errors(_native.Tables, sources)

    def roll(
        self,
        target: str,
        *,
        seed: str | int | None = None,
        count: int = 1,
        skip: int = 0,
        unique: bool = False,
        players: bool = False,
        state: Mapping[str, str | int] | None = None,
        pins: Mapping[str, object] | None = None,
        twice: bool | None = None,
        rolled: int | None = None,
        modifier: int = 0,
        dice: str | None = None,
    ) -> Drawn:
        """Rolls a table, a generator, one of the files, or dice. The options are those of `sortes roll`."""
        options = _options(
            seed,
            state,
            pins,
            count=count,
            skip=skip,
            unique=unique,
            players=players,
            twice=twice,
            rolled=rolled,
            modifier=modifier,
            dice=dice,
        )
        drawn = json.loads(_with_errors(self._tables.roll, target, options))
        if drawn["results_are_lines"]:
            drawn["results"] = drawn["text"].split("\n")
        credits = [from_json(Credit, credit) for credit in drawn["attributions"]]
        return from_json(Drawn, drawn, attributions=credits, problems=_problems(drawn.get("problems", [])))

    def batch(
        self,
        target: str,
        *,
        seed: str | int | None = None,
        count: int | None = None,
        skip: int = 0,
        unique: bool = False,
        players: bool = False,
        state: Mapping[str, str | int] | None = None,
        pins: Mapping[str, object] | None = None,
        twice: bool | None = None,
        modifier: int = 0,
        dice: str | None = None,
    ) -> Iterator[Outcome]:
        """The results of `roll` one at a time, in constant memory, for use in one thread. With no `count` they never end."""
        count = sys.maxsize if count is None else count
        options = _options(
            seed,
            state,
            pins,
            count=count,
            skip=skip,
            unique=unique,
            players=players,
            twice=twice,
            modifier=modifier,
            dice=dice,
        )
        results = _with_errors(self._tables.results, target, options)
        while group := json.loads(_with_errors(results.next_group)):
            for one in group:
                yield Outcome(one, one) if isinstance(one, str) else Outcome(*one)

    def odds(
        self,
        target: str,
        *,
        field: str | None = None,
        deep: bool = False,
        sample: int | None = None,
        seed: str | int | None = None,
        state: Mapping[str, str | int] | None = None,
        pins: Mapping[str, object] | None = None,
        modifier: int = 0,
        dice: str | None = None,
    ) -> Odds:
        """The exact chance of each outcome. The options are those of `sortes odds`."""
        options = _options(
            seed, state, pins, field=field, deep=deep, sample=sample, modifier=modifier, dice=dice
        )
        odds = json.loads(_with_errors(self._tables.odds, target, options))
        outcomes = [from_json(Possibility, one, chance=_fraction(one["chance"])) for one in odds["outcomes"]]
        mean = None if odds["mean"] is None else _fraction(odds["mean"])
        return from_json(Odds, odds, outcomes=outcomes, mean=mean, rest=_fraction(odds["rest"]))

    def items(self) -> list[Item]:
        """Every list, table and generator."""
        return [from_json(Item, item) for item in json.loads(self._tables.items())]

    @property
    def warnings(self) -> list[Problem]:
        """What was guessed or left out when the files were read."""
        return _problems(json.loads(self._tables.warnings()))


def check(
    *paths: Path,
    files: Files | None = None,
    lang: str = "en",
    builtin: bool = True,
    format: str | None = None,
    auto_link: bool = False,
    auto_dice: bool = False,
) -> list[Problem]:
    """Every fault of some files: errors, gaps, overlaps, dead links and more, each with its line."""
    sources = _sources(
        paths, files, lang=lang, builtin=builtin, format=format, auto_link=auto_link, auto_dice=auto_dice
    )
    return _problems(json.loads(_with_errors(_native.check, sources)))


def _sources(paths: tuple[Path, ...], files: Files | None, **reading: object) -> SimpleNamespace:
    contents = [
        (name, text.encode() if isinstance(text, str) else text) for name, text in (files or {}).items()
    ]
    return SimpleNamespace(paths=paths, files=contents, **reading)


def _options(
    seed: str | int | None,
    state: Mapping[str, object] | None,
    pins: Mapping[str, object] | None,
    **others: object,
) -> str:
    seed = None if seed is None else str(seed)
    return json.dumps({"seed": seed, "state": dict(state or {}), "pins": dict(pins or {}), **others})


def _problems(found: list[dict[str, Any]]) -> list[Problem]:
    return [from_json(Problem, problem) for problem in found]


def _fraction(text: str) -> Fraction:
    # The odds of many dice have more digits than int() agrees to read from a text.
    numerator, _, denominator = text.partition("/")
    return Fraction(int(Decimal(numerator)), int(Decimal(denominator or 1)))


def _with_errors(call: Callable[..., Given], *arguments: object) -> Given:
    """Calls the engine, which raises its problems as JSON text."""
    try:
        return call(*arguments)
    except _native.NativeError as error:
        failure = json.loads(error.args[0])
        raise SortesError(failure["message"], _problems(failure["problems"])) from None
