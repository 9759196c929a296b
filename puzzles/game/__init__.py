"""The interface that every game fills, and the pieces that games are built from."""
