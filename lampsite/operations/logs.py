"""Log lines that say what went wrong, and nothing of who asked or what they sent."""

import logging
import re
import traceback

from django.core.exceptions import ImproperlyConfigured
from django.db import Error as DatabaseError
from django.http import HttpRequest
from django.template import TemplateDoesNotExist, TemplateSyntaxError

from lampsite.operations.logformat import Formatter

# These describe the site. Any other exception's message may quote a position or a board.
_SAFE_TO_QUOTE = (
    AttributeError,
    ImportError,
    ImproperlyConfigured,
    NameError,
    OSError,
    TemplateDoesNotExist,
    TemplateSyntaxError,
)
_DRIVERS = ("sqlite3", "psycopg")


class DiscreetFormatter(Formatter):
    """Names a request by its route, and leaves out exception messages that may quote it."""

    def reworded(self, record: logging.LogRecord) -> str | None:
        if record.name.startswith("django.security"):
            return "Refused a request"
        if isinstance(request := getattr(record, "request", None), HttpRequest):
            return _describe_failure(request, record)
        return super().reworded(record)


def _describe_failure(request: HttpRequest, record: logging.LogRecord) -> str:
    route = f"/{request.resolver_match.route}" if request.resolver_match else "an unknown route"
    summary = f"{getattr(record, 'status_code', 'Error')} on {route}"
    error = record.exc_info[1] if record.exc_info else None
    return f"{summary}\n{describe(error)}".rstrip()


def describe(error: BaseException | None) -> str:
    """The error and those behind it, the first cause first."""
    chain: list[BaseException] = []
    while error is not None and error not in chain:
        chain.insert(0, error)
        error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    return "\n".join(
        "Traceback (most recent call last):\n"
        + "".join(traceback.format_tb(link.__traceback__))
        + f"{type(link).__name__}: {_message(link)}"
        for link in chain
    )


def _message(error: BaseException) -> str:
    if isinstance(error, DatabaseError) or type(error).__module__.startswith(_DRIVERS):
        # PostgreSQL quotes the statement and the row on later lines, and a bad value on the first.
        cause = str(error).partition("\n")[0]
        about_a_value = any(kind.__name__ == "DataError" for kind in type(error).__mro__)
        return re.sub(r"""["'].*""", "(withheld)", cause) if about_a_value else cause
    return str(error) if isinstance(error, _SAFE_TO_QUOTE) else "(withheld)"
