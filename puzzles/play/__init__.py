"""The one play component, which every board on the site is played in."""
