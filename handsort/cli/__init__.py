"""The `handsort` command. Exit status 0 means answered, and 2 refused."""

import io
import re
import sys
from collections.abc import Sequence

from handsort import __version__
from handsort.cli import hands, odds, stacks
from handsort.cli.flags import Parser
from handsort.cli.output import abandon, refuse
from handsort.errors import HandsortError

# As a shell reports a command ended by SIGINT or SIGPIPE.
INTERRUPTED, PIPE_CLOSED = 130, 141
# A PBN hand void in spades starts with a dash and a dot, and is no flag.
OPENING_VOID = re.compile(r"^-(?=\.)")


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    if sys.stdout is None:
        return refuse("cannot write the answer: standard output is closed")
    words = [OPENING_VOID.sub("–", word) for word in (sys.argv[1:] if argv is None else argv)]
    try:
        try:
            options = _parser().parse_args(words)
            return int(options.run(options) or 0)
        finally:
            sys.stdout.flush()
    except HandsortError as error:
        return refuse(str(error))
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        abandon(sys.stdout)
        if isinstance(error, BrokenPipeError):
            return PIPE_CLOSED
        return refuse(f"cannot write the answer: {error.strerror}")


def _parser() -> Parser:
    parser = Parser(
        prog="handsort",
        description="Exact answers about sorting a hand of cards, and about FreeCell's open slots.",
        epilog="Exit status 0 means answered, and 2 refused.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"handsort {__version__}")
    commands = parser.add_subparsers(title="commands", dest="command", required=True)
    for topic in (hands, odds, stacks):
        topic.add_commands(commands)
    return parser
