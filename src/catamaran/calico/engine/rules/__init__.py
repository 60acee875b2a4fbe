"""The rules again, as compiled code. Differential tests hold them to the readable ones."""
