"""One folder for each game. Light Switch is in the top-level package `lightsout`."""
