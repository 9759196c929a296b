"""What frames every page. They are tags because an error page is drawn with no request."""

from django import template
from django.conf import settings
from django.templatetags.static import static
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from lampsite.core import theme
from puzzles.game.registry import games

register = template.Library()
register.simple_tag(games, name="games_on")
register.simple_tag(theme.address_of, name="themed")
register.simple_tag(theme.slot, name="slot")


@register.simple_tag
def site_name() -> str:
    return settings.LAMPSITE_NAME


@register.simple_tag
def preload(folder: str, names: str) -> SafeString:
    """Naming the modules that are reached only through others saves a phone their round trips."""
    addresses = ((static(f"{folder}/{name}.js"),) for name in names.split())
    return format_html_join("", '<link rel="modulepreload" href="{}">', addresses)
