"""What crosses the wire. Bodies are checked by Pydantic; answers are TypedDicts, sent unchecked."""
