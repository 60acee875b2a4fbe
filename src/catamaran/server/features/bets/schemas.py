"""A bet as the page places it, and the book as the page shows it."""

from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypedDict

from catamaran.server.features.bets.prices import Backed
from catamaran.server.http.schemas.bodies import Body

LARGEST_STAKE = 1_000_000


class NewBet(Body):
    ply: int = Field(ge=0, description="The position that the bet was priced in.")
    on: Annotated[int, Field(ge=0)] | Literal["draw"]
    stake: int = Field(ge=1, le=LARGEST_STAKE)


class Slip(TypedDict):
    id: str
    on: Backed
    stake: int
    prize: int
    """What it returns if it comes off, the stake included."""
    refunded: bool
    """Whether it returns its stake, and no more, whatever happens."""
    paid: int | None
    note: str | None
    """Why it was refunded, or lost without a result."""


class Bettor(TypedDict):
    name: str
    watching: bool
    mine: bool
    staked: int
    net: int | None
    """None until the race is settled."""
    purse: int


class Book(TypedDict):
    ply: int
    """The position that bets are taken in, which the page may not have shown yet."""
    purse: int
    may_top_up: bool
    may_back: list[Backed]
    slips: list[Slip]
    standings: list[Bettor]
