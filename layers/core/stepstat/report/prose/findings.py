"""A step's findings in words. Reports, manuscripts, the page and the conversation all use these."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import takewhile

from stepstat.methods.registry import rows_are
from stepstat.report.prose import effects, summaries
from stepstat.report.prose.effects import Effect
from stepstat.report.prose.naming import Naming
from stepstat.report.prose.passages import Said, passages
from stepstat.report.prose.phrasing import Phrasing, say
from stepstat.report.prose.sentences import Sentences
from stepstat.report.prose.subsets import subset_of
from stepstat.schema.plan import Plan, Step
from stepstat.schema.profile import Profile
from stepstat.schema.record import Prose, Sourced
from stepstat.schema.result import Cited, Paragraph, Rich, StepResult, plain
from stepstat.schema.text import Language

MOST_IN_HEADLINE = 2


def sourced(rich: Rich, step_id: str) -> Prose:
    return [
        span if isinstance(span, str) else Sourced(text=span.text, fact=span.fact, step_id=step_id)
        for span in rich
    ]


def distinct(parts: Iterable[Prose]) -> list[Prose]:
    return list({plain(part): part for part in parts}.values())


def stated(result: StepResult) -> list[Rich]:
    """R's own statements of a step's results."""
    paragraphs = (block for block in result.blocks if isinstance(block, Paragraph))
    return [each.text for each in paragraphs if each.role == "result"]


class Findings(Sentences):
    def __init__(
        self,
        plan: Plan,
        profile: Profile,
        language: Language,
        participants: str | None = None,
        design: str | None = None,
    ) -> None:
        self.rows_are = rows_are(plan)
        if self.rows_are != "people":
            participants = say(self.rows_are).to(language)
        # A filter may read columns that no step does.
        super().__init__(Naming([*profile.columns, *plan.columns], language, participants))
        self.plan, self._design = plan, design
        # The plan's columns have lost the levels that the filter left out.
        whole = [each for each in profile.columns if each.name not in plan.spec.derived]
        naming = Naming([*plan.columns, *whole], language, participants)
        self.subset = subset_of(Phrasing(naming), plan)

    def effects_of(self, step: Step, result: StepResult) -> list[Effect]:
        """Those that can be worded, with the covariates', which a user may ask about."""
        return [
            self._between_codes(replace(each, design=self._design))
            for each in effects.of_step(step, result)
            if effects.suits(self._design, each)
        ]

    def of_the_question(self, found: list[Effect]) -> list[Effect]:
        """Where groups are compared, the other predictors are there only to adjust for."""
        group = self.plan.spec.arguments.get("group")
        main = [each for each in found if each.estimate.role == "main"]
        steps = {each.step.id for each in main if group and each.estimate.exposure == group}
        return [e for e in main if e.step.id not in steps or e.estimate.exposure == group]

    def said(
        self, step: Step, result: StepResult, chosen: list[Effect] | None = None
    ) -> list[list[Said]]:
        """Paragraphs on the `chosen` effects, or the main ones, and then the tool's own."""
        every = self.effects_of(step, result)
        chosen = self.of_the_question(every) if chosen is None else chosen
        if self._follows_comparison(step):
            chosen = [each for each in chosen if each.estimate.modifier] or chosen
        worded = [each for each in passages(self, chosen) if each]
        if result.estimates and not step.is_written:
            any_estimate = Effect(step, result, result.estimates[0], self._design)
            is_compared = any(e.estimate.role == "main" and e.is_named for e in every)
            timed = [
                Said(self.sentence(each.clause), each.first.estimate.measure != "follow_up")
                for each in summaries.of_follow_up(self, any_estimate, is_compared)
            ]
            worded = [timed + worded[0], *worded[1:]] if worded else [timed] if timed else []
        quoted = self._quoted(step, result, every)
        is_alone = not any(each.is_key for part in worded for each in part)
        return worded + [[Said(text, is_alone and at == 0)] for at, text in enumerate(quoted)]

    def texts(
        self, step: Step, result: StepResult, chosen: list[Effect] | None = None
    ) -> list[Prose]:
        texts = (self.joined(e.text for e in part) for part in self.said(step, result, chosen))
        return [self.opened(self.landmark(step), each) for each in texts]

    def paragraphs(self, step: Step, result: StepResult) -> list[Prose]:
        return [self._for_rows(step, each) for each in self.texts(step, result)]

    def headline(self, step: Step, result: StepResult) -> Prose:
        said = [each.text for part in self.said(step, result) for each in part if each.is_key]
        text = self.joined(said[:MOST_IN_HEADLINE])
        return self._for_rows(step, self.opened(self.landmark(step), text))

    def doubts(self, step: Step, result: StepResult) -> Prose:
        """What a headline leaves out and must not be read without."""
        said = (each.text for part in self.said(step, result) for each in part if each.is_doubt)
        return self.for_subset(self.joined(said))

    def for_subset(self, text: Prose) -> Prose:
        """A result for some of the rows must not read as one for all."""
        return self.opened(self.in_subset(), text)

    def _for_rows(self, step: Step, text: Prose) -> Prose:
        """A filter does not reach another table."""
        return text if step.matched and step.matched.of_other else self.for_subset(text)

    def in_subset(self) -> Prose:
        if self.subset is None:
            return []
        return self.phrase("within" if self.subset.is_named else "among_all", who=self.subset.name)

    def worded(self, step: Step, result: StepResult) -> StepResult:
        """With these paragraphs as its `result` blocks, ahead of its tables and figures."""
        if step.is_preparation or not result.estimates:
            return result
        blocks = [e for e in result.blocks if not (isinstance(e, Paragraph) and e.role == "result")]
        opening = [e for e in blocks if isinstance(e, Paragraph) and e.role in ("rows", "method")]
        said = [
            Paragraph(role="result", text=_rich(each)) for each in self.paragraphs(step, result)
        ]
        rest = [each for each in blocks if each not in opening]
        return result.model_copy(update={"blocks": [*opening, *said, *rest]})

    def _follows_comparison(self, step: Step) -> bool:
        """Whether it divides into subgroups a comparison that an earlier step has reported."""
        steps = takewhile(lambda each: each.id != step.id, self.plan.steps)
        outcomes = (each.params.get("outcome") for each in steps if each.critical)
        return "subgroups" in step.params and step.params.get("outcome") in outcomes

    def _quoted(self, step: Step, result: StepResult, every: list[Effect]) -> list[Prose]:
        """Written code has a plain sentence for each estimate, which a worded one replaces."""
        worded = {e.estimate.value.fact for e in every if e.measure and e.estimate.value}
        main = (each.value or each.p for each in result.estimates if each.role == "main")
        left = {cited.fact for cited in main if cited} - worded

        def is_repeat(text: Rich) -> bool:
            facts = {span.fact for span in text if isinstance(span, Cited)}
            return step.is_written and bool(facts & worded) and not facts & left

        return distinct(sourced(text, step.id) for text in stated(result) if not is_repeat(text))

    def _between_codes(self, effect: Effect) -> Effect:
        """One more of sex is the other sex, and not a higher one."""
        of = effect.estimate
        codes = self.naming.two_codes(of.exposure)
        is_scaled = of.exposure in effect.step.params.get("per", {})
        if not (codes and effect.measure and of.per) or of.level or is_scaled:
            return effect
        update = {"reference": codes[0], "level": codes[1], "per": None}
        return replace(effect, estimate=of.model_copy(update=update))


def _rich(prose: Prose) -> Rich:
    return [e if isinstance(e, str) else Cited(text=e.text, fact=e.fact) for e in prose]
