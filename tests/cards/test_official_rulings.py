"""A principle with several cards: their official wording after an import, and their ids."""

import pytest
from judgecall import Judge, JudgeError
from judgecall.cards.importing import import_files

RULING = """
- version: 2
- ruling: lanterns-glow
  cites: 106.1a
  says: It glows while it is tapped.
  words: [glows, tapped]
  cards:
    Moss Lantern: 2019-03-04
    Sol Ring: [2019-03-04, {date: 2019-05-06, cites: 106.10, says: It hums too.}]
  explains: [$this is tapped]
"""
OURS = "Moss Lantern (2019-03-04): It glows while it is tapped."
RING = ["Sol Ring (2019-03-04): It glows while it is tapped.", "Sol Ring (2019-05-06): It hums too."]


@pytest.fixture
def judge(data, tmp_path):
    def made(*texts, more="", **options):
        import_files([data.file(data.lines(data.card(), *(data.ruling(text=text) for text in texts)))])
        (tmp_path / "house").mkdir(exist_ok=True)
        (tmp_path / "house" / "rulings.yaml").write_text(RULING + more)
        found = Judge(knowledge=tmp_path / "house", **options)
        found("me: Moss Lantern (tapped); Sol Ring (tapped)")
        return found

    return made


def shown(judge, card):
    return list(judge(f"is {card} tapped").rulings)


def test_the_words_pick_the_official_ruling_whatever_its_place_and_date(judge):
    found = judge("It glows at night.", "Tapped or not,\nit GLOWS.", "It stays tapped.")
    assert shown(found, "Moss Lantern") == ['Moss Lantern (2020-01-02): "Tapped or not, it GLOWS."']
    assert '"Tapped or not, it GLOWS."' in found("why all").answer


@pytest.mark.parametrize(
    "texts", [(), ("It glows.", "It glows untapped."), ("Tapped, it glows.", "It glows if tapped.")]
)
def test_our_own_words_stand_where_none_or_several_are_picked(judge, texts):
    assert shown(judge(*texts), "Moss Lantern") == [OURS]


@pytest.mark.parametrize(
    ("name", "left"),
    [("lanterns-glow/Sol Ring", [OURS, RING[1]]), ("lanterns-glow/Sol Ring/2", [OURS, RING[0]]), ("lanterns-glow", [])],
)
def test_one_ruling_or_its_whole_principle_can_be_withdrawn_or_left_out(judge, name, left):
    for found in (judge(more=f"- withdraw: {name}\n"), judge(without=[name])):
        assert shown(found, "Moss Lantern") + shown(found, "Sol Ring") == left


def test_leaving_out_a_clause_drops_only_the_rulings_that_cite_it(judge):
    found = judge(without=["106.10"])
    assert shown(found, "Sol Ring") == RING[:1]
    assert "It glows while it is tapped." in found("why not lanterns-glow/Sol Ring").answer
    with pytest.raises(JudgeError, match="is left out, by --without"):
        found("rule lanterns-glow/Sol Ring/2")


def test_one_packaged_ruling_can_be_replaced_under_its_principles_id(judge):
    more = (
        "- {ruling: stacks, replaces: stacks/Hardened Scales, cites: 614.5, says: Ours.,\n"
        "   cards: {Hardened Scales: 2021-01-01}, explains: [an effect of $this replaces something]}\n"
    )
    found = judge(more=more)
    found("me: 2 Hardened Scales; 2 Doubling Season; Memnite")
    rulings = found("put 1 +1/+1 -> Memnite").rulings
    assert [text for text in rulings if text.startswith("Hardened")] == ["Hardened Scales (2021-01-01): Ours."]
    assert any(text.startswith("Doubling Season") for text in rulings)
