"""The `lampsite` command: Django's own, ready on a new machine and brief about what stops it."""

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from importlib import import_module
from importlib.metadata import version

import django
from django.conf import settings
from django.core.management import CommandError, execute_from_command_line, load_command_class
from django.db import DatabaseError

from lampsite.operations.datafolder import prepare_data_folder
from lampsite.operations.environment import BadSetting

_NEED_ONLY_A_GAME = {"generate": "puzzles", "solve": "puzzles", "switch_solve": "lightsout"}
_NEED_NO_DATA = {*_NEED_ONLY_A_GAME, "help", "version"}
_NEED_TABLES = {
    "changepassword",
    "createsuperuser",
    "export_boards",
    "import_boards",
    "print_boards",
    "schedule",
}
_ONLY_READ = {"backup", "export_boards", "print_boards"}
_MAKE_BOARDS = {"import_boards", "schedule"}
_NEED_HISTORY = _NEED_TABLES | _ONLY_READ | {"migrate", "serve"}

_OVERVIEW = """\
Usage: lampsite COMMAND [OPTIONS]

  serve            Run the site
  createsuperuser  Make an account for the editors' desk
  schedule         Make the daily boards that are missing
  generate         Print new boards
  solve            Count, grade and explain boards
  switch_solve     Solve Light Switch patterns
  import_boards    Put editors' boards on future days
  export_boards    Write the schedule out
  print_boards     Make a PDF booklet, a worksheet or SVG files
  backup, restore  Save all of the site's data, or bring it back

`lampsite COMMAND --help` explains a command. `lampsite help` lists Django's commands too."""


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "lampsite.settings")
    # NumPy would start a busy thread for each core, in every process, for work that never comes.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(50_000)  # Collecting as often as usual takes a sixth of a command's start.
    try:
        _run(sys.argv[1:])
        sys.stdout.flush()
    except (BadSetting, CommandError) as error:
        sys.exit(str(error))
    except DatabaseError as error:
        if "--traceback" in sys.argv:
            raise
        cause = str(error).strip().partition("\n")[0]
        sys.exit(f"Cannot use the database ({cause}). Check DATABASE_URL and LAMPSITE_DATA_DIR.")
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain on flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)


def _run(arguments: list[str]) -> None:
    if arguments in ([], ["--help"], ["-h"]):
        print(_OVERVIEW)
        return
    if arguments == ["--version"]:
        print(f"Lampsite {version('lampsite')}")
        return
    command = "help" if "--help" in arguments or "-h" in arguments else arguments[0]
    if command in _ONLY_READ:
        with suppress(BadSetting):  # These rescue the data from a full or read-only folder.
            prepare_data_folder()
    elif command not in _NEED_NO_DATA:
        prepare_data_folder()
    # Django would hold a bad setting back, and fail later on something that follows from it.
    import_module(os.environ["DJANGO_SETTINGS_MODULE"])
    if app := _NEED_ONLY_A_GAME.get(command):
        # Loading the apps would take longer than most of these runs. Only translation needs them.
        settings.USE_I18N = False
        load_command_class(app, command).run_from_argv(["lampsite", *arguments])
        return
    with _site_data(command) if command in _NEED_HISTORY else nullcontext():
        execute_from_command_line(["lampsite", *arguments])


@contextmanager
def _site_data(command: str) -> Iterator[None]:
    django.setup()
    from lampsite.operations import database, history, zones  # They import models.

    history.refuse_if_truncated()
    if command in _ONLY_READ:
        database.open_for_reading()
    history.refuse_if_emptied()
    if command in _NEED_TABLES:
        database.require_tables()
        zones.keep_published_days(serving=False)
    if command in _MAKE_BOARDS:
        history.warn_if_renumbered()
    yield
    if command in _MAKE_BOARDS:
        history.remember_if_new()
