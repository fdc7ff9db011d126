"""The question that is asked before a doubtful action."""

from collections.abc import Callable

from marchland.ui.widgets.notice import Notice


class Confirmation:
    """Asks once, over the map. The notice's button confirms, and so does choosing the same again."""

    def __init__(self, notice: Notice) -> None:
        self._notice = notice
        self._subject: object = None
        self._question = ""

    def run(
        self, subject: object, question: str, answer: str, action: Callable[[], object]
    ) -> None:
        """Run `action` if there is no question or `subject` was just asked about. Otherwise ask."""
        if not question or subject == self._subject:
            action()
        else:
            self._subject, self._question = subject, question
            self._notice.warn(question, {answer: action})

    def cancel(self) -> None:
        """Withdraw the question, because what it was about has changed."""
        if self._subject is not None and self._notice.message.text() == self._question:
            self._notice.hide()
        self._subject = None
