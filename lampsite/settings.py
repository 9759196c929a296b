"""Django's settings, read from the environment. Importing them writes nothing.

docs/operating.md describes each name that an operator can set.
"""

import os
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from urllib.parse import quote

from django.utils.translation import to_language

from lampsite.operations import connections, datafolder, environment, publisher
from puzzles.engine.levels import PLAYABLE_LEVELS
from puzzles.games import GAME_APPS

PACKAGE_DIR = Path(__file__).resolve().parent
DATA_DIR = datafolder.data_folder()


# The languages that have a catalogue. The folder pt_BR is the language pt-br.
TRANSLATED = sorted(
    to_language(compiled.parents[1].name)
    for compiled in PACKAGE_DIR.glob("locale/*/LC_MESSAGES/django.mo")
)

LAMPSITE_GAMES = environment.choices("LAMPSITE_GAMES", list(GAME_APPS))
LAMPSITE_FIRST_DAY = environment.day("LAMPSITE_FIRST_DAY", date(2026, 10, 24))
LAMPSITE_LEVELS = publisher.week("LAMPSITE_LEVELS", PLAYABLE_LEVELS)
LAMPSITE_LANGUAGE = environment.choice("LAMPSITE_LANGUAGE", "en", ["en", *TRANSLATED])
LAMPSITE_AVOID_WORDS = environment.words("LAMPSITE_AVOID_WORDS")
LAMPSITE_TALLIES = environment.flag("LAMPSITE_TALLIES", True)
LAMPSITE_SOLVE_TIMES = environment.flag("LAMPSITE_SOLVE_TIMES", False) and LAMPSITE_TALLIES
LAMPSITE_RATE_LIMIT = environment.number("LAMPSITE_RATE_LIMIT", 240, least=1, most=1_000_000)
LAMPSITE_WEB_PROCESSES = environment.number(
    "LAMPSITE_WEB_PROCESSES", min(2, os.cpu_count() or 1), least=1, most=256
)
LAMPSITE_PROXIES = environment.number("LAMPSITE_PROXIES", 0, least=0, most=10)
LAMPSITE_TLS_CERT = environment.file("LAMPSITE_TLS_CERT")
LAMPSITE_TLS_KEY = environment.file("LAMPSITE_TLS_KEY")
LAMPSITE_HTTPS = environment.flag("LAMPSITE_HTTPS", LAMPSITE_TLS_CERT is not None)

DEBUG = environment.flag("LAMPSITE_DEBUG", False)
SECRET_KEY = datafolder.secret_key()
# Any name will do until the operator lists some, so that a phone on the same network gets in.
ALLOWED_HOSTS = environment.hosts("LAMPSITE_ALLOWED_HOSTS", ["*"])
ROOT_URLCONF = "lampsite.urls"
WSGI_APPLICATION = "lampsite.wsgi.application"

LAMPSITE_NAME = publisher.name("LAMPSITE_NAME", "Lampsite")
LAMPSITE_THEME_DIR = publisher.theme_folder("LAMPSITE_THEME_DIR", DATA_DIR)
LAMPSITE_EMBED_ORIGINS = publisher.origins("LAMPSITE_EMBED_ORIGINS")
SITE_ORIGIN, SITE_PATH = publisher.address("LAMPSITE_URL", ALLOWED_HOSTS, https_only=LAMPSITE_HTTPS)
FORCE_SCRIPT_NAME = SITE_PATH or None
TIME_ZONE = publisher.time_zone("LAMPSITE_TIME_ZONE", "UTC")
LANGUAGE_CODE = "en-gb"  # For staff and commands. Players get LAMPSITE_LANGUAGE.

INSTALLED_APPS = [
    "lampsite",
    "puzzles",
    *GAME_APPS.values(),
    "tallies",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.sitemaps",
    "django.contrib.staticfiles",
    "axes",
    "django_htmx",
]

MIDDLEWARE = [
    "lampsite.core.addresses.serve_under_path",
    "lampsite.operations.health.answer_health_checks",
    "lampsite.core.language.speak_to_players",
    "lampsite.core.middleware.see_past_proxies",
    "django.middleware.security.SecurityMiddleware",
    "lampsite.core.middleware.drop_refused_encodings",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "lampsite.core.middleware.content_security_policy",
    "lampsite.core.limits.refuse_large_bodies",
    "tallies.middleware.count_page_views",
    "django.middleware.gzip.GZipMiddleware",
    "django.middleware.http.ConditionalGetMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        # A checkout keeps its templates beside the package, a wheel inside it.
        "DIRS": [] if (PACKAGE_DIR / "templates").is_dir() else [PACKAGE_DIR.parent / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "lampsite.core.pages.site_context",
            ],
        },
    },
]

DATABASES = {"default": connections.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

STATIC_URL = f"{quote(SITE_PATH)}/static/"
WHITENOISE_STATIC_PREFIX = "/static/"
STATICFILES_FINDERS = [
    "django.contrib.staticfiles.finders.AppDirectoriesFinder",
    "lampsite.core.theme.Finder",
]
STATIC_ROOT = DATA_DIR / "static"
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "lampsite.operations.staticfiles.Storage"},
}

# Each process's own memory, because the rate limit must put nothing about a visitor on disk.
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 20_000},
    },
}

# Room for an editor’s 10 MB file in its form. Public requests are held to far less.
DATA_UPLOAD_MAX_MEMORY_SIZE = 11 * 1024 * 1024

SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LAMPSITE_HTTPS
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 if LAMPSITE_HTTPS else 0
SECURE_HSTS_PRELOAD = environment.flag("LAMPSITE_HSTS_PRELOAD", False)
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if LAMPSITE_PROXIES else None
# Over plain HTTP, browsers ignore this header and report it as an error.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if LAMPSITE_HTTPS else None
CSRF_TRUSTED_ORIGINS = [SITE_ORIGIN] if SITE_ORIGIN else []
CSRF_FAILURE_VIEW = "lampsite.core.errors.csrf_failure"

# Only staff get cookies, and only under /admin/.
SESSION_COOKIE_PATH = CSRF_COOKIE_PATH = f"{quote(SITE_PATH)}/admin/"
if SITE_PATH:  # The rest of the host may be a Django site too, whose cookies would win.
    SESSION_COOKIE_NAME, CSRF_COOKIE_NAME = "lampsite_sessionid", "lampsite_csrftoken"
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True
AXES_LOCKOUT_TEMPLATE = "admin/locked_out.html"
AXES_VERBOSE = False

(
    CELERY_BROKER_URL,
    CELERY_BROKER_TRANSPORT,
    CELERY_BROKER_TRANSPORT_OPTIONS,
    CELERY_BROKER_USE_SSL,
) = connections.broker(DATA_DIR)
# Senders give up at once, and workers wait for the broker for ever. A lost task costs nothing:
# each one means "fill in what is missing", and beat repeats it.
CELERY_TASK_IGNORE_RESULT = True
CELERY_RESULT_EXPIRES = None
CELERY_TASK_PUBLISH_RETRY = False
CELERY_BROKER_CONNECTION_TIMEOUT = 0.5
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_CHANNEL_ERROR_RETRY = True
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = True
CELERY_WORKER_POOL = "solo"
CELERY_WORKER_CONCURRENCY = 1
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_TIMEZONE = "UTC"  # Its intervals must not feel daylight saving.
# Beat keeps no file of its own: every task is due when it starts.
CELERY_BEAT_SCHEDULER = "lampsite.operations.beat:Scheduler"
CELERY_BEAT_SCHEDULE = {
    task: {
        "task": task,
        "schedule": seconds,
        "last_run_at": datetime(2000, 1, 1, tzinfo=UTC),
        "options": {"expires": seconds},
    }
    for task, seconds in {
        "puzzles.tasks.fill_schedule": 60,
        "puzzles.tasks.stock_practice": 60,
        "lampsite.tasks.forget_old_logins": 600,
    }.items()
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"discreet": {"()": "lampsite.operations.logs.DiscreetFormatter"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "discreet"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        # Their warnings are about visitors: pages not found, and who failed to log in.
        "django.request": {"level": "ERROR"},
        "axes": {"level": "ERROR"},
    },
}

environment.refuse_misspelt_names()
