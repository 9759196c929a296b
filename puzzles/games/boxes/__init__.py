"""Boxes, also called Shikaku."""
