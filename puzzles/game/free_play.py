"""What the games that deal their own boards share.

Their play.html extends puzzles/free_play.html, which has a button for each of the game's
`free_sizes`. It sends `deal` the `size` that was chosen, and the board that is left as `unlike`.
"""

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _


class SizeField(forms.TypedChoiceField):
    def __init__(self, sizes: range) -> None:
        refusal = format_lazy(
            _("Choose a size from {least} to {most}."), least=sizes[0], most=sizes[-1]
        )
        super().__init__(
            choices=[(size, size) for size in sizes],
            coerce=int,
            empty_value=None,
            required=False,
            error_messages={"invalid_choice": refusal},
        )
