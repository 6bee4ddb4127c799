"""The command line: argument parsing only. Each command imports what it needs, so that --help is instant."""
