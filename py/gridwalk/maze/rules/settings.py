"""The kinds of value that a user can give a rule for a whole maze, such as the cost of a turn.

One `Setting` describes its keyword argument, its option on the command line, its control on the page, its
field in a link, and the line that states it beside a text maze.
"""

import re
from collections.abc import Callable, Mapping
from math import inf
from typing import Any, ClassVar, Generic, Literal, TypeVar

from gridwalk.errors import PuzzleError
from gridwalk.maze.model import Cell, Maze, Place, RuleValues, checked_amount, number_as_text

T = TypeVar("T")
Locate = Callable[[Place], tuple[Cell, ...]]  # from a place that a user gave to its cells

NUMBER = r"[\"']? *[=:] *(\d{1,9}(?:\.\d{1,17})?)(?![\w.]| *[-+*/,] *\d)"  # after a key, and no formula


class Setting(Generic[T]):
    """A value that holds for a whole maze. Each subclass is one kind of value.

    `name` is its keyword in Python, and in camelCase its field in a link. `help` describes its `option`,
    which is `--name` unless another is given. `label` and the smaller `hint` stand by its control on the
    page, in the panel whose id is `panel`. With `shown_with`, the control appears only once one of those
    settings is in force, or one of those facts in site/maze/settings.js holds. `key` names it in an exported
    text, and the regular expression `pattern` matches each name that a text may give it; both default to
    `name`.
    """

    kind: ClassVar[Literal["amount", "count", "switch", "choice", "places"]]
    default: T  # the value that means no rule
    metavar = ""  # what `--help` calls the value
    choices: Mapping[str, str] = {}  # the values that it can take, each with its title on the page
    rereads = False  # whether the text reader takes it, so that a change may move walls and ends

    def __init__(
        self,
        name: str,
        *,
        help: str,
        label: str = "",
        hint: str = "",
        option: str = "",
        key: str = "",
        pattern: str = "",
        shown_with: tuple[str, ...] = (),
        panel: str = "rules",
    ) -> None:
        self.name, self.help, self.label, self.hint = name, help, label, hint
        self.option = option or "--" + name.replace("_", "-")
        self.key = key or name
        self.pattern = pattern or rf"\b{self.key}"
        self.shown_with, self.panel = shown_with, panel

    def value_in(self, maze: Maze) -> T:
        """The value that is in force in a maze."""
        return maze.rules.get(self.name, self.default)

    def rules_with_value(self, maze: Maze, value: T, locate: Locate) -> RuleValues:
        """The maze's rules with this setting at a value.

        `locate` turns a place that the user gave into cells. Only a setting that lists places uses it.
        """
        return maze.rules.with_value(self.name, value)

    def checked(self, given: Any) -> T:
        """Check a value that a user gave, and return it in this setting's type.

        Each subclass implements this, and raises PuzzleError for a value that does not suit it.
        """
        raise NotImplementedError

    def stated_in(self, notes: str) -> T | None:
        """The value that `notes`, the text beside a maze, states for this setting; None if it states none."""
        raise NotImplementedError

    def statement(self, maze: Maze) -> str:
        """The line, such as `turn = 5`, that states the value beside an exported maze; "" if it is off."""
        value = self.value_in(maze)
        text = number_as_text(value) if isinstance(value, float) else value
        return f"{self.key} = {text}" if value else ""


class Amount(Setting[float]):
    """A setting that is a number from 0 up to under `limit`. An error message calls it by its `noun`."""

    kind, default = "amount", 0

    def __init__(self, name: str, noun: str, metavar: str = "N", limit: float = inf, **rest: Any) -> None:
        super().__init__(name, **rest)
        self.noun, self.metavar, self.limit = noun, metavar, limit

    def checked(self, given: Any) -> float:
        """The given number, as an int if it is whole. Raises PuzzleError unless `0 <= given < limit`."""
        return checked_amount(given, self.noun, self.limit)

    def stated_in(self, notes: str) -> float | None:
        """The number in the last statement such as `turn = 5` in the text beside a maze, or None.

        Raises PuzzleError if it is not below the limit.
        """
        found = last_match(self.pattern + NUMBER, notes)
        return self.checked(float(found[1])) if found else None


class Count(Setting[int]):
    """A setting that is a whole number from 0 up. An error message calls it by its `noun`."""

    kind, default, metavar = "count", 0, "N"

    def __init__(self, name: str, noun: str, **rest: Any) -> None:
        super().__init__(name, **rest)
        self.noun = noun

    def checked(self, given: Any) -> int:
        """The given value. Raises PuzzleError unless it is an int from 0 up."""
        if type(given) is not int or given < 0:
            raise PuzzleError(f"{self.noun} cannot be {given!r}: give a whole number from 0 up")
        return given

    def stated_in(self, notes: str) -> int | None:
        """The number, rounded down, in the last statement such as `break = 2` beside a maze, or None."""
        found = last_match(self.pattern + NUMBER, notes)
        return int(float(found[1])) if found else None


class Switch(Setting[bool]):
    """A setting that is on or off. A text switches it on with `key = word`, as in `turns = fewest`."""

    kind, default = "switch", False

    def __init__(self, name: str, word: str = "yes", **rest: Any) -> None:
        super().__init__(name, **rest)
        self.word = word

    def checked(self, given: Any) -> bool:
        """The given value as a bool. No value is refused."""
        return bool(given)

    def stated_in(self, notes: str) -> bool | None:
        """True if the text beside a maze has this switch's `key = word`; otherwise None, never False."""
        return True if last_match(rf"{self.pattern} *[=:] *{self.word}", notes) else None

    def statement(self, maze: Maze) -> str:
        """The line `key = word` for an exported maze in which this switch is on; otherwise ""."""
        return f"{self.key} = {self.word}" if self.value_in(maze) else ""


def last_match(pattern: str, notes: str) -> re.Match[str] | None:
    """The last match of a regular expression in the text beside a maze, ignoring case; None if none.

    The last one counts because an export adds its statements after any older ones. `^` and `$` match at every
    line.
    """
    return [None, *re.finditer(pattern, notes, re.IGNORECASE | re.MULTILINE)][-1]
