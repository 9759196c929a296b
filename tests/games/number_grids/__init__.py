"""What Boxes and Bridges share: each test here runs for both."""
