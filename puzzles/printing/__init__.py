"""What is made of a game's diagram: an SVG, a PNG, a clipping for a page, and a booklet."""
