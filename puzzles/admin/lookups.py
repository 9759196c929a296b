"""A list's filters come from its address, and Django passes on values that no database takes."""

from datetime import MAXYEAR, MINYEAR, date
from typing import TYPE_CHECKING, Any

from django.contrib import admin
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.contrib.admin.utils import NotRelationField, get_fields_from_path
from django.core.exceptions import BadRequest, FieldDoesNotExist, ValidationError
from django.db.models import DateField, Field
from django.http import HttpRequest, HttpResponse

if TYPE_CHECKING:
    ModelAdmin = admin.ModelAdmin[Any]
else:
    ModelAdmin = admin.ModelAdmin

_COMPARISONS = ("exact", "gt", "gte", "lt", "lte")
_SWITCHES = ("isnull", "isempty")
_DATE_PARTS = {"year": range(MINYEAR + 1, MAXYEAR), "month": range(1, 13), "day": range(1, 32)}


class CheckedLookupsAdmin(ModelAdmin):
    """Allows plain comparisons with values that the field could hold. Anything else is a 400."""

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        if not all(map(is_key, request.POST.getlist(ACTION_CHECKBOX_NAME))):
            raise BadRequest
        return super().changelist_view(request, extra_context)

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest) -> bool:
        if "\0" in value or not super().lookup_allowed(lookup, value, request):
            return False
        if lookup in (getattr(entry, "parameter_name", None) for entry in self.list_filter):
            return True
        path, _, operator = lookup.rpartition("__")
        if not path or operator not in (*_COMPARISONS, *_SWITCHES, *_DATE_PARTS):
            path, operator = lookup, "exact"
        try:
            field = get_fields_from_path(self.model, path)[-1]
            return isinstance(field, Field) and _fits(field, operator, value)
        except (FieldDoesNotExist, NotRelationField, ValidationError, ValueError):
            return False


def is_key(text: str) -> bool:
    """Whether a row could have this primary key."""
    return text.isdecimal() and len(text) < 19


def _fits(field: "Field[Any, Any]", operator: str, text: str) -> bool:
    if operator in _SWITCHES:
        return True
    if operator in _DATE_PARTS:
        return isinstance(field, DateField) and int(text) in _DATE_PARTS[operator]
    if field.is_relation or field.get_internal_type() == "JSONField":
        return False
    value = field.to_python(text)
    field.run_validators(value)
    return not isinstance(value, date) or value.year in _DATE_PARTS["year"]
