"""Bridges, also called Hashi."""
