import pytest
from judgecall import Answer
from judgecall.shell import scripts

RULED = Answer("{U}{G}; {G}", cites=("106.7", "603.2d"), rulings=("Chandra, Fire Artisan (2019-05-03): Once.",))
HEDGED = Answer("yes", caveats=("Something is not understood.",))


@pytest.mark.parametrize(
    "answer, line, passes",
    [
        (RULED, "q => {G}; {g}{u}", True),
        (RULED, "q => {G}", False),
        (RULED, "q", False),
        (RULED, "stack => {G}; {U}{G}", False),
        (RULED, "q => {G}; {U}{G} [106.7, 603.2, 1.1|603, ruling]", True),
        (RULED, "q => {G}; {U}{G} [106.1]", False),
        (RULED, "q => {G}; {U}{G} [603.2a]", False),
        (RULED, "q => {G}; {U}{G} [not 106.12]", True),
        (RULED, "q => {G}; {U}{G} [not 106.7]", False),
        (RULED, "q => {G}; {U}{G} [no ruling]", False),
        (RULED, "q => {G}; {U}{G} [no rulling]", False),
        (RULED, "q => {G}; {U}{G} [ruling:Chandra, Fire Artisan, 106.7]", True),
        (RULED, "q => {G}; {U}{G} [ruling:Chalice of the Void]", False),
        (RULED, "q => {G}; {U}{G} [caveat]", False),
        (HEDGED, "q => yes", False),
        (HEDGED, "q => yes [caveat, no ruling]", True),
        (Answer("-1"), "q => 1", False),
        (Answer("ok", caveats=("x",)), "q", True),
    ],
)
def test_expectations(answer, line, passes):
    assert (scripts.difference(scripts.entry_of(1, line), answer) is None) == passes


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
def test_a_script_reads_the_same_however_it_was_saved(tmp_path, encoding):
    path = tmp_path / "a.judge"
    path.write_bytes(
        "life\r\n# note\r\n\r\n##\u00a0Two\r\ndeck hand:\r\n1 Opt\r\n\r\nend\r\npool => none".encode(encoding)
    )
    first, second = scripts.cases(path)
    assert first.entries == [scripts.Entry(1, "life")]
    assert second.title == "Two"
    assert second.entries == [scripts.Entry(5, "deck hand:\n1 Opt\n"), scripts.Entry(9, "pool", "none")]


@pytest.mark.parametrize(
    ("demands", "fault"),
    [
        ('106.7|305.6, "forest could", not 704.5, not "Island"', None),
        ("704.5", "not met: [704.5]"),
        ('"Island, or not"', "not met"),
        ('not "Forest"', "not met"),
        ("not Forest", "not a demand"),
    ],
)
def test_what_why_must_show(judge, demands, fault):
    shown = judge.run("me: Forest\ncould produce Forest\nwhy")[-1]
    found = scripts.difference(scripts.entry_of(1, f"why => [{demands}]"), shown)
    assert found == fault or found.startswith(fault)
