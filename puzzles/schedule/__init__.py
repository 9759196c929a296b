"""The boards that the site makes for itself: the dailies, and the practice stock."""
