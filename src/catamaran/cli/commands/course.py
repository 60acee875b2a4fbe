"""catamaran course"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from catamaran.becalmed.coach.seat_balance import RACES, SEED, SeatBalance, fullest_options, measure
from catamaran.becalmed.courses.course import CALM, WHALES, WIND, Course
from catamaran.becalmed.courses.files import BUILT_IN, find_course, to_toml
from catamaran.becalmed.rules.options import Options
from catamaran.cli.flags import JsonFlag
from catamaran.core.errors import BadInput
from catamaran.core.files import expanded, naming, write_file
from catamaran.core.text import counted, listed

command = typer.Typer(help="Check and copy Becalmed's courses.", no_args_is_help=True)

CourseArgument = Annotated[
    str, typer.Argument(metavar="FILE", help=f"A TOML file, or {listed(BUILT_IN, 'or')}.")
]


@command.command()
def check(
    file: CourseArgument,
    players: Annotated[int | None, typer.Option(help="Four if there are lanes, else two.")] = None,
    races: Annotated[int, typer.Option(help="The most to simulate.")] = RACES,
    seed: Annotated[int, typer.Option(help="For the simulated races.")] = SEED,
    svg: Annotated[Path | None, typer.Option("--svg", "--picture", help="Draw it there.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Validate a course, and measure its fairness by racing hard bots on it."""
    course = find_course(file)
    options = fullest_options(course)
    if players is not None:
        options = Options.from_json({"course": course, "players": players})
    if svg:
        from catamaran.becalmed.display.picture import course_picture

        write_file(svg, course_picture(course))
    balance = measure(options, races, seed)
    if as_json:
        print(json.dumps({"name": course.title, "spots": len(course.spots), **balance.to_json()}))
    else:
        print("\n".join(_lines(course, balance)))


@command.command()
def copy(
    file: CourseArgument,
    to: Annotated[Path, typer.Argument(help="The TOML file to write.")],
) -> None:
    """Write a course to a new file, to start your own from."""
    course = find_course(file)
    with naming(to):
        if expanded(to).is_file():
            raise BadInput("this file exists already")
    write_file(to, to_toml(course))


def _lines(course: Course, balance: SeatBalance) -> Iterator[str]:
    specials = list(course.specials.values())
    kinds = listed(f"{specials.count(special)} {special}" for special in (WHALES, CALM, WIND))
    yield f"{course.title} is a valid course of {len(course.spots):,} spots: {kinds}."
    yield f"Shares of the wins in {counted(balance.races, 'race')} between hard bots:"
    for colour, share in zip(balance.yachts, balance.shares, strict=True):
        yield f"  {colour:<6}  {share:6.1%}  +/- {balance.margin * 100:.1f}"
    yield f"{balance.draws:.1%} are drawn. A race lasts {balance.rounds:.1f} rounds on average."
    yield balance.in_words
