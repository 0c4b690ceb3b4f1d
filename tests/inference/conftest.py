import textwrap

import pytest
from judgecall.inference import Reasoner
from judgecall.inference.language.files import parse


@pytest.fixture(params=["indexed", "stock"])
def reasoner(request):
    """Builds a reasoner from YAML text, once for each matcher."""
    return lambda text, **options: Reasoner(parse(textwrap.dedent(text)), matcher=request.param, **options)
