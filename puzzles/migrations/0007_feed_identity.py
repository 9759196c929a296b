from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("puzzles", "0006_drill_stock"),
    ]

    operations = [
        migrations.CreateModel(
            name="FeedIdentity",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("address", models.TextField()),
            ],
            options={
                "default_permissions": (),
            },
        ),
    ]
