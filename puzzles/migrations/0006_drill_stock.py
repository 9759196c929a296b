from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("puzzles", "0005_editions"),
    ]

    operations = [
        migrations.AddField(
            model_name="practiceboard",
            name="rule",
            field=models.CharField(
                blank=True, default="", help_text="If it is for a drill.", max_length=20
            ),
        ),
    ]
