from tallies.counting.counter import add_one, disconnect

__all__ = ["add_one", "disconnect"]
