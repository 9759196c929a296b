"""What Ladder and Slide share above their engines."""
