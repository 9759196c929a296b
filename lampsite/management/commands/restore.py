from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from lampsite.operations.backup.archive import BackupError
from lampsite.operations.backup.restoring import restore


class Command(BaseCommand):
    help = "Load a backup into a site that has no data yet, on either database."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="a file that `backup` wrote")

    def handle(self, *args: Any, file: Path, verbosity: int, **options: Any) -> None:
        try:
            rows = restore(file)
        except BackupError as error:
            raise CommandError(f"{error} Nothing was changed.") from error
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from error
        if verbosity:
            self.stdout.write(f"Restored {rows:,} rows from {file}.")
