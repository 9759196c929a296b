from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("puzzles", "0003_games"),
    ]

    operations = [
        migrations.AddField(
            model_name="dailyboard",
            name="licence",
            field=models.TextField(blank=True, help_text="The credit that its licence asks for."),
        ),
        migrations.AddField(
            model_name="dailyboard",
            name="untouched_revision",
            field=models.PositiveIntegerField(
                default=1,
                editable=False,
                help_text="The revision at which the site made its board.",
            ),
        ),
        migrations.AddField(
            model_name="replacedboard",
            name="licence",
            field=models.TextField(blank=True, help_text="The credit that its licence asks for."),
        ),
    ]
