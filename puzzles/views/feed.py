"""The Atom feed, with an entry for each day's set."""

from datetime import date, timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.defaultfilters import date as format_date
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.feedgenerator import Atom1Feed
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from lampsite.core import addresses, clock
from puzzles.game.registry import games
from puzzles.models import DayNote, FeedIdentity
from puzzles.models.daily import number_of
from puzzles.play.published import is_published
from puzzles.views.editions import same_until_noted

DAYS_IN_FEED = 30


@require_safe
@cache_control(no_cache=True)
@same_until_noted
def feed(request: HttpRequest) -> HttpResponse:
    origin = addresses.origin(request)
    # Readers know an entry by its ID, so IDs keep the first address when the site moves.
    here = {"address": origin + reverse("puzzles:set")}
    identity = FeedIdentity.objects.get_or_create(pk=1, defaults=here)[0].address
    atom = Atom1Feed(
        feed_guid=identity,
        title=settings.LAMPSITE_NAME,
        author_name=settings.LAMPSITE_NAME,
        link=origin + reverse("puzzles:set"),
        feed_url=origin + reverse("puzzles:feed"),
        description=None,
        subtitle=_("A daily set of puzzles, with no account and no cookies."),
        language=get_language(),
    )
    days = [clock.today() - timedelta(back) for back in range(DAYS_IN_FEED)]
    notes = DayNote.objects.in_bulk(days, field_name="day")
    for day in filter(is_published, days):
        _add_day(atom, origin, identity, day, notes.get(day))
    return HttpResponse(atom.writeString("utf-8"), content_type=atom.content_type)


def _add_day(atom: Atom1Feed, origin: str, identity: str, day: date, note: DayNote | None) -> None:
    entry = {"origin": origin, "day": day, "games": games(), "note": note and note.text}
    parts = {"number": number_of(day), "day": format_date(day, _("l j F Y"))}
    published = clock.start_of(day)
    atom.add_item(
        title=_("Puzzles No. %(number)s, %(day)s") % parts,
        link=origin + reverse("puzzles:edition", args=[day]),
        description=render_to_string("puzzles/feed_entry.html", entry),
        unique_id=f"{identity}#{day}",
        pubdate=published,
        updateddate=max(published, note.edited_at) if note else published,
    )
