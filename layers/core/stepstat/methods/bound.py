"""A spec that has been checked against its method and the data's columns."""

from dataclasses import dataclass, field
from typing import Any

from stepstat.data.expression import columns_in
from stepstat.methods import key_rules
from stepstat.methods.declaration import Flow, Method, Role
from stepstat.schema.probe import Preparation, Terms, Use
from stepstat.schema.profile import Column
from stepstat.schema.spec import Spec


@dataclass
class Bound:
    """A spec whose keys are all honoured, and whose columns all exist under their exact names."""

    declaration: Method | Flow
    spec: Spec
    known: dict[str, Column]
    """The data's own columns, less those that the spec replaces."""
    columns: dict[str, list[str]] = field(default_factory=dict)
    """By role, the columns of the data that it reads."""
    shaped: dict[str, Any] = field(default_factory=dict)
    """The value of each role that is more than its columns: an object, lists, or a list with a
    term that R makes."""
    options: dict[str, Any] = field(default_factory=dict)
    implied: dict[str, Use] = field(default_factory=dict)
    """Columns that the method's own steps of preparation made. Their gaps cost no row."""
    applied: dict[str, Use] = field(default_factory=dict)
    """Columns that a saved model's terms are made of."""

    def column(self, role: str) -> str | None:
        return self.columns[role][0] if self.columns.get(role) else None

    def arguments(self) -> dict[str, Any]:
        filled: dict[str, Any] = {}
        for name, role in self.declaration.roles.items():
            if name in self.shaped:
                filled[name] = self.shaped[name]
            elif name in self.columns:
                filled[name] = self.columns[name] if role.many else self.columns[name][0]
        return filled | self.options

    def applies(self, key: str) -> bool:
        return key_rules.applies(self.declaration.keys[key], self.arguments())

    def term_columns(self) -> list[str]:
        roles = self.declaration.roles
        names = (name for key, each in self.columns.items() if roles[key].term for name in each)
        return list(dict.fromkeys(names))

    def design_columns(self) -> set[str]:
        roles = self.declaration.roles
        return {name for key, each in self.columns.items() if roles[key].design for name in each}

    def key_of(self, column: str) -> str | None:
        """Where the spec names the column."""
        roles = self.declaration.roles
        for key in sorted(self.columns, key=lambda key: bool(roles[key].within)):
            if column in self.columns[key]:
                return next((f"{key}.{part}" for part in self._parts(key, column)), key)
        if column in self.spec.derived:
            return f"derived.{column}"
        return "counts" if column == self.spec.counts else None

    def columns_read(self) -> set[str]:
        """Every column that the analysis touches, in a role or in an expression."""
        expressions = filter(None, [self.spec.filter, *self.spec.derived.values()])
        return {
            *(name for names in self.columns.values() for name in names),
            *self.implied,
            *self.applied,
            *(name for expression in expressions for name in columns_in(expression)),
            *(self.spec.stack.columns if self.spec.stack else ()),
            *([self.spec.counts] if self.spec.counts else ()),
        }

    def preparation(self) -> Preparation:
        uses, analysed = self.implied | self.applied, set(self.applied)
        # A column of the design that is also described or compared is read as it is there.
        for name, role in sorted(self.declaration.roles.items(), key=lambda each: each[1].design):
            is_joined = role.within and role.shape != "named"
            for column in [] if is_joined else self.columns.get(name, []):
                if column not in uses or (uses[column] == "any" and not role.design):
                    uses[column] = self._use(name, role, column)
                if not role.described and role.shape != "named":
                    analysed.add(column)
        return Preparation(
            filter=self.spec.filter,
            derived=self.spec.derived,
            stack=self.spec.stack,
            counts=self.spec.counts or None,
            columns=uses,
            design=list(self.shaped.get("survey", {}).values()),
            outcome=self.column("outcome"),
            event=self.options.get("event"),
            follow_up=None if "entry" in self.columns else self.column("time"),
            group=self.column("group"),
            levels=self.options.get("levels", []) if self.column("group") else [],
            subject=self.column("subject"),
            paired=self.columns.get("paired", []),
            predictors=self.term_columns(),
            described=[column for column in uses if column not in analysed],
            terms=self._terms(),
        )

    def _terms(self) -> Terms:
        imputed = [*self.term_columns(), *self.columns.get("auxiliary", [])]
        return Terms(
            time=self.column("time"),
            entry=self.column("entry"),
            landmark=self.options.get("landmark"),
            survey=self.shaped.get("survey", {}),
            interaction=self.columns.get("interaction", []),
            quantiles=self.options.get("quantiles", {}),
            imputed=imputed if self.declaration.imputes or "imputations" in self.options else [],
        )

    def _parts(self, key: str, column: str) -> list[str]:
        value = self.shaped.get(key)
        return [part for part in value if value[part] == column] if isinstance(value, dict) else []

    def _use(self, key: str, role: Role, name: str) -> Use:
        if role.parts:
            role = role.parts[self._parts(key, name)[0]]
        if role.if_binary:
            return "measurement"
        if role.long:
            return "term"
        if role.use in ("number", "category", "id"):
            return role.use
        if name in self.spec.categorical or name in self.spec.reference:
            return "category"
        names_a_level = any(
            (option.type == "event" and each in self.options)
            or (option.type == "levels" and self.applies(each))
            for each, option in self.declaration.options.items()
            if key in option.of
        )
        has_event = names_a_level or (key == "outcome" and "time" in self.columns)
        return "category" if role.use == "outcome" and has_event else role.use
