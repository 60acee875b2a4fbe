"""What the network is told about a position.

It is told only what one seat may know (``rules.information_set``), and only as row numbers in a
table of learned vectors (``embeddings``). ``encode_position``, in ``position``, gathers them:

    kinds        each colour's way to a button, and each pattern's way to a cat
    goals        each design goal's ring
    cells        each empty cell
    placements   each patch in the hand or market, on each empty cell
    position     the game as a whole

Each of those files declares its features at the top, and works them out below from the findings
of ``analysis`` and ``plans``. No feature depends on which colour or pattern is which, so what is
learned of one holds for all. Any change to a feature needs new weights.
"""
