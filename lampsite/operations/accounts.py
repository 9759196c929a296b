"""The first editor's account, for a site where nobody has a terminal."""

from django.contrib.auth.models import User
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError

from lampsite.operations import database, environment
from lampsite.operations.environment import BadSetting

# The names that Django's own `createsuperuser --no-input` reads.
USERNAME, PASSWORD = "DJANGO_SUPERUSER_USERNAME", "DJANGO_SUPERUSER_PASSWORD"


def make_first_editor() -> None:
    """Only on a site with no account, so a forgotten setting never undoes a change at the desk."""
    with database.changing_tables():
        if User.objects.exists() or not (password := environment.secret(PASSWORD)):
            return
        name = environment.secret(USERNAME) or "editor"
        editor = User(username=name, is_staff=True, is_superuser=True)
        editor.set_password(password)
        try:
            editor.full_clean()
            validate_password(password, editor)
        except ValidationError as error:
            setting = USERNAME if hasattr(error, "error_dict") else PASSWORD
            raise BadSetting(f"{setting} cannot be used. {' '.join(error.messages)}") from None
        editor.save()
