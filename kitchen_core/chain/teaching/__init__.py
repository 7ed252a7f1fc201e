"""What Food Chain hands to the tutor and the lab."""
