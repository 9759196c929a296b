"""What the games’ engines share. Like them, it knows nothing of Django."""
