"""The window: a start screen, and Edit and Play over one canvas."""

import marchland.render  # noqa: F401 (it makes the imports after it quicker)
