import pytest
from judgecall import Judge


@pytest.fixture(scope="session")
def shared_judge():
    return Judge()


@pytest.fixture
def judge(shared_judge, tmp_path, monkeypatch):
    """A fresh game, in an empty folder. An internal fault is raised as it is."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("JUDGECALL_DEBUG", "1")
    shared_judge("new")
    return shared_judge
