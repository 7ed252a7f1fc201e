"""What Kitchen Rush hands to the tutor and the lab."""
