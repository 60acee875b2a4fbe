"""Trace the coasts of Becalmed's seas from Natural Earth, which is in the public domain.

    npm pack world-atlas@2.0.2
    .venv/bin/python tools/trace_coasts.py world-atlas-2.0.2.tgz

For each chart/seas/NAME.toml this writes NAME.coast, an SVG path with a line to each island, and
NAME.rough.coast, for the shallows. It also writes art/cover.coast, for the home page. Spots and
names are placed in the TOML file; tests/becalmed/display/test_real_seas.py checks them.
"""

import json
import sys
import tarfile
import tomllib
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from pathlib import Path

from catamaran.becalmed.display.chart.geometry import COMPASS, Box, along, distance_to_segment
from catamaran.becalmed.display.chart.mercator import Sheet
from catamaran.becalmed.display.chart.rulings import BORDER

DISPLAY = Path(__file__).parents[1] / "src/catamaran/becalmed/display"
COVER = Sheet(west=-96, east=14, south=14, north=57, scale=800 / 110, grid=10)
ROUGH = {"tolerance": 5, "least_area": 25}
NEAR_THE_POLE = -89j

Ring = Sequence[complex]


def shores(atlas: Path, source: str) -> Iterator[Ring]:
    """Each shore in one of the atlas's TopoJSON files, as longitude + latitude * 1j."""
    with tarfile.open(atlas) as package:
        topology = json.load(package.extractfile(f"package/{source}.json") or sys.exit(source))
    scale, origin = (complex(*topology["transform"][key]) for key in ("scale", "translate"))
    arcs = [
        list(accumulate((complex(x * scale.real, y * scale.imag) for x, y in arc), initial=origin))
        for arc in topology["arcs"]
    ]
    for land in topology["objects"]["land"]["geometries"]:
        for ring in (ring for polygon in land["arcs"] for ring in polygon):
            shore = [at for n in ring for at in (arcs[n][1:] if n >= 0 else arcs[~n][:0:-1])]
            shore = list(accumulate(shore, beside))
            if abs(shore[-1] - shore[0]) > 180:  # Antarctica's, which goes right round
                shore += [shore[-1].real + NEAR_THE_POLE, shore[0].real + NEAR_THE_POLE]
            yield shore


def beside(last: complex, place: complex) -> complex:
    """The place, without the jump of 360 degrees where a shore crosses the date line."""
    return place + 360 * round((last - place).real / 360)


def cropped(ring: Ring, box: Box) -> Ring:
    """Sutherland and Hodgman's clipping."""
    for side in COMPASS:
        kept = []
        for a, b in pairwise([*ring, *ring[:1]]):
            past_a, past_b = (along(point, side) - box.reach(side) for point in (a, b))
            if past_a <= 0:
                kept.append(a)
            if past_a * past_b < 0:
                kept.append(a + (b - a) * past_a / (past_a - past_b))
        ring = kept
    return ring


def simplified(line: Ring, tolerance: float) -> Ring:
    """Douglas and Peucker's simplification."""
    strays = [distance_to_segment(point, line[0], line[-1]) for point in line]
    if max(strays) <= tolerance:
        return [line[0], line[-1]]
    at = strays.index(max(strays))
    return [*simplified(line[: at + 1], tolerance)[:-1], *simplified(line[at:], tolerance)]


def area(ring: Ring) -> float:
    return abs(sum((a.conjugate() * b).imag for a, b in pairwise([*ring, *ring[:1]]))) / 2


def outline(ring: Ring) -> str:
    points = [complex(round(point.real), round(point.imag)) for point in ring]
    steps = " ".join(
        f"{(b - a).real:.0f} {(b - a).imag:.0f}" for a, b in pairwise(points) if a != b
    )
    return f"M{points[0].real:.0f} {points[0].imag:.0f}l{steps}z\n".replace(" -", "-")


def coast(atlas: Path, sheet: Sheet, source: str, tolerance: float, least_area: float) -> str:
    box = sheet.box.padded(BORDER)  # the cut is hidden under the border
    rings = (
        cropped([sheet.point((at.real + lap, at.imag)) for at in shore], box)
        for shore in shores(atlas, source)
        for lap in (-360, 0, 360)
    )
    kept = (simplified(ring, tolerance) for ring in rings if area(ring) >= least_area)
    return "".join(outline(ring) for ring in kept if len(ring) > 3)


if __name__ == "__main__":
    atlas = Path(sys.argv[1])
    for path in sorted(DISPLAY.glob("chart/seas/*.toml")):
        sea = tomllib.loads(path.read_text(encoding="utf-8"))
        sheet, detail = Sheet(**sea["sheet"]), sea["coast"]
        path.with_suffix(".coast").write_text(coast(atlas, sheet, **detail))
        path.with_suffix(".rough.coast").write_text(coast(atlas, sheet, **detail | ROUGH))
    (DISPLAY / "art/cover.coast").write_text(coast(atlas, COVER, "land-50m", 1.8, 30))
