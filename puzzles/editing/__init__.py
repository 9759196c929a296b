"""The rules of editing the schedule, apart from the admin pages and commands that use them."""
