import pytest

from tests.browser import firefox
from tests.support.server import until

LAPTOP = 1024, 700
HURRY = """() => {
    localStorage["catamaran.1.speed"] = '"instant"';
    localStorage["catamaran.1.sounds"] = "false";
}"""
NEW_TABLE = """(table) => {
    const headers = { "Content-Type": "application/json" };
    return fetch("/ui/tables", { method: "POST", headers, body: JSON.stringify(table) })
        .then((answer) => answer.json())
        .then(({ id }) => id);
}"""
NEXT_TURN = """(ply) => {
    const frame = document.querySelector(`.frame:not([data-state="waiting"], [data-ply="${ply}"])`);
    return frame && [frame.dataset.state, frame.dataset.ply];
}"""
PAGE_SIZE = "() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]"


@pytest.fixture(scope="module")
def tab(tmp_path_factory):
    if firefox.find_firefox() is None:
        pytest.skip("Firefox is not on PATH, and CATAMARAN_FIREFOX does not name it")
    with firefox.launch(tmp_path_factory.mktemp("firefox")) as opened:
        opened.resize(*LAPTOP)
        yield opened


def calico_turn(tab):
    if tab.count("[data-goal]"):
        for nth in range(3):
            tab.click("[data-goal]", nth=nth)
        tab.click("button", "Confirm")
    else:
        tab.click('[data-cell][aria-label*=", empty"]')
        tab.click(".market.ready button")


def becalmed_turn(tab):
    tab.click(".race-sail" if tab.count(".race-sail") else ".race [data-move]")


@pytest.mark.parametrize(
    ("game", "options", "take_turn"),
    [("calico", {}, calico_turn), ("becalmed", {"course": "fastnet"}, becalmed_turn)],
    ids=["calico", "becalmed"],
)
def test_a_game_is_played_to_its_result_in_firefox(tab, server, game, options, take_turn):
    tab.goto(server.url)
    tab.evaluate(HURRY)
    seats = [{"name": "Ann"}, {"bot": "easy"}]
    table = tab.evaluate(NEW_TABLE, {"game": game, "seats": seats, "options": options})
    tab.goto(f"{server.url}/t/{table}")

    def next_turn(after):
        return until(lambda: tab.evaluate(NEXT_TURN, after))

    state, ply = next_turn(after=-1)
    assert tuple(tab.evaluate(PAGE_SIZE)) == LAPTOP
    while state == "turn":
        take_turn(tab)
        state, ply = next_turn(after=ply)

    result = "() => document.querySelector('dialog[open]')?.textContent.includes('Luck checked')"
    assert until(lambda: tab.evaluate(result))
    assert until(lambda: not tab.count(".calico-stitching")), "each one left slows every tap"
    assert not tab.errors
