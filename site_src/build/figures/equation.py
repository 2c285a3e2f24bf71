"""Still figures for the recurrence as an equation."""

from site_src.build.names import Names, named
from site_src.live.drawing.charts import Axis, Line, line_chart
from site_src.live.drawing.markup import Html


def real_solutions_chart() -> Html:
    """Two solutions of the recurrence for S on the reals, with no cells."""
    smooth = [(n / 20, 2 ** (n / 20)) for n in range(61)]
    stairs = [(t + side, 2.0**t) for t in range(3) for side in (0, 1)] + [(3, 8.0)]
    return line_chart(
        "Two solutions of the FreeCell recurrence, which agree at every whole t",
        Axis("Columns, t", 0, 3.1, {t: str(t) for t in range(4)}),
        Axis("S(t, 0)", 0, 8, {s: str(s) for s in range(0, 9, 2)}),
        [Line("2ᵗ", smooth), Line("2ᵗ with t rounded down", stairs)],
        note="With no cells, both start at 1, and double whenever the real number t goes up by 1.",
    )


NAMES: Names = named(real_solutions_chart)
