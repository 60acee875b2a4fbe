"""The exit statuses that commands share."""

BAD_INPUT = 2
INTERRUPTED = 130
