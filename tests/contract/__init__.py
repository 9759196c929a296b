"""What every registered game must do. For one game: pytest tests/contract -k SLUG"""
