"""What `lampsite serve` runs: a small supervisor over the web server, a worker and beat."""
