"""Uses the public interface of release 0.1.0. It must print the same in every later one.

The built-in bots may grow stronger, so it plays with a bot of its own.
"""

import hashlib
import pickle
import tempfile
from pathlib import Path
from random import Random

import catamaran
import catamaran.envs


class Middle:
    def choose(self, view: catamaran.View, rng: Random) -> catamaran.Move:
        return view.moves()[len(view.moves()) // 2]


def show(*values):
    print(*(list(map(str, each)) if isinstance(each, list) else each for each in values))


def show_calico(view):
    quilt, move = view.quilts[0], view.moves()[0]
    show(view.phase, move.patch, move.cell, [*view.hand], [*view.market], view.hand[0].colour)
    show([*view.known[1]], [*view.hidden], len(view.unseen), view.unseen.count(move.patch))
    show([(cat.name, cat.points, cat.size, *map(str, patterns)) for cat, patterns in view.cats])
    show([(goal.name, goal.groups, goal.blue, goal.yellow) for goal in quilt.goals])
    show([f"{cell} {patch}" for cell, patch in quilt.sewn.items()], [*quilt.spaces], quilt.score)
    show([quilt.earnings(each.patch, each.cell, view.cats).points for each in view.moves()])


def show_becalmed(view):
    course, spot = view.course, view.moves()[0].spot
    show([f"{y.colour} {y.seat} {y.spot} {y.condition} {y.is_home}" for y in view.yachts])
    show(view.yacht.colour, view.die, view.round, len(course.spots), len(course.specials))
    show(spot, [*course.ahead[spot]], [*course.astern[spot]], course.to_go[spot])


for game, verb, show_view, options in [
    ("calico", "place", show_calico, {"lower_variance": True}),
    ("becalmed", "sail", show_becalmed, {"course": "fastnet", "yachts": "two-each"}),
]:
    record = catamaran.play(game, [Middle(), Middle()], seed=7, **options)
    show(record.game, record.options, record.players, record.state.scores, record.state.winners)
    show(hashlib.sha256("\n".join(record.moves).encode()).hexdigest())
    with tempfile.TemporaryDirectory() as folder:
        record.save(Path(folder) / "game.json")
        show(catamaran.load(Path(folder) / "game.json").to_json() == record.to_json())

    ply = [ply for ply, (_, move, _) in enumerate(record.steps()) if move.verb == verb][10]
    state = record.until(ply).state
    view = state.view(state.actor)
    show(
        view.seat,
        view.options.players,
        [*state.moves()],
        pickle.loads(pickle.dumps(state)) == state,
    )
    show(view.sample(Random(1)).view(view.seat) == view, [*state.view(None).moves()])
    show_view(view)
    show(catamaran.bot(game, "easy").choose(view, Random(1)) in view.moves())
    show(hashlib.sha256(catamaran.envs.encode(view).observation.tobytes()).hexdigest())
    rolling = next(before for before, _, _ in record.steps() if before.actor == "chance")
    show([f"{move} {chance:.4f}" for move, chance in rolling.chances().items()][:7])

odds = catamaran.becalmed.odds(catamaran.new("becalmed", course="fastnet"))
show([f"{chance:.4f}" for chance in (*odds.win, odds.draw)], odds.exact, odds.margin)
show(catamaran.calico.simulate(3, 2, "random", 1).shape)

for mistake in (
    lambda: catamaran.new("calico", players=9),
    lambda: catamaran.new("becalmed").play("take 1"),
    lambda: catamaran.load({"format": 1}),
):
    try:
        mistake()
    except catamaran.BadInput as error:
        show(type(error).__name__, isinstance(error, ValueError))
