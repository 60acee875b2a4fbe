"""What goes wrong with input. Every message names the place and the cause."""


class BadInput(ValueError):
    """Something that a person or a program supplied cannot be used."""


class InvalidOptions(BadInput):
    """A game cannot be set up that way."""


class IllegalMove(BadInput):
    """The move cannot be read, or the rules forbid it now."""


class InvalidRecord(BadInput):
    """The data is not the record of a game."""
