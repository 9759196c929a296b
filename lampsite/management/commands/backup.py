from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from lampsite.operations.backup.archive import BackupError
from lampsite.operations.backup.saving import save


class Command(BaseCommand):
    help = "Save boards, reviews, staff and tallies to one file. Safe while the site runs."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="such as site.jsonl.gz")

    def handle(self, *args: Any, file: Path, verbosity: int, **options: Any) -> None:
        try:
            rows = save(file)
        except BackupError as error:
            raise CommandError(error) from error
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from error
        if verbosity:
            self.stdout.write(f"Saved {rows:,} rows to {file}.")
