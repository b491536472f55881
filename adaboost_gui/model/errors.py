"""The one exception that bad input raises."""


class InputError(ValueError):
    """Input that cannot be used. The message names the cause and is fit to show to the user."""
