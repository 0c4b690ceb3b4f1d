"""`make test` draws small seeded samples for the longest checks. FULL_TESTS=1 widens them."""

import os

IS_FULL = bool(os.environ.get("FULL_TESTS"))
