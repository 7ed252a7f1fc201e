"""What the street game hands to the tutor and the lab."""
