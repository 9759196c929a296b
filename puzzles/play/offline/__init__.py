"""The installable app: what a browser saves, so that it plays with no signal."""
