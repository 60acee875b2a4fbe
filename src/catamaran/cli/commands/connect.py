"""catamaran connect"""

import sys
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from catamaran.cli.flags import BOT_HELP
from catamaran.cli.statuses import BOT_FAILED, INTERRUPTED
from catamaran.core.playing import fresh_seed
from catamaran.core.text import printable

SEAT_KEPT = "The seat is kept: run the same command to take it again."


def command(
    link: Annotated[str, typer.Argument(metavar="INVITE_LINK", help="In quotes.")],
    bot: Annotated[str, typer.Argument(metavar="BOT", help=BOT_HELP)],
    name: Annotated[str | None, typer.Option(help="What the table calls your bot.")] = None,
    seed: Annotated[int | None, typer.Option(help="For the bot's own choices.")] = None,
    save: Annotated[Path | None, typer.Option(help="Write the finished game's record.")] = None,
) -> None:
    """Seat your bot at a served table. It runs here, not on the server."""
    from catamaran.cli.screen import Screen
    from catamaran.client.api import Invite, TableApi
    from catamaran.client.bot_client import BotClient
    from catamaran.core.bot_runner import BotFailed

    with closing(TableApi(Invite.read(link))) as api:
        client = BotClient(api, bot, name, fresh_seed() if seed is None else seed, _say)
        try:
            record = client.play()
        except BotFailed as error:
            print(error.describe(bot), SEAT_KEPT, sep="\n", file=sys.stderr)
            raise typer.Exit(BOT_FAILED) from None
        except KeyboardInterrupt:
            print(SEAT_KEPT, file=sys.stderr)
            raise typer.Exit(INTERRUPTED) from None
    Screen(record.rules, record.display_names).sum_up(record.state)
    if save:
        record.save(save)


def _say(text: str) -> None:
    print(printable(text), flush=True)
