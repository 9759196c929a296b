"""The words that Ladder and Slide share."""
