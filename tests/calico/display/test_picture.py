import re
from xml.etree import ElementTree

import pytest

import catamaran
from catamaran.calico.display.picture import picture
from catamaran.calico.rules.cats import CATS
from catamaran.calico.rules.goals import GOALS
from catamaran.calico.rules.pieces import Colour, Pattern

SVG = "{http://www.w3.org/2000/svg}"


def finished(players):
    return catamaran.play("calico", [catamaran.bot("calico", "easy")] * players, seed=1).state


def drawn(svg):
    """What the picture uses, apart from what its definitions use themselves."""
    return re.findall(r'href="#calico-([\w-]+)"', svg.rpartition("</defs>")[2])


@pytest.mark.parametrize("state", [catamaran.new("calico"), finished(1), finished(4)])
def test_a_picture_stands_alone(state):
    svg = state._repr_svg_()
    ids = [part.get("id") for part in ElementTree.fromstring(svg).iter() if part.get("id")]
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'(?:href="|url\()([^")]+)', svg)) <= {f"#{name}" for name in ids}


def test_every_piece_has_a_drawing_and_each_goal_shows_its_points():
    art = {part.get("id"): part for part in ElementTree.fromstring(finished(1)._repr_svg_()).iter()}
    names = [*Pattern, *(f"cat-{cat}" for cat in CATS), "button-rainbow"]
    names += (f"{kind}-{colour}" for colour in Colour for kind in ("button", "mark"))
    assert {f"calico-{name}" for name in names} <= set(art)
    for goal in GOALS.values():
        *rows, blue, yellow = (t.text for t in art[f"calico-goal-{goal}"].iter(f"{SVG}text"))
        letters = "".join(rows).replace(" ", "")
        assert goal.met_by(letters)
        assert (int(blue), int(yellow)) == (goal.blue, goal.yellow)


def test_every_button_is_drawn():
    state = finished(4)
    buttons = [
        name for name in drawn(state._repr_svg_()) if name.startswith(("button-", "rainbow-"))
    ]
    assert len(buttons) == sum(quilt.button_count for quilt in state.quilts) > 0


def test_a_dealt_hand_is_drawn_only_for_its_own_seat():
    state = catamaran.new("calico", beginner=True)
    while state.actor == "chance":
        state = state.play(state.moves()[0])
    backs = [drawn(state.view(seat)._repr_svg_()).count("blank") for seat in (0, None)]
    assert backs == [2, 4]


def test_names_stay_text():
    svg = picture(finished(2).view(0), ['<b x="1">&\x00', "猫" * 40])
    texts = [part.text for part in ElementTree.fromstring(svg).iter(f"{SVG}text")]
    assert '<b x="1">&\N{REPLACEMENT CHARACTER}' in texts
    assert "猫" * 21 + "…" in texts
