"""Turns a module's statements into scopes, slots and calls."""

from collections import defaultdict, deque
from collections.abc import Callable
from typing import ClassVar

from ast_grep_py import SgNode

from eval_assets.scan.language import Unparsable
from eval_assets.scan.libraries import Libraries
from eval_assets.scan.program import Class, Function, Import, Imported, Module, Parameter, Slot
from eval_assets.scan.typescript.calls import ScriptCalls
from eval_assets.scan.typescript.expressions import Reader
from eval_assets.scan.typescript.syntax import (
    CLASSES,
    FUNCTION_DECLARATIONS,
    FUNCTION_VALUES,
    FUNCTIONS,
    broken_call,
    extent_of,
    field_text,
    has_word,
    imports_in,
    key_of,
    package_name,
    parse,
    parts,
)

_MARKUP = frozenset({
    "jsx_attribute", "jsx_element", "jsx_expression", "jsx_opening_element",
    "jsx_self_closing_element",
})  # fmt: skip
_SIGNATURES = frozenset({"abstract_method_signature", "method_signature"})


def read_module(module: Module, source: bytes, libraries: Libraries) -> Callable[[], None] | None:
    """A test matters for what it imports, so its functions are put off unless they import too."""
    root = parse(source, module.path.suffix)
    if error := broken_call(root):
        raise Unparsable("not valid TypeScript or JavaScript", extent_of(error)[0])
    reader = ScriptStatements(module, libraries, source)
    reader.read_block(root)
    if module.is_test and b"import(" not in source and b"require(" not in source:
        return reader.read_bodies
    reader.read_bodies()
    if module.wording and not (module.is_test or module.path.suffix.endswith("x")):
        module.syntax = root  # A prompt leads to a request. A page's words seldom do.
    return None


class ScriptStatements(ScriptCalls):
    """Reads statements, definitions and markup."""

    def __init__(self, module: Module, libraries: Libraries, source: bytes) -> None:
        super().__init__(module, libraries, source)
        # A body waits until the scope around it is complete, so that its names resolve.
        self.unread_bodies: deque[tuple[Function, SgNode, Slot]] = deque()

    def read_block(self, node: SgNode) -> None:
        self.blocks += 1
        statements, readers = node.named_children(), self.readers
        for statement in statements:
            if statement.kind() in FUNCTION_DECLARATIONS:  # It can be called further up.
                self.declare(field_text(statement, "name"))
        for statement in statements:
            readers[statement.kind()](self, statement)
        self.blocks -= 1

    def read_declarator(self, node: SgNode) -> Slot | None:
        target = node.field("name")
        if target is None:
            return None
        name = target.text() if target.kind() == "identifier" else ""
        slot = self.assign(target, self.read_named(node.field("value"), name))
        if slot and (annotation := node.field("type")):
            self.annotate(slot, annotation)
        return slot

    def read_loop(self, node: SgNode) -> None:
        self.blocks += 1
        if target := node.field("left"):
            self.assign(target, self.read(node.field("right")))
        self.blocks -= 1
        self.read(node.field("body"))

    def read_return(self, node: SgNode) -> None:
        if result := self.read_any(node):
            self.returned.append(result)

    def read_unsent(self, node: SgNode) -> None:
        """The words of an error are no prompt."""
        worded = len(self.module.wording)
        self.read_inside(node)
        del self.module.wording[worded:]

    def read_markup(self, node: SgNode) -> None:
        """JSX holds nothing but its calls. A handler that is written there is run by the page."""
        naming, self.naming = self.naming, ""
        worded = len(self.module.wording)
        queue = [node]
        for part in queue:
            kind = part.kind()
            if kind not in _MARKUP:
                slot = self.readers[kind](self, part)
                if slot in self.literals:
                    self._hand_over([slot], extent_of(part))
            elif "(" in part.text():
                queue += part.named_children()
        del self.module.wording[worded:]
        self.naming = naming

    def read_condition(self, node: SgNode) -> None:
        condition = node.field("condition")
        if condition and "(" in condition.text()[1:]:
            self.read(condition)
        self.read(node.field("consequence"))
        self.read(node.field("alternative"))

    def read_import(self, node: SgNode) -> None:
        source, bindings = imports_in(node)
        if not source:
            return
        module, package = self.module, package_name(source)
        for name, local, is_type in bindings:
            slot = module.names.setdefault(local, Imported(local)) if local else None
            module.undefined.pop(local or "", None)
            module.imports.append(Import(source, name, 0, slot, package, is_type))

    def read_export(self, node: SgNode) -> None:
        if node.field("source"):
            self.read_import(node)
            return
        declaration = node.field("declaration")
        clauses = () if declaration else [p for p in parts(node) if p.kind() == "export_clause"]
        if clauses:
            for specifier in parts(clauses[0]):
                alias = key_of(specifier.field("alias"))
                self.exported.add(alias or field_text(specifier, "name"))
                if alias and (slot := self.read(specifier.field("name"))):
                    self.export(alias, slot)
        elif declaration and not has_word(node, "default"):
            self.read(declaration)
            self.exported.update(
                field_text(part, "name") for part in (declaration, *parts(declaration))
            )
        elif value := self.read_named(parts(node)[-1], "default"):
            self.export("default", value)

    def read_function(self, node: SgNode) -> Slot:
        is_declared = node.kind() in FUNCTION_DECLARATIONS
        name = field_text(node, "name") if is_declared else self.naming or field_text(node, "name")
        function = self._new_function(name or "<lambda>", node)
        if is_declared:
            slot = self.declare(function.name)
            self.module.seeds.append((slot, function))
            return slot
        slot = self.holding(function, function.name)
        self.literals[slot] = function
        return slot

    def _new_function(self, name: str, node: SgNode) -> Function:
        function = Function(name, node.range().start.line + 1, self.scope)
        self.unread_bodies.append((function, node, self.this))
        return function

    def read_bodies(self) -> None:
        while self.unread_bodies:
            self._read_body(*self.unread_bodies.popleft())

    def _read_body(self, function: Function, node: SgNode, this: Slot) -> None:
        self.scope, self.this, self.returned = function, this, []
        if only := node.field("parameter"):
            function.positional.append(
                function.names.setdefault(only.text(), Parameter(only.text()))
            )
        elif parameters := node.field("parameters"):
            for parameter in parameters.named_children():
                self._read_parameter(function, parameter)
        self.annotate(function.returns, node.field("return_type"))
        body = node.field("body")
        if (result := self.read(body)) and body and body.kind() != "statement_block":
            self.returned.append(result)
        self.finish(function)

    def _read_parameter(self, function: Function, node: SgNode) -> None:
        pattern = node.field("pattern")
        if pattern is None or (kind := pattern.kind()) == "this":
            return
        is_rest = kind == "rest_pattern"
        is_named = is_rest or kind == "identifier"
        parameter = Parameter(pattern.text().lstrip(".") if is_named else "")
        if is_named:
            function.names[parameter.name] = parameter
        else:
            self.assign(pattern, parameter)
        if is_rest:
            function.rest = parameter
        else:
            function.positional.append(parameter)
        self.annotate(parameter, node.field("type"))
        if default := self.read(node.field("value")):
            default.flows.append(parameter)
            self.rebound.add(parameter)
        owner = function.parent
        if isinstance(owner, Class) and has_word(node, "accessibility_modifier", "readonly"):
            parameter.flows.append(owner.fields.setdefault(parameter.name, Slot(parameter.name)))

    def read_class(self, node: SgNode) -> Slot:
        name = field_text(node, "name")
        defined = self.new_class(name or self.naming or "<class>", node, self.scope)
        for heritage in parts(node):
            if heritage.kind() == "class_heritage":
                for clause in parts(heritage):
                    base = self.read(clause.field("value"))
                    found = [base] if base else map(self.read_type, parts(clause))
                    defined.base_slots += filter(None, found)
            elif heritage.kind() == "extends_type_clause":
                defined.base_slots += filter(None, map(self.read_type, parts(heritage)))
        if node.kind() not in CLASSES:  # Whatever has an interface's methods implements it.
            defined.base_slots.append(Slot("Protocol"))
        if body := node.field("body"):
            self.read_members(defined, body)
        slot = self.declare(name) if name else Slot(defined.name)
        self.module.seeds.append((slot, defined))
        return slot

    def read_members(self, defined: Class, body: SgNode) -> None:
        around = self.scope, self.this, self.naming
        self.scope, self.this, self.naming = defined, defined.self_slot, ""
        for member in body.named_children():
            name, value = key_of(member.field("name")), member.field("value")
            kind = member.kind()
            if name is None:
                self.read(member)
            elif kind in FUNCTIONS or kind in _SIGNATURES:
                self._add_method(defined, name, member)
            elif value and value.kind() in FUNCTION_VALUES:
                self._add_method(defined, name, value)
            else:
                field = Slot(name)
                self.annotate(field, member.field("type"))
                if source := self.read_named(value, name):
                    source.flows.append(field)
                if not field.is_plain:
                    defined.fields[name] = field
        self.scope, self.this, self.naming = around
        if defined.fields or defined.methods or body.kind() != "object_type":
            self.add_class(defined)

    def _add_method(self, defined: Class, name: str, node: SgNode) -> None:
        function = self._new_function(name, node)
        function.is_property = has_word(node, "get")
        defined.methods.setdefault("__init__" if name == "constructor" else name, []).append(
            function
        )

    def read_alias(self, node: SgNode) -> None:
        value = node.field("value")
        if value and (types := self.read_type(value)):
            types.flows.append(self.declare(field_text(node, "name")))

    def read_enum(self, node: SgNode) -> None:
        self.declare(field_text(node, "name"))
        self.read(node.field("body"))

    def read_super(self, node: SgNode) -> Slot | None:
        classes = [scope for scope in self.scope.lineage() if isinstance(scope, Class)]
        return classes[-1].super_slot if classes else None

    readers: ClassVar[dict[str, Reader]] = defaultdict(lambda: ScriptCalls.read_inside, {
        "call_expression": ScriptCalls.read_call,
        "new_expression": ScriptCalls.read_call,
        "identifier": ScriptCalls.read_name,
        "member_expression": ScriptCalls.read_member,
        "subscript_expression": ScriptCalls.read_subscript,
        "string": ScriptCalls.read_string,
        "template_string": ScriptCalls.read_template,
        "binary_expression": ScriptCalls.read_operation,
        "ternary_expression": ScriptCalls.read_choice,
        "object": ScriptCalls.read_object,
        "assignment_expression": ScriptCalls.read_assignment,
        "augmented_assignment_expression": ScriptCalls.read_assignment,
        "as_expression": ScriptCalls.read_cast,
        "this": lambda reader, _: reader.this,
        "super": read_super,
        "statement_block": read_block,
        "variable_declarator": read_declarator,
        "for_in_statement": read_loop,
        "import_statement": read_import,
        "export_statement": read_export,
        "type_alias_declaration": read_alias,
        "enum_declaration": read_enum,
        "if_statement": read_condition,
        **dict.fromkeys(_MARKUP, read_markup),
        **dict.fromkeys(FUNCTIONS, read_function),
        **dict.fromkeys((*CLASSES, "interface_declaration"), read_class),
        **dict.fromkeys(("return_statement", "yield_expression"), read_return),
        **dict.fromkeys(("throw_statement", "catch_clause"), read_unsent),
        **dict.fromkeys(
            (
                "array", "await_expression", "instantiation_expression", "non_null_expression",
                "parenthesized_expression", "satisfies_expression", "sequence_expression",
                "spread_element", "type_assertion",
            ),
            ScriptCalls.read_any,
        ),
        **dict.fromkeys((
            "ambient_declaration", "comment", "false", "function_signature", "index_signature",
            "jsx_closing_element", "jsx_text", "null", "number", "property_identifier", "regex",
            "true", "type_annotation", "type_arguments", "type_identifier", "undefined",
        ), lambda *_: None),
    })  # fmt: skip
