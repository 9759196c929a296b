"""Every table of boards gains a game. The rows that exist are all Lamps."""

from typing import Any

from django.db import migrations, models

LAMPS = "lamps"
TABLES = ("dailyboard", "practiceboard", "replacedboard", "candidatesearch")
BOARD_TABLES = TABLES[:3]
COUNTS = ("walls", "numbers", "lamps", "steps", "longest_chain")
RULES = ("count", "only-light", "diagonal", "what-if")
LEVELS = [(level, level.title()) for level in ("easy", "middle", "hard", "sunday", "beyond")]
BOARD_FIELDS: dict[str, Any] = {
    "grid": models.TextField(editable=False, help_text="The board, as its game writes it."),
    "fingerprint": models.CharField(editable=False, max_length=64, null=True),
    "level": models.CharField(choices=LEVELS, editable=False, max_length=8),
}


def gather_figures(apps: Any, _schema_editor: object) -> None:
    dailies = apps.get_model("puzzles", "DailyBoard").objects
    rows = list(dailies.all())
    for daily in rows:
        lamps = {tuple(place) for place in daily.lamp_places}
        daily.answer = "".join(
            "o" if (row, column) in lamps else "-"
            for row, line in enumerate(daily.grid.split("/"), 1)
            for column in range(1, len(line) + 1)
        )
        daily.figures = {name: getattr(daily, name) for name in COUNTS}
        daily.figures |= dict.fromkeys(RULES, 0) | daily.steps_by_rule
    dailies.bulk_update(rows, ["answer", "figures"], batch_size=100)


def keep_lamps_alone(apps: Any, _schema_editor: object) -> None:
    for table in TABLES:
        apps.get_model("puzzles", table).objects.exclude(game=LAMPS).delete()
    for daily in apps.get_model("puzzles", "DailyBoard").objects.all():
        width = len(daily.grid.partition("/")[0])
        lamps = (square for square, mark in enumerate(daily.answer) if mark == "o")
        daily.lamp_places = [[square // width + 1, square % width + 1] for square in lamps]
        daily.steps_by_rule = {rule: daily.figures[rule] for rule in RULES if daily.figures[rule]}
        for name in COUNTS:
            setattr(daily, name, daily.figures[name])
        daily.save()


class Migration(migrations.Migration):
    dependencies = [("puzzles", "0002_desk")]

    operations = [
        *(
            migrations.AddField(
                table,
                "game",
                models.CharField(default=LAMPS, editable=False, max_length=20),
                preserve_default=False,
            )
            for table in TABLES
        ),
        *(
            migrations.AlterField(table, name, field)
            for table in BOARD_TABLES
            for name, field in BOARD_FIELDS.items()
        ),
        *(
            migrations.AddField(table, "title", models.CharField(blank=True, max_length=80))
            for table in ("dailyboard", "replacedboard")
        ),
        migrations.AddField(
            "replacedboard",
            "note",
            models.TextField(blank=True, help_text="Its flag’s note, if it was flagged."),
        ),
        migrations.AlterField("dailyboard", "day", models.DateField(db_index=True)),
        migrations.AlterField("candidatesearch", "day", models.DateField()),
        migrations.AlterModelOptions("dailyboard", {"ordering": ["day", "game"]}),
        migrations.RemoveIndex("practiceboard", "practice_kind"),
        migrations.AddIndex(
            "practiceboard", models.Index(fields=["game", "level", "size"], name="practice_kind")
        ),
        *(
            migrations.AddConstraint(
                table, models.UniqueConstraint(fields=("game", field), name=name)
            )
            for table, field, name in (
                ("dailyboard", "day", "one_board_a_day"),
                ("dailyboard", "fingerprint", "no_daily_twins"),
                ("practiceboard", "fingerprint", "no_practice_twins"),
                ("candidatesearch", "day", "one_search_a_day"),
            )
        ),
        # The columns that go are nullable first, so that going back can add them before filling them.
        migrations.RenameField("dailyboard", "answer", "lamp_places"),
        *(
            migrations.AlterField("dailyboard", name, models.JSONField(null=True))
            for name in ("lamp_places", "steps_by_rule")
        ),
        *(
            migrations.AlterField("dailyboard", name, models.PositiveSmallIntegerField(null=True))
            for name in COUNTS
        ),
        migrations.AddField(
            "dailyboard",
            "answer",
            models.TextField(
                default="", editable=False, help_text="The marks of a solved position."
            ),
            preserve_default=False,
        ),
        migrations.AddField(
            "dailyboard", "figures", models.JSONField(default=dict, editable=False)
        ),
        migrations.RunPython(gather_figures, keep_lamps_alone),
        *(
            migrations.RemoveField("dailyboard", name)
            for name in ("lamp_places", "steps_by_rule", *COUNTS)
        ),
    ]
