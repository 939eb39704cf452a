"""What every step of a run shares: its folder, its progress and its caps."""
