from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from lampsite.operations.backup import rotation
from lampsite.operations.backup.archive import BackupError, read_header
from lampsite.operations.backup.saving import save


class Command(BaseCommand):
    help = "Save boards, reviews, staff and tallies to one file. Safe while the site runs."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="such as site.jsonl.gz")
        parser.add_argument(
            "--keep",
            type=int,
            metavar="N",
            help="FILE is a folder: add today's backup if it is missing, and keep the latest N",
        )

    def handle(
        self, *args: Any, file: Path, keep: int | None, verbosity: int, **options: Any
    ) -> None:
        if keep is not None:
            if keep < 1:
                raise CommandError(f"--keep must be 1 or more, not {keep}.")
            file = rotation.todays_file(file)
        try:
            if keep and file.exists():
                read_header(file)
                outcome = f"Today's backup is already in {file}."
            else:
                outcome = f"Saved {save(file):,} rows to {file}."
            if keep:
                rotation.prune(file, keep)
        except BackupError as error:
            raise CommandError(error) from error
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from error
        if verbosity:
            self.stdout.write(outcome)
