"""Running a site: serving, health, backup and the data folder. It may import the apps."""
