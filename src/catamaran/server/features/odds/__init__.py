"""Each seat's chance in a race of Becalmed."""
