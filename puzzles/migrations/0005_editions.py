from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("puzzles", "0004_licence_and_renewal"),
    ]

    operations = [
        migrations.CreateModel(
            name="DayNote",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.DateField(unique=True)),
                ("text", models.TextField(blank=True, max_length=400)),
                ("edited_at", models.DateTimeField(auto_now=True)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.AddField(
            model_name="candidatesearch",
            name="level",
            field=models.CharField(
                blank=True, help_text="If it is not the day’s own.", max_length=8
            ),
        ),
    ]
