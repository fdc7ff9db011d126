"""The cards that show the lab's verdict and what Make it fair changed."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame

from marchland.lab.fix_search import Fix, FixProgress
from marchland.lab.results.verdict import FairnessVerdict
from marchland.lab.results.win_shares import highest_bound
from marchland.text import pluralise
from marchland.ui.lab.results_page import share_bars, share_chart, side_styles
from marchland.ui.widgets.factories import button, column, label, set_style_property


def _bullets(lines: Sequence[str]) -> str:
    return "\n".join(f"• {line}" for line in lines)


class VerdictCard(QFrame):
    """Says whether the scenario is fair, and offers to look for a fix."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("card")
        self.headline, self.reason = label(role="title", wrap=True), label(wrap=True)
        self.suggest = button("Make it fair", role="primary")
        self.prospect = label(role="muted", wrap=True)
        self.setLayout(column(self.headline, self.reason, self.suggest, self.prospect, margin=11))

    def offer_fix(self, prospect: str) -> None:
        """With no `prospect`, none is offered."""
        self.prospect.setText(prospect)
        for widget in (self.suggest, self.prospect):
            widget.setVisible(bool(prospect))

    def show_verdict(self, verdict: FairnessVerdict, *, is_final: bool) -> None:
        is_tentative = not is_final and verdict.kind != "unknown"
        self.headline.setText(f"{verdict.headline}{' so far' if is_tentative else ''}")
        self.reason.setText(verdict.reason)
        for tone, kind in (("good", "even"), ("doubtful", "slight"), ("bad", "uneven")):
            set_style_property(self.headline, tone, is_final and verdict.kind == kind)


class SearchCard(QFrame):
    """Says what Make it fair is doing, with the changes that it is trying."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("card")
        self.changes = label(wrap=True)
        how = (
            "Bots play it again and again, and those who lose too often get a better start. "
            "Fresh games then prove the result. Nothing changes until then."
        )
        title = label("Making it fair", "title")
        self.setLayout(column(title, label(how, "muted", wrap=True), self.changes, margin=11))

    def show_search(self, search: FixProgress | None) -> None:
        self.setVisible(search is not None)
        self.changes.setText(_bullets(search.changes if search else ()))


class FixCard(QFrame):
    """Lists a fix's changes, with the wins before and after."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("card")
        self.changes, self.remark = label(wrap=True), label(role="muted", wrap=True)
        self.before, self.after = share_chart("Wins before"), share_chart("Wins after")
        self.headline = label(role="title", wrap=True)
        self.setLayout(
            column(
                self.headline,
                self.changes,
                self.remark,
                4,
                label("Before", "heading"),
                self.before,
                label("After", "heading"),
                self.after,
                spacing=5,
                margin=11,
            )
        )

    def show_fix(self, fix: Fix | None) -> None:
        self.setVisible(fix is not None)
        if not fix:
            return
        before, after = fix.before.by_side(), fix.after.by_side()
        self.headline.setText(fix.headline)
        set_style_property(self.headline, "good", fix.is_fair)
        set_style_property(self.headline, "doubtful", not fix.is_fair)
        self.changes.setText(_bullets(fix.changes))
        for chart, shares in ((self.before, before), (self.after, after)):
            chart.axis_maximum = highest_bound([*before, *after])
            chart.show_bars(share_bars(shares, side_styles(fix.after)))
        self.remark.setText(fix.remark)
        if fix.failures:
            last = fix.failures[-1][1]
            kept = f" The last is saved as {last.saved}" if last.saved else ""
            self.remark.setText(
                f"{fix.remark} {pluralise(len(fix.failures), 'game')} failed.{kept}"
            )
