"""One way to reason, for every logic game.

A board has *options*, such as "a lamp here" or "this box for that number", and reasoning only ever
strikes options out. A game's `Rules` hold its table of techniques, and its `Solver` tells their
deductions as steps for people.
"""
