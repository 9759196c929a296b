"""The Atom feed, with an entry for each day's set."""

from datetime import date, timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.defaultfilters import date as format_date
from django.urls import reverse
from django.utils.feedgenerator import Atom1Feed
from django.utils.html import format_html, format_html_join
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from lampsite.core import addresses, clock
from lampsite.core.pages import same_all_day
from puzzles.game.registry import games
from puzzles.models.daily import number_of
from puzzles.play.published import is_published

DAYS_IN_FEED = 30


@require_safe
@cache_control(no_cache=True)
@same_all_day
def feed(request: HttpRequest) -> HttpResponse:
    origin = addresses.origin(request)
    atom = Atom1Feed(
        title=settings.LAMPSITE_NAME,
        author_name=settings.LAMPSITE_NAME,
        link=origin + reverse("puzzles:set"),
        feed_url=origin + reverse("puzzles:feed"),
        description=None,
        subtitle=_("A daily set of puzzles, with no account and no cookies."),
        language=get_language(),
    )
    days = (clock.today() - timedelta(back) for back in range(DAYS_IN_FEED))
    for day in filter(is_published, days):
        _add_day(atom, origin, day)
    return HttpResponse(atom.writeString("utf-8"), content_type=atom.content_type)


def _add_day(atom: Atom1Feed, origin: str, day: date) -> None:
    puzzles = [
        (origin + reverse("puzzles:day", args=[game, day]), game.name, game.tagline)
        for game in games()
    ]
    lines = format_html_join("", '<li><a href="{}">{}</a>: {}</li>', puzzles)
    parts = {"number": number_of(day), "day": format_date(day, _("l j F Y"))}
    atom.add_item(
        title=_("Puzzles No. %(number)s, %(day)s") % parts,
        link=puzzles[0][0],
        description=format_html("<ul>{}</ul>", lines),
        # The link changes with the order of the games, and readers would show each day again.
        unique_id=f"{origin}{reverse('puzzles:set')}#{day}",
        pubdate=clock.start_of(day),
        updateddate=clock.start_of(day),
    )
