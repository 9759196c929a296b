"""Ladder: from one word to another, a letter at a time."""
