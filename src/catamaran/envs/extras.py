"""What to say when a library that is an extra is not installed."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import TracebackType


class MissingExtra(ModuleNotFoundError):
    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of a traceback."""
        return [str(self)]


@contextmanager
def needing(extra: str, *libraries: str) -> Iterator[None]:
    """Around the imports of those libraries."""
    try:
        yield
    except ModuleNotFoundError as error:
        library = (error.name or "").partition(".")[0]
        if library not in libraries:
            raise
        _print_without_traceback()
        raise MissingExtra(
            f'{library} comes with the "{extra}" extra: '
            f'run pip install ".[{extra}]" in the Catamaran checkout',
            name=library,
        ) from None


def _print_without_traceback() -> None:
    """Nothing is broken, so if the error is never caught, its one line is all that need be seen."""
    usual = sys.excepthook

    def hook(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if isinstance(error, MissingExtra):
            print(f"catamaran: {error}", file=sys.stderr)
        else:
            usual(kind, error, trace)

    sys.excepthook = hook
