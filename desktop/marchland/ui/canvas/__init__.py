"""The map widget that Edit and Play share, and the interface of the tools that work on it."""
