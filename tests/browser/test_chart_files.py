import pytest
from playwright.sync_api import expect


@pytest.mark.chromium_only
def test_a_live_chart_saves_what_is_on_show_and_nothing_while_a_field_is_wrong(new_reader):
    phone = new_reader(360, 640, has_touch=True, is_mobile=True)
    moves = phone.open("hand/fewest/", "move-distribution")
    moves.enter(cards=9)
    moves.says("9 cards")
    save = moves.root.get_by_role("link", name="Save as SVG")
    with phone.page.expect_download() as saving:
        save.tap()
    assert saving.value.suggested_filename.endswith(".svg")
    file = saving.value.path().read_text(encoding="utf-8")
    assert "9 cards" in file
    assert file.endswith("</svg>")
    moves.enter(cards="9x")
    expect(save).to_be_hidden()
