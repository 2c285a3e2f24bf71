"""The files that the site offers, and the command that makes each."""

from functools import cache
from itertools import chain
from typing import NamedTuple

from handsort.cards import SUITS
from handsort.hand.rules import RULES, Rule
from handsort.hand.sorting import Sorting
from handsort.tables import TABLES
from handsort.tables.files import FORMATS, Table, write

FORM_NAMES = {form: form for form in FORMATS} | {"csv": "CSV", "json": "JSON"}


class Download(NamedTuple):
    subject: str
    rule: str
    stem: str
    arguments: str
    table: Table

    @property
    def title(self) -> str:
        rule = f"the order {SUITS}" if self.rule == SUITS else self.rule
        return f"{self.subject}, {rule}" if rule else self.subject

    def paths(self) -> dict[str, str]:
        """Where each format lies within the site."""
        endings = {"csv": ".csv", "json": ".json"}
        return {
            form: f"downloads/{self.stem}{endings.get(form, f'-{form}.txt')}"
            for form in self.table.formats()
        }


@cache
def rows() -> list[Download]:
    """Each table under each rule in turn, and then the tables that belong to no one rule."""
    by_rule = zip(*map(_for_rule, [*RULES, SUITS]), strict=True)
    others = {
        "Sampled moves, 14 to 52 cards": TABLES["sampled"](),
        "Sampled moves by suit, high to low": TABLES["sampled-by-rank"](),
        "FreeCell capacity": TABLES["freecell-capacity"](),
        "FreeCell moves": TABLES["freecell-moves"](),
    }
    return [
        *chain.from_iterable(by_rule),
        *(Download(subject, "", t.name, f"--of {t.name}", t) for subject, t in others.items()),
    ]


def by_stem(stem: str) -> Download:
    return {download.stem: download for download in rows()}[stem]


def files() -> dict[str, bytes]:
    return {
        path: write(download.table, form).encode("ascii")
        for download in rows()
        for form, path in download.paths().items()
    }


def _for_rule(rule: str) -> list[Download]:
    def offer(subject: str, table: Table, stem: str = "", flags: str = "") -> Download:
        arguments = f"--of {table.name} --rule {rule} {flags}".strip()
        return Download(subject, rule, f"{stem or table.name}-{rule}", arguments, table)

    blocks, cards = Sorting(Rule(rule)), Sorting(Rule(rule), single_cards=True)
    one_at_a_time = TABLES["distribution"](cards)
    return [
        offer("One-move odds", TABLES["odds"](blocks)),
        offer("Sortable deals", TABLES["deals"](blocks)),
        offer("Sortable suit sequences", TABLES["sequences"](blocks)),
        offer("Fewest moves", TABLES["distribution"](blocks)),
        offer("Fewest single-card moves", one_at_a_time, "single-cards", "--move card"),
        offer("Census of patterns", TABLES["census"](blocks)),
    ]
