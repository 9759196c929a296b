"""All of a site's data in one file that either database, and any later release, can load."""
