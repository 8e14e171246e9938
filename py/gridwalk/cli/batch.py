"""The one loop over a command's files, which goes on past a bad one, and the printer of their answers."""

from argparse import Namespace
from collections.abc import Callable, Mapping

from gridwalk.cli.files import open_input
from gridwalk.cli.terminal import OUT_OF_MEMORY, one_line, progress_line, show, show_json, warn
from gridwalk.errors import PuzzleError
from gridwalk.requests.source import PuzzleSource, load_source


class AnswerPrinter:
    """Prints the answers of one run, and labels each with the file that it came from."""

    def __init__(self, options: Namespace) -> None:
        """Prepare for the files that the parsed `options` name, in the form of output that they ask for."""
        self._is_json = options.json
        self._is_bare = options.contest or vars(options).get("print")  # one answer a line, with no labels
        self._is_batch = len(options.files) > 1
        self._name = ""
        self._answers = 0  # printed for this file
        self._has_printed = False

    def begin_file(self, name: str) -> None:
        """Make the answers that follow those of the file called `name`, which is "-" for standard input."""
        self._name, self._answers = name, 0

    @property
    def label(self) -> str:
        """The file's name and a colon if there are several files, such as "a.txt: "; otherwise ""."""
        return f"{one_line(self._name)}: " * self._is_batch

    def json(self, fields: Mapping[str, object]) -> None:
        """Print an answer as a line of JSON, after its "file" and its number "n" in that file, from 0."""
        show_json({"file": self._name, "n": self._answers, **fields})
        self._answers += 1

    def text(self, text: str, end: str = "\n") -> None:
        """Print an answer just as it is given."""
        show(text, end)
        self._answers += 1
        self._has_printed = True

    def paragraph(self, text: str) -> None:
        """Print an answer of several lines, with a blank line between it and any before it.

        If there are several files, the first answer of each has the file's name above it.
        """
        heading = f"{self.label.rstrip()}\n" * (self._is_batch and not self._answers)
        self.text("\n" * self._has_printed + heading + text)

    def warn(self, message: str) -> None:
        """Print a remark on this file to standard error, after its name if there are several files."""
        warn(self.label + message)

    def failure(self, message: str) -> None:
        """Print "error" in place of this file's next answer, and the `message` to standard error.

        In JSON the message is the field "error". It may begin with the file's name, which is not repeated.
        """
        message = message.removeprefix(f"{self._name}: ")
        if self._is_json:
            self.json({"error": message})
        elif self._is_bare:
            self.text("error")
        else:
            self.text("\n" * self._has_printed + f"{self.label}error")
        self.warn(message)


def answer_files(options: Namespace, answer: Callable[[PuzzleSource, AnswerPrinter], int]) -> int:
    """Call `answer` on each of `options.files`, and return the highest exit status that it gives.

    `answer` takes a file's content and prints its answers. Of several files, one that fails is reported and
    has status 2, and the rest go on, with a count of them on a terminal. A lone file's error is raised.
    """
    printer, status, total = AnswerPrinter(options), 0, len(options.files)
    for number, name in enumerate(options.files, 1):
        printer.begin_file(name)
        try:
            with (
                progress_line(f"Solving file {number:,} of {total:,}" * (total > 1)),
                open_input(name) as data,
            ):
                status = max(status, answer(load_source(data), printer))
        except (PuzzleError, MemoryError) as error:
            if total == 1:
                raise
            printer.failure(OUT_OF_MEMORY if isinstance(error, MemoryError) else str(error))
            status = 2
    return status
