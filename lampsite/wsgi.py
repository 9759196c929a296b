import os

import django
from django.core.wsgi import get_wsgi_application

from lampsite.operations.datafolder import prepare_data_folder

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "lampsite.settings")
prepare_data_folder()
django.setup()

from lampsite.operations.staticfiles import collect_if_changed  # noqa: E402

collect_if_changed()
application = get_wsgi_application()
