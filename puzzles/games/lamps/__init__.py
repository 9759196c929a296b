"""Lamps, the puzzle known as Akari or Light Up."""
