"""What Kitchen Rally hands to the tutor and the lab."""
