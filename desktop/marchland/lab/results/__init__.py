"""What many bot games add up to: win shares, a verdict on fairness, heat maps and exports."""
