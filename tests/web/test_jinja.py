import pytest
from jinja2 import Environment
from markupsafe import Markup


@pytest.mark.parametrize(
    "value", ["plain", "", *"<>&'\"", "a\n<b>", Markup("<b>"), 7, True, None, 1.5, ["<"], b"<"]
)
def test_a_value_is_escaped_just_as_jinja_itself_would(app, value):
    source = "{% macro m(x) %}<i>{{ x }}</i>{% endmacro %}{{ value }}{{ m(value) ~ value }}"
    wanted = Environment(autoescape=True).from_string(source).render(value=value)
    assert app.jinja_env.from_string(source).render(value=value) == wanted
