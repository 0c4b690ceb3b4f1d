import pytest
import scenario_record
import scenario_runner as runner


@pytest.mark.parametrize("case", runner.cases(), ids=runner.title)
def test_scenario(case):
    if fault := scenario_record.of(case).fault:
        pytest.fail(fault, pytrace=False)
