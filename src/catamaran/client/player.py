"""Taking a seat, and playing it to the end through whatever happens to the connection."""

import time
from collections.abc import Callable
from contextlib import closing, suppress
from http import HTTPStatus

from catamaran.arena.loading import bot_maker, bot_source
from catamaran.arena.referee import Player
from catamaran.client.api import Away, Refused, TableClient
from catamaran.client.follower import Follower
from catamaran.client.tokens import Tokens
from catamaran.core.contract import Bot, Game
from catamaran.core.errors import BadInput
from catamaran.core.record import Record
from catamaran.core.text import counted, printable
from catamaran.games import game_named, load

LONGEST_NAME = 30
FIRST_PAUSE, LONGEST_PAUSE = 0.25, 8.0


def _table_name(rules: Game, spec: str, bot: Bot) -> str:
    """The other players need not see the author's folders or settings."""
    name = spec if spec in rules.levels else type(bot).__name__
    return f"{name[:LONGEST_NAME]} (bot)"


class Visitor:
    def __init__(
        self,
        client: TableClient,
        spec: str,
        name: str | None,
        seed: int,
        say: Callable[[str], None],
    ) -> None:
        """Sit down, once the bot is known to load: a seat cannot be given back."""
        self.client, self.say, self.tokens = client, say, Tokens(client.invite)
        try:
            self.rules = game_named(client.table().get("game"))
            make = bot_maker(self.rules, spec, bot_source(spec))
            bot = make()
            start = self.rules.new(client.seen(0)["options"])
            self.seat = self._sit(name or _table_name(self.rules, spec, bot))
        except Away as error:
            cause = printable(str(error))
            raise BadInput(f"cannot reach {printable(client.invite.site)}: {cause}") from None
        self.player = Player(make, self.seat, seed, built_in=spec in self.rules.levels)
        self.follower = Follower(start, self.seat)
        self.pause = FIRST_PAUSE

    def _sit(self, name: str) -> int:
        if token := self.tokens.abandoned():
            self.client.token = token
            with suppress(Refused):  # the host has given the seat to someone else
                if (seat := self.client.table()["seat"]) is not None:
                    self.tokens.keep(seat, token)
                    self.say(f"Back in seat {seat + 1} at {self.rules.title}.")
                    return int(seat)
            self.client.token = ""
        joined = self.client.join(name)
        self.client.token, seat = joined["token"], joined["seat"]
        self.tokens.keep(seat, self.client.token)
        self.say(f"In seat {seat + 1} at {self.rules.title}, as {name}.")
        if waiting := self.client.table()["waiting"]:
            self.say(f"Waiting for {counted(waiting, 'more player')}.")
        return int(seat)

    def play(self) -> Record:
        """The finished game. Raises Forfeited if the bot fails, and the seat is then kept."""
        while True:
            try:
                self._play_while_connected()
                record = load(self.client.record())
            except Away as error:
                if self.pause == FIRST_PAUSE:
                    self.say(f"Lost the server ({error}). Trying again until it is back.")
                time.sleep(self.pause)
                self.pause = min(2 * self.pause, LONGEST_PAUSE)
            else:
                self.tokens.forget(self.seat)
                return record

    def _play_while_connected(self) -> None:
        ply = None
        with closing(self.client.updates()) as updates:
            for table in updates:
                if table["over"]:
                    return
                # An update without a move may mean that the table was closed.
                if table["moves"] or ply in (None, table["ply"]):
                    self._catch_up()
                if table["moves"] and table["ply"] == self.follower.ply:
                    self._move()
                if self.pause > FIRST_PAUSE:
                    self.say("Connected again.")
                ply, self.pause = table["ply"], FIRST_PAUSE

    def _catch_up(self) -> None:
        seen = self.client.seen(self.follower.ply)
        if seen["closed"]:
            self.tokens.forget(self.seat)
            raise BadInput("the table has been closed, with its game unfinished")
        self.follower.follow(seen["moves"])

    def _move(self) -> None:
        state, ply = self.follower.guess, self.follower.ply
        if self.player.bot is None:
            self.player.prepare(state)
        move = self.player.decide(self.rules, state, ply, limit=None).move
        try:
            self.client.play(ply, move)
        except Refused as refusal:
            if refusal.status != HTTPStatus.CONFLICT:  # the clock moved first, and an update is due
                raise
