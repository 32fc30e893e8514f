"""Templates from strangers can neither reach Python nor exhaust the machine."""

from pathlib import Path

import jinja2
import pytest

from rules.text.sandbox import Sandbox, TooMuchWorkError

GREEDY = [
    "{{ 'x' * 10**10 }}",
    "{{ 10**10 * [1] }}",
    "{{ 9 ** 9 ** 9 }}",
    "{{ ((9 ** 64) ** 64) ** 64 }}",
    "{{ '%9999999999s' % 'x' }}",
    "{{ '%*s' | format(9999999999, 'x') }}",
    "{{ ('x' * 9000) | replace('x', 'y' * 9000) }}",
    "{{ range(9000) | join('y' * 9000) }}",
    "{{ [1] | batch(10**10, 0) | list }}",
    "{{ 1 | round(10**9, 'ceil') }}",
    "{{ range(10**12) | length }}",
    "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
    "{% for a in [1] recursive %}{{ loop([1]) }}{% endfor %}",
    "{% macro two(n) %}{% if n %}{{ two(n - 1) }}{{ two(n - 1) }}{% endif %}{% endmacro %}{{ two(60) }}",
    "{% set a = 'x' %}" + "{% set a = a ~ a %}" * 60,
    "{% set a = 'x' %}" + "{% set a %}{{ a }}{{ a }}{% endset %}" * 60,
    "{% set a = 1 %}" + "{% set a = [a, a] %}" * 60 + "{{ a }}",
    "{% set a = 9 %}" + "{% set a = a * a %}" * 60,
    "{% include 'self' %}",
    "{{ " + "(" * 5000 + "1" + ")" * 5000 + " }}",
    "{{ 1" + " + 1" * 5000 + " }}",
]
PRYING = [
    "{{ ''.__class__.__mro__ }}",
    "{{ range.__globals__ }}",
    "{{ 'x'.ljust(10**10) }}",
    "{{ '{:9999999999}'.format(1) }}",
    "{{ file.read_text() }}",
    "{{ file | attr('read_text') }}",
    "{{ lipsum(10**9) }}",
    "{{ 'x' | center(10**10) }}",
    "{{ (1).to_bytes(10**10) }}",
]


def render(source, **values):
    sandbox = Sandbox(1_000_000, autoescape=True, loader=jinja2.DictLoader({"self": source}))
    return sandbox.get_template("self").render(file=Path(__file__), **values)


@pytest.mark.parametrize("source", GREEDY, ids=lambda source: source[:50])
def test_greed_is_stopped(source):
    with pytest.raises(TooMuchWorkError):
        render(source)


@pytest.mark.parametrize("source", PRYING)
def test_python_is_out_of_reach(source):
    with pytest.raises(jinja2.TemplateError):
        render(source)


def test_honest_templates_work():
    source = (
        "{% macro box() %}<g>{{ caller() }}</g>{% endmacro %}"
        "{% for key, n in sizes.items() %}{% call box() %}{{ key ~ loop.cycle('!', '?') }}{% endcall %}"
        "{% filter upper %}{{ '%.1fmm' | format(n * 2) }}{% endfilter %}{% endfor %}{{ [1, 2] | join('&') }}"
    )
    assert render(source, sizes={"<a>": 1.25}) == "<g>&lt;a&gt;!</g>2.5MM1&amp;2"
