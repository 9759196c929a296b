import os

from django.core.wsgi import get_wsgi_application

from lampsite.environment import prepare_data_folder

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "lampsite.settings")
prepare_data_folder()
application = get_wsgi_application()
