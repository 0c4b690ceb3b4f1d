"""`show X`: what an object or player is now, and which effects made it so."""
