"""A booklet of any days, or a worksheet: the form for one, and the wait for its file."""

import re
from datetime import timedelta
from uuid import UUID

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from lampsite.core import addresses, clock
from puzzles.admin.forms import DayField
from puzzles.admin.pages import desk_page, desk_url, for_editors
from puzzles.admin.printing import attachment
from puzzles.engine.levels import PLAYABLE_LEVELS
from puzzles.game.interface import AnyGame
from puzzles.game.registry import game_named, games
from puzzles.printing.contents import MOST_FRESH_BOARDS, PrintError, stored_between, worksheet
from puzzles.printing.jobs import Job
from puzzles.printing.paper import GRIDS, PAPERS, USUAL_PER_PAGE

_PROGRESS = re.compile(r".*: (?P<done>\d+) of (?P<total>\d+)")


class PaperForm(forms.Form):
    """Its fields, but for the format, are options of `print_boards`."""

    game = forms.ChoiceField(
        choices=lambda: [("", "All games"), *((one.slug, one.name) for one in games())],
        required=False,
    )
    format = forms.ChoiceField(choices=[("pdf", "PDF"), ("zip", "ZIP of SVG files")])
    paper = forms.ChoiceField(choices=[(name, name.title()) for name in PAPERS])
    per_page = forms.ChoiceField(
        label="Puzzles a page", choices=[(n, n) for n in GRIDS], initial=USUAL_PER_PAGE
    )

    def start_job(self, origin: str) -> Job:
        options = {name: value for name, value in self.cleaned_data.items() if value}
        subject = self.check(game_named(options["game"]) if "game" in options else None)
        file_name = f"{options.get('game', 'puzzles')}-{subject}.{options.pop('format')}"
        arguments = [f"--{name.replace('_', '-')}={value}" for name, value in options.items()]
        return Job.start([*arguments, f"--origin={origin}"], file_name)

    def check(self, game: AnyGame | None) -> str:
        """A few words for the file's name, or a PrintError."""
        raise NotImplementedError


class DaysForm(PaperForm):
    prefix, heading, button = "days", "Daily boards", "Make the booklet"
    field_order = ["start", "end"]
    start = forms.DateField(
        label="First day", input_formats=DayField.input_formats, widget=DayField.widget
    )
    end = forms.DateField(
        label="Last day", input_formats=DayField.input_formats, widget=DayField.widget
    )

    def check(self, game: AnyGame | None) -> str:
        start, end = self.cleaned_data["start"], self.cleaned_data["end"]
        stored_between(start, end, game)
        return f"{start}-to-{end}"


class WorksheetForm(PaperForm):
    prefix, heading, button = "sheet", "A worksheet of fresh boards", "Make the worksheet"
    field_order = ["level", "count"]
    level = forms.ChoiceField(choices=[(level.value, level.title()) for level in PLAYABLE_LEVELS])
    count = forms.IntegerField(label="Boards", min_value=1, max_value=MOST_FRESH_BOARDS, initial=12)

    def check(self, game: AnyGame | None) -> str:
        worksheet(game, self.cleaned_data["level"], self.cleaned_data["count"])
        return f"{self.cleaned_data['level']}-worksheet"


@for_editors("view")
def order(request: HttpRequest) -> HttpResponse:
    initial = {"start": clock.today(), "end": clock.today() + timedelta(6)} | request.GET.dict()
    offered = [
        kind(request.POST if kind.prefix in request.POST else None, initial=initial)
        for kind in (DaysForm, WorksheetForm)
    ]
    for form in filter(PaperForm.is_valid, offered):
        try:
            return redirect(desk_url("booklet_job", form.start_job(addresses.origin(request)).key))
        except PrintError as error:
            form.add_error(None, str(error))
    return desk_page(request, "booklet", "Make a booklet", forms=offered)


@for_editors("view")
@require_safe
def progress(request: HttpRequest, key: UUID) -> HttpResponse:
    if not (job := Job(key)).log.exists():
        raise Http404
    is_running, file, lines = job.is_running, job.file, job.lines
    if file and "file" in request.GET:
        return attachment(file.read_bytes(), file.name)
    is_running = is_running and not file
    response = desk_page(
        request,
        "booklet_job",
        "Your file is ready" if file else "Making your file" if is_running else "No file was made",
        is_running=is_running,
        file=file,
        step=_PROGRESS.fullmatch(lines[-1]) if lines else None,
        cautions=[line for line in lines if not _PROGRESS.fullmatch(line)],
    )
    if is_running:
        response["Refresh"] = "2"
    return response
