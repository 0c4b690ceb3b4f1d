"""Why a fact holds, and why one does not."""
