"""Slide: a tray of letter tiles that hides a word in each row."""
