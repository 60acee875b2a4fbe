import sys

import pytest

from catamaran import BadInput
from catamaran.core.bot_loader import load_bot, names_a_bot, split_list
from catamaran.games import GAMES

CALICO = GAMES["calico"]
BOT = """\
from dataclasses import dataclass

@dataclass
class MyBot:
    depth: object = 1
    style: str = "plain"

    def choose(self, view, rng):
        return view.moves()[0]

ready = MyBot(7)

def make():
    return MyBot(8)
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    (tmp_path / "my_bot.py").write_text(BOT)
    yield tmp_path
    sys.modules.pop("my_bot", None)


@pytest.mark.parametrize(
    ("spec", "depth", "style"),
    [
        ("my_bot.py", 1, "plain"),
        ("my_bot.py:MyBot", 1, "plain"),
        ("my_bot.py:MyBot(depth=3)", 3, "plain"),
        ("my_bot.py:MyBot([1, -2], style='a.py:b')", [1, -2], "a.py:b"),
        (r"my_bot.py:MyBot(style='C:\new\table.pt')", 1, r"C:\new\table.pt"),
        ("my_bot.py:ready", 7, "plain"),
        ("my_bot.py:make", 8, "plain"),
        ("my_bot:MyBot(depth=2)", 2, "plain"),
        ("my_bot:MyBot(style='a.py:b')", 1, "a.py:b"),
    ],
)
def test_a_bot_is_made_as_its_name_says(spec, depth, style):
    bot = load_bot(CALICO, spec)
    assert (bot.depth, bot.style) == (depth, style)


def test_a_level_is_the_built_in_bot():
    assert type(load_bot(CALICO, "Easy")) is type(CALICO.bot("easy"))


def test_a_drive_letter_is_part_of_the_path():
    with pytest.raises(BadInput, match=r"^C:\\My bots \(old\)\\bot\.py: no such file"):
        load_bot(CALICO, r"C:\My bots (old)\bot.py:MyBot(depth=3)")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_loads_however_it_was_saved(folder, encoding):
    text = BOT.replace("plain", "Zoë").replace("\n", "\r\n")
    (folder / "saved.py").write_bytes(text.encode(encoding))
    assert load_bot(CALICO, "saved.py").style == "Zoë"


def test_two_versions_of_a_bot_each_import_their_own_neighbours(folder):
    for version in ("old", "new"):
        (folder / version).mkdir()
        (folder / version / "weights.py").write_text(f"STYLE = {version!r}")
        own = "from weights import STYLE\n" + BOT.replace('"plain"', "STYLE")
        (folder / version / "bot.py").write_text(own)
    assert [load_bot(CALICO, f"{v}/bot.py").style for v in ("old", "new")] == ["old", "new"]


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("eazy", "did you mean easy"),
        ("my_bot.py:Mybot", "my_bot.py: there is no Mybot in it; it has MyBot"),
        ("my_bot.py:MyBot(depth=open('x'))", "must be plain values"),
        ("my_bot.py:MyBot(depth=3", "must be plain values"),
        ("my_bot.py:MyBot(**{})", "must be plain values"),
        ("my_bot.py:MyBot(width=3)", "unexpected keyword argument 'width'"),
        ("my_bot.py:3", "is not a name"),
        ("collections:Counter", "Counter is not a bot"),
        ("absent:Bot", "absent: ModuleNotFoundError: No module named 'absent'$"),
    ],
)
def test_a_wrong_name_is_refused_with_its_cause(spec, message):
    with pytest.raises(BadInput, match=message):
        load_bot(CALICO, spec)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("x = 1\ny = z\n", r"NameError: .* \(broken.py, line 2\)"),
        ("x = 1\ny = = 2\n", r"SyntaxError: .* \(broken.py, line 2\)"),
        ("raise SystemExit(3)", r"SystemExit: 3 \(broken.py, line 1\)"),
        ("", "it has no class"),
        (BOT + "class Other(MyBot): pass", "say which bot, after a colon: MyBot or Other"),
    ],
)
def test_a_fault_in_the_file_is_placed(folder, text, message):
    (folder / "broken.py").write_text(text)
    with pytest.raises(BadInput, match=message):
        load_bot(CALICO, "broken.py")


def test_a_word_that_names_no_bot_is_left_for_a_person():
    bots = ["EASY", "a.py", r"C:\a.py:B", "pkg.mod:B(1, 2)", "a.py:"]
    people = ["you", "Ann", "Dr: Who", "12:30", "O'Neill"]
    assert [word for word in bots + people if names_a_bot(CALICO, word)] == bots


def test_commas_inside_brackets_do_not_split_a_list():
    items = ["O'Neill", "a.py:B(1, face=':),')", "D'Arcy :)", "m:B([1,2])", "easy"]
    assert split_list(", ".join(items) + ",") == items
