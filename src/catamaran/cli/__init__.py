"""The ``catamaran`` command. Each file in commands/ is one of its subcommands."""

import io
import pkgutil
import sys
from importlib import import_module

import typer

from catamaran.cli import commands
from catamaran.cli.statuses import BAD_INPUT
from catamaran.core.errors import BadInput


def build_app() -> typer.Typer:
    app = typer.Typer(
        help="Play, learn and study Calico and Becalmed. Start with: catamaran serve",
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,  # loading Rich would double the time that --help takes
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    app.callback()(lambda: None)  # subcommands, however many
    for module in pkgutil.iter_modules(commands.__path__):
        command = import_module(f"{commands.__name__}.{module.name}").command
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=module.name)
        else:
            app.command(module.name)(command)
    return app


def main(arguments: list[str] | None = None) -> None:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):  # a name need not fit the console's code page
            stream.reconfigure(errors="replace")
    try:
        build_app()(arguments, prog_name="catamaran")
    except BadInput as error:
        print(f"catamaran: {error}", file=sys.stderr)
        sys.exit(BAD_INPUT)
