"""What everything else speaks of: tournaments, results, problems and limits."""
