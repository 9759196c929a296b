"""The rules, the search and the generator of Ladder. It knows nothing of Django."""
