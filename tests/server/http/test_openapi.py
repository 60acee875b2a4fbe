"""Schemathesis, over every route in the OpenAPI schema."""

import os

import pytest
import schemathesis
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance

from tests.server.clients import ANN, EASY, OPEN, SPRINT, Browser, code_in, ok, play_out

pytestmark = pytest.mark.slow

EXAMPLES = int(os.environ.get("SCHEMATHESIS_EXAMPLES", 5))  # for each route


@pytest.mark.timeout(900)
def test_no_request_gets_a_5xx_and_every_answer_fits_the_schema(server):
    schema = schemathesis.openapi.from_url(f"{server.url}/openapi.json")
    operations = [result.ok() for result in schema.get_all_operations()]
    assert len(operations) > 30
    with server.client() as http:
        browser = Browser(http)
        finished = browser.table("becalmed", ANN, EASY, options={"course": SPRINT})
        play_out(finished)
        # Made-up ids would find nothing but 404, so most requests go to the caller's tables.
        tabs = [finished, browser.table("calico", ANN, EASY), browser.table("becalmed", ANN, OPEN)]
        places = [None, *((tab.id, code_in(ok(tab.post("/link")))) for tab in tabs)]
        for operation in sorted(operations, key=lambda operation: operation.method == "delete"):
            fuzz(operation, places, dict(http.cookies))


def fuzz(operation, places, cookies):
    cases = st.one_of(
        [operation.as_strategy(generation_mode=m) for m in schemathesis.GenerationMode]
    )

    @settings(max_examples=EXAMPLES, phases=[Phase.generate])
    @given(cases)
    def ask(case):
        for place in places if "{table_id}" in operation.path else [None]:
            headers = {}
            if place is not None:
                case.path_parameters["table_id"], token = place
                headers = {"Authorization": f"Bearer {token}"}
            checks = [not_a_server_error, response_schema_conformance]
            case.call_and_validate(headers=headers, cookies=cookies, checks=checks, timeout=120)

    ask()
