"""What a game hands to the site, and the pieces that it builds them from."""
