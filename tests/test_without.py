"""Leaving a clause out takes away the answers that rest on it."""

import pytest
from judgecall import Judge

CASES = {
    "106.7": ("me: Reflecting Pool; Swamp\ncould produce Reflecting Pool", "{B}", "none"),
    "106.12a": ("me: Swamp; Mana Flare\nyields Swamp", "{B}{B}", "{B}"),
    "106.12b": ("me: Swamp; Nyxbloom Ancient\nyields Swamp", "{B}{B}{B}", "{B}"),
    "107.3m": ("cast Chalice of the Void (x=2, paid)\nresolve\ncounters charge on Chalice of the Void", "2", "0"),
    "107.5": ("me: Sol Ring (tapped)\ncan activate Sol Ring (1)", "no", "yes"),
    "107.6": ("me: Pili-Pala; 2 Swamp\ncan activate Pili-Pala (1)", "no", "yes"),
    "305.6": ("me: Swamp\ncould produce Swamp", "{B}", "none"),
}


@pytest.mark.parametrize("clause", CASES)
def test_an_answer_rests_on_its_clause(clause):
    script, answer, otherwise = CASES[clause]
    whole, lacking = Judge().run(script)[-1], Judge(without=clause).run(script)[-1]
    assert (whole.answer, lacking.answer) == (answer, otherwise)
    assert clause in whole.cites
    assert clause not in lacking.cites
