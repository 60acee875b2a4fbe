import subprocess
import sys
from pathlib import Path

MAKE = Path(__file__).parents[1] / "web" / "make.py"


def test_the_pages_unit_tests_pass():
    """They are in web/tests. If one fails, Deno's report is in the captured output."""
    assert subprocess.call([sys.executable, MAKE, "test"]) == 0
