"""Places and draws what stands on regions: names, points, badges, sites and counters."""
