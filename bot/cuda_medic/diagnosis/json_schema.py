"""The config's JSON Schema, for editors."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from cuda_medic.diagnosis.config_schema import Settings
from cuda_medic.diagnosis.vocabulary import CONTEXT_VALUES
from cuda_medic.knowledge.findings import VALUES
from cuda_medic.reading.facts import FACTS

_SCALAR = {"type": ["string", "number", "boolean"]}


class _AsWritten(GenerateJsonSchema):
    """Allows the short forms: one item for a list of one, and text for a mapping with only that."""

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> JsonSchemaValue:
        long = self.generate_inner(schema["schema"])
        short = long["items"] if long.get("type") == "array" else {"type": "string"}
        return {"anyOf": [long, short]}

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        written = super().default_schema(schema)
        if not isinstance(written.get("default"), str | bool):
            written.pop("default", None)
        return written

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def config_schema() -> dict[str, Any]:
    schema = Settings.model_json_schema(schema_generator=_AsWritten)
    condition = schema["$defs"]["Condition"]
    schema["$defs"]["Test"] = {"anyOf": [_SCALAR, {"type": "array", "items": _SCALAR}]}
    for name, meaning in (FACTS | VALUES | CONTEXT_VALUES).items():
        condition["properties"][name] = {"$ref": "#/$defs/Test", "description": meaning}
    condition.pop("propertyNames", None)
    condition["additionalProperties"] = False
    return {"$schema": _AsWritten.schema_dialect, **schema, "title": "cuda-medic", "type": ["object", "null"]}
