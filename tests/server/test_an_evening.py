"""Several browsers do whatever people do, in a seeded order, and the server restarts among them.

After each act, no game, coin or pass is lost, and no hand is seen. The app runs in this process, so
that its keys and dice can follow the seed and the test can look at the true state.
"""

from contextlib import ExitStack
from dataclasses import dataclass, field
from random import Random
from types import SimpleNamespace

import pytest
from starlette.testclient import TestClient

import catamaran
from catamaran.server.app import create_app
from catamaran.server.config import Config
from catamaran.server.storage.connecting import open_database
from catamaran.server.table import keys
from tests.server.clients import EASY, OPEN, code_in, ok
from tests.support.server import until

pytestmark = pytest.mark.slow

BROWSERS, ACTS, RESTARTS = 5, 120, 2
KINDS_OF_ACT = {"create", "join", "move", "undo", "rematch", "bet"}
KINDS_OF_ACT |= {"leave", "come_back", "remove", "link"}
FORKED = {  # short, and with choices to take back
    "lanes": {
        "red": ["r0", "r1", "r2", "x", "r4", "r5", "r6", "r7"],
        "green": ["g0", "g1", "g2", "x", "g4", "g5", "g6", "g7"],
        "blue": ["b0", "b1", "b2", "x", "b4", "b5", "b6", "b7"],
    }
}


@dataclass
class Game:
    """What the test knows of a table. A browser's number stands for its profile."""

    id: str
    name: str
    seats: list
    invite: str
    listed_by: set
    moves: tuple = ()
    bets: list = field(default_factory=list)


class Evening:
    def __init__(self, database, rng):
        self.database, self.rng = database, rng
        self.cookies = [keys.new_key() for _ in range(BROWSERS)]
        self.profile = list(range(BROWSERS))
        self.games, self.earned, self.done = [], set(), set()
        self.running = ExitStack()

    def restart(self):
        self.running.close()
        app = create_app(Config(warm_up=False), open_database(self.database))
        self.http = self.running.enter_context(TestClient(app))
        self.tables = app.state.services.tables

    def ask(self, browser, method, path, **body):
        headers = {"Cookie": f"catamaran_profile={self.cookies[browser]}"}
        answer = self.http.request(method, f"/ui{path}", json=body or None, headers=headers)
        assert answer.status_code < 500, answer.text
        return answer

    def get(self, browser, path):
        return ok(self.ask(browser, "GET", path))

    def tried(self, browser, game, path, method="POST", **body):
        """The answer, or None if it was refused."""
        answer = self.ask(browser, method, f"/tables/{game.id}{path}", **body)
        return answer if answer.is_success else None

    def truth(self, game):
        """The table, once its bots have moved."""
        return until(
            lambda: (t := self.http.portal.call(self.tables.get, game.id)).due is None and t
        )

    def same(self, one, other):
        return other is not None and self.profile[one] == self.profile[other]

    def held(self, browser, game):
        return [seat for seat, holder in enumerate(game.seats) if self.same(browser, holder)]

    def is_alone(self, game):
        table = self.truth(game)
        return table.in_play and not table.has_others(table.host)

    def adopt(self, browser, table_id, name, seats):
        invite = code_in(self.get(browser, f"/tables/{table_id}/invite"))
        self.games.append(Game(table_id, name, seats, invite, {*seats} - {None}))
        return self.games[-1]

    def create(self, browser, _):
        name = self.rng.choice(["calico", "becalmed", "becalmed"])
        others = self.rng.choice([[OPEN], [EASY], [{"name": "Al"}], [OPEN, OPEN]])
        options = {"course": FORKED} if name == "becalmed" else {}
        return self.start(browser, name, [{"name": "Me"}, *others], options)

    def start(self, browser, name, seats, options):
        made = ok(self.ask(browser, "POST", "/tables", game=name, seats=seats, options=options))
        return self.adopt(
            browser, made["id"], name, [browser if "name" in s else None for s in seats]
        )

    def join(self, browser, game):
        if answer := self.tried(browser, game, "/join", invite=game.invite, name="Guest"):
            if not self.held(browser, game):
                (seat,) = [n for n, each in enumerate(answer.json()["seats"]) if each["yours"]]
                game.seats[seat] = browser
                game.listed_by.add(browser)
            self.tried(browser, game, "/accept", entropy="more")
        return answer

    def move(self, _, game):
        moved = False
        for _ in range(self.rng.choice([1, 4, 30])):
            table = self.truth(game)
            if not table.in_play:
                break
            move = self.rng.choice(table.state.moves())
            assert self.tried(
                game.seats[table.state.actor], game, "/moves", ply=table.ply, moves=[move]
            )
            game.moves, moved = (*table.record.moves, move), True
        return moved

    def undo(self, browser, game):
        if not self.truth(game).closed and (answer := self.tried(browser, game, "/undo")):
            return self.adopt(browser, answer.json()["id"], game.name, [*game.seats])
        return None

    def rematch(self, browser, game):
        before = self.truth(game).successor
        answer = self.tried(browser, game, "/rematch")
        if answer and answer.json()["id"] != before:
            return self.adopt(
                browser, answer.json()["id"], game.name, [*game.seats[1:], game.seats[0]]
            )
        return None

    def bet(self, browser, game):
        on, stake = self.rng.choice([0, 1, "draw"]), self.rng.randint(1, 200)
        if answer := self.tried(
            browser, game, "/bets", ply=self.truth(game).ply, on=on, stake=stake
        ):
            game.bets.append((browser, stake))
        return answer

    def leave(self, browser, game):
        lobby = self.truth(game).waiting
        if (answer := self.tried(browser, game, "/leave")) and lobby:
            self.gone(browser, game)
        return answer

    def come_back(self, browser, game):
        return self.tried(browser, game, "/return")

    def remove(self, browser, game):
        if answer := self.tried(browser, game, "", "DELETE"):
            self.gone(browser, game)
        return answer

    def gone(self, browser, game):
        game.listed_by = {each for each in game.listed_by if not self.same(browser, each)}
        still_held = self.truth(game).seats
        for seat in self.held(browser, game):
            if still_held[seat].holder == keys.NOBODY:
                game.seats[seat] = None

    def link(self, browser, _):
        other = self.rng.randrange(BROWSERS)
        if self.same(browser, other) or len(set(self.profile)) <= 3:
            return False
        code = code_in(ok(self.ask(other, "POST", "/profile/link")))
        ok(self.ask(browser, "POST", "/profile/claim", code=code))
        old, new = self.profile[browser], self.profile[other]
        self.profile = [new if each == old else each for each in self.profile]
        return True

    def pass_a_scenario(self, browser):
        bot = catamaran.bot("calico", "hard")
        while not self.get(browser, "/ladder")[0]["passed"]:
            game = self.start(browser, "calico", [{"name": "Me"}], {"scenario": 1})
            while not (table := self.truth(game)).over:
                move = bot.choose(table.state.view(0), self.rng)
                assert self.tried(browser, game, "/moves", ply=table.ply, moves=[move])
        return game

    def act(self):
        acts = {self.create: 3, self.join: 6, self.move: 7, self.undo: 3, self.rematch: 2}
        acts |= {self.bet: 6, self.leave: 1, self.come_back: 2, self.remove: 1, self.link: 0.5}
        (act,) = self.rng.choices(list(acts), list(acts.values()))
        games = self.games[-4:]
        if act == self.undo:  # which is nearly always refused, unless the game is well chosen
            games = [game for game in self.games if game.moves and self.is_alone(game)] or games
        game = self.rng.choice(games)
        players = [each for each in game.seats if each is not None]
        anyone = act in (self.create, self.join, self.bet, self.link) or self.rng.random() < 0.2
        browser = self.rng.choice(players if players and not anyone else range(BROWSERS))
        if act(browser, game):
            self.done.add(act.__name__)
        return browser, game

    def check(self, browser, games):
        tables = {game.id: self.truth(game) for game in self.games}
        self.check_games(browser, tables)
        self.check_earnings(browser)
        self.check_coins(browser, tables)
        for game in games:
            if tables[game.id].has_secrets:
                self.check_hands(browser, game, tables[game.id])

    def check_games(self, browser, tables):
        lists = (self.get(browser, f"/tables?over={over}")["tables"] for over in (True, False))
        assert {row["id"]: row["yours"] for rows in lists for row in rows} == {
            game.id: self.held(browser, game)
            for game in self.games
            if any(self.same(browser, each) for each in game.listed_by)
            and not tables[game.id].closed
        }
        for game in self.games:
            assert tables[game.id].record.moves[: len(game.moves)] == game.moves

    def check_earnings(self, browser):
        now = {game["id"] for game in self.get(browser, "/statistics")}
        now |= {rung["scenario"] for rung in self.get(browser, "/ladder") if rung["passed"]}
        assert now >= {prize for owner, prize in self.earned if self.same(browser, owner)}
        self.earned |= {(browser, prize) for prize in now}

    def check_coins(self, browser, tables):
        purse = 1000
        for game in self.games:
            if stakes := [stake for bettor, stake in game.bets if self.same(browser, bettor)]:
                table, slips = (
                    tables[game.id],
                    self.get(browser, f"/tables/{game.id}/bets")["slips"],
                )
                assert [slip["stake"] for slip in slips] == stakes
                for slip in slips:
                    assert slip["paid"] == promised(slip, table)
                    purse += (slip["paid"] or 0) - slip["stake"]
        assert self.get(browser, f"/tables/{self.games[0].id}/bets")["purse"] == max(purse, 0)

    def check_hands(self, browser, game, table):
        mine, path = self.held(browser, game), f"/tables/{game.id}"
        shown = self.get(browser, path)
        assert shown["seat"] in (None, *mine)
        assert shown["view"] == table.state.view(shown["seat"]).to_json()
        assert all(step["move"] is None for step in shown["steps"] if step["actor"] == "chance")
        told = [line["text"] for step in shown["steps"] for line in step["log"]]
        deals = [text for text in told if " drew " in text and " goals " not in text]
        for seat in {*range(len(game.seats))} - {*mine}:
            assert not deals or deals[seat].endswith("two patches.")
            for secret in (f"/replay?seat={seat}", "/record"):
                assert self.ask(browser, "GET", path + secret).status_code == 403


def promised(slip, table):
    """What the slip says that it pays."""
    if not (table.over or table.closed):
        return None
    if slip["refunded"]:
        return slip["stake"]
    winners = table.state.winners
    came_off = len(winners) > 1 if slip["on"] == "draw" else winners == (slip["on"],)
    return slip["prize"] if came_off else 0


def test_no_game_coin_or_pass_is_lost_and_no_hand_is_seen(database, monkeypatch):
    dice = Random(f"keys {database.partition(':')[0]}")
    seeded = SimpleNamespace(choice=dice.choice, token_hex=lambda n: dice.randbytes(n).hex())
    monkeypatch.setattr(keys, "secrets", seeded)
    evening = Evening(database, Random(database.partition(":")[0]))
    with evening.running:
        evening.restart()
        passed = evening.pass_a_scenario(0)
        evening.check(0, [])
        evening.remove(0, passed)
        for number in range(1, 3 * ACTS):
            browser, game = evening.act()
            evening.check(browser, [game])
            if number % (ACTS // RESTARTS) == 0:
                evening.restart()
                for browser in range(BROWSERS):
                    evening.check(browser, evening.games)
            if number >= ACTS and evening.done == KINDS_OF_ACT:
                break
    assert evening.done == KINDS_OF_ACT
