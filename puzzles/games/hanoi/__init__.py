"""Hanoi: move the discs from one layout to another, never onto a smaller one."""
