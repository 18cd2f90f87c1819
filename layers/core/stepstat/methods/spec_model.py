"""The typed model of a method's spec, built from its declaration, and its JSON schema."""

from collections.abc import Mapping
from functools import partial
from itertools import pairwise
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    Field,
    StrictBool,
    StrictStr,
    TypeAdapter,
    ValidationError,
    WithJsonSchema,
    WrapValidator,
    create_model,
)
from pydantic_core import PydanticCustomError

from stepstat.methods.declaration import Declaration, Key, MethodOption, Role
from stepstat.methods.key_rules import check_rules, rules_schema
from stepstat.methods.spec_errors import refusal_of
from stepstat.schema.base import Strict
from stepstat.schema.code_book import LevelName
from stepstat.schema.preparing import Expression
from stepstat.schema.saved_model import Match, ModelOfRun, SavedModel
from stepstat.schema.spec import Spec

MOST_NUMBERS = 50
MOST_TYPED = 1000
NewName = Annotated[StrictStr, Field(min_length=1, max_length=200)]
# R marks its facts with control characters.
Label = Annotated[NewName, Field(pattern=r"^[^\x00-\x1f\x7f]*$")]

_MODELS: dict[str, type[BaseModel]] = {}


def spec_model(declaration: Declaration) -> type[BaseModel]:
    if declaration.code not in _MODELS:
        shaping = Spec.model_fields if declaration.roles else {}
        fields: dict[str, Any] = {
            "method": (Literal[declaration.code], ...),
            **{key: (each.annotation, each) for key, each in shaping.items() if key != "method"},
            **_fields(declaration.keys, {key for each in declaration.one_of for key in each}),
        }
        _MODELS[declaration.code] = create_model(
            declaration.code, __base__=Strict, __doc__=declaration.summary.en, **fields
        )
    return _MODELS[declaration.code]


def typed_arguments(declaration: Declaration, raw: dict[str, Any]) -> dict[str, Any]:
    """The roles and options that the spec gives, each in its one form. Empty ones go."""
    given = {
        key: value
        for key, value in raw.items()
        if value is not None and not (value in ([], {}) and _may_be_empty(declaration, key))
    }
    try:
        typed = spec_model(declaration).model_validate(given)
    except ValidationError as error:
        raise refusal_of(error, declaration) from None
    arguments = typed.model_dump(exclude_unset=True, exclude_none=True, by_alias=True)
    check_rules(declaration, arguments)
    return {key: arguments[key] for key in declaration.keys if key in arguments}


def spec_schema(declaration: Declaration) -> dict[str, Any]:
    """It has no references, so that a form or a model's tool can take it as it is."""
    schema = spec_model(declaration).model_json_schema()
    definitions = schema.pop("$defs", {})

    def inlined(part: Any) -> Any:
        if isinstance(part, list):
            return [inlined(each) for each in part]
        if not isinstance(part, dict):
            return part
        named = definitions[part["$ref"].rpartition("/")[2]] if "$ref" in part else {}
        return {
            key: inlined(value)
            for key, value in (named | part).items()
            if key != "$ref" and value is not None
        }

    return {**inlined(schema), **rules_schema(declaration)}


def _may_be_empty(declaration: Declaration, key: str) -> bool:
    option = declaration.options.get(key)
    return key in declaration.roles or bool(
        option and (option.by_term or option.parts or option.type == "matching")
    )


def _fields(keys: Mapping[str, Role | MethodOption], in_layouts: set[str]) -> dict[str, Any]:
    fields = {}
    for key, each in keys.items():
        if isinstance(each, Role):
            kind, default = _role_type(key, each), None
            required = each.required and not each.required_unless and key not in in_layouts
        else:
            kind, default = _option_type(key, each), each.default
            # The planner settles a level, or asks.
            required = each.required and each.type not in ("event", "level", "levels")
            required = required and default is None and not (each.of or each.needs)
        # A key such as `validate` is also a method of every pydantic model.
        name = f"{key}_" if hasattr(Strict, key) else key
        fields[name] = (Annotated[kind, _described(key, each)], ... if required else default)
    return fields


def _described(name: str, key: Key) -> Any:
    return Field(alias=name, title=key.label.en, description=key.help.en if key.help else None)


def _parts(key: str, parts: Mapping[str, Role | MethodOption]) -> Any:
    model = create_model(key, __base__=Strict, **_fields(parts, set()))
    return Annotated[model, BeforeValidator(_without_nulls)]


def _role_type(key: str, role: Role) -> Any:
    if role.shape == "parts":
        return _parts(key, role.parts)
    if role.shape == "named":
        return dict[NewName, StrictStr]
    if role.shape == "lists":
        return Annotated[list[list[StrictStr]], Field(min_length=role.least, max_length=role.most)]
    if role.many:
        length = Field(min_length=role.least, max_length=role.most)
        return Annotated[list[StrictStr], length, BeforeValidator(_as_list)]
    return Annotated[StrictStr, BeforeValidator(_only_item)]


def _option_type(key: str, option: MethodOption) -> Any:
    kind = _value_type(key, option)
    if option.increasing:
        kind = Annotated[kind, AfterValidator(_increasing)]
    return dict[str, kind] if option.by_term else kind  # type: ignore[valid-type]


def _value_type(key: str, option: MethodOption) -> Any:
    if option.type == "parts":
        return _parts(key, option.parts)
    if option.type == "choice":
        respelt = BeforeValidator(partial(_choice, option.choices))
        return Annotated[Literal[tuple(option.choices)], respelt]
    bounds = Field(
        gt=option.above, lt=option.below, ge=option.at_least, le=option.at_most,
        allow_inf_nan=False, strict=True,
    )  # fmt: skip
    number = Annotated[float, bounds]
    if option.type == "number" and option.choices:
        either = {"anyOf": [TypeAdapter(number).json_schema(), {"enum": option.choices}]}
        check = partial(_number_or_word, option.choices, TypeAdapter(number))
        return Annotated[Any, WrapValidator(check), WithJsonSchema(either)]
    length = Field(min_length=1, max_length=MOST_NUMBERS)
    typed = Field(min_length=1, max_length=option.most or MOST_TYPED)
    return {
        "boolean": StrictBool,
        "number": number,
        "integer": Annotated[int, bounds],
        "numbers": Annotated[list[number], length, BeforeValidator(_as_list)],
        "series": Annotated[list[number], typed, BeforeValidator(_as_list)],
        "grid": Annotated[list[Annotated[list[number], typed]], typed],
        "names": Annotated[list[Label], typed],
        "event": LevelName,
        "level": LevelName,
        "table": NewName,
        "table_column": NewName,
        "condition": Expression,
        "column": NewName,
        # The conversation has by then put a run's model in its place.
        "model": Annotated[
            SavedModel,
            BeforeValidator(_without_nulls, json_schema_input_type=SavedModel | ModelOfRun),
        ],
        "matching": dict[NewName, Annotated[Match, BeforeValidator(_as_match)]],
        "levels": Annotated[list[LevelName], Field(min_length=1)],
    }[option.type]


def _without_nulls(value: object) -> object:
    if isinstance(value, dict):
        return {key: each for key, each in value.items() if each is not None}
    return value


def _as_list(value: object) -> object:
    return value if isinstance(value, list) else [value]


def _as_match(value: object) -> object:
    return {"column": value} if isinstance(value, str) else value


def _only_item(value: object) -> object:
    if not isinstance(value, list):
        return value
    if len(value) != 1:
        lengths = {"max_length": 1, "actual_length": len(value)}
        raise PydanticCustomError("too_long", "It takes one column", lengths)
    return value[0]


def _choice(choices: list[str], value: object) -> object:
    by_spelling = {each.casefold(): each for each in choices}
    return by_spelling.get(value.casefold(), value) if isinstance(value, str) else value


def _number_or_word(words: list[str], number: TypeAdapter[float], value: object, _: object) -> Any:
    if not isinstance(value, str):
        return number.validate_python(value)
    if (word := _choice(words, value)) not in words:
        raise PydanticCustomError("number_or_word", "Not known", {"choices": ", ".join(words)})
    return word


def _increasing(value: list[float] | BaseModel) -> object:
    numbers = value if isinstance(value, list) else [dict(value)[end] for end in ("from", "to")]
    if any(later <= earlier for earlier, later in pairwise(numbers)):
        raise PydanticCustomError("increasing", "The values must increase")
    return value
