"""The published works that we credit, which are listed in `sources.csv`."""

import csv
from pkgutil import get_data
from typing import NamedTuple

from handsort.numerals import listed


class Source(NamedTuple):
    """A work, its short `name`, and how much of it we have `seen`. "and" parts its authors."""

    key: str
    name: str
    authors: str
    title: str
    place: str
    volume: str
    pages: str
    year: str
    doi: str
    url: str
    seen: str

    @property
    def link(self) -> str:
        return f"https://doi.org/{self.doi}" if self.doi else self.url

    @property
    def byline(self) -> str:
        return f"{listed(self.authors.split(' and '))}, " if self.authors else ""

    def __str__(self) -> str:
        return f"{self.byline}“{self.title}”, {self.place} ({self.year})"


_TABLE = (get_data(__name__, "sources.csv") or b"").decode()
SOURCES = {row["key"]: Source(**row) for row in csv.DictReader(_TABLE.splitlines())}
