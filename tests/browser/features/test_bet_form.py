"""What the form for bets offers, and what the slips say, on a phone."""

from playwright.sync_api import expect

from tests.browser.harness import COMPILING_MS, assert_accessible, call, open_table, table_state
from tests.server.clients import code_in

LANES = {each: [f"{each}{number}" for number in range(40)] for each in ("red", "green")}
RACE = {"options": {"course": {"lanes": LANES}}, "betting": True}


def open_form(watcher, table):
    watcher.goto(f"/t/{table}")
    watcher.get_by_role("button", name="Odds and bets").tap()
    watcher.get_by_role("button", name="Bet", exact=True).tap()
    offer = watcher.get_by_role("button", name="Bet, to get back")
    offer.wait_for(timeout=COMPILING_MS)
    return offer


def test_a_bet_is_priced_at_the_latest_position_and_offered_again_if_overtaken(
    page, visit, console
):
    console.expect("status of 409")
    table = open_table(page, "becalmed", [{"name": "Ann"}, {"name": "Bob"}], **RACE)
    path = f"/ui/tables/{table}"

    def move():
        state = call(page, "GET", path)
        turn = {"ply": state["ply"], "moves": state["moves"][:1]}
        return call(page, "POST", f"{path}/moves", turn)["ply"]

    def prize(ply):
        return int(100 / call(page, "GET", f"{path}/odds?ply={ply}")["win"][0])

    watcher = visit("phone", instant=False)
    call(watcher, "PUT", "/ui/profile", {"name": "Ann"})
    offer = open_form(watcher, table)
    stake, form = watcher.get_by_label("Stake"), watcher.locator("form.bets")
    for typed, why in [("-5", "whole number"), ("2.5", "whole number"), ("1001", "only 1,000")]:
        stake.fill(typed)
        expect(form.get_by_role("status")).to_contain_text(why)
        expect(offer).to_have_count(0)
    assert_accessible(watcher)

    stake.fill("100")
    plies = []

    def overtake(route):
        plies.extend(move() for _ in range(4))  # which the watcher's board takes a while to show
        route.continue_()

    bets = f"**{path}/bets"
    watcher.route(bets, overtake, times=1)
    offer.tap()
    expect(form.get_by_role("status")).to_contain_text("The race moved on")
    expect(offer).to_have_text(f"Bet, to get back {prize(plies[-1]):,} coins")

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    console.expect("net::ERR_FAILED")
    watcher.route(bets, lose_the_answer, times=1)
    offer.tap()
    expect(form).to_have_count(0)
    expect(watcher.locator(".bets-slips strong")).to_have_text([f"Pays {prize(plies[-1]):,} coins"])

    call(page, "POST", f"{path}/bets", {"ply": plies[-1], "on": 0, "stake": 100})
    standings = watcher.locator(".bets-standings tbody th")
    expect(standings).to_have_text(["Ann Watching", "Ann"])
    page.get_by_role("button", name="Log", exact=True).click()
    log = page.get_by_role("region", name="Moves so far")
    expect(log).to_contain_text("Ann (watching) bets 100 coins on Ann.")


def test_a_spectator_who_takes_a_seat_is_told_that_a_bet_only_returns_its_stake(page, phone):
    table = open_table(page, "becalmed", [{"name": "Ann"}, {"open": True}], **RACE)
    offer = open_form(phone, table)
    phone.get_by_label("Stake").fill("1000")
    offer.tap()
    expect(phone.get_by_text("once your bets are settled, you can top it up")).to_be_visible()
    slip = phone.locator(".bets-slips li")
    expect(slip).to_contain_text("Pays")
    invite = code_in(call(page, "GET", f"/ui/tables/{table}/invite"))
    call(phone, "POST", f"/ui/tables/{table}/join", {"invite": invite, "name": "Bob"})
    expect(slip).to_contain_text("Returns 1,000 coins")
    expect(slip).to_contain_text("You took a seat")


def test_a_spectator_who_follows_an_undo_is_told_what_became_of_the_stake(page, phone):
    table = open_table(page, "becalmed", [{"name": "Ann"}, {"name": "Bob"}], betting=True)
    open_form(phone, table).tap()
    expect(phone.locator(".bets-slips li")).to_contain_text("Pays")
    state, chosen = table_state(page), False
    while not chosen:  # only a choice can be taken back
        chosen = len(state["moves"]) > 1
        turn = {"ply": state["ply"], "moves": state["moves"][:1]}
        state = call(page, "POST", f"/ui/tables/{table}/moves", turn)
    page.get_by_role("button", name="Undo").click()
    page.get_by_role("button", name="Take it back").click()
    phone.wait_for_url(lambda url: table not in url)
    phone.get_by_role("button", name="Odds and bets").tap()
    expect(phone.get_by_text("spectators get their stakes back")).to_be_visible()
