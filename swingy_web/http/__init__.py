"""What the pages and the API share: limits, headers and the words for what went wrong."""
