"""The command, with one seed for every table. A test is dealt the same whatever ran before it."""

from catamaran.cli import main

if __name__ == "__main__":
    from catamaran.server.table import creation, keys

    creation.new_key = lambda: keys.hashed("loaded")
    main()
