"""The refusals that any game may give. Each message is fit to show as it stands."""


class BoardError(ValueError):
    """Input that is not a board. The message names the place and the cause."""


class GenerationError(ValueError):
    """No board was made. The message says why."""
