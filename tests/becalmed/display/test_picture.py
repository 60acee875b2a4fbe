import re
from xml.etree import ElementTree

import catamaran
from catamaran.becalmed.courses.checks import read_course
from catamaran.becalmed.courses.files import built_in
from catamaran.becalmed.display.picture import course_picture, picture

SVG = "{http://www.w3.org/2000/svg}"


def after(*moves, **options):
    state = catamaran.new("becalmed", **options)
    for move in moves:
        state = state.play(move)
    return state


def drawn(svg, symbol):
    uses = ElementTree.fromstring(svg).findall(f"{SVG}use")
    return [use.get("transform") for use in uses if use.get("href") == f"#becalmed-{symbol}"]


def words(svg):
    return [text.text for text in ElementTree.fromstring(svg).iter(f"{SVG}text")]


def test_a_picture_holds_every_symbol_that_it_uses():
    for svg in (after(players=4)._repr_svg_(), course_picture(built_in("atlantic"))):
        assert set(re.findall(r'[("]#(becalmed-[\w-]+)', svg)) <= set(
            re.findall(r'id="(.*?)"', svg)
        )


def test_a_picture_shows_the_die_the_yachts_and_their_conditions():
    before = picture(after().view(0), ["Ann", "Bob"])
    svg = picture(after("roll", "die 4", "sail r4").view(0), ["Ann", "Bob"])
    assert drawn(svg, "die-4")
    assert drawn(svg, "yacht-red") != drawn(before, "yacht-red")
    assert drawn(svg, "yacht-green") == drawn(before, "yacht-green")
    to_go = built_in("atlantic").to_go
    assert {"ATLANTIC", "Lisbon", "Sargasso Sea"} < set(words(svg))
    assert words(svg)[-4:] == [
        *("Ann", f"{to_go['r4']} to go, becalmed"),
        *("Bob", f"{to_go['green-start']} to go, to move"),
    ]


def test_a_finished_race_names_its_winner():
    course = {"lanes": {"red": ["r0", "r1"], "green": ["g0", "g1"]}}
    state = after("roll", "die 3", "sail finish", "roll", "die 0", course=course)
    assert words(picture(state.view(None), ["Ann", "Bob"]))[-4:] == [
        *("Ann", "home, wins"),
        *("Bob", "1 to go"),
    ]


def test_names_stay_text():
    lanes = {"red": ["<r>", "a&b"], "green": ['"g"', "]]>"]}
    course = {"name": "<b>&", "lanes": lanes}
    svg = picture(after(course=course).view(0), ["</text><script>", "\x1b\ud800"])
    assert words(svg)[:2] == ["<B>&", "</text><script>"]
    assert not list(ElementTree.fromstring(svg).iter(f"{SVG}script"))
    assert "Whales" in words(course_picture(read_course(course)))
