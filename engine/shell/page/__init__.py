"""What the page in a browser asks of a `Judge`. The prompt loads none of it."""
