"""Jinja without what it would ask at every call, dot and value. A turn has hundreds of those.

So in a template a dot is Python's, and never looks up a key, and nothing called gets the context.
"""

import operator
import re
from collections.abc import MutableMapping
from typing import Any

from flask import templating
from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame
from markupsafe import Markup, escape

_MARKUP = re.compile(r"""[&<>'"]""")


class _Generator(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline("call, escape = environment.call_plainly, environment.escape")

    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:
        self.write("(")
        self.visit(node.node, frame)
        self.write(f").{node.attr}")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        self.write("call(")
        self.visit(node.node, frame)
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.write(")")


class Environment(templating.Environment):
    code_generator_class = _Generator
    call_plainly: Any = operator.call

    @staticmethod
    def escape(value: object) -> str:
        if type(value) is Markup or (type(value) is str and not _MARKUP.search(value)):
            return value
        return str(value) if type(value) is int else escape(value)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own is a ChainMap, which is slow to copy for every render and import."""
        return {**self.globals, **(d or {})}
