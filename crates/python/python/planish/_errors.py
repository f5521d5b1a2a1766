"""The exception that planish raises for its inputs."""


class Error(Exception):
    """A module is invalid or unsupported, a kernel stopped, or a driver refused.

    `kind` is "Invalid", "Unsupported", "TooLarge", "Stopped" or "Driver". The place is `line` in a text input and
    `word` in a binary one.
    """

    def __init__(
        self,
        message: str,
        kind: str,
        file: str,
        line: int | None = None,
        word: int | None = None,
        function: str | None = None,
    ) -> None:
        super().__init__(message, kind, file, line, word, function)
        self.kind, self.file, self.line, self.word, self.function = kind, file, line, word, function

    def __str__(self) -> str:
        return str(self.args[0])
