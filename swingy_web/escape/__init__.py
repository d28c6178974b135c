"""The Escape adds this to the pages and the API."""
