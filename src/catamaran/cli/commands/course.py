"""catamaran course"""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated

import typer

from catamaran.becalmed.coach.seat_balance import RACES, SEED, SeatBalance, measure_fleets, verdict
from catamaran.becalmed.courses.course import CALM, WHALES, WIND, Course
from catamaran.becalmed.courses.files import BUILT_IN, find_course, to_toml
from catamaran.cli.flags import JsonFlag
from catamaran.core.contract import Json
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
    players: Annotated[int | None, typer.Option(help="Check only fleets for so many.")] = None,
    races: Annotated[int, typer.Option(help="The most to simulate for each fleet.")] = RACES,
    seed: Annotated[int, typer.Option(help="For the simulated races.")] = SEED,
    svg: Annotated[Path | None, typer.Option("--svg", "--picture", help="Draw it there.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Validate a course, and race hard bots on it to measure every fleet's fairness."""
    course = find_course(file)
    if svg:
        from catamaran.becalmed.display.picture import course_picture

        write_file(svg, course_picture(course))
    fleets = measure_fleets(course, races, seed, players)
    print(json.dumps(_json(course, fleets)) if as_json else "\n".join(_lines(course, fleets)))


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


def _json(course: Course, fleets: Mapping[str, SeatBalance]) -> Json:
    """The first fleet's figures are at the top too, but ``fair`` speaks for them all."""
    each = [balance.to_json() for balance in fleets.values()]
    fair = all(balance.is_fair for balance in fleets.values())
    return {
        "name": course.title,
        "spots": len(course.spots),
        **each[0],
        "fair": fair,
        "fleets": each,
    }


def _lines(course: Course, fleets: Mapping[str, SeatBalance]) -> Iterator[str]:
    specials = list(course.specials.values())
    kinds = listed(f"{specials.count(special)} {special}" for special in (WHALES, CALM, WIND))
    yield f"{course.title} is a valid course of {len(course.spots):,} spots: {kinds}."
    for name, balance in fleets.items():
        races = counted(balance.races, "race")
        yield f"\n{name.capitalize()}: shares of the wins in {races} between hard bots"
        for yachts, share in zip(balance.seats, balance.shares, strict=True):
            yield f"  {listed(yachts):<16}  {share:6.1%}  +/- {balance.margin * 100:.1f}"
        yield f"  {balance.draws:.1%} are drawn. The mean race lasts {balance.rounds:.1f} rounds."
        yield f"  {balance.in_words}"
    yield f"\n{verdict(fleets)}"
