"""Reasoning for games in which each clue has a few options, and rules strike options out."""
