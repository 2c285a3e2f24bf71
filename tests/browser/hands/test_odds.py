from playwright.sync_api import expect


def test_the_odds_calculator(reader):
    odds = reader.open("hand/odds/", "odds-calculator")
    odds.enter(cards=13)
    odds.says("30785713171/11112737293000")

    odds.enter(deck="euchre")
    odds.says("1504/1771")
    expect(odds.field("cards")).to_have_value("5")
    odds.enter(cards=7)
    odds.button("Use this game's hand of 5").click()
    odds.says("1504/1771")
    odds.enter(sizes="3 1 2 4")
    odds.says("2143/2520")
    expect(odds.field("deck")).to_have_value("custom")


def test_the_simulation(hands_on):
    reader, press = hands_on
    simulation = reader.open("hand/odds/", "deal-simulation")
    simulation.says("611 of 1,000")
    press(simulation.button("Deal 1,000 hands"))
    simulation.says("of 2,000 deals")


def test_the_distribution(hands_on):
    reader, press = hands_on
    spread = reader.open("hand/fewest/", "move-distribution")
    spread.says("3.38358")
    press(spread.button("Cards in the hand: one fewer"))
    spread.says("12 cards")
    spread.enter(cards=52)
    spread.says("sampled")
    expect(spread.root.locator(".whiskers path").first).to_be_attached()
