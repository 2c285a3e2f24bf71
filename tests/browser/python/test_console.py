import pytest
from playwright.sync_api import expect


class Console:
    def __init__(self, reader):
        self.root = reader.page.locator("[data-console]")
        self.output, self.snippet = self.root.get_by_role("status"), self.root.locator("textarea")

    def press(self, label):
        self.root.get_by_text(label, exact=True).click()

    def run(self, code):
        self.snippet.fill(code)
        self.press("Run")


def check_the_examples_and_public_names(reader, box):
    examples = reader.page.locator("pre", has_text=">>>").all_text_contents()
    assert len(examples) >= 10
    for example in examples:
        box.run(example)
        expect(box.output).not_to_have_attribute("aria-busy", "true")
        last = example.strip().splitlines()[-1].removeprefix("handsort.errors.")
        assert box.output.text_content().splitlines()[-1].startswith(last.partition("...")[0])
    box.run("[all(getattr(m, n).__doc__ for n in m.__all__) for m in (handsort, freecell)]")
    expect(box.output).to_have_text("[True, True]")


def test_running_stopping_and_coming_back_to_a_snippet(reader):
    """One visit, since each would start a Python."""
    reader.open("manual/python/?code=print(6*7)&w=console#try-it")
    box = Console(reader)
    assert reader.pythons() == []
    assert "6*7" not in box.snippet.input_value()
    check_the_examples_and_public_names(reader, box)
    box.run("while True: print(1)")
    expect(box.output).to_contain_text("Stopped at the limit")
    assert box.output.bounding_box()["height"] < 400
    box.run("x = 1\nx / 0")
    expect(box.output).to_contain_text("line 2:\nZeroDivisionError")
    box.run("input()")
    expect(box.output).to_contain_text("cannot ask for input")
    box.run("print('so far')\nwhile True: pass")
    expect(box.output).to_have_text("so far")
    box.press("Stop")
    expect(box.output).to_have_text("so far\nStopped.")
    box.run("import handsort, statistics\nprint('<b>', handsort.probability(6))")
    expect(box.output).to_have_text("<b> 51083/83895")

    reader.open("manual/sources/")
    reader.page.go_back()
    expect(box.snippet).to_have_value(
        "import handsort, statistics\nprint('<b>', handsort.probability(6))"
    )
    expect(box.output).to_have_text("<b> 51083/83895")
    box.snippet.fill("print('never run')")
    reader.page.reload()
    expect(box.snippet).to_have_value("print('never run')")
    expect(box.output).to_be_empty()


def test_a_result_runs_where_it_stands(reader):
    reader.open("results/")
    assert reader.pythons() == []
    for anchor, value in ("six-cards", "51083/83895"), ("six-cards-strict", "1735996/2936325"):
        result = reader.page.locator(f"[data-anchor={anchor}]")
        result.locator("summary").click()
        result.get_by_role("button", name="Run").click()
        expect(result.get_by_role("status")).to_have_text(value)
        expect(result.get_by_role("status")).to_be_in_viewport()


@pytest.mark.chromium_only
def test_a_command_is_copied_in_one_tap_and_its_answer_wraps(new_reader):
    phone = new_reader(
        320, 640, is_mobile=True, has_touch=True, permissions=["clipboard-read", "clipboard-write"]
    )
    phone.open("manual/command/")
    block = phone.page.locator(".highlight", has_text="$ handsort odds 6").first
    assert block.locator("pre").evaluate("(box) => box.scrollWidth <= box.clientWidth")
    block.get_by_role("button", name="Copy code").tap()
    expect(block.get_by_text("Copied")).to_be_in_viewport()
    assert phone.page.evaluate("navigator.clipboard.readText()") == "handsort odds 6"
    phone.page.evaluate("delete Navigator.prototype.clipboard")
    block.get_by_role("button", name="Copy code").tap()
    expect(block.get_by_role("textbox")).to_have_value("handsort odds 6")
