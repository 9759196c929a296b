"""The `lampsite` command: Django's own, with the data folder made first."""

import os
import sys

from django.core.management import execute_from_command_line

from lampsite.environment import prepare_data_folder

COMMANDS_WITHOUT_DATA = {"generate", "solve", "switch_solve", "help", "--help", "-h", "version"}


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "lampsite.settings")
    command = sys.argv[1] if len(sys.argv) > 1 else "help"
    if command not in COMMANDS_WITHOUT_DATA:
        prepare_data_folder()
    execute_from_command_line(["lampsite", *sys.argv[1:]])
