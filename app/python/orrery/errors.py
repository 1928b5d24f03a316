"""What Orrery raises and warns of. The messages are those of orrery-cli."""


class InputError(ValueError):
    """Bad input, with the file, key or row, and the cause."""


class RunError(RuntimeError):
    """The run cannot go on, and stands at its last good state."""


class OutsideError(OSError):
    """The disk failed, or a program is missing."""


class AccuracyWarning(UserWarning):
    """A result may not be right."""


class ImportNote(UserWarning):
    """Something was assumed or left out in taking over data."""
