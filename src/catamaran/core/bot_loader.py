"""A bot from its name on a command line: ``hard``, ``my_bot.py:MyBot(depth=3)``, ``module:name``.

Loading runs the author's code, so the server never calls this.
"""

import ast
import importlib
import linecache
import re
import sys
import traceback
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial, reduce
from pathlib import Path
from types import ModuleType
from typing import Any, cast

from catamaran.core.contract import Bot, Game
from catamaran.core.errors import BadInput
from catamaran.core.files import expanded, naming, read_text
from catamaran.core.text import listed, printable, quoted

_DOTTED = r"[^\W\d]\w*(?:\.[^\W\d]\w*)*"
_FILE = re.compile(r"(?P<source>.+?\.py)(?::(?P<call>.*))?", re.IGNORECASE | re.DOTALL)
_MODULE = re.compile(
    rf"(?P<source>{_DOTTED})(?<!\.[pP][yY]):(?P<call>{_DOTTED}(?:\(.*)?)", re.DOTALL
)
_CALL = re.compile(rf"(?P<name>{_DOTTED})\s*(?P<arguments>\(.*)?", re.DOTALL)
_LIST_PART = re.compile(r"""(?<=[(\[{=,: ])(?:"[^"]*"|'[^']*')|.""", re.DOTALL)

_bot_folders: set[Path] = set()


def names_a_bot(game: Game, word: str) -> bool:
    """Whether the word is a level or points at code. It may still fail to load."""
    word = word.strip()
    return word.lower() in game.levels or bool(_FILE.fullmatch(word) or _MODULE.fullmatch(word))


def split_list(text: str) -> list[str]:
    """The items of a comma list. Commas inside brackets, as in ``Bot(1, 2)``, stay."""
    items, depth = [""], 0
    for part in _LIST_PART.findall(text):
        if part == "," and not depth:
            items.append("")
            continue
        depth = max(0, depth + (part in "([{") - (part in ")]}"))
        items[-1] += part
    return [item.strip() for item in items if item.strip()]


def load_bot(game: Game, spec: str) -> Bot:
    """A new bot. Whatever goes wrong, in the author's code too, is a BadInput."""
    return bot_maker(game, spec, bot_source(spec))()


def bot_source(spec: str, folder: Path = Path()) -> str | None:
    """The text of the file that the name points at, if it points at one."""
    if _MODULE.fullmatch(spec.strip()) or not (match := _FILE.fullmatch(spec.strip())):
        return None
    with naming(match["source"]):
        return read_text(folder / expanded(match["source"]))


def bot_maker(game: Game, spec: str, source: str | None) -> Callable[[], Bot]:
    """A function that makes a new bot at each call. The file need not be on this machine."""
    spec = spec.strip()
    if not (match := _MODULE.fullmatch(spec) or _FILE.fullmatch(spec)):
        try:
            game.bot(spec)
        except BadInput as error:
            raise BadInput(f"{error} (name a bot of your own as my_bot.py:MyBot)") from None
        return partial(game.bot, spec)

    place, call = match["source"], match["call"]
    with naming(place):
        module = _import(place) if source is None else _run_file(expanded(place).resolve(), source)

    def make() -> Bot:
        with naming(place):
            return _make(module, call)

    return make


def _make(module: ModuleType, call: str | None) -> Bot:
    match = _CALL.fullmatch(call.strip() if call else _only_bot(module))
    if not match:
        raise BadInput(f"{quoted(call)} is not a name such as MyBot or MyBot(depth=3)")
    name, arguments = match["name"], match["arguments"]
    try:
        found: Any = reduce(getattr, name.split("."), module)
    except AttributeError:
        if others := _bot_classes(module):
            raise BadInput(f"there is no {name} in it; it has {listed(others)}") from None
        raise BadInput(f"there is no {name} in it") from None
    if arguments or isinstance(found, type) or (callable(found) and not hasattr(found, "choose")):
        args, kwargs = _literals(arguments or "()")
        with _authors_code():
            found = found(*args, **kwargs)
    if not callable(getattr(found, "choose", None)):
        raise BadInput(f"{name} is not a bot: it needs a method choose(self, view, rng)")
    return cast(Bot, found)


def _bot_classes(module: ModuleType) -> list[str]:
    return [
        name
        for name, value in vars(module).items()
        if isinstance(value, type)
        and value.__module__ == module.__name__
        and hasattr(value, "choose")
    ]


def _only_bot(module: ModuleType) -> str:
    match _bot_classes(module):
        case [name]:
            return name
        case []:
            raise BadInput("it has no class with a method choose(self, view, rng)")
        case names:
            raise BadInput(f"say which bot, after a colon: {listed(names, 'or')}")


def _literals(arguments: str) -> tuple[list[object], dict[str, object]]:
    # A backslash stands for itself, or "C:\new\table.pt" would hold a newline and a tab.
    source = "bot" + arguments.replace("\\", "\\\\")
    try:
        match ast.parse(source, mode="eval").body:
            case ast.Call(ast.Name(), args, keywords) if all(each.arg for each in keywords):
                named = {str(each.arg): ast.literal_eval(each.value) for each in keywords}
                return [ast.literal_eval(arg) for arg in args], named
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        pass
    raise BadInput(
        f"{quoted(arguments)}: arguments must be plain values, as in (depth=3, style='bold')"
    )


@cache
def _run_file(path: Path, text: str) -> ModuleType:
    # The suffix keeps old/bot.py apart from new/bot.py, and both from any installed module.
    name = f"{path.stem.replace('.', '_')}_{zlib.crc32(bytes(path)):08x}"
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = str(path)
    # Tracebacks quote the text that ran, even if the file is elsewhere or has been edited since.
    linecache.cache[str(path)] = (len(text), None, text.splitlines(keepends=True), str(path))
    _import_from(path.parent)
    with _authors_code():
        exec(compile(text, path, "exec"), vars(module))
    return module


def _import_from(folder: Path) -> None:
    """Let a bot import its neighbours, even where another bot's have the same names."""
    others = _bot_folders - {folder}
    neighbours = {path.name for path in folder.iterdir()} if others else set()
    for name, module in list(sys.modules.items()) if others else ():
        top, file = name.partition(".")[0], getattr(module, "__file__", None)
        owns = neighbours & {top, f"{top}.py"}
        if file and any(Path(file).is_relative_to(other / own) for own in owns for other in others):
            del sys.modules[name]
    _bot_folders.add(folder)
    sys.path.insert(0, str(folder))


def _import(name: str) -> ModuleType:
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    with _authors_code():
        return importlib.import_module(name)


@contextmanager
def _authors_code() -> Iterator[None]:
    """Turn the author's exception into one line that says where it was raised."""
    try:
        yield
    except SyntaxError as error:
        place = f"{Path(error.filename or '').name}, line {error.lineno}"
        raise BadInput(printable(f"{type(error).__name__}: {error.msg} ({place})")) from error
    except (Exception, SystemExit) as error:
        ours = (__file__, importlib.__file__, "<frozen")
        frames = traceback.extract_tb(error.__traceback__)
        theirs = [frame for frame in frames if not frame.filename.startswith(ours)]
        place = f" ({Path(theirs[0].filename).name}, line {theirs[0].lineno})" if theirs else ""
        raise BadInput(printable(f"{type(error).__name__}: {error}{place}")) from error
