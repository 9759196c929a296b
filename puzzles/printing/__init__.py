"""What is made of a game's diagram: an SVG, a PNG, and a clipping for a printed page."""
