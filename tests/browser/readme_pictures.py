"""The README's pictures, and the moments that they show."""

from functools import cache

import catamaran
from catamaran.calico.rules.moves import Place
from tests.browser import becalmed_driver, calico_driver, harness, screens
from tests.browser.film import Film, still

IMAGES = harness.ROOT / "docs" / "images"
QUALITY = 80
FILM_QUALITY = 55
LAPTOP = {"width": 1366, "height": 768}
FILM_SIZE = (896, 504)
SEATS = ({"name": "Ann"}, {"bot": "easy"}, {"bot": "easy"})
RACE_SHARE = 0.4


@cache
def calico_moment():
    """A game, and a late ply at which one patch brings Ann a button and a second cat."""
    for seed in range(200):
        record = catamaran.play("calico", ["medium"] * len(SEATS), seed=seed)
        for ply, (before, move, after) in enumerate(record.steps()):
            if before.actor != 0 or not isinstance(move, Place):
                continue
            was, now = before.quilts[0], after.quilts[0]
            both = now.button_count > was.button_count and len(now.cats) > len(was.cats) >= 1
            if both and len(now.sewn) <= 18:
                return record, ply
    raise LookupError("no game had such a moment")


def open_calico(page):
    """Gives the placement that Ann is about to make."""
    record, ply = calico_moment()
    moves = record.to_json()["moves"]
    harness.open_table(page, "calico", SEATS, options=record.options, moves=moves[:ply])
    await_turn(page)
    return str(record.moves[ply].patch), str(record.moves[ply].cell)


def open_race(page):
    screens.open_played(page, "becalmed", RACE_SHARE, script=["roll", "die 5"])
    await_turn(page)


def await_turn(page, after=-1):
    harness.wait_for_turn(page, after)
    screens.settle(page)
    page.evaluate("document.fonts.ready")


def patch_pinned(page):
    calico_driver.pin(page, *open_calico(page))


def die_rolled(page):
    open_race(page)
    ply = harness.shown_ply(page)
    becalmed_driver.take_turn(page)
    await_turn(page, ply)


def game_reviewed(page):
    screens.open_played(page, "calico", 1, screens.FOUR[:2])
    page.get_by_role("link", name="Review", exact=True).click()
    page.locator(".coach-summary p").wait_for(timeout=harness.COMPILING_MS)
    page.get_by_role("button", name="Show").first.click()
    page.locator(".calico-mark").first.wait_for()


STILLS = {
    "becalmed": (die_rolled, "desktop", "dark"),
    "review": (game_reviewed, "desktop", "light"),
    "calico-phone": (patch_pinned, "phone", "dark"),
    "becalmed-phone": (die_rolled, "phone", "light"),
}


def film_sewing(film, page):
    patch, space = open_calico(page)
    film.begin_scene(page)
    film.hold(1200)
    calico_driver.pin(page, patch, space)
    film.roll(1500)
    film.hold(800)
    calico_driver.market(page).first.click()
    film.roll(600)
    film.hold(800)


def film_sailing(film, page):
    open_race(page)
    page.get_by_role("application").focus()
    for key in ("+", "ArrowLeft", "ArrowLeft", "ArrowLeft"):
        page.keyboard.press(key)
    page.evaluate("document.activeElement.blur()")
    film.begin_scene(page)
    film.hold(900)
    for action_ms in (700, 1100):  # the roll, and the sail
        with page.expect_response("**/moves") as answer:
            page.locator(".race [data-move]").last.click()
        answer.value.finished()
        film.roll(action_ms)
        film.hold(900)


def make_stills(visit):
    for name, (stage, device, theme) in STILLS.items():
        size = {"viewport": LAPTOP} if device == "desktop" else {"device_scale_factor": 1.5}
        page = visit(device, theme, **size)
        stage(page)
        page.mouse.move(0, 0)
        still(page).save(IMAGES / f"{name}.webp", quality=QUALITY)
        page.context.close()


def make_film(visit):
    film = Film(FILM_SIZE)
    for scene in (film_sewing, film_sailing):
        page = visit(instant=False, viewport=LAPTOP)
        page.clock.install()
        scene(film, page)
        page.context.close()
    film.save(IMAGES / "playing.webp", FILM_QUALITY)
