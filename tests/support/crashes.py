"""Play many games at once while the server is killed again and again."""

import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import count, cycle
from random import Random

import httpx

import catamaran
from tests.support.server import until

ANN, BOB, BOT = {"name": "Ann"}, {"name": "Bob"}, {"bot": "easy"}
LINE_UPS = [
    ("calico", [ANN, BOB]),
    ("becalmed", [ANN, BOT]),
    ("calico", [BOT, ANN]),
    ("becalmed", [ANN, BOB]),
]


@dataclass
class Game:
    path: str
    headers: dict
    mine: list
    answered: dict = field(default_factory=dict)
    unanswered: set = field(default_factory=set)
    over: bool = False


@dataclass
class Tally:
    games: int = 0
    answered: int = 0
    cut_off: int = 0
    lost: int = 0
    doubled: int = 0
    unfinished: int = 0


class Player:
    """Plays one game after another, remembering what it sent and what was answered."""

    def __init__(self, number, line_up):
        self.games = []
        self.moves = 0
        self._rng = Random(number)
        self._game, self._seats = line_up

    def play(self, server, more_games):
        with server.client() as client:
            try:
                while more_games or not self.games[-1].over:
                    if not self.games or self.games[-1].over:
                        self._sit_down(client)
                    self._finish(client, self.games[-1])
            except httpx.TransportError:
                if not more_games:
                    raise

    def _sit_down(self, client):
        body = {"game": self._game, "seats": self._seats}
        made = client.post("/api/tables", json=body).raise_for_status().json()
        mine = [seat for seat, who in enumerate(self._seats) if "name" in who]
        headers = {"Authorization": f"Bearer {made['token']}"}
        self.games.append(Game(f"/api/tables/{made['id']}", headers, mine))

    def _finish(self, client, game):
        def my_turn():
            state = client.get(game.path, headers=game.headers).raise_for_status().json()
            return state if state["moves"] or state["over"] else None

        while not (state := until(my_turn))["over"]:
            while state["moves"]:
                ply, move = state["ply"], self._rng.choice(state["moves"])
                game.unanswered.add((ply, move))
                body = {"ply": ply, "move": move}
                answer = client.post(f"{game.path}/moves", json=body, headers=game.headers)
                state = answer.raise_for_status().json()
                game.unanswered.remove((ply, move))
                assert ply not in game.answered, f"ply {ply} was answered, and then lost"
                game.answered[ply] = move
                self.moves += 1
        game.over = True


def play_through_crashes(server, rounds, players=8, moves_a_round=(20, 120), seed=1):
    """The server is running before and after."""
    rng = Random(seed)
    crowd = [Player(*each) for each in zip(range(players), cycle(LINE_UPS))]

    def moves():
        return sum(player.moves for player in crowd)

    with ThreadPoolExecutor(players) as pool:
        for round_number in count():
            crashing = round_number < rounds
            playing = [pool.submit(player.play, server, crashing) for player in crowd]
            if crashing:
                goal = moves() + rng.randint(*moves_a_round)
                try:
                    until(lambda goal=goal: moves() >= goal and all(p.games for p in crowd))
                    time.sleep(rng.random() / 100)  # so that the kill lands anywhere in a request
                finally:
                    server.kill()
            for each in playing:
                each.result()
            if not crashing:
                break
            server.start()
    return _audit(server.restart(), [game for player in crowd for game in player.games])


def _audit(server, games):
    """Read every game back from the database alone."""
    tally = Tally(games=len(games))
    with server.client() as client:
        for game in games:
            record = catamaran.load(client.get(f"{game.path}/record").raise_for_status().json())
            stored = {
                (ply, str(move))
                for ply, (before, move, _) in enumerate(record.steps())
                if before.actor in game.mine
            }
            tally.answered += len(game.answered)
            tally.cut_off += len(game.unanswered)
            tally.lost += len(game.answered.items() - stored)
            tally.doubled += len(stored - game.answered.items() - game.unanswered)
            tally.unfinished += not (record.state.actor is None and record.verify())
    return tally
