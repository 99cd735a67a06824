"""What each console can do."""
