"""What the network is told: each part of a position, as a few rows of its table.

No row depends on which colour or pattern is which, so what is learned of one holds for all.
"""
