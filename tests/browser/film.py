"""Films pages frame by frame with their time stopped, so that a slow machine drops no frame."""

import io

from PIL import Image

FRAME_MS = 60
SETTLING_MS = 5000
_ADVANCE = """(ms) => {
    for (const animation of document.getAnimations()) {
        // WebP leaves a slow change of colour in blotches.
        if (animation.transitionProperty === "background-color") animation.finish();
        else animation.currentTime += ms;
    }
}"""


def still(page):
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


class Film:
    def __init__(self, size):
        self._size = size
        self._frames = []
        self._durations = []

    def begin_scene(self, page):
        """From now on the page's timers and animations run only while it is filmed."""
        self._page = page
        page.clock.pause_at(page.evaluate("Date.now() / 1000") + SETTLING_MS / 1000)
        page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
        page.evaluate(_ADVANCE, SETTLING_MS)

    def roll(self, ms):
        for _ in range(ms // FRAME_MS):
            self._page.clock.run_for(FRAME_MS)
            self._page.evaluate(_ADVANCE, FRAME_MS)
            self.hold(FRAME_MS)

    def hold(self, ms):
        self._frames.append(still(self._page).resize(self._size, Image.Resampling.LANCZOS))
        self._durations.append(ms)

    def save(self, path, quality):
        first, *rest = self._frames
        timing = {"append_images": rest, "duration": self._durations}
        first.save(path, save_all=True, quality=quality, minimize_size=True, method=5, **timing)
