from datetime import UTC, date, datetime

import pytest

import catamaran
from catamaran.core.playing import play_out
from catamaran.server.features.daily.quilt import blank_record, is_today_somewhere, seed_of
from tests.support.quilts import Builder

DAY = date(2027, 3, 14)


def by_chance(day, bot):
    record = play_out(blank_record(day), [bot], seed_of(day))
    return [str(step.move) for step in record.steps() if step.before.actor == "chance"]


def test_the_set_up_and_the_bag_are_the_same_whatever_is_chosen():
    drawn = by_chance(DAY, Builder())
    assert drawn == by_chance(DAY, catamaran.bot("calico", "random"))
    assert drawn != by_chance(date(2027, 3, 15), Builder())


def test_a_date_means_the_same_quilt_in_every_release():
    assert blank_record(DAY).options["boards"] == ["purple"]
    assert by_chance(DAY, Builder())[:6] == [
        "cat tibbit dots vines",
        "cat almond flowers stripes",
        "cat gwenivere ferns quatrefoil",
        "offer aa-bb-c-d aaa-bb-c aaa-bbb all-different",
        "draw teal-vines",
        "draw pink-flowers",
    ]


@pytest.mark.parametrize(
    ("hour", "days"), [(9, [13, 14]), (10, [13, 14, 15]), (11, [13, 14, 15]), (12, [14, 15])]
)
def test_a_day_is_open_from_its_first_midnight_on_earth_to_its_last(hour, days):
    now = datetime(2027, 3, 14, hour, tzinfo=UTC)
    assert [day for day in range(10, 20) if is_today_somewhere(date(2027, 3, day), now)] == days
