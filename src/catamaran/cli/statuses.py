"""The exit statuses that commands share."""

BOT_FAILED = 1
BAD_INPUT = 2
INTERRUPTED = 130
