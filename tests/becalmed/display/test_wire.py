import json

import catamaran

# Green can reach the whales on w, which lie on red's only way ahead.
STRAIT = {
    "lanes": {"red": ["r0", "r1", "w", "r3", "r4", "home"], "green": ["g0", "w", "g2", "home"]},
    "white": ["w"],
    "orange": ["r1"],
    "purple": ["r4"],
}


def seen(*moves, seat=0):
    state = catamaran.new("becalmed", course=STRAIT)
    for move in moves:
        state = state.play(move)
    return json.loads(json.dumps(state.view(seat).to_json()))


def test_each_destination_comes_with_its_route_and_what_is_there():
    sails = seen("roll", "die 4")["sails"]
    assert [(sail["move"], sail["kind"], sail["route"], sail["to_go"]) for sail in sails] == [
        ("sail finish", "berth", ["r0", "r1", "w", "g2", "home"], 0),
        ("sail r4", "purple", ["r0", "r1", "w", "r3", "r4"], 1),
    ]


def test_a_way_astern_says_so():
    race = seen("roll", "die 3", "sail r3", "roll", "die 0", "roll", "die 1")
    assert {sail["spot"]: sail["astern"] for sail in race["sails"]} == {"r4": False, "w": True}


def test_the_same_number_twice_is_two_rolls():
    first, second = seen("roll", "die 0"), seen("roll", "die 0", "roll", "die 0")
    assert (first["die"], first["rolls"], second["die"], second["rolls"]) == (0, 1, 0, 2)


def test_a_blocked_turn_names_the_yacht_in_the_way():
    last = seen("roll", "die 0", "roll", "die 1", "sail w", "roll", "die 3")["last"]
    assert (last["yacht"], last["outcome"], last["blockers"]) == ("red", "forfeit", ["green"])


def test_a_missed_turn_is_told():
    last = seen("roll", "die 1", "sail r1", "roll", "die 2", "sail g2")["last"]
    assert (last["route"], last["missed"]) == (["g0", "w", "g2"], ["red"])
