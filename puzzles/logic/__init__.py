"""What all games with one answer, reached by reasoning, have in common."""
