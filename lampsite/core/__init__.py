"""What every app may use: the clock, page caching and limits. It imports no app."""
