import pkgutil
import subprocess
import sys

from catamaran.cli import commands


def test_every_file_in_commands_is_listed_in_the_help(catamaran):
    listing = catamaran("--help").stdout.partition("Commands:\n")[2]
    listed = {line.split()[0] for line in listing.splitlines()}
    assert listed == {module.name for module in pkgutil.iter_modules(commands.__path__)}


def test_importing_and_asking_for_help_load_nothing_heavy():
    program = (
        "import sys, catamaran.cli; catamaran.cli.build_app();"
        "print(*{'numba', 'numpy', 'fastapi', 'sqlalchemy', 'rich', 'httpx'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == ""
