"""The one play component, which every Lamps board on the site is played in."""
