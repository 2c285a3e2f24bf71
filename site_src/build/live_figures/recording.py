"""The recorded answers of figures, as the files that `recording.js` reads."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable
from concurrent.futures import Executor, Future
from functools import partial
from pathlib import Path

from site_src.build.cache import cached, sources_of
from site_src.build.live_figures.explore import Figure, explore
from site_src.live.replies import PUZZLES, load

# Replies are cut into tags, lines and sentences, and a piece that recurs is stored once.
CUT = re.compile(r"(?=<\w)|(?<=\\n)|(?<=\. )")


class Recordings:
    """Records figures in the background. Those that are alike share one file."""

    def __init__(self, figures: Iterable[Figure], workers: Executor) -> None:
        alike = defaultdict(list)
        for figure in figures:
            alike[_subject(figure)].append(figure)
        self._files: dict[tuple[str, ...], Future[bytes]] = {
            subject: workers.submit(_recording, group) for subject, group in alike.items()
        }

    def file(self, figure: Figure) -> bytes:
        """Wait for a figure's file."""
        return self._files[_subject(figure)].result()


def _subject(figure: Figure) -> tuple[str, ...]:
    """Figures of one widget are alike unless they start with different texts, such as hands."""
    typed = [each for each in load(figure.widget).fields if not (each.options or each.span)]
    return figure.widget, *(figure.start[each.name] for each in typed)


def _recording(figures: list[Figure]) -> bytes:
    name = figures[0].widget
    return cached(name, used_by(name), json.dumps(figures), partial(_record, figures))


def used_by(widget: str) -> set[Path]:
    """The files on which a widget's recordings depend."""
    module = widget.replace("-", "_")
    return sources_of(__name__, *(f"site_src.live.widgets.{each}.{module}" for each in PUZZLES))


def _record(figures: list[Figure]) -> bytes:
    pieces: dict[str, int] = {}
    steps: dict[str, int] = {}

    def numbers(texts: list[str], numbered: dict[str, int]) -> list[int]:
        return [numbered.setdefault(text, len(numbered)) for text in texts]

    text = partial(json.dumps, ensure_ascii=False, separators=(",", ":"))
    states = explore(load(figures[0].widget), figures)
    # Replies that are alike compress best side by side.
    states.sort(key=lambda state: text(state.reply))
    columns = {
        "names": list(figures[0].start),
        "values": [list(state.values.values()) for state in states],
        "replies": [numbers(CUT.split(text(state.reply)), pieces) for state in states],
        "ways": [sorted(numbers([*map(text, state.ways.items())], steps)) for state in states],
    }
    return text({**columns, "pieces": list(pieces), "steps": [*map(json.loads, steps)]}).encode()
