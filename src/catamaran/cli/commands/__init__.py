"""One file for each subcommand, named for it, with a function or Typer app ``command``."""
