"""Run a reader's snippet as Python's own prompt would, and return what it prints."""

import ast
import io
import re
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from typing import NoReturn

from handsort import HandsortError

MOST_CHARACTERS = 20_000
FILE = "<snippet>"
# The manual's examples assume these.
IMPORTS = "import handsort; from handsort import *; from handsort.freecell import *"
EXAMPLE = re.compile(r"^ *>>>.*(\n.*\S.*)*", re.M)
PROMPTED = re.compile(r"^ *(?:>>> ?|\.\.\. )(.*)|^.+", re.M)


class Page(io.StringIO):
    """Output that stops a snippet which prints without end."""

    def __init__(self, report: Callable[[str], object]) -> None:
        super().__init__()
        self.report = report

    def write(self, text: str) -> int:
        room = MOST_CHARACTERS - self.tell()
        written = super().write(text[:room])
        if written:
            self.report(text[:room])
        if len(text) > room:
            raise SystemExit(f"Stopped at the limit of {MOST_CHARACTERS:,} printed characters.")
        return written


class NoInput(io.TextIOBase):
    """Standard input that stops a snippet which reads it."""

    def read(self, size: int | None = -1) -> NoReturn:
        raise SystemExit("This box cannot ask for input. Write the value into the snippet.")

    readline = read


def run(snippet: str, report: Callable[[str], object] = lambda text: None) -> str:
    """Run a snippet in a fresh namespace. The value of each bare expression is shown.

    `report` hears each piece of output at once, in case the snippet is stopped.

    >>> print(run("import handsort\\nhandsort.probability(2, rule='strict')"), end="")
    Fraction(38, 51)
    """
    page, names = Page(report), {"__name__": "__main__"}
    exec(IMPORTS, names)
    stdin, sys.stdin = sys.stdin, NoInput()
    try:
        with redirect_stdout(page), redirect_stderr(page):
            program = ast.Interactive(_statements(snippet))
            exec(compile(program, FILE, "single"), names)
    except SystemExit as stop:
        return _then(page.getvalue(), str(stop.code or ""))
    except HandsortError as error:
        return _then(page.getvalue(), f"{_line(error)}{type(error).__name__}: {error}")
    except BaseException as error:
        return _then(
            page.getvalue(), _line(error) + "".join(traceback.format_exception_only(error))
        )
    finally:
        sys.stdin = stdin
    return page.getvalue()


def _then(printed: str, ending: str) -> str:
    """How a run ended, on a line of its own."""
    return printed.removesuffix("\n") + "\n" + ending if printed else ending


def _statements(snippet: str) -> list[ast.stmt]:
    """Of a pasted example, only what follows the prompts is run. Each line keeps its number."""
    try:
        return ast.parse(snippet, FILE).body
    except SyntaxError:
        typed = EXAMPLE.sub(lambda example: PROMPTED.sub(r"\1", example[0]), snippet)
        return ast.parse(typed, FILE).body


def _line(error: BaseException) -> str:
    """The last line of the snippet that ran. A syntax error names its own."""
    steps = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in steps if frame.f_code.co_filename == FILE]
    return f"Error on line {lines[-1]}:\n" if lines else ""
