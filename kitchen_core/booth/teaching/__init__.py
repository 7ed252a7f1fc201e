"""What The Best Booth hands to the tutor and the lab."""
