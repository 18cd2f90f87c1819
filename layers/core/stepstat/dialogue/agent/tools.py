"""The tools that a model is offered, and how one of its calls is carried out."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from pydantic import BaseModel, ValidationError

from stepstat.dialogue.agent import asking, assembling, looking, preparing, proposing, schemas
from stepstat.dialogue.agent.work import Json, Mistake, Work
from stepstat.dialogue.tools import toolbox
from stepstat.dialogue.turn import Turn
from stepstat.schema.errors import Conflict, Refusal
from stepstat.schema.loop import PendingCall
from stepstat.schema.session import Intent

MOST_ERRORS = 5


class Tool(NamedTuple):
    arguments: type[BaseModel]
    """Its docstring is what the model reads."""
    act: Callable[[Work, Any], Json]
    intent: Intent | None = None
    """What a turn that ends with this tool was about."""


TOOLS: dict[toolbox.Tool, Tool] = {
    "get_data_overview": Tool(looking.Overview, looking.get_data_overview, "explore"),
    "get_variable_detail": Tool(looking.Variable, looking.get_variable_detail, "explore"),
    "find_methods": Tool(looking.Methods, looking.find_methods, "consult"),
    "method_consult": Tool(proposing.Consult, proposing.method_consult, "consult"),
    "ask_user": Tool(asking.Question, asking.ask_user),
    "prepare_data": Tool(preparing.Preparation, preparing.prepare_data, "analyze"),
    "analysis_plan": Tool(proposing.Analyses, proposing.analysis_plan, "analyze"),
    "write_report": Tool(looking.Report, looking.write_report, "discuss"),
    "assemble_manuscript": Tool(assembling.Assembly, assembling.assemble_manuscript, "analyze"),
    "draft_manuscript": Tool(assembling.Drafting, assembling.draft_manuscript, "discuss"),
}


_ENDING = ("analysis_plan", "assemble_manuscript", "draft_manuscript")
ONE_AT_A_TIME: Json = {
    "error": "Nothing was done. A proposal ends your turn, so the calls after it would be lost."
    " Prepare the data first, and list all the analyses in one call of analysis_plan."
}


def would_drop(pending: list[PendingCall]) -> bool:
    """The first call ends the turn, and a later one has something to put to the user."""
    acting = (*_ENDING, "prepare_data", "ask_user")
    return pending[0].name in _ENDING and any(each.name in acting for each in pending[1:])


def offered(turn: Turn) -> list[Json]:
    return [_definition(name) for name in TOOLS if toolbox.can(turn, name)]


@cache
def _definition(name: toolbox.Tool) -> Json:
    schema = schemas.schema_of(TOOLS[name].arguments)
    function = {"name": name, "description": schema.pop("description"), "parameters": schema}
    return {"type": "function", "function": function}


def carry_out(work: Work, call: PendingCall) -> Json:
    """An error is the result, for the model to mend. A card for the user goes through."""
    turn = work.turn
    name = next((each for each in TOOLS if each == call.name and toolbox.can(turn, each)), None)
    if name is None:
        turn.note("error", "tool_hidden")
        return {"error": "That tool is not on offer. Only the user can approve or run a plan."}
    tool = TOOLS[name]
    if tool.intent and not turn.request.intent:
        turn.session.understood.intent = tool.intent
    try:
        if call.arguments is None:
            raise Mistake("The arguments were not one JSON object.")
        result = tool.act(work, tool.arguments.model_validate(call.arguments))
    except ValidationError as error:
        faults = error.errors()[:MOST_ERRORS]
        result = {"error": {".".join(map(str, each["loc"])): each["msg"] for each in faults}}
        turn.note("repair", "malformed_call")
    except Mistake as mistake:
        result = {"error": str(mistake)}
        turn.note("repair", name)
    except Refusal as refusal:
        problem = refusal.problem
        if (
            isinstance(refusal, Conflict)
            or not problem.bad_input
            or problem.code == "guess_refused"
        ):
            raise
        work.loop.problem = problem if tool.intent == "analyze" else work.loop.problem
        result = {"error": work.screen.problem(problem, call.arguments)}
        turn.note("repair", problem.code)
    # An answer about this call's event or levels is not one about the next call's.
    while work.loop.cards:
        turn.request.answers.pop(work.loop.cards.pop(), None)
    turn.own_cohort = None
    return result
