"""Lights Out and its mathematics, in NumPy, with no Django."""
