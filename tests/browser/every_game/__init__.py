"""What a player can count on in every registered game. Each test runs once for each."""
