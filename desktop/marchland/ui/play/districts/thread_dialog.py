"""The dialog into which a thread is pasted, and from which its posts are played."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QListWidget,
    QListWidgetItem,
    QPlainTextEdit,
    QWidget,
)

from marchland.engine.client import PlayerClient
from marchland.rulesets.districts.actions import Post
from marchland.rulesets.districts.rules import crowd_mode, forum_post_dice
from marchland.rulesets.districts.rules.board import Board
from marchland.rulesets.districts.thread_reader import ThreadPost, read_thread
from marchland.text import pluralise
from marchland.ui.play.districts.action_preview import warnings
from marchland.ui.widgets.factories import STRETCH, button, column, label, row, tooltip

_EXAMPLE = "Anonymous 03/14/12(Wed)20:15 No.387654321\nattack Norway\n\nor one post a line:\n387654355 pass"


class ThreadDialog(QDialog):
    """Lists the posts of a pasted thread that are not yet played, and plays those that are ticked."""

    def __init__(self, parent: QWidget, client: PlayerClient, board: Board) -> None:
        super().__init__(parent)
        self._client, self._board = client, board
        self._posts: list[ThreadPost] = []
        self._skipped = 0
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        title = f"Posts for {board.static.names[board.state.player]}"
        self.setWindowTitle(title)
        self.text = QPlainTextEdit(placeholderText=_EXAMPLE, tabChangesFocus=True)
        self.text.setAccessibleName("The thread")
        self.list = QListWidget()
        self.list.setWordWrap(True)
        self.list.setAccessibleName("Its posts")
        self._verdict = label(wrap=True)
        self.post = button("Post them", self.accept, "primary")
        self.post.setDefault(True)
        sides = row(
            column(label("Paste the thread", "heading"), self.text),
            column(label("Its posts", "heading"), self.list),
            spacing=12,
        )
        buttons = row(STRETCH, button("Cancel", self.reject), self.post)
        heading = label(title, "title", wrap=True)
        self.setLayout(column(heading, sides, self._verdict, buttons, spacing=12, margin=20))
        self.resize(820, 480)
        self.text.textChanged.connect(self._read)
        self.list.itemChanged.connect(self._show_verdict)
        self.accepted.connect(self._play)
        copied = QApplication.clipboard().text()
        self.text.setPlainText(copied if read_thread(board, copied) else "")

    def _unplayed(self, posts: list[ThreadPost]) -> list[ThreadPost]:
        """Return the posts after the last that this game has used, so a whole thread can be pasted."""
        used = {
            number
            for step in self._client.history
            for event in step.events
            if event.kind == "post"
            for number in crowd_mode.numbers_in(event)
        }
        places = (i for i, it in enumerate(posts, 1) if it.number % forum_post_dice.SIDES in used)
        return posts[max(places, default=0) :]

    def _counts(self, post: ThreadPost) -> bool:
        is_own = self._client.has_real_dice
        return is_own and forum_post_dice.qualifies(post.number, self._board.state.round)

    def _read(self) -> None:
        posts = read_thread(self._board, self.text.toPlainText())
        self._posts = self._unplayed(posts)
        self._skipped = len(posts) - len(self._posts)
        self.list.clear()
        for post in self._posts:
            said = post.problem
            if post.proposal:
                said = crowd_mode.describe_decision(self._board.static, post.proposal)
                said += " · counts" * self._counts(post)
            item = QListWidgetItem(f"{post.number}  {post.author or 'Anonymous'}: {said}")
            item.setToolTip(tooltip(post.text[:400]))
            if post.proposal:
                item.setCheckState(Qt.CheckState.Checked)
            else:
                item.setFlags(Qt.ItemFlag.NoItemFlags)
            self.list.addItem(item)
        self._show_verdict()

    def _chosen(self) -> list[ThreadPost]:
        """Return the ticked posts, up to the one that decides."""
        chosen = []
        for index, post in enumerate(self._posts):
            if self.list.item(index).checkState() == Qt.CheckState.Checked:
                chosen.append(post)
                if self._counts(post):
                    break
        return chosen

    def _show_verdict(self) -> None:
        chosen, board = self._chosen(), self._board
        if not chosen:
            text = "No post has a proposal that can be played. You may correct the text."
            if not self._posts:
                text = "Each post needs its number, as in No.387654321."
                text = "There is no new post." if self._skipped else text
        elif not self._client.has_real_dice:
            text = (
                "Marchland draws this game’s numbers, so it posts these proposals in order until one "
                "counts. For the thread’s own numbers, start a game with real dice."
            )
        elif self._counts(last := chosen[-1]) and last.proposal:
            decision = crowd_mode.describe_decision(board.static, last.proposal)
            text = " ".join(
                [f"No. {last.number} decides: {decision}.", *warnings(board, last.proposal)]
            )
        else:
            text = "None of these counts, so the turn stays open."
        skipped = f" Left out: {pluralise(self._skipped, 'post')} from before." * bool(
            self._skipped
        )
        self._verdict.setText(text + skipped)
        self.post.setEnabled(bool(chosen))

    def _play(self) -> None:
        client, sides = self._client, forum_post_dice.SIDES
        turn = client.round, client.player
        for post in self._chosen():
            if post.proposal and (client.round, client.player) == turn and not client.result:
                action = Post(post.proposal, post.author[: crowd_mode.LONGEST_NAME])
                client.play_with_faces(action, (post.number % sides or sides,))
