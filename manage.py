#!/usr/bin/env python
"""The `lampsite` command, from a checkout."""

from lampsite.cli import main

if __name__ == "__main__":
    main()
