"""Every step of docs/tutorial.md does what the tutorial says."""

from lxml import etree

from pagepith.core.export.xml import validate

APPEAL = "The Almanac is written"


def name_it(analyst, key, name):
    dialog = analyst.press(key).dialog
    return analyst.type(dialog.focusWidget(), name).click(dialog.ok)


def test_the_tutorial(launch, home):
    analyst = launch().choose("demo")
    assert analyst.standing == "1 thing to check"
    assert analyst.said("question").startswith(f"1 of 1 Keep “{APPEAL}")
    assert analyst.press("X").message == "This also changes 7 pages."
    assert APPEAL in analyst.click("Before and after").dialog.before.toPlainText()
    analyst.click(analyst.dialog.ok).press("A")

    name_it(analyst.open_page("The pilot").drag_over("Pilot"), "L", "speaker")
    assert analyst.message == "This also changes 3 pages."
    dialog = analyst.drag_over("teh").press("E").dialog
    dialog.editor.insertPlainText("the")
    xml = analyst.click(dialog.ok).click("XML").xml
    assert "Pilot" in etree.fromstring(xml).xpath("//label[@name='speaker']/text()")
    assert "against the tide" in xml
    assert xml.count("<heading") == 2

    name_it(analyst.click("Page").open_page("Sea kale").click_text("Price:"), "F", "price")
    prices = analyst.press("Ctrl+3").cells("price")
    assert len(prices) == 6
    assert all(prices)

    assert 0 < len(analyst.search("立春").listed()) < 29
    dialog = analyst.search("").press("Ctrl+E").dialog
    analyst.type(dialog.place, str(home / "demo.xml")).click(dialog.ok)
    root = etree.parse(home / "demo.xml").getroot()
    validate(root)
    assert len(root) == 29
    assert APPEAL not in "".join(root.itertext())
