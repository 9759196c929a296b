"""The rules, the search and the generator of Slide. It knows nothing of Django."""
