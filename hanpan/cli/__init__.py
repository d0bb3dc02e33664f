"""The `hanpan` command and its subcommands."""
