"""Buttons under a page's blocks of code: Copy for each, and Run for those of the results."""

from bs4 import Tag

from site_src.build.soup import element
from site_src.live.drawing.markup import tag

# The highlighter's classes for a prompt, and for a line of output.
PROMPT, OUTPUT = ".gp", ".go, .gt"


def add_buttons(page: Tag) -> None:
    """A block with nothing highlighted is output, and gets none. Nor does a signature."""
    for block in page.select(".highlight:not(.doc-signature):has(span[class])"):
        runs = block.find_parent(class_="result") is not None
        buttons = tag(
            "div.snippet.needs-js",
            tag("button.quiet.run", "Run", type="button") if runs else None,
            tag("button.quiet.copy-code", "Copy code", type="button"),
            tag("span", aria_live="polite"),
            tag("pre", role="status", tabindex=-1) if runs else None,
            data_code=typed(block),
        )
        if block.select(OUTPUT):
            block["class"] = "highlight transcript"
        block.append(element(buttons))


def typed(block: Tag) -> str:
    """What a reader would type: of a transcript, only what follows the prompts."""
    prompts = tuple({prompt.text for prompt in block.select(PROMPT)})
    lines = block.text.strip("\n").split("\n")
    if not prompts:
        return "\n".join(lines)
    kept: list[str] = []
    for line in lines:
        if line.startswith(prompts):
            kept.append(line.partition(" ")[2])
        elif kept and kept[-1].endswith("\\"):
            kept.append(line)
    return "\n".join(kept)
