"""Remake the README's pictures: python -m tests.browser.screenshots

With --all FOLDER, picture every screen at each size, light and dark, to look over.
"""

import argparse
import tempfile
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser import harness, readme_pictures, screens
from tests.support.server import Server


@contextmanager
def visits():
    harness.build_if_stale()
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, "--public-url", harness.PLAIN_HTTP) as server,
        sync_playwright() as playwright,
        harness.launch(playwright, server.port) as browser,
    ):
        yield lambda *args, **options: harness.new_page(browser, server.url, *args, **options)


def picture_everything(visit, folder, devices, walks):
    for device in devices:
        for walk in walks:
            page = visit(device)
            for screen in screens.walk(page, walk):
                for theme in ("dark", "light"):
                    page.emulate_media(color_scheme=theme)
                    page.locator(f'html[data-theme="{theme}"]').wait_for()
                    page.screenshot(path=folder / f"{device}-{theme}-{screen}.png")
            page.context.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", type=Path, metavar="FOLDER")
    parser.add_argument("--devices", nargs="+", choices=harness.DEVICES, default=harness.DEVICES)
    parser.add_argument("--walks", nargs="+", choices=screens.WALKS, default=screens.WALKS)
    asked = parser.parse_args()
    with visits() as visit:
        if asked.all:
            picture_everything(visit, asked.all, asked.devices, asked.walks)
        else:
            readme_pictures.make_stills(visit)
            readme_pictures.make_film(visit)
