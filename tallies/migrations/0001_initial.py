from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Tally",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.DateField()),
                (
                    "name",
                    models.CharField(
                        help_text="An event’s name, or a page’s path.", max_length=200
                    ),
                ),
                ("count", models.PositiveBigIntegerField()),
            ],
            options={
                "verbose_name_plural": "tallies",
                "default_permissions": ["view"],
                "constraints": [
                    models.UniqueConstraint(fields=("day", "name"), name="one_tally_a_day")
                ],
            },
        ),
    ]
