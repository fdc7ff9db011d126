"""A form for a ruleset's options."""

from collections.abc import Mapping, Sequence
from typing import Any

from marchland.engine.interface.options import Option, as_setting, house_rule_keys, with_defaults
from marchland.ui.forms.builder import Form
from marchland.ui.widgets.factories import column


class OptionForm(Form):
    """A field for each option that a ruleset declares. House rules stand apart, in bold when on."""

    def __init__(self, options: Sequence[Option]) -> None:
        super().__init__(map(as_setting, options))
        self._options, parts = options, column(spacing=12)
        for heading, is_house in (("Options", False), ("House rules", True)):
            if keys := [option.key for option in options if option.is_house_rule == is_house]:
                parts.addLayout(self.lines(keys, 132, heading))
        self.setLayout(parts)

    def show_values(self, chosen: Mapping[str, Any]) -> None:
        departing = house_rule_keys(self._options, chosen)
        for key, value in with_defaults(self._options, chosen).items():
            self.show_value(key, value)
            self.mark(key, key in departing)
