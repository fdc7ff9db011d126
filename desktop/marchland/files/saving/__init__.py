"""Safe file access: atomic writes, backups, the autosave journal, and the names of files."""
