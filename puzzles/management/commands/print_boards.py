import os
import time
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import IO, Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.template.defaultfilters import pluralize
from rich.console import Console
from rich.progress import track

from lampsite.core import language
from puzzles.engine.board import GenerationError
from puzzles.engine.levels import PLAYABLE_LEVELS, Level
from puzzles.game.registry import game_named
from puzzles.management.options import iso_day
from puzzles.play.puzzle import Puzzle
from puzzles.printing.captions import joined
from puzzles.printing.clippings import write_zip
from puzzles.printing.contents import (
    Contents,
    PrintError,
    cautions,
    of_dailies,
    stored_between,
    worksheet,
)
from puzzles.printing.paper import GRIDS, PAPERS, USUAL_PAPER, USUAL_PER_PAGE

SECONDS_BETWEEN_LINES = 2
_LOCAL = "http://localhost:8000"


def origin(text: str) -> str:
    parts = urlsplit(text)
    if parts.scheme not in ("http", "https") or not parts.netloc or parts.path not in ("", "/"):
        raise ArgumentTypeError(f"{text!r} is not a scheme and host such as https://example.org.")
    return f"{parts.scheme}://{parts.netloc}"


class Command(BaseCommand):
    help = "Write some days' boards, or a worksheet of fresh ones, as a PDF or a ZIP of SVG files."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("--game", choices=settings.LAMPSITE_GAMES, help="(default: all)")
        add("--out", required=True, type=Path, metavar="FILE", help="a name ending in .pdf or .zip")
        add("--paper", type=str.lower, choices=PAPERS, default=USUAL_PAPER, help="(default: a4)")
        add(
            "--per-page",
            type=int,
            choices=GRIDS,
            default=USUAL_PER_PAGE,
            help="puzzles on a page (default: %(default)s)",
        )
        add("--origin", type=origin, metavar="URL", help="of the links (default: LAMPSITE_URL's)")
        add = parser.add_argument_group("daily boards, future ones too").add_argument
        add("--start", type=iso_day, metavar="DAY")
        add("--end", type=iso_day, metavar="DAY")
        add = parser.add_argument_group("a worksheet").add_argument
        add("--level", choices=[level.value for level in PLAYABLE_LEVELS])
        add("--count", type=int, metavar="K", help="how many boards in all")
        add("--size", type=int, metavar="N", help="(default: the level's daily size)")
        add("--seed", metavar="S", help="any number or word; the same seed gives the same boards")

    def handle(self, *args: str, **options: Any) -> None:
        out = Path(options["out"])
        if out.suffix.lower() not in (".pdf", ".zip"):
            raise CommandError(f"The name of the file must end in .pdf or .zip, unlike {out}.")
        self.is_quiet, self.last_line = options["verbosity"] == 0, time.monotonic()
        # A run that fails leaves last night's file whole.
        draft = out.with_name(f".{out.name}.{os.getpid()}")
        try:
            contents = self._contents(options)
            with draft.open("wb") as file, language.for_players():
                self._write(file, contents, options)
            draft.replace(out)
        except (PrintError, GenerationError) as error:
            raise CommandError(error) from error
        except OSError as error:
            raise CommandError(f"Cannot write {out} ({error.strerror}).") from error
        finally:
            with suppress(OSError):
                draft.unlink()
        if not self.is_quiet:
            self.stdout.write(f"Wrote {contents.total} board{pluralize(contents.total)} to {out}.")

    def _contents(self, options: dict[str, Any]) -> Contents:
        game = game_named(options["game"]) if options["game"] else None
        start, end, level, count, size, seed = (
            options[name] for name in ("start", "end", "level", "count", "size", "seed")
        )
        if start and end and (level, count, size, seed) == (None,) * 4:
            dailies = stored_between(start, end, game)
            for line in cautions(dailies, start, end, game):
                self.stderr.write(line)
            return of_dailies(dailies)
        if level and count is not None and not (start or end):
            return worksheet(game, Level(level), count, size, seed)
        raise CommandError("Give either --start and --end, or --level and --count.")

    def _write(self, file: IO[bytes], contents: Contents, options: dict[str, Any]) -> None:
        if not (origin := options["origin"] or settings.SITE_ORIGIN):
            self.stderr.write(f"Links lead to {_LOCAL}. Set LAMPSITE_URL to the site's address.")
            origin = _LOCAL
        puzzles = self._track(contents.puzzles, "Preparing boards", contents.total)
        if Path(options["out"]).suffix.lower() == ".zip":
            write_zip(file, puzzles, contents.notes, origin)
            return
        # These bring in large libraries.
        from puzzles.printing.booklet import Booklet
        from puzzles.printing.pdf import as_pdf

        booklet = Booklet(list(puzzles), contents.notes, origin, options["paper"])
        pages = booklet.pages(options["per_page"], partial(self._track, total=contents.total))
        title = joined(settings.LAMPSITE_NAME, booklet.subtitle)
        file.write(as_pdf(pages, title=title, language=settings.LAMPSITE_LANGUAGE))

    def _track(self, puzzles: Iterable[Puzzle], doing: str, total: int) -> Iterator[Puzzle]:
        """A bar in a terminal. Elsewhere a line now and then, so a short run logs none."""
        if self.is_quiet or self.stderr.isatty():
            yield from track(
                puzzles, doing, total, console=Console(stderr=True), disable=self.is_quiet
            )
            return
        for done, puzzle in enumerate(puzzles):
            if time.monotonic() - self.last_line >= SECONDS_BETWEEN_LINES:
                self.stderr.write(f"{doing}: {done} of {total}")
                self.last_line = time.monotonic()
            yield puzzle
