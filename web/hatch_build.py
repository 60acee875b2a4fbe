"""Builds the page while the package is built, so that users need no Node."""

import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PageHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        is_source_distribution = (root / "PKG-INFO").exists()  # which carries the page already
        if not is_source_distribution:
            subprocess.run([sys.executable, root / "web" / "make.py", "build"], check=True)
