"""The command line of the census and of the sample: compare with the shipped tables, or write."""

import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import zip_longest
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
FOLDER = Path(__file__).parent
AGREE, DIFFER, FAILED, INTERRUPTED = 0, 1, 2, 130


def rebuild(module: str, summary: str, tables: Mapping[str, Callable[[], str]]) -> int:
    """Compute each table, which is given by its file's name, and return an exit status."""
    parser = ArgumentParser(
        prog=f"python -m {module}",
        description=f"{summary} Then say whether the shipped tables agree.",
        epilog="Exit status 0 means that they agree or were written, 1 that they differ, "
        "and 2 that a file could not be read or written.",
        allow_abbrev=False,
    )
    parser.add_argument("--write", action="store_true", help="replace the shipped tables")
    finish = _write if parser.parse_args().write else _compare
    try:
        return max(finish(FOLDER / name, compute()) for name, compute in tables.items())
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        print(error, file=sys.stderr)
        return FAILED


def with_progress(steps: Iterable[T], total: int, noun: str) -> Iterator[T]:
    """Pass the steps on, and count them on standard error."""
    for number, step in enumerate(steps, 1):
        print(f"{noun}: {number} of {total}", file=sys.stderr)
        yield step


def _write(path: Path, text: str) -> int:
    path.write_text(text, encoding="ascii", newline="\n")
    print(f"Wrote {path}", flush=True)
    return AGREE


def _compare(path: Path, text: str) -> int:
    shipped, computed = path.read_text("ascii", "replace").splitlines(), text.splitlines()
    for number, (old, new) in enumerate(zip_longest(shipped, computed, fillvalue=""), 1):
        if old != new:
            print(f"{path.name} differs at line {number}: it has {old!r}, not {new!r}", flush=True)
            return DIFFER
    print(f"{path.name} agrees, in all {len(computed):,} lines", flush=True)
    return AGREE
