"""A figure in frames. All of them are sent at once, so stepping never waits for Python."""

from collections.abc import Sequence

from site_src.live.drawing.markup import Content, Html, tag
from site_src.live.kit.widget import Field

# The unseen field that holds the frame on show.
STEP = Field("step", None, "0")
Frame = tuple[Content, Content]


def numbered(frames: Sequence[Frame]) -> list[Frame]:
    """Number the captions, so that a proof's text can refer to them."""
    return [
        (picture, [tag("strong", f"{number}. "), caption])
        for number, (picture, caption) in enumerate(frames, 1)
    ]


def stepper(frames: Sequence[Frame], step: int, *, unfold: bool = False) -> Html:
    """Show one (picture, caption) at a time. With `unfold`, print shows them all."""
    step, last = min(step, len(frames) - 1), len(frames) - 1
    drawn = (
        tag(
            "div.frame.current" if index == step else "div.frame",
            tag("div.picture", picture),
            tag("p.caption", caption),
        )
        for index, (picture, caption) in enumerate(frames)
    )

    def turn(label: str, by: int, spent: bool) -> Html:
        disabled = str(spent).lower()
        return tag("button.button", label, type="button", data_turn=by, aria_disabled=disabled)

    controls = tag(
        "div.turns.needs-js",
        turn("Back", -1, step == 0),
        tag("input", type="range", min=0, max=last, value=step, aria_label="Step"),
        turn("Next", 1, step == last),
        tag("span.unseen", aria_live="polite"),
    )
    return tag("div.stepper.unfold" if unfold else "div.stepper", drawn, controls if last else None)
