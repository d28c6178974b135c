"""All players wear down one Warlord each week, and share his spoils."""
