"""What a widget is made of.

A widget's whole state is the text of its fields, which is also what a link carries. `parse`
checks that text, `view` draws it, and `update` changes it when the reader acts.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from random import Random
from typing import Generic, NamedTuple, TypeVar

from handsort.errors import HandsortError, quote
from handsort.limits import read_count
from site_src.live.citing.citation import Claim
from site_src.live.drawing.markup import Content

State = TypeVar("State")
Values = dict[str, str]
# What a reader does: an action, or a field and its new text.
Step = str | tuple[str, str]


@dataclass(frozen=True)
class Field:
    """A choice if it has `options`, a count if it has a `span`, and otherwise text.

    A field with no label is unseen. It records progress, such as the step of a plan, and starts
    afresh whenever a labelled field changes.
    """

    name: str
    label: str | None
    default: str
    options: Mapping[str, str] = field(default_factory=dict)
    span: tuple[int, int] | None = None
    # Whether it lies in the fold of options, out of the way of the cards.
    folded: bool = False
    # Whether text may hold line breaks.
    multiline: bool = False
    # Whether a count may be left empty. Empty comes just before the least of its span.
    optional: bool = False
    # Whether an unseen field outlasts a change to a labelled one.
    kept: bool = False
    # Whether links leave it out, because it tells of the reader: the help that they have seen.
    private: bool = False
    # What a link means by leaving the field out, if the default has changed since its release.
    omitted: str | None = None

    def can_show(self, text: str) -> bool:
        """Whether a reader would see this text in the field, and so could mend it."""
        return bool(self.label) and (not self.options or text in self.options)


class FieldError(HandsortError):
    """A refusal that belongs beside one field."""

    def __init__(self, name: str, cause: HandsortError) -> None:
        super().__init__(str(cause))
        self.name, self.cause = name, cause


@contextmanager
def beside(name: str) -> Iterator[None]:
    """Show any refusal from this block beside the named field."""
    try:
        yield
    except FieldError:
        raise
    except HandsortError as error:
        raise FieldError(name, error) from error


class Form:
    """The text of a widget's fields."""

    def __init__(
        self,
        fields: Sequence[Field],
        values: Values,
        *,
        long_search: bool = False,
        seed: int | None = None,
    ) -> None:
        self.fields = {each.name: each for each in fields}
        self.values = values
        # True once the reader has paused, so that a long search may run.
        self.long_search = long_search
        # The browser picks the seed, so that a deal can be recorded and replayed.
        self.seed, self.took_a_chance = seed, False
        self.notes: dict[str, list[str]] = {}

    def __getitem__(self, name: str) -> str:
        return self.values[name]

    def random(self) -> Random:
        """The one source of chance for a deal or a shuffle."""
        self.took_a_chance = True
        return Random(self.seed)

    def note(self, name: str, text: str) -> None:
        """Say something beside a field, such as how its text was read. It is no refusal."""
        self.notes.setdefault(name, []).append(text)

    def check_choices(self) -> None:
        for name, each in self.fields.items():
            if each.options and self[name] not in each.options:
                raise FieldError(name, HandsortError(f"{quote(self[name])} is not a choice"))

    def count(self, name: str) -> int:
        least, most = self.fields[name].span or (0, None)
        with beside(name):
            count = read_count(name, self.values[name], most)
            if count < least:
                raise HandsortError(f"{name} must be at least {least}, not {count}")
        return count

    def optional_count(self, name: str) -> int | None:
        return self.count(name) if self[name].strip() else None


class View(NamedTuple):
    """What a widget shows. `claim` is its result as one sentence that can be cited."""

    answer: Content
    figure: Content
    claim: Claim | None = None
    # True if a long search might improve the answer.
    unfinished: bool = False


@dataclass(frozen=True)
class Widget(Generic[State]):
    """`update` gets a button's action, or "edit:NAME", and returns the fields to change.

    The build records each `likely` step, however far it leads, and every first tap. It finds
    buttons, menus, counters and piles by itself. `gestures` lists the actions that a script sends
    besides, such as the moves of a hand.
    """

    title: str
    fields: Sequence[Field]
    parse: Callable[[Form], State]
    view: Callable[[State], View]
    update: Callable[[Form, str], Values] = lambda form, action: {}
    buttons: Content = None
    figure_first: bool = False
    # The fields to change after a link is followed, where those it gives decide others.
    after_link: Callable[[Form], Values] = lambda form: {}
    gestures: Callable[[State], Iterable[str]] = lambda state: ()
    likely: Callable[[State], Iterable[Step]] = lambda state: ()
    # The task and the meaning of each mark, for a reader who sees the figure without its page.
    legend: str = ""

    def defaults(self) -> Values:
        return {each.name: each.default for each in self.fields}

    def omitted(self) -> Values:
        return {each.name: each.omitted for each in self.fields if each.omitted is not None}

    def read_form(self, form: Form) -> State:
        form.check_choices()
        return self.parse(form)

    def read(self, values: Values) -> State:
        return self.read_form(Form(self.fields, values))

    def show(self, values: Values) -> View:
        return self.view(self.read(values))
