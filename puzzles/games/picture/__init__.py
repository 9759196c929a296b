"""Picture: a nonogram, whose answer is a drawing."""
