import io
import pickle

import numpy as np
import pytest

import catamaran
from catamaran.calico import simulate
from catamaran.calico.engine.network import weights
from catamaran.calico.engine.network.forward import SHAPE
from catamaran.calico.engine.training.trainer import Trainer
from tests.support.cli import catamaran as run
from tests.support.cli import refusal

GAMES = 2000


def refused(*arguments):
    return refusal(run("train", "calico", *arguments))


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    path = tmp_path_factory.mktemp("training") / "weights.npz"
    return path, run("train", "calico", "--games", GAMES, "--seed", 3, "--out", path)


def test_training_from_nothing_soon_beats_easy(trained, monkeypatch):
    path, result = trained
    assert "2,000 of 2,000 games" in result.stdout
    assert list(path.parent.iterdir()) == [path]
    shipped = simulate(4, bot=["hard", "easy"], seed=1)
    monkeypatch.setenv(weights.OTHER_WEIGHTS, str(path))
    scores = simulate(4, bot=["hard", "easy"], seed=1)
    assert not np.array_equal(scores, shipped)
    assert scores[:, 0].mean() > 50


def test_a_resumed_run_makes_the_same_weights(trained, tmp_path):
    trainer, out = Trainer.begin(GAMES, seed=3), tmp_path / "weights.npz"
    next(trainer.run())
    trainer.save_checkpoint(tmp_path / "weights.npz.checkpoint")

    assert "add --resume" in refused("--out", out)
    assert "--games 2000 --seed 3" in refused("--out", out, "--resume", "--seed", 4)
    run("train", "calico", "--out", out, "--resume")
    shapes = {weights.FOR_POINTS: SHAPE, weights.FOR_SCENARIOS: SHAPE}
    np.testing.assert_equal(*(weights.read_arrays(path, shapes) for path in (out, trained[0])))


def test_a_run_that_could_not_be_kept_is_refused_at_once(tmp_path):
    assert "no such file" in refused("--out", tmp_path / "absent/weights.npz")
    assert "is a folder" in refused("--out", tmp_path)
    assert "no such file" in refused("--resume", "--out", tmp_path / "new.npz")
    assert "--games" in refused("--games", 5, "--out", tmp_path / "new.npz")


def test_the_shipped_weights_are_small_plain_arrays():
    assert weights.SHIPPED.stat().st_size < 5_000_000
    with np.load(weights.SHIPPED, allow_pickle=False) as file:
        assert file["format"] == weights.FORMAT
        assert not np.array_equal(file[weights.FOR_POINTS], file[weights.FOR_SCENARIOS])


def npz(**arrays):
    content = io.BytesIO()
    np.savez_compressed(content, **arrays)
    return content.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        lambda: b"",
        lambda: pickle.dumps({"points": 1}),
        lambda: weights.SHIPPED.read_bytes()[:100_000],
        lambda: npz(format=1, points=np.zeros((3, 3))),
        lambda: npz(format=2, points=np.zeros(SHAPE)),
        lambda: npz(format=1, points=np.full(SHAPE, np.nan)),
        lambda: npz(format=1, points=np.array([{}])),
    ],
    ids=["empty", "pickle", "cut short", "other shape", "newer", "not numbers", "objects"],
)
def test_a_file_that_is_not_weights_is_refused_by_name(content, tmp_path, monkeypatch):
    (tmp_path / "odd.npz").write_bytes(content())
    monkeypatch.setenv(weights.OTHER_WEIGHTS, str(tmp_path / "odd.npz"))
    with pytest.raises(catamaran.BadInput, match=r"odd\.npz: .* damaged"):
        simulate(1, bot="medium")
