"""The R call of a vetted step. Users' names appear only as escaped string literals."""

from stepstat.report.r_literal import LINE_WIDTH, literal
from stepstat.schema.plan import DATA, Step


def call_of(step: Step, reads_data: bool) -> str:
    data = ["df"] if reads_data and DATA not in step.inputs else []
    external: list[str] = []
    if matched := step.matched:
        told = f",\n    told = {literal(matched.told)}" if matched.told else ""
        rows = "df_other" if matched.of_other else "df"
        call = f"matched_rows({rows}, {literal(matched.columns)}{told})"
        data, external = (data, [f"external = {call}"]) if matched.of_other else ([call], [])
    arguments = [
        *data,
        *(f"{name} = {literal(value)}" for name, value in step.params.items()),
        *(f"{name} = {step_id}" for name, step_id in step.inputs.items()),
        *external,
    ]
    opening = f"{step.id} <- {step.tool_code.lower()}("
    line = f"{opening}{', '.join(arguments)})"
    return line if len(line) <= LINE_WIDTH else f"{opening}\n  " + ",\n  ".join(arguments) + "\n)"
