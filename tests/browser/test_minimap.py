"""The minimap is painted from each turn's window, and must show what the server would."""

from playwright.sync_api import expect

SIDE, MIDDLE = 25, 12
# The colour of every cell, and where the hero stands.
READ = """(svg, side) => {
    const paths = [...svg.querySelectorAll("path")];
    const colour = (x, y) =>
        paths.findLast((path) => path.isPointInFill(new DOMPoint(x + 0.5, y + 0.5)))?.getAttribute("fill");
    const hero = svg.querySelector("[data-part=hero]");
    const cells = Array.from({ length: side * side }, (_, n) => colour(n % side, Math.floor(n / side)));
    return [cells, hero.cx.baseVal.value, hero.cy.baseVal.value];
}"""  # noqa: E501


def land():
    rows = [["."] * SIDE for _ in range(SIDE)]
    rows[MIDDLE][MIDDLE], rows[MIDDLE][MIDDLE + 3] = "H", "V"
    rows[MIDDLE - 2][MIDDLE + 8], rows[MIDDLE + 2][MIDDLE + 8] = "V", "+"
    return "\n".join(map(" ".join, rows))


def test_it_keeps_up_with_each_turn_unfetched_and_agrees_with_the_server(visit):
    player = visit().start_drawn(land(), experience=100_000).play("east")
    minimap, fetched = player.page.locator("svg#minimap"), []
    expect(minimap).to_have_accessible_name("All that you know of the land")
    at_first = minimap.evaluate(READ, SIDE)
    player.page.on("request", lambda each: "minimap.svg" in each.url and fetched.append(each))

    player.play("east", "east", "fight", "east", "east", "east", "east")
    player.page.wait_for_timeout(600)
    painted = minimap.evaluate(READ, SIDE)
    assert fetched == []

    plain = player.page.context.new_page()
    plain.goto(f"{player.page.url}/minimap.svg")
    assert painted == plain.locator("svg").evaluate(READ, SIDE) != at_first
    assert {"#e5585e", "#8fd8ff"} <= set(painted[0])
    assert player.barriers() == []

    with player.page.expect_request("**/minimap.svg"):
        player.play("west", "west", "west")
