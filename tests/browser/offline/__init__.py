"""The installable app, against a real `lampsite serve` that is really stopped."""
